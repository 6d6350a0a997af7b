"""Each of the 22 cards, as it is printed."""

import pytest

import kraken_table as kt
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.events import CaptainChanged, Looked, Voted
from kraken_table.feed_the_kraken.notes import SawTopCard
from kraken_table.feed_the_kraken.pieces import Character

from .rig import BLUE_DRUNK, DISARMED, MERMAID, RED_DRUNK, TELESCOPE, UPRISING, holding


def test_captain_only_picks_the_first_captain_who_is_dealt_another_card():
    for seed in range(20):
        game = kt.new_game("feed-the-kraken", players=11, seed=seed)
        dealt = {game.view(seat).me.character for seat in range(11)}
        assert len(dealt) == 11
        assert dealt <= set(Character) - {Character.CAPTAIN}


def test_kleptomaniac_takes_a_gun_from_another_player():
    rig = holding("kleptomaniac", gone=[6]).use(3)
    assert rig.aims(3) == {(0,), (1,), (2,), (4,), (5,)}
    assert rig.everybody().guns == [2, 3, 3, 4, 3, 3, 0]


def test_gunslinger_takes_two_guns_from_the_supply():
    rig = holding("gunslinger").use(3)
    assert (rig.guns, rig.board.supply) == ([3, 3, 3, 5, 3, 3, 3], 17)


def test_gunsmith_pays_a_gun_and_gets_one_back_from_each_mutiny_they_spend_in():
    rig = holding("gunsmith", guns={1: 9, 2: 9}).use(3)
    assert rig.guns[3] == 2
    assert rig.appoint().vote({3: 2}).settle().guns[3] == 2  # it failed
    assert rig.sail(DISARMED).appoint().vote({1: 3, 3: 2}).settle().guns[3] == 1
    assert rig.appoint().vote({2: 3}).settle().guns[3] == 1  # they spent none
    assert rig.appoint().vote({1: 3, 3: 1}).settle().guns[3] == 1


@pytest.mark.parametrize(("discard", "top"), [(False, MERMAID), (True, UPRISING)])
def test_look_out_sees_the_top_card_and_leaves_or_discards_it(discard, top):
    rig = holding("look_out", deck=[MERMAID, UPRISING]).use(3).act(do.Look(discard))
    assert [seat for seat in range(7) if rig.notes(seat, SawTopCard)] == [3]
    assert rig.notes(3, SawTopCard) == [SawTopCard(MERMAID)]
    assert (rig.events(Looked), rig.piles.draw_pile[0]) == ([Looked(3, discard)], top)


def test_mentor_lets_another_player_use_their_card_again():
    rig = holding("mentor", "gunslinger").use(4).use(3)
    assert rig.aims(3) == {(4,)}
    assert rig.everybody().use(4).guns[4] == 7


def test_herbalist_moves_a_sign():
    rig = holding("herbalist", off_duty=[1, 2], gone=[6]).use(3)
    assert rig.aims(3) == {(old, new) for old in (1, 2) for new in (0, 3, 4, 5)}
    rig.act(do.Aim(Character.HERBALIST, (1, 4)))
    assert (rig.off_duty, rig.appointable()) == ({2, 4}, {1, 3, 5})


def test_consultant_names_the_lieutenant_and_leaves_the_captain_the_navigator():
    rig = holding("consultant").use(3, 5)
    assert rig.choices(0, do.Appoint) == tuple(do.Appoint(5, seat) for seat in (1, 2, 3, 4, 6))


def test_minstrel_keeps_two_players_out_of_this_vote_only():
    rig = holding("minstrel").appoint().use(3, 1, 5).until("vote")
    assert rig.waiting_on() == [2, 3, 4, 6]
    assert rig.vote({2: 3}).settle().until("vote").waiting_on() == [0, 1, 3, 4, 5, 6]


def test_agitator_makes_two_players_bid_a_gun_or_more():
    rig = holding("agitator").appoint().use(3, 1, 5).until("vote")
    assert [rig.bids(seat) for seat in (1, 2, 5)] == [[1, 2, 3], [0, 1, 2, 3], [1, 2, 3]]


def test_equalizer_makes_one_gun_both_enough_and_the_most_for_this_vote():
    rig = holding("equalizer").appoint().use(3).until("vote")
    assert rig.bids(1) == [0, 1]
    assert rig.vote({5: 1}).settle().public.captain == 5
    assert (rig.until("vote").bids(1), rig.public.vote.threshold) == ([0, 1, 2, 3], 3)


