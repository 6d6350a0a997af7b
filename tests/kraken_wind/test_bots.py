import pytest

import kraken_table as kt
from kraken_table.kraken_wind.actions import EndTurn
from kraken_table.kraken_wind.pieces import Good
from kraken_table.kraken_wind.tentacles import danger

from .rig import COAST, SE, Game

BARRELS = {0: {"cargo": (Good.BARREL,) * 2}}


def take_turn(game, level):
    bot = kt.bot("kraken-wind", level, seed=1)
    while (action := bot.choose(game.view, game.legal())) != EndTurn():
        game.play(action)
    return game.view.ships[0]


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_trader_takes_the_free_step_and_fills_its_hold(level):
    assert take_turn(Game(COAST), level).cargo == (Good.BARREL,) * 2


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_trader_passes_up_the_port_for_the_island_that_loves_its_cargo(level):
    ship = take_turn(Game(COAST, ships=BARRELS), level)
    assert (len(ship.cargo), ship.at) in {(2, "2,-2"), (2, "3,-2")}


def test_only_the_hard_bot_keeps_a_full_hold_away_from_a_tentacle():
    board = """
           .   .   .   .
         .   .   .   .   .
       .   .   .   .   .   .
     .   .   .   P   .   .   .
       .   .   .   .   .   .
         .   T   .   .   .
           Cb  .   .   0
    """
    games = {level: Game(board, [SE], ships=BARRELS) for level in ("easy", "hard")}
    risks = {level: danger(g.view.tentacles)[take_turn(g, level).at] for level, g in games.items()}
    assert risks == {"easy": 1, "hard": 0}
