from collections import Counter
from functools import cache

import pytest

from kraken_table.feed_the_kraken.maps import START, spaces
from kraken_table.feed_the_kraken.pieces import Color, Journey
from kraken_table.feed_the_kraken.setup import RITUALS, deck

QUICK, LONG = Journey


def totals(journey, cost):
    """Every sum of cost(space, colour, destination) that a whole voyage can come to."""
    board = spaces(journey)

    @cache
    def onward(name):
        moves = board[name].arrows.items()
        sums = {cost(board[name], color, board[to]) + n for color, to in moves for n in onward(to)}
        return sums or {0}

    return onward(START)


def lengths(journey):
    return totals(journey, lambda *_: 1)


def test_a_voyage_takes_five_to_nine_moves_or_six_to_eleven():
    assert lengths(QUICK) == set(range(5, 10))
    assert lengths(LONG) == set(range(6, 12))


@pytest.mark.parametrize("journey", Journey)
def test_every_space_is_a_goal_or_has_three_arrows_and_can_be_reached(journey):
    board = spaces(journey)
    assert all(len(space.arrows) == (0 if space.victory else 3) for space in board.values())
    assert {to for space in board.values() for to in space.arrows.values()} == board.keys() - {
        START
    }


def test_the_map_actions_are_those_in_the_box():
    quick, long = (Counter(s.action for s in spaces(j).values() if s.action) for j in Journey)
    assert quick == {"cabin_search": 3, "feed_the_kraken": 2}
    assert long == {
        "cabin_search": 4,
        "flogging": 2,
        "off_with_the_tongue": 1,
        "feed_the_kraken": 3,
    }


def test_an_island_turns_yellow_to_the_north_west():
    assert spaces(QUICK)["0,2"].arrows[Color.YELLOW] == "-1,3"
    assert spaces(LONG)["0,4"].arrows[Color.YELLOW] == "-1,5"


@pytest.mark.parametrize(("journey", "row"), [(QUICK, 7), (LONG, 9)])
def test_yellow_from_a_side_kraken_space_wins_for_that_shore(journey, row):
    board = spaces(journey)
    ends = [board[board[f"{column},{row}"].arrows[Color.YELLOW]].victory for column in (-1, 1)]
    assert ends == ["pirate", "sailor"]


@pytest.mark.parametrize(("journey", "crossings"), [(QUICK, 0), (LONG, 1)])
def test_p7_every_long_voyage_crosses_the_supply_line_once(journey, crossings):
    assert totals(journey, lambda space, color, _: color in space.supply) == {crossings}


@pytest.mark.parametrize(("journey", "navigations"), [(QUICK, 16), (LONG, 20)])
def test_n2_the_deck_outlasts_the_longest_voyage(journey, navigations):
    # Each navigation needs four cards, and keeps one of them out as a résumé.
    assert len(deck(journey)) - 3 == navigations > max(lengths(journey))


@pytest.mark.parametrize("journey", Journey)
def test_r2_no_voyage_needs_a_sixth_ritual(journey):
    uprisings = totals(journey, lambda _, color, to: color is Color.YELLOW and not to.victory)
    assert max(uprisings) <= len(RITUALS)
