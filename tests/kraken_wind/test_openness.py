"""What is public, what can be undone, and that the log tells the whole game."""

from dataclasses import fields, replace
from random import Random

import pytest

import kraken_table as kt
from kraken_table.core.referee import Referee, agree_terms
from kraken_table.kraken_wind.actions import EndTurn
from kraken_table.kraken_wind.game import RULES
from kraken_table.kraken_wind.position import positions
from kraken_table.table.local.game_runner import GameRunner
from kraken_table.table.local.journal import TableRecord
from kraken_table.table.local.phone import Phone
from tests.conformance.games import random_move
from tests.stacked import Stacked

TERMS = agree_terms(RULES, 2, 1, {})


def test_w28_every_seat_sees_the_same_and_nothing_of_the_dice_to_come():
    one, other = (Referee(RULES, TERMS, Stacked({"kraken": [3, face]})) for face in (4, 5))
    for _ in range(2):
        assert one.view(0) == one.view(1) == one.view(None) == other.view(None)
        for referee in (one, other):
            referee.apply(referee.waiting_on()[0], EndTurn())
    assert one.view(None) != other.view(None)


def shared_phone(rules=RULES.version):
    record = TableRecord(replace(TERMS, rules=rules), ("Ana", "Ben"), ("us", "us"), ())
    return Phone(GameRunner(RULES, record), "us")


def sail_and_end(phone):
    (seat,) = phone.sight().waiting_on
    phone.play(seat, phone.sight(seat).legal[0])
    phone.play(seat, EndTurn())


def test_w28_a_turn_can_be_taken_back_whole_after_it_was_ended():
    phone = shared_phone()
    start = phone.sight().view
    sail_and_end(phone)
    phone.undo()
    assert phone.sight().view.turn.seat == start.turn.seat
    phone.undo()
    assert (phone.sight().view, phone.sight().can_undo) == (start, False)


def test_w28_a_turns_end_stands_once_somebody_else_has_acted():
    phone = shared_phone()
    sail_and_end(phone)
    (seat,) = phone.sight().waiting_on
    phone.play(seat, phone.sight(seat).legal[0])
    phone.undo()
    with pytest.raises(kt.IllegalAction):
        phone.undo()


def test_w28_a_turns_end_stands_once_the_die_is_rolled():
    phone = shared_phone()
    sail_and_end(phone)
    sail_and_end(phone)
    assert (phone.sight().view.round, phone.sight().can_undo) == (2, False)


def test_w28_under_the_first_rules_a_turns_end_stands_at_once():
    phone = shared_phone(rules=1)
    sail_and_end(phone)
    assert not phone.sight().can_undo


def test_the_log_alone_rebuilds_every_moment():
    game, random, seen = kt.new_game("kraken-wind", 4, seed=5), Random(5), []
    for _ in range(300):
        game.apply(*random_move(game, random))
        seen.append(game.view(None))
    rebuilt = list(positions(seen[-1].log))
    for view in seen:
        then = rebuilt[len(view.log) - 1]
        assert all(getattr(then, f.name) == getattr(view, f.name) for f in fields(then))
