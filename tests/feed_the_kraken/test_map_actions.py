import pytest

from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.notes import SawChip

from .rig import (
    ARMED,
    BEFORE_FLOGGING,
    BEFORE_KRAKEN,
    BEFORE_SEARCH,
    BEFORE_TONGUE,
    DISARMED,
    RED_DRUNK,
    Rig,
)


def arrive(origin, crew=7, **rigging):
    return Rig(crew, "long", **rigging).sail(DISARMED, origin=origin)


@pytest.mark.parametrize(
    ("origin", "action"),
    [
        (BEFORE_SEARCH, do.Search),
        (BEFORE_FLOGGING, do.Flog),
        (BEFORE_TONGUE, do.CutTongue),
        (BEFORE_KRAKEN, do.Feed),
    ],
)
def test_p1_the_captain_must_pick_somebody_else_aboard(origin, action):
    assert arrive(origin, gone=[5]).choices(0) == tuple(map(action, [1, 2, 3, 4, 6]))


def test_p2_a_cabin_may_be_searched_twice():
    assert 3 in arrive(BEFORE_SEARCH, searched=[3]).targets(0)


def test_p2_a_second_flogging_may_repeat_the_first():
    rig = arrive(BEFORE_FLOGGING, wishes={"flogging": ["cult", "cult"]}).act(do.Flog(3))
    rig.sail(DISARMED, origin=BEFORE_FLOGGING).act(do.Flog(3))
    assert rig.public.seats[3].is_not == ("cult", "cult")


def test_p3_a_flogging_shows_either_other_faction_by_chance_and_for_good():
    for card in ("pirate", "cult"):
        rig = arrive(BEFORE_FLOGGING, wishes={"flogging": [card]}).act(do.Flog(3))
        assert rig.step == "appoint"
        assert rig.sail(RED_DRUNK).public.seats[3].is_not == (card,)


def test_p4_feeding_the_leader_wins_for_the_cult_at_once():
    rig = Rig(7, "long").convert(3).sail(RED_DRUNK, origin=BEFORE_KRAKEN).act(do.Feed(6))
    assert (rig.outcome.faction, rig.outcome.winners, rig.public.captain) == ("cult", (3, 6), 0)


def test_p4_anybody_else_who_is_fed_is_out_with_their_faction_unseen():
    sailor, pirate = (arrive(BEFORE_KRAKEN, crew).act(do.Feed(3)) for crew in (7, "SSSPSPL"))
    assert not sailor.public.seats[3].aboard
    assert sailor.view(0) == pirate.view(0)


def test_p5_a_leader_who_is_captain_must_feed_somebody_else():
    assert arrive(BEFORE_KRAKEN, captain=6).targets(6) == {0, 1, 2, 3, 4, 5}


def test_p6_the_tongueless_may_hold_any_post_but_the_captains():
    rig = arrive(BEFORE_TONGUE, captain=2).act(do.CutTongue(3))
    assert {do.Appoint(3, 4), do.Appoint(4, 3)} <= set(rig.legal_actions(2))
    assert rig.sail(RED_DRUNK).public.captain == 4


def test_p6_a_tongueless_leader_still_converts():
    assert Rig(tongueless=[6]).convert(3).me(3).faction == "cult"


@pytest.mark.parametrize(("card", "origin", "guns"), [(DISARMED, "2,4", 2), (ARMED, "-2,4", 4)])
def test_p7_the_supply_line_refills_to_three_before_the_card_acts(card, origin, guns):
    rig = Rig(7, "long", guns={1: 1, 2: 0, 3: 5}, gone=[4]).sail(card, (1, 2), origin)
    assert rig.guns == [3, 3, guns, 5, 0, 3, 3]


def test_p7_the_refill_comes_before_the_map_action():
    rig = arrive("0,6", guns={3: 0})
    assert (rig.step, rig.guns[3]) == ("flogging", 3)


def test_p8_the_forty_guns_are_enough_for_the_largest_crew():
    rig = Rig(11, "long").sail(ARMED).sail(ARMED).ritual("guns_stash").everybody()
    assert (sum(rig.guns), rig.board.supply) == (38, 2)


def test_p8_a_short_supply_is_served_clockwise_from_the_captain():
    rig = Rig(7, "long", captain=4, guns={0: 0, 3: 0, 5: 0, 6: 27})
    assert rig.board.supply == 4
    assert rig.sail(RED_DRUNK, origin="-2,4").guns == [1, 3, 3, 0, 3, 3, 27]


def test_p9_the_eliminated_give_up_their_guns_and_keep_their_resumes():
    rig = Rig(7, "long").sail(RED_DRUNK).sail(ARMED, (3, 4), BEFORE_KRAKEN).act(do.Feed(0))
    assert (rig.guns[0], rig.public.seats[0].resumes) == (0, (RED_DRUNK,))
    assert (rig.board.supply, rig.public.draw_pile + rig.public.discards) == (40 - 19, 23 - 2)


# What each test shows. Seat, whether it is converted first, its chip, and what it may be "not".
@pytest.mark.parametrize(
    ("seat", "converted", "chip", "is_not"),
    [
        (3, False, "sailor", {"pirate", "cult"}),
        (4, False, "pirate", {"sailor", "cult"}),
        (6, False, "cult_leader", {"sailor", "pirate"}),
        (10, False, "cultist", {"sailor", "pirate"}),
        (4, True, "pirate", {"sailor", "pirate"}),
        (3, True, "sailor", {"sailor", "pirate"}),
    ],
)
def test_what_a_cabin_search_a_cult_search_and_a_flogging_show(seat, converted, chip, is_not):
    def crew(**rigging):
        rig = Rig(11, "long", **rigging)
        return rig.convert(seat) if converted else rig

    seen = SawChip(seat, chip, converted)
    searched = crew().sail(DISARMED, origin=BEFORE_SEARCH).act(do.Search(seat))
    assert [searched.notes(by, SawChip) for by in range(11)] == [[seen]] + [[]] * 10
    assert seen in crew().ritual("cult_search", (seat, 8)).notes(6, SawChip)
    floggings = (
        crew(wishes={"flogging": [card]}).sail(DISARMED, origin=BEFORE_FLOGGING).act(do.Flog(seat))
        for card in ("sailor", "pirate", "cult")
    )
    assert {rig.public.seats[seat].is_not[0] for rig in floggings} == is_not