def test_debt_collector_has_one_of_the_team_pay_the_other_two():
    rig = holding("debt_collector").appoint((1, 2)).use(3)
    assert rig.aims(3) == {(0,), (1,), (2,)}
    assert rig.everybody().guns == [1, 4, 4, 3, 3, 3, 3]


def test_chief_cook_passes_the_captaincy_as_drunk_does_and_dismisses_the_team():
    rig = holding("chief_cook", resumes={1: 1}).appoint((4, 5)).use(3)
    assert rig.events(CaptainChanged) == [CaptainChanged(0, 2, "character")]
    assert (rig.step, rig.waiting_on(), rig.public.lieutenant) == ("appoint", [2], None)


def test_troublemaker_doubles_a_bid():
    rig = holding("troublemaker").appoint().vote({1: 2}).use(3, 1).settle()
    assert (rig.events(Voted)[0].total, rig.public.captain) == (4, 1)


def test_peacemaker_cancels_a_bid_and_its_guns_are_kept():
    rig = holding("peacemaker", guns={1: 4}).appoint().vote({1: 4, 2: 3}).use(3, 1).settle()
    assert (rig.public.captain, rig.guns[1:3]) == (2, [4, 0])


@pytest.mark.parametrize(
    ("bids", "captain", "left"), [({1: 3, 3: 2}, 1, 3), ({1: 1, 3: 2}, 3, 1), ({3: 2}, 0, 3)]
)
def test_master_strategist_gets_their_bid_back_unless_they_become_captain(bids, captain, left):
    rig = holding("master_strategist").appoint().vote(bids).use(3).settle()
    assert (rig.public.captain, rig.guns[3]) == (captain, left)


@pytest.mark.parametrize(("crew", "halved"), [(7, 2), (8, 2), (10, 3)])
def test_rabble_rouser_halves_the_threshold_rounding_up(crew, halved):
    for guns, captain in ((halved - 1, 0), (halved, 1)):
        rig = holding("rabble_rouser", crew=crew).appoint().vote({1: guns}).use(3).settle()
        assert rig.public.captain == captain


def test_instigator_lets_a_player_add_all_their_guns():
    rig = holding("instigator").appoint().vote({1: 1}).use(3, 1)
    assert (rig.step, rig.waiting_on()) == ("all_in", [1])
    rig.decide(accept=True).settle()
    assert (rig.public.captain, rig.guns[1], rig.can_play(3)) == (1, 0, False)
    assert rig.public.seats[3].face_up


def test_instigator_who_is_refused_gets_the_card_back_only_after_the_vote():
    rig = holding("instigator").appoint().vote({1: 1, 2: 3}).use(3, 1).decide(accept=False)
    assert not rig.can_play(3)
    assert rig.settle().until("guns_shown").can_play(3)


def test_bosun_swaps_the_lieutenant_and_the_navigator():
    rig = holding("bosun", crew=6).appoint((1, 2)).until("draw").use(3)
    assert rig.deal().waiting_on() == [0, 2]
    assert rig.sail(DISARMED).off_duty == {1}


@pytest.mark.parametrize(("officer", "sizes"), [(0, [3, 2]), (1, [2, 3])])
def test_smuggler_has_an_officer_draw_three(officer, sizes):
    rig = holding("smuggler").appoint((1, 2)).until("draw").use(3)
    assert rig.aims(3) == {(0,), (1,)}
    rig.act(do.Aim(Character.SMUGGLER, (officer,))).deal()
    assert [len(rig.me(seat).hand) for seat in (0, 1)] == sizes


@pytest.mark.parametrize(
    ("accept", "hand", "discards"),
    [(False, {RED_DRUNK, MERMAID}, 0), (True, {BLUE_DRUNK, TELESCOPE}, 2)],
)
def test_archivist_lets_an_officer_trade_their_hand(accept, hand, discards):
    deck = [RED_DRUNK, MERMAID, UPRISING, UPRISING, BLUE_DRUNK, TELESCOPE]
    rig = holding("archivist", deck=deck).appoint((1, 2)).until("draw").use(3, 0).deal()
    assert (rig.step, rig.waiting_on(), len(rig.me(0).hand)) == ("redraw", [0], 2)
    rig.decide(accept=accept)
    assert (set(rig.me(0).hand), rig.public.discards) == (hand, discards)


def test_spiritualist_has_two_players_hand_a_gun_to_a_third():
    rig = holding("spiritualist").sail(UPRISING).use(3, 0, 5, 3)
    assert (rig.guns, rig.step) == ([2, 3, 3, 5, 3, 2, 3], "uprising")
