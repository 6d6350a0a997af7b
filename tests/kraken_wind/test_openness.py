"""What is public, what can be undone, and that the log tells the whole game."""

from dataclasses import fields
from random import Random

import pytest

import kraken_table as kt
from kraken_table.core.referee import Referee, agree_terms
from kraken_table.kraken_wind.actions import EndTurn
from kraken_table.kraken_wind.game import RULES
from kraken_table.kraken_wind.position import positions
from kraken_table.table.dealer import Dealer
from kraken_table.table.journal import TableRecord
from kraken_table.table.phone import Phone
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


def test_w28_undo_reaches_the_start_of_the_turn_and_no_further():
    phone = Phone(Dealer(RULES, TableRecord(TERMS, ("Ana", "Ben"), ("us", "us"), ())), "us")
    for _ in range(3):  # the last of these turns follows a roll
        start = phone.sight()
        (seat,) = start.waiting_on
        for _ in range(2):
            phone.play(seat, phone.sight(seat).legal[0])
        phone.undo()
        phone.undo()
        assert phone.sight().view == start.view
        phone.play(seat, phone.sight(seat).legal[0])
        phone.play(seat, EndTurn())
        with pytest.raises(kt.IllegalAction):
            phone.undo()


def test_the_log_alone_rebuilds_every_moment():
    game, random, seen = kt.new_game("kraken-wind", 4, seed=5), Random(5), []
    for _ in range(300):
        game.apply(*random_move(game, random))
        seen.append(game.view(None))
    rebuilt = list(positions(seen[-1].log))
    for view in seen:
        then = rebuilt[len(view.log) - 1]
        assert all(getattr(then, f.name) == getattr(view, f.name) for f in fields(then))
