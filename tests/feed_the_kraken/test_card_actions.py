import pytest

from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.events import Looked, Reshuffled
from kraken_table.feed_the_kraken.notes import SawDiscards, SawTopCard

from .rig import (
    ARMED,
    BEFORE_KRAKEN,
    BEFORE_SEARCH,
    BLUE_DRUNK,
    DISARMED,
    MERMAID,
    RED_DRUNK,
    TELESCOPE,
    UPRISING,
    Rig,
)

# Officers who take their first choice sail the Mermaid, and throw away the other three.
MERMAID_HANDS = [MERMAID, UPRISING, TELESCOPE, UPRISING]
THROWN_AWAY = SawDiscards((TELESCOPE, UPRISING, UPRISING))


def test_the_map_action_comes_before_the_cards_and_is_the_same_captains():
    rig = Rig(7, "long").sail(RED_DRUNK, origin=BEFORE_SEARCH)
    assert (rig.step, rig.waiting_on()) == ("cabin_search", [0])
    assert rig.act(do.Search(3)).act(do.Read()).public.captain == 1


@pytest.mark.parametrize(
    ("marks", "successor"),
    [
        ({}, 1),
        ({"resumes": {1: 1, 2: 1}}, 3),
        ({"resumes": {1: 3, 2: 3, 3: 2, 4: 2}}, 3),  # the captain has fewest, but loses the post
        ({"tongueless": [1], "gone": [2]}, 3),
        ({"off_duty": [1]}, 1),
    ],
)
def test_c1_drunk_passes_the_hat_clockwise_to_the_fewest_resumes(marks, successor):
    assert Rig(5, **marks).sail(BLUE_DRUNK).public.captain == successor


def test_c2_a_drunk_captain_stays_if_nobody_can_take_over():
    assert Rig(5, gone=[2, 3, 4], tongueless=[1]).sail(RED_DRUNK).public.captain == 0


def test_c3_the_mermaid_shows_this_navigations_three_discards_to_one_player():
    rig = Rig(deck=MERMAID_HANDS).sail().act(do.ShowMermaid(4))
    assert [rig.notes(seat, SawDiscards) for seat in (0, 4)] == [[], [THROWN_AWAY]]


def test_c3_the_mermaid_shows_nothing_from_before_a_jump():
    rig = Rig(deck=[RED_DRUNK] * 4 + MERMAID_HANDS).jump((1, 2)).act(do.NameNavigator(3))
    assert rig.sail().act(do.ShowMermaid(4)).notes(4, SawDiscards) == [THROWN_AWAY]


def test_c3_the_mermaid_shows_the_same_three_after_a_reshuffle():
    rig = Rig(wishes={"reshuffle": [MERMAID_HANDS]})
    for _ in range(4):
        rig.sail(RED_DRUNK)
    assert rig.sail().act(do.ShowMermaid(6)).notes(6, SawDiscards) == [THROWN_AWAY]


def test_c4_with_fewer_than_three_discards_the_mermaid_shows_what_there_is():
    rig = Rig().sail(MERMAID)
    rig.piles.discards = [UPRISING]
    assert rig.act(do.ShowMermaid(4)).notes(4, SawDiscards) == [SawDiscards((UPRISING,))]


def test_c5_the_telescope_reshuffles_an_empty_pile():
    # The jump forces a reshuffle of 16 cards, and four draws then use up every one.
    rig = Rig().sail(RED_DRUNK).sail(RED_DRUNK).sail(RED_DRUNK).jump().everybody()
    rig.sail(BLUE_DRUNK).sail(BLUE_DRUNK).sail(BLUE_DRUNK).sail(TELESCOPE)
    assert (rig.public.draw_pile, len(rig.events(Reshuffled))) == (0, 1)
    assert (rig.everybody().public.draw_pile, len(rig.events(Reshuffled))) == (12, 2)


def test_c5_the_telescope_leaves_a_short_pile_alone():
    rig = Rig().sail(RED_DRUNK).sail(RED_DRUNK).sail(RED_DRUNK).sail(TELESCOPE).everybody()
    assert (rig.step, rig.public.draw_pile, rig.events(Reshuffled)) == ("telescope_card", 3, [])


@pytest.mark.parametrize("discard", [False, True])
def test_c6_all_see_where_the_telescopes_card_goes_but_not_its_face(discard):
    def look_at(card):
        rig = Rig(deck=[TELESCOPE, UPRISING, UPRISING, UPRISING, card, RED_DRUNK, RED_DRUNK])
        return rig.sail().act(do.LendTelescope(4)).act(do.Look(discard))

    rig = look_at(DISARMED)
    assert rig.notes(4, SawTopCard) == [SawTopCard(DISARMED)]
    assert rig.events(Looked) == [Looked(4, discard)]
    assert rig.view(0) == look_at(MERMAID).view(0)
    assert (DISARMED in rig.deal().me(0).hand) is not discard


@pytest.mark.parametrize("card", [MERMAID, TELESCOPE])
def test_c7_the_captain_must_show_somebody_else_aboard(card):
    rig = Rig(off_duty=[3], tongueless=[4], gone=[5]).sail(card, (1, 2))
    assert rig.targets(0) == {1, 2, 3, 4, 6}


@pytest.mark.parametrize(
    ("card", "before", "after"), [(ARMED, 3, 4), (DISARMED, 3, 2), (DISARMED, 0, 0)]
)
def test_c8_armed_and_disarmed_affect_the_navigator(card, before, after):
    assert Rig(7, "long", guns={2: before}).sail(card, (1, 2)).guns == [3, 3, after, 3, 3, 3, 3]


def test_c8_a_navigator_just_fed_is_not_armed():
    rig = Rig(7, "long").sail(ARMED, (1, 2), BEFORE_KRAKEN).act(do.Feed(2))
    assert rig.guns == [3, 3, 0, 3, 3, 3, 3]
