import pytest

from kraken_table import BadOptions
from kraken_table.kraken_wind import events
from kraken_table.kraken_wind.actions import Gather, Trade
from kraken_table.kraken_wind.ending import Reckoning
from kraken_table.kraken_wind.game import RULES
from kraken_table.kraken_wind.pieces import Good

from .rig import COAST, SW, E, Game

CRATE = {"cargo": (Good.CRATE,)}
LAST_ISLAND = COAST.replace("Cb", ". ").replace("Bc ", "Bc0")


def test_w16_the_last_sale_ends_the_game_at_once():
    game = Game(COAST, stock=0, ships={0: CRATE}).play(Trade(Good.CRATE))
    assert game.outcome == Reckoning((0,), gold=(1, 0), rounds=1, cause="no_goods")
    assert game.view.turn is None


def test_w16_when_the_kraken_sinks_the_last_good_every_hit_still_counts():
    board = """
           T   .   .   Cb
         .   0   .   .   .
       .   .   .   .   .   .
     .   .   .   P   .   .   .
       .   T   .   .   .   .
         .   1   .   .   .
           @   .   .   &
    """
    game = Game(board, [SW, E], stock=0, ships={0: CRATE | {"banked": 1}, 1: {"gold": 9}})
    assert game.end_turns(2).outcome == Reckoning((0,), gold=(1, 0), rounds=2, cause="no_goods")


def test_w22_unbanked_gold_scores_in_full():
    game = Game(COAST, stock=0, ships={0: CRATE | {"gold": 4}, 1: {"banked": 4}})
    assert game.play(Trade(Good.CRATE)).outcome.winners == (0,)


def test_w23_a_tie_is_a_shared_win_whoever_banked_more():
    game = Game(COAST, players=3, stock=0, ships={0: CRATE | {"gold": 1}, 2: {"banked": 2}})
    assert game.play(Trade(Good.CRATE)).outcome.winners == (0, 2)


def test_w26_ten_rounds_follow_the_last_gathering_and_unsold_cargo_scores_nothing():
    game = Game(LAST_ISLAND, stock=1).play(Gather())
    assert game.told(events.LastCall) == [events.LastCall(last_round=11)]
    assert game.end_turns(10).outcome is None
    assert game.end_turns(1).outcome == Reckoning((0, 1), (0, 0), rounds=11, cause="last_call")


def test_w26_a_table_can_play_without_last_call():
    game = Game(LAST_ISLAND, stock=1, options={"last_call": False}).play(Gather())
    assert (game.told(events.LastCall), game.end_turns(30).outcome) == ([], None)


def test_w26_the_first_rules_always_have_last_call():
    assert RULES.settle_for(1, 2, {"last_call": True}) == {"fair_start": False}
    with pytest.raises(BadOptions, match="last_call needs rules version 2"):
        RULES.settle_for(1, 2, {"last_call": False})


def test_w26_no_game_outlasts_round_one_hundred():
    assert Game(COAST).end_turns(200).outcome == Reckoning((0, 1), (0, 0), 100, "round_limit")
    assert Game(LAST_ISLAND, stock=1, round=95).play(Gather()).view.last_round == 100
