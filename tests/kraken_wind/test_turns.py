import pytest

from kraken_table.kraken_wind.actions import Bank, EndTurn, Gather, Sail, Trade
from kraken_table.kraken_wind.pieces import Good, Ship
from kraken_table.kraken_wind.position import Turn

from .rig import COAST, SE, Game

BARREL, CRATE, BASKET = Good
MOORED = COAST.replace("Bc ", "Bc0")

CORNERED = """
       Bc0 @   .   .
     1   2   .   .   .
   .   .   .   .   .   .
 .   .   .   P   .   .   .
   .   .   .   .   .   .
     .   .   .   .   .
       .   .   .   .
"""


@pytest.mark.parametrize(
    "route",
    [("1,0", "1,1", "1,2"), ("0,1", "1,1", "1,2"), ("0,1", "0,2", "1,2")],
    ids=["before", "between", "after"],
)
def test_w17_one_downwind_step_is_free_at_any_point_in_the_turn(route):
    game = Game(COAST).play(*map(Sail, route))
    assert (game.view.ships[0].at, game.view.turn) == ("1,2", Turn(0, 0, free_step=False))


def test_w17_the_turn_waits_at_no_actions_for_the_free_step():
    game = Game(COAST).play(Sail("0,1"), Sail("0,2"))
    assert game.legal() == [Sail("1,2"), EndTurn()]


def test_w17_later_downwind_steps_cost_and_an_unused_one_is_not_saved():
    game = Game(COAST).end_turns(2).play(Sail("1,0"), Sail("2,0"))
    assert game.view.turn == Turn(0, actions=1, free_step=False)


def test_w18_actions_mix_and_repeat_at_one_each_and_a_player_may_pass():
    game = Game(MOORED).play(Gather(), Gather())
    assert (game.view.ships[0].cargo, game.view.turn.actions) == ((BARREL, BARREL), 0)
    assert game.end_turns(2).view.round == 2


def test_w19_ships_enter_no_whirlpool_tentacle_or_ship_and_never_wrap():
    board = """
           .   .   .   Cb
         .   .   .   .   T
       .   .   .   .   .   .
     .   .   .   P   .   @   0
       .   .   .   .   .   Bc1
         .   .   .   .   .
           .   .   .   .
    """
    assert Game(board, [SE]).legal(Sail) == []


def test_w19_the_port_takes_every_ship():
    assert Sail("0,0") in Game(MOORED, players=6).legal()


def test_w20_a_ship_gathers_whenever_it_is_there_up_to_a_mixed_hold_of_two():
    game = Game(MOORED, ships={0: {"cargo": (BASKET,)}}).end_turns(2).play(Gather())
    assert (game.view.ships[0].cargo, game.view.tiles["1,0"].stock) == ((BASKET, BARREL), 2)
    assert {type(action) for action in game.legal()} == {Sail, EndTurn}


def test_w21_the_port_pays_one_for_anything():
    game = Game(COAST, ships={0: {"cargo": (BARREL, BASKET)}})
    assert game.legal(Trade) == [Trade(BARREL), Trade(BASKET)]
    assert game.play(Trade(BASKET)).view.ships[0] == Ship(cargo=(BARREL,), gold=1)


def test_w21_an_island_even_bare_pays_two_for_what_it_loves_and_buys_nothing_else():
    game = Game(MOORED, stock=0, ships={0: {"cargo": (BARREL, CRATE)}})
    assert game.legal(Trade) == [Trade(CRATE)]
    view = game.play(Trade(CRATE)).view
    assert (view.ships[0].gold, view.tiles.stock, game.legal(Gather)) == (2, 0, [])


def test_w22_banking_takes_an_action_in_port_and_never_happens_by_itself():
    game = Game(MOORED, ships={0: {"cargo": (BARREL,), "gold": 2}})
    assert game.legal(Bank) == []
    game.play(Sail("0,0"), Trade(BARREL))
    assert (game.view.ships[0], game.legal(Bank)) == (Ship(gold=3), [])
    view = game.end_turns(2).play(Bank()).view
    assert (view.ships[0], view.turn.actions) == (Ship(banked=3), 1)


def test_w25_a_ship_that_is_boxed_in_may_still_do_business_or_pass():
    game = Game(CORNERED, players=3, ships={0: {"cargo": (CRATE,)}})
    assert game.legal() == [Gather(), Trade(CRATE), EndTurn()]


def test_w27_a_ship_may_stay_on_an_island_to_keep_others_off():
    game = Game(MOORED).end_turns(9)
    assert (game.due, game.view.ships[0].at) == (1, "1,0")
    assert Sail("1,0") not in game.legal()


def test_w30_once_the_islands_are_bare_a_ship_with_nothing_to_do_passes_by_itself():
    ships = {1: {"gold": 1}, 2: {"cargo": (CRATE,)}}
    game = Game(COAST, players=3, stock=0, ships=ships)
    assert game.due == 1
    assert game.play(Bank()).due == 2
    assert (game.end_turns(1).view.round, game.due) == (2, 2)
