from itertools import product

import pytest

from kraken_table import BadOptions, IllegalAction
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken import events as ev
from kraken_table.feed_the_kraken.assistant.entries import End, Fact, Hold, HoldRitual, Mark
from kraken_table.feed_the_kraken.assistant.events import ChipsMiscounted, Mustered
from kraken_table.feed_the_kraken.notes import SawChip
from kraken_table.feed_the_kraken.pieces import Chip, Faction, Ritual
from kraken_table.feed_the_kraken.setup import could_be_dealt

from .table import C, L, P, S, Table

CHIPS = (S, P, L, P, S)


def keeper():
    return Table(5, CHIPS, tracker=False)


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (4, {}, "5 to 11 players"),
        (6, {"journey": "long"}, "7 or more"),
        (5, {"keeper": False, "tracker": False}, "its keeper, its tracker or both"),
        (5, {"tracker": 1}, "tracker must be True or False"),
        (5, {"chips": "thrown"}, "chips must be"),
        (5, {"characters": True}, "no option 'characters'"),
    ],
)
def test_bad_options_name_their_cause(players, options, cause):
    with pytest.raises(BadOptions, match=cause):
        Table(players, **options)


def test_only_the_crew_cards_mixes_add_up():
    mixes = {tuple(sorted(chips)) for chips in product(Chip, repeat=5) if could_be_dealt(chips)}
    assert mixes == {(L, P, P, S, S), (L, P, S, S, S)}
    assert could_be_dealt([S] * 5 + [P] * 4 + [L, C])
    assert not could_be_dealt([S] * 5 + [P] * 4 + [L, L])


def test_nobody_learns_anything_from_chips_that_do_not_add_up():
    table = Table(chips="entered")
    table.everybody(enumerate(map(Hold, (S, P, P, P, L))))
    assert {table.view(seat) for seat in range(5)} == {table.view(None)}
    assert table.view(None).log == (Mustered(), ChipsMiscounted())
    table.everybody(enumerate(map(Hold, CHIPS)))
    assert [table.view(seat).me.pirates for seat in range(3)] == [(), (1, 3), ()]


def test_any_seat_may_enter_and_nobody_is_waited_on():
    table = keeper()
    assert table.waiting_on() == []
    assert len({table.legal_actions(seat) for seat in range(5)}) == 1


def test_a_search_is_shown_to_the_captain_and_not_to_whoever_entered_it():
    table = keeper()
    table.apply(4, do.Search(1))
    assert table.view(0).me.notes[-1].note == SawChip(1, P, converted=False)
    assert len(table.view(4).me.notes) == 1
    with pytest.raises(IllegalAction):
        table.apply(4, do.Search(2))


def test_a_flogging_follows_a_conversion_and_the_convert_wins_with_the_cult():
    table = keeper()
    table.enter(HoldRitual(Ritual.CONVERSION))
    table.everybody({2: do.Point(1)})
    table.everybody()
    shown = table.enter(*[do.Flog(1)] * 12).seats[1].is_not
    assert set(shown) == {Faction.SAILOR, Faction.PIRATE}
    assert table.enter(do.Feed(3)).unmasked == ()
    assert table.enter(do.Feed(2)).log[-1] == ev.Won(Faction.CULT, leader_fed=True)
    assert table.outcome.winners == (1, 2)


def test_the_stash_never_runs_short_as_the_guns_are_real():
    table = Table(11, tracker=False)
    for _ in range(4):
        table.enter(HoldRitual(Ritual.GUNS_STASH))
        assert table.everybody().log[-2].guns[0] == 3


def test_a_leader_who_jumped_hands_out_nothing_and_the_cult_can_still_win():
    table = keeper()
    table.enter(Mark(2, Fact.ABOARD, holds=False), HoldRitual(Ritual.GUNS_STASH))
    assert not any(table.everybody().log[-2].guns)
    table.enter(End(Faction.CULT))
    assert table.outcome.winners == (2,)
