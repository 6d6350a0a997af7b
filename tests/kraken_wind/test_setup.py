from collections import Counter
from itertools import combinations

import pytest

import kraken_table as kt
from kraken_table.core.referee import Referee, agree_terms
from kraken_table.kraken_wind.actions import EndTurn
from kraken_table.kraken_wind.game import RULES
from kraken_table.kraken_wind.hexes import AXIAL, PORT, SPINNER, distances, neighbour
from kraken_table.kraken_wind.pieces import Good
from tests.stacked import Stacked

from .rig import COAST, Game, marks


def opening(players=3, seed=1, **options):
    return kt.new_game("kraken-wind", players, seed, **options).view(None)


def test_w1_two_to_six_play():
    assert [len(opening(players).ships) for players in range(2, 7)] == [2, 3, 4, 5, 6]
    for players in (1, 7):
        with pytest.raises(kt.BadOptions, match="2 to 6"):
            opening(players)


def test_w2_thirty_six_tiles_are_shuffled_round_the_port():
    tiles = opening().tiles
    kinds = Counter(tile.kind for tile in tiles.values())
    assert kinds == {"ocean": 28, "island": 6, "whirlpool": 2, "port": 1}
    assert tiles["0,0"].kind == "port"
    assert Counter(distances(PORT).values()) == {0: 1, 1: 6, 2: 12, 3: 18}
    assert tiles != opening(seed=2).tiles


def test_w3_each_good_has_two_makers_who_love_different_goods():
    islands = opening().tiles.islands.values()
    pairs = sorted((island.makes, island.loves, island.stock) for island in islands)
    assert pairs == sorted((makes, loves, 3) for makes in Good for loves in Good if makes != loves)


def test_w4_the_die_counts_clockwise_from_north_east():
    drawn = marks("""
           .   .   .   .
         .   .   .   .   .
       .   .   6   1   .   .
     .   .   5   P   2   .   .
       .   .   4   3   .   .
         .   .   .   .   .
           .   .   .   .
    """)
    assert [drawn[neighbour(PORT, SPINNER[face])] for face in range(1, 7)] == list("123456")


def test_w5_the_wind_is_rolled_once_and_does_not_steer_tentacles():
    chance = Stacked({"wind": [5], "kraken": [3, 4, 6]})
    referee = Referee(RULES, agree_terms(RULES, 2, 0, {}), chance)
    for _ in range(4):
        referee.apply(referee.waiting_on()[0], EndTurn())
    view = referee.view(None)
    assert (view.wind, chance.drawn["wind"]) == ("west", [5])
    rolls = [event.direction for event in view.log if event.type == "rolled"]
    assert rolls == ["south_east", "south_west", "north_west"]


def test_w6_anybody_may_be_first_and_play_goes_clockwise_every_round():
    assert {opening(4, seed).first for seed in range(30)} == {0, 1, 2, 3}
    game = Game(COAST, players=3, first=2).end_turns(5)
    turns = [event.seat for event in game.view.log if event.type == "turn_began"]
    assert turns == [2, 0, 1, 2, 0, 1]


def test_w24_no_pair_of_whirlpools_cuts_off_a_tile():
    placements = list(combinations(AXIAL.keys() - {PORT}, 2))
    assert len(placements) == 630
    assert all(len(distances(PORT, whirlpools)) == 35 for whirlpools in placements)


def test_w29_a_fair_start_banks_gold_for_later_players():
    view = opening(6, seed=3, fair_start=True)
    assert view.first != 0
    assert [view.ships[seat].banked for seat in view.order] == [0, 0, 1, 1, 2, 2]
    assert not any(ship.fortune for ship in opening(6).ships)


@pytest.mark.parametrize(
    ("options", "cause"), [({"fair_start": 1}, "True or False"), ({"journey": "long"}, "no option")]
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(kt.BadOptions, match=cause):
        opening(**options)


def test_json_has_the_published_fields():
    game = kt.new_game("kraken-wind", 2, seed=1)
    view = kt.to_json(game.view(None))
    assert view["round"] == 1
    assert view["tiles"]["0,0"].items() >= {"kind": "port", "stock": 0}.items()
    assert set(view["tentacles"]) <= view["tiles"].keys()
    assert view["ships"] == [{"at": "0,0", "cargo": [], "gold": 0, "banked": 0}] * 2
    *sails, last = map(kt.to_json, game.legal_actions(game.waiting_on()[0]))
    assert {(sail["type"], sail["to"] in view["tiles"]) for sail in sails} == {("sail", True)}
    assert last == {"type": "end_turn"}
