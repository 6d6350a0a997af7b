"""A refusal names its cause, however long the value that it is about."""

import json
import traceback

import pytest

import kraken_table as kt
from tests.core.test_records import SAVED, altered, paths

HUGE = "no such thing " * 70_000


def refusal(attempt, *arguments, **keywords):
    try:
        attempt(*arguments, **keywords)
    except (kt.BadOptions, kt.BadRecord, kt.IllegalAction) as error:
        told, trace = str(error), "".join(traceback.format_exception(error))
    else:
        return ""
    assert len(told) <= 300
    assert HUGE[:1000] not in trace
    return told


@pytest.mark.parametrize(
    ("options", "ends"),
    [
        ({"game": HUGE}, ("there is no game", "kraken-wind")),
        ({"players": HUGE}, ("players must be", "'")),
        ({"journey": HUGE}, ("journey must be", "'")),
        ({"characters": [HUGE]}, ("characters must be", "']")),
        ({"leave_out": [HUGE]}, ("there is no character", "to leave out")),
        ({HUGE: True}, ("there is no option", "leave_out")),
        ({"game": "kraken-wind", "fair_start": HUGE}, ("fair_start must be", "'")),
    ],
    ids=lambda _value: "",
)
def test_a_huge_option_is_cut_and_both_ends_of_the_cause_stay(options, ends):
    told = refusal(kt.new_game, **{"game": "feed-the-kraken", "players": 5} | options)
    assert told.startswith(ends[0])
    assert told.endswith(ends[1])


def test_a_huge_seat_or_action_is_cut():
    game = kt.new_game("kraken-wind", 2)
    assert "there is no seat" in refusal(game.view, HUGE)
    assert refusal(game.apply, game.waiting_on()[0], HUGE)


def test_a_huge_value_anywhere_in_a_record_is_cut():
    places = [path for path in paths(json.loads(SAVED)) if path[0] != "moves" or path[1:2] == (1,)]
    assert sum(bool(refusal(kt.load, altered(path, HUGE))) for path in places) > 10
    assert "out of range" in refusal(kt.load, f"1e{'9' * 10**6}")
