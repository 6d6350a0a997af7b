import pytest

import kraken_table as kt
from kraken_table.bots.kraken_wind.hard import best_plan
from kraken_table.bots.kraken_wind.hints import Aim, Hint, hint
from kraken_table.bots.kraken_wind.routes import routes_for
from kraken_table.bots.kraken_wind.turn_ends import End, turn_ends
from kraken_table.bots.tempers import Nerve
from kraken_table.kraken_wind.actions import Bank, EndTurn, Gather, Sail, Trade
from kraken_table.kraken_wind.ending import no_goods_left
from kraken_table.kraken_wind.hexes import PORT, Direction
from kraken_table.kraken_wind.pieces import Good
from kraken_table.kraken_wind.position import after
from kraken_table.kraken_wind.tentacles import danger
from kraken_table.kraken_wind.turns import obey, orders

from .rig import COAST, SE, Game

BARRELS = {0: {"cargo": (Good.BARREL,) * 2}}


def take_turn(game, level):
    bot = kt.bot("kraken-wind", level, seed=1)
    while (action := bot.choose(game.view, game.legal())) != EndTurn():
        game.play(action)
    return game.view.ships[0]


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_trader_takes_the_free_step_and_fills_its_hold(level):
    assert take_turn(Game(COAST), level).cargo == (Good.BARREL,) * 2


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_trader_passes_up_the_port_for_the_island_that_loves_its_cargo(level):
    ship = take_turn(Game(COAST.replace("Bc", ". "), ships=BARRELS), level)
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


TWO_ISLANDS = """
       .   .   .   .
     .   .   .   .   .
   .   .   .   .   .   .
 Bc  .   .   P   .   .   Bc
   .   .   .   .   .   .
     .   .   .   .   .
       .   .   .   .
"""


@pytest.mark.parametrize(("wind", "island"), [(Direction.EAST, "3,0"), (Direction.WEST, "-3,0")])
def test_hard_takes_the_island_that_lies_downwind(wind, island):
    assert take_turn(Game(TWO_ISLANDS, wind=wind), "hard").at == island


@pytest.mark.parametrize(
    ("rival", "island"), [("Bc  1   .   P", "3,0"), ("P   .   1   Bc", "-3,0")]
)
def test_hard_leaves_a_race_that_a_rival_will_win(rival, island):
    board = TWO_ISLANDS.replace(rival.replace("1", "."), rival)
    assert hint(Game(board, wind=Direction.NORTH_EAST, stock=2).view).goal == island


def test_hard_takes_a_poor_price_when_that_ends_the_game_with_a_win():
    ships = {0: {"cargo": (Good.BARREL,), "banked": 5}, 1: {"banked": 5}}
    assert hint(Game(COAST, stock=0, ships=ships).view).order == Trade(Good.BARREL)
    ships[1]["banked"] = 7
    assert hint(Game(COAST, stock=0, ships=ships).view).goal == "3,-3"


def test_a_hint_names_its_aim():
    assert hint(Game(COAST).view) == Hint(Sail("1,0"), Aim.GATHER, "1,0")
    assert hint(Game(COAST).play(Sail("1,0")).view) == Hint(Gather(), Aim.GATHER, "1,0")
    rich = {0: {"gold": 9}, 1: {"cargo": (Good.CRATE,)}}
    assert hint(Game(COAST, stock=0, ships=rich).view) == Hint(Bank(), Aim.BANK, "0,0")


def moves(levels, seed):
    game = kt.new_game("kraken-wind", len(levels), seed)
    while game.outcome is None:
        [seat] = game.waiting_on()
        view, legal = game.view(seat), game.legal_actions(seat)
        action = kt.bot("kraken-wind", levels[seat], seed).choose(view, legal)
        game.apply(seat, action)
        yield game, view, action


def test_what_hard_remembers_never_changes_its_choice():
    _, elsewhere, _ = list(moves(["easy"] * 2, seed=3))[10]
    for _game, view, action in list(moves(["hard"] * 3, seed=2))[::5]:
        hint(elsewhere)  # it remembers one position at a time
        assert hint(view).order == action


def ends_by_the_rules(now, routes):
    ship = now.ships[now.turn.seat]
    yield End(ship.at, tuple(sorted(ship.cargo)), ship.gold, ship.banked, routes.stocks(now.tiles))
    for order in () if no_goods_left(now) else orders(now, now.turn):
        if order != EndTurn():
            yield from ends_by_the_rules(after(now, obey(now, now.turn, order)), routes)


@pytest.mark.parametrize("players", [2, 5])
def test_a_bot_weighs_just_the_turns_that_the_rules_allow(players):
    for _game, view, _action in moves(["easy"] * players, seed=4):
        routes = routes_for(view.tiles, view.wind)
        assert set(turn_ends(view, view.turn, routes)) == set(ends_by_the_rules(view, routes))


def test_hard_never_ends_its_turn_on_an_island_with_business_undone():
    stops = 0
    for _game, view, action in moves(["hard"] * 2, seed=513):
        if action == EndTurn() and view.ships[view.turn.seat].at != PORT:
            stops += view.ships[view.turn.seat].at in view.tiles.islands
            assert not {Gather, Trade} & set(map(type, orders(view, view.turn)))
    assert stops > 10


def test_a_bold_bot_runs_more_danger_than_a_careful_one():
    views = [view for seed in (1, 2) for _, view, _ in moves(["easy"] * 3, seed)]
    faces = dict.fromkeys(Nerve, 0)
    for view in views:
        for nerve in Nerve:
            faces[nerve] += danger(view.tentacles)[best_plan(view, nerve).end.at]
    assert faces[Nerve.CAREFUL] < faces[Nerve.EVEN] < faces[Nerve.BOLD]


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_the_better_bots_outearn_easy(level):
    lead = 0
    for seed in range(16):
        *_, (game, _view, _action) = moves([level, "easy"], seed)
        lead += game.outcome.gold[0] - game.outcome.gold[1]
    assert lead > 2 * 16


@pytest.mark.parametrize("seed", range(910_000, 910_012))
def test_hard_bots_do_not_put_off_their_business_for_fear_of_each_other(seed):
    *_, (game, _view, _action) = moves(["hard", "hard"], seed)
    assert game.outcome.rounds < 50
