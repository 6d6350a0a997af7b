import pytest

import kraken_table as kt
from kraken_table.feed_the_kraken import actions as do

from .rig import DISARMED, RED_DRUNK, UPRISING, Rig


@pytest.mark.parametrize(
    ("card", "faction", "winners"),
    [(DISARMED, "sailor", (0, 1, 2, 3)), (RED_DRUNK, "pirate", (4, 5)), (UPRISING, "cult", (6,))],
)
def test_sailors_win_in_the_east_pirates_in_the_west_and_the_cult_north(card, faction, winners):
    outcome = Rig().sail(card, origin="0,8").outcome
    assert (outcome.faction, outcome.winners) == (faction, winners)


def test_everybody_is_unmasked_at_the_end_and_no_sooner():
    rig = Rig().convert(4)
    assert rig.public.unmasked == ()
    unmasked = rig.sail(DISARMED, origin="0,8").public.unmasked
    assert [(me.chip, me.faction) for me in unmasked[4:6]] == [("pirate", "cult"), ("pirate",) * 2]


def test_e1_the_eliminated_win_with_their_faction():
    assert Rig(gone=[4]).sail(RED_DRUNK, origin="0,8").outcome.winners == (4, 5)


def test_e1_a_converted_pirate_loses_at_crimson_cove():
    assert Rig().convert(4).sail(RED_DRUNK, origin="0,8").outcome.winners == (5,)


def test_e2_a_faction_with_no_members_is_not_announced_and_can_win_for_nobody():
    rig = Rig("SSSPL").convert(3)
    assert rig.public == Rig("SSSPL").convert(2).public
    outcome = rig.sail(RED_DRUNK, origin="0,8").outcome
    assert (outcome.faction, outcome.winners) == ("pirate", ())


def test_e5_a_bot_can_take_over_a_seat_from_its_view_alone():
    second_draw = [DISARMED, DISARMED, RED_DRUNK, UPRISING]
    rig = Rig(deck=[UPRISING] * 4 + second_draw).convert(4).deal((4, 3))
    stand_in = kt.bot("feed-the-kraken", level="easy")
    assert stand_in.choose(rig.view(4), rig.legal_actions(4)) == do.Keep(UPRISING)
