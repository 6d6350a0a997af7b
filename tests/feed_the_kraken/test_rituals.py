from collections import Counter

import pytest

from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.events import RitualSkipped
from kraken_table.feed_the_kraken.notes import Converted, SawChip, Touched
from kraken_table.feed_the_kraken.pieces import Ritual

from .rig import BEFORE_FLOGGING, BEFORE_KRAKEN, BEFORE_SEARCH, DISARMED, UPRISING, Rig


def ceremony(rig):
    """Play a ritual out, and return who was due at each of its steps."""
    steps = []
    while rig.step != "appoint":
        steps.append((rig.step, rig.waiting_on()))
        rig.everybody()
    return steps


def factions(rig):
    return [rig.me(seat).faction for seat in range(rig.terms.players)]


@pytest.mark.parametrize("ritual", Ritual)
def test_everybody_aboard_is_due_at_every_step_of_a_ritual(ritual):
    steps = ceremony(Rig(gone=[3], searched=[4]).ritual(ritual))
    assert {tuple(due) for _, due in steps} == {(0, 1, 2, 4, 5, 6)}


def test_r1_five_ritual_cards_are_drawn_in_public_without_replacement():
    rig = Rig()
    for _ in range(5):
        ceremony(rig.sail(UPRISING))
    assert Counter(rig.public.rituals) == {"conversion": 3, "guns_stash": 1, "cult_search": 1}


@pytest.mark.parametrize("ritual", Ritual)
def test_r3_without_the_leader_the_whole_ceremony_runs_to_no_effect(ritual):
    rig = Rig(gone=[6])
    before = factions(rig), rig.guns, rig.me(6)
    assert ceremony(rig.ritual(ritual)) == ceremony(Rig("SSSLPPS", gone=[6]).ritual(ritual))
    assert (factions(rig), rig.guns, rig.me(6)) == before


def test_r3_the_cult_can_still_win_in_the_north_without_its_leader():
    assert Rig(gone=[6]).sail(UPRISING, origin="0,8").outcome.winners == (6,)


def test_r4_the_searched_the_flogged_and_the_eliminated_cannot_be_converted():
    rig = Rig(7, "long", gone=[5])
    rig.sail(DISARMED, origin=BEFORE_SEARCH).act(do.Search(1)).act(do.Read())
    rig.sail(DISARMED, origin=BEFORE_FLOGGING).act(do.Flog(2))
    assert rig.ritual("conversion").targets(6) == {0, 3, 4}


def test_r4_the_cult_search_gives_no_immunity():
    rig = Rig().ritual("cult_search", (1, 2)).everybody()
    assert rig.ritual("conversion").targets(6) >= {0, 1, 2}


def test_r5_the_leaders_list_drops_their_converts_but_not_the_dealt_cultist():
    assert Rig(11).convert(3).ritual("conversion").targets(6) == {0, 1, 2, 4, 5, 7, 8, 9, 10}


def test_r6_touching_the_dealt_cultist_spends_the_card_and_looks_as_usual():
    rig = Rig(11).convert(10)
    assert (rig.me(10).leader, factions(rig).count("cult")) == (6, 2)
    assert rig.view(6) == Rig("CSSSPPLPSPS").convert(10).view(6)


def test_r7_a_conversion_is_skipped_openly_if_all_can_see_nobody_is_convertible():
    rig = Rig(searched=range(7)).ritual("conversion")
    assert (rig.step, rig.events(RitualSkipped)) == ("appoint", [RitualSkipped()])


def test_r7_the_ceremony_runs_to_no_effect_if_only_the_leaders_list_is_empty():
    rig = Rig(searched=range(6)).ritual("conversion")
    assert [step for step, _ in ceremony(rig)] == ["conversion", "conversion_note"]
    assert (factions(rig).count("cult"), rig.notes(6, Touched)) == (1, [])


def test_r8_the_leader_may_not_decline():
    assert Rig(searched=range(5)).ritual("conversion").legal_actions(6) == (do.Point(5),)


def test_r9_a_convert_and_the_leader_know_each_other():
    rig = Rig().convert(4)
    assert (rig.notes(6, Touched), rig.notes(4, Converted)) == ([Touched(4)], [Converted(6)])
    assert (rig.me(4).chip, rig.me(4).faction) == ("pirate", "cult")


def test_r9_the_leader_does_not_learn_the_old_faction():
    assert Rig().convert(4).view(6) == Rig("SSSPSPL").convert(4).view(6)


def test_r9_neither_earlier_converts_nor_pirates_are_told():
    one, other = Rig().convert(3).convert(4), Rig().convert(3).convert(2)
    assert (one.view(3), one.view(5)) == (other.view(3), other.view(5))


@pytest.mark.parametrize(
    ("origin", "test"), [(BEFORE_SEARCH, do.Search), (BEFORE_FLOGGING, do.Flog)]
)
def test_r10_tested_members_stay_in_the_cult_and_the_leader_keeps_their_powers(origin, test):
    rig = Rig(7, "long").convert(3)
    for member in (3, 6):
        ceremony(rig.sail(DISARMED, origin=origin).act(test(member)))
    assert factions(rig.convert(4))[3:] == ["cult", "cult", "pirate", "cult"]


@pytest.mark.parametrize(
    ("split", "guns"), [((6, 6, 6), [3, 3, 3, 0, 3, 3, 6]), ((0, 0, 5), [5, 3, 3, 0, 3, 4, 3])]
)
def test_r11_the_leader_splits_exactly_three_guns_among_those_aboard(split, guns):
    rig = Rig(gone=[3]).ritual("guns_stash")
    assert all(len(stash.seats) == 3 and 3 not in stash.seats for stash in rig.legal_actions(6))
    before = rig.guns
    rig.apply(6, do.Stash(split))
    assert rig.guns == before
    assert rig.everybody().guns == guns


def test_r12_the_cult_search_shows_the_final_navigator():
    rig = Rig().jump((1, 2)).act(do.NameNavigator(4)).ritual("cult_search")
    seen = {note.seat: note.chip for note in rig.notes(6, SawChip)}
    assert seen == {0: "sailor", 1: "sailor", 4: "pirate"}


def test_r12_the_cult_search_skips_anybody_just_fed():
    rig = Rig(7, "long").ritual("cult_search", (1, 2), BEFORE_KRAKEN).act(do.Feed(1))
    assert [note.seat for note in rig.act(do.Reveal()).notes(6, SawChip)] == [0, 2]
