import pytest

from kraken_table import IllegalAction
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.events import Voted, VoteSkipped

from .rig import Rig


@pytest.mark.parametrize(
    ("players", "needed"), [(5, 3), (6, 3), (7, 3), (8, 4), (9, 4), (10, 5), (11, 5)]
)
def test_a_mutiny_needs_the_guns_on_the_crew_card(players, needed):
    assert Rig(players).appoint().vote({1: 2, 2: needed - 3}).step == "officers_choose"
    assert Rig(players).appoint().vote({1: 3, 2: needed - 3}).step == "appoint"


def test_whoever_shows_most_guns_is_captain_even_if_off_duty():
    assert Rig(off_duty=[5]).appoint().vote({1: 1, 5: 2}).public.captain == 5


def test_m1_everybody_aboard_but_the_captain_bids_up_to_all_their_guns():
    rig = Rig(off_duty=[3], tongueless=[4], gone=[5], guns={6: 0}).appoint((1, 2))
    assert rig.waiting_on() == [1, 2, 3, 4, 6]
    assert [bid.guns for bid in rig.legal_actions(1)] == [0, 1, 2, 3]
    assert rig.legal_actions(6) == (do.Bid(0),)


def test_m2_a_mutiny_burns_every_gun_shown():
    assert Rig().appoint().vote({1: 2, 2: 1}).guns == [3, 1, 2, 3, 3, 3, 3]


def test_m2_a_failed_mutiny_costs_nothing_but_shows_the_bids():
    rig = Rig().appoint().vote({1: 2})
    assert rig.guns == [3] * 7
    assert rig.events(Voted) == [Voted((None, 2, 0, 0, 0, 0, 0), 2, 3, mutiny=False)]


def test_m3_the_old_captain_strikes_one_of_the_tied_who_strikes_the_next():
    rig = Rig().appoint().vote({2: 2, 3: 2, 4: 2, 5: 1})
    assert (rig.waiting_on(), rig.targets(0)) == ([0], {2, 3, 4})
    rig.act(do.Strike(3))
    assert (rig.waiting_on(), rig.targets(3)) == ([3], {2, 4})
    assert rig.act(do.Strike(2)).public.captain == 4


def test_m4_one_gun_beats_a_tongueless_three():
    rig = Rig(8, tongueless=[1]).appoint().vote({1: 3, 2: 1})
    assert (rig.public.captain, rig.guns[1:3]) == (2, [0, 2])


def test_m5_the_tongueless_are_never_in_a_tie():
    assert Rig(tongueless=[1]).appoint().vote({1: 2, 2: 2, 3: 2}).public.tied == (2, 3)


def test_m6_a_lone_tongueless_mutineer_ties_all_the_others_at_zero():
    rig = Rig(tongueless=[1]).appoint().vote({1: 3})
    assert (rig.step, rig.targets(0)) == ("tie", {2, 3, 4, 5, 6})


def test_m7_with_no_successor_the_guns_burn_and_the_captain_appoints_again():
    rig = Rig(5, gone=[2, 3, 4], tongueless=[1]).appoint().vote({1: 3})
    assert (rig.step, rig.public.captain, rig.guns[1]) == ("appoint", 0, 0)


def test_m8_the_vote_is_held_even_if_it_cannot_succeed():
    assert Rig(5, guns={1: 1, 2: 0, 3: 0, 4: 0}).appoint().step == "vote"


def test_m8_the_vote_is_skipped_with_a_notice_when_no_bidder_has_a_gun():
    rig = Rig(5, guns=dict.fromkeys([1, 2, 3, 4], 0)).appoint()
    assert (rig.step, rig.events(VoteSkipped)) == ("officers_choose", [VoteSkipped()])


def test_m9_gun_counts_are_frozen_during_the_vote():
    rig = Rig().appoint()
    before = rig.public
    rig.apply(1, do.Bid(3))
    assert rig.public == before


def test_m10_mutinies_end_because_the_guns_run_out():
    rig = Rig()
    while rig.appoint().step == "vote":
        rig.vote({max(rig.waiting_on(), key=rig.guns.__getitem__): 3})
    assert (len(rig.events(Voted)), rig.guns, rig.step) == (7, [0] * 7, "officers_choose")


def test_m11_a_confirmed_bid_is_final():
    rig = Rig().appoint()
    rig.apply(1, do.Bid(2))
    with pytest.raises(IllegalAction):
        rig.apply(1, do.Bid(0))
    assert rig.me(1).answer == do.Bid(2)
