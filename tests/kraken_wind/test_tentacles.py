import pytest

from kraken_table.kraken_wind import events
from kraken_table.kraken_wind.actions import Sail
from kraken_table.kraken_wind.hexes import AXIAL, PORT, SPINNER, onward
from kraken_table.kraken_wind.pieces import Good, Ship
from kraken_table.kraken_wind.tentacles import danger, drifts

from .rig import NE, NW, SE, SW, E, Game, W, marks

# Written out apart from the engine's own table.
STEPS = {NE: (1, -1), E: (1, 0), SE: (0, 1), SW: (-1, 1), W: (-1, 0), NW: (0, -1)}

WHIRLPOOLS = """
       .   .   .   Cb
     .   @T  .   .   .
   .   .   .   .   .   .
 .   .   .   P   .   .   .
   .   .   .   .   .   .
     .   &T  .   .   .
       .   .   .   .
"""

AMBUSH = """
       .   .   .   Cb
     .   .   .   0   T
   .   .   .   .   .   .
 .   .   .   P   .   .   .
   .   Bc2 T   .   .   .
     .   .   .   .   1
       @   .   .   &
"""


def test_w7_one_roll_before_the_players_moves_every_tentacle_and_a_two_also_spawns():
    game = Game(WHIRLPOOLS, [E, SE])
    assert game.looks_like("""
           .   .   .   Cb
         .   @   T   .   .
       .   .   .   .   .   .
     .   .   .   P   .   .   .
       .   .   .   .   .   .
         .   &T  T   .   .
           .   .   .   .
    """)
    assert len(game.end_turns(1).told(events.Rolled)) == 1
    assert len(game.end_turns(1).told(events.Rolled)) == 2


def test_w8_a_tentacle_comes_back_at_the_far_end_of_its_own_line():
    board = """
           T   .   .   Cb
         .   .   .   .   .
       T   .   .   .   .   .
     .   .   .   P   .   .   .
       .   .   .   .   .   .
         .   .   .   .   .
           .   .   .   .
    """
    assert Game(board, [NW]).looks_like("""
           .   .   .   Cb
         .   .   .   .   .
       .   .   .   .   .   .
     .   .   .   P   .   .   .
       .   .   .   .   .   .
         .   .   .   .   .
           .   T   .   T
    """)


@pytest.mark.parametrize("face", STEPS)
def test_w8_from_every_tile(face):
    (east, south), direction = STEPS[face], SPINNER[face]
    for start, (q, r) in AXIAL.items():
        ray = (f"{q + n * east},{r + n * south}" for n in range(-6, 7))
        line = [at for at in ray if at in AXIAL]
        end = line[(line.index(start) + 1) % len(line)]
        assert 4 <= len(line) <= 7
        assert onward(start, direction) == end
        if PORT not in (start, end):
            assert drifts([start], direction) == (events.Drift(start, end, start == line[-1]),)
    assert {onward(start, direction) for start in AXIAL} == AXIAL.keys()


def test_w9_a_tentacle_that_faces_the_port_stays_put():
    board = """
           .   .   .   Cb
         .   .   .   .   .
       .   .   T   .   .   .
     .   .   .   P   .   .   .
       .   .   .   .   .   .
         .   .   .   .   .
           .   .   .   .
    """
    assert Game(board, [SE]).looks_like(board)


def test_w10_a_queue_stalls_behind_the_port_even_round_the_edge_and_others_follow_on():
    board = """
           .   .   .   Cb
         .   T   T   .   .
       .   .   .   .   .   .
     T   .   .   P   T   T   T
       .   .   .   .   .   .
         .   .   .   .   .
           .   .   .   .
    """
    assert Game(board, [W]).looks_like("""
           .   .   .   Cb
         T   T   .   .   .
       .   .   .   .   .   .
     T   .   .   P   T   T   T
       .   .   .   .   .   .
         .   .   .   .   .
           .   .   .   .
    """)


def test_w11_a_one_spawns_from_the_one_eyed_whirlpool_after_the_move():
    assert Game(WHIRLPOOLS, [NE]).looks_like("""
           .   T   .   Cb
         .   @T  .   .   .
       .   .   .   .   .   .
     .   .   .   P   .   .   .
       .   .   T   .   .   .
         .   &   .   .   .
           .   .   .   .
    """)


def test_w11_nothing_rises_from_a_whirlpool_that_was_just_entered():
    game = Game(WHIRLPOOLS.replace(".   &T", "T   & "), [E])
    assert game.told(events.NotSpawned) == [events.NotSpawned("-2,2", all_out=False)]
    assert len(game.view.tentacles) == 2


def test_w12_tentacles_never_leave_and_stop_at_six_with_the_opening_two():
    game, counts = Game(WHIRLPOOLS, [E, E, NE, NE, E, SE, NE, E]), []
    for _ in range(8):
        counts.append(len(game.view.tentacles))
        game.end_turns(2)
    assert counts == sorted(counts)
    assert (counts[0], counts[-1]) == (3, 6)
    assert game.told(events.NotSpawned)[-1].all_out


def test_w13_a_tentacle_on_an_island_hits_and_blocks_but_takes_no_stock():
    board = """
           .   .   .   .
         .   .   .   .   .
       .   .   .   .   .   .
     .   1   .   P   .   .   .
       .   Bc0 T   .   .   .
         .   .   .   .   .
           .   .   .   .
    """
    game = Game(board, [W])
    assert (game.view.hit, game.view.tiles["-2,1"].stock) == ((0,), 3)
    assert Sail("-2,1") not in game.legal()
    assert Sail("-3,1") in game.legal()


def test_w14_each_ship_hit_loses_cargo_loose_gold_and_this_rounds_turn():
    laden = {"cargo": (Good.CRATE,), "gold": 3, "banked": 2}
    game = Game(AMBUSH, [W, NW], players=3, ships={0: laden, 2: laden})
    assert game.view.ships[0] == game.view.ships[2] == Ship(PORT, (), 0, banked=2)
    assert game.due == 1
    assert (game.end_turns(1).view.round, game.due) == (2, 0)


def test_w15_lost_cargo_leaves_the_game():
    game = Game(AMBUSH, [W], players=3, stock=1, ships={2: {"cargo": (Good.BARREL,) * 2}})
    assert game.view.tiles.stock == 2
    assert not any(ship.cargo for ship in game.view.ships)


def test_danger_counts_the_faces_that_would_bring_a_tentacle():
    drawn = marks("""
           1   .   .   .
         .   .   .   .   .
       1   1   1   .   .   .
     T   2   T   P   .   .   1
       1   1   1   .   .   .
         .   .   .   .   .
           1   .   .   .
    """)
    faces = danger([at for at, mark in drawn.items() if mark == "T"])
    assert faces == {at: int(mark) for at, mark in drawn.items() if mark.isdigit()}
