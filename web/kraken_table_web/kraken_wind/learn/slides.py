"""The game in a minute. The pictures are real positions, moved on by the real rules."""

from dataclasses import replace
from functools import reduce

from htpy import Node, div

from kraken_table.kraken_wind import events
from kraken_table.kraken_wind.hexes import AXIAL, PORT, SPINNER, Direction
from kraken_table.kraken_wind.pieces import Good, Kind, Ship, Tile, Tiles
from kraken_table.kraken_wind.position import Position, Turn, after
from kraken_table.kraken_wind.setup import BAG
from kraken_table.kraken_wind.tentacles import attack, danger, spawn
from kraken_table_web.learn.teach import Slide
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import art

from ..board import Marks, board, courses
from ..sea import vane

# Where the islands and then the whirlpools lie, in the order of the bag.
_SITES = ("-2,0", "3,-1", "1,-3", "-1,3", "2,1", "-1,-2", "1,-1", "-3,2")


def slides() -> list[Slide]:
    tiles = dict.fromkeys(AXIAL, Tile(Kind.OCEAN)) | dict(zip(_SITES, BAG, strict=False))
    start = Position(
        Tiles(tiles | {PORT: Tile(Kind.PORT)}),
        wind=Direction.EAST,
        first=0,
        ships=(Ship("0,1"), Ship("2,-2")),
        tentacles=("3,-3", "-2,2"),
    )
    laden = replace(
        start,
        tiles=start.tiles.less_one("-2,0").less_one("-2,0"),
        ships=(Ship("-2,1", (Good.BARREL,) * 2), start.ships[1]),
        turn=Turn(0),
    )
    exposed = replace(laden, ships=(replace(laden.ships[0], at="-1,2"), start.ships[1]), turn=None)
    return [
        Slide(
            _("Get rich"),
            _(
                "Carry goods between the islands and sell them. When the last good is gone, "
                "whoever has the most gold wins."
            ),
            art("wind-landfall", "wind-vista"),
        ),
        Slide(
            _("Two actions a turn"),
            _(
                "An action sails one tile, gathers one good, sells one, or banks. "
                "Once a turn, a step with the wind is free."
            ),
            _picture(replace(start, turn=Turn(0)), Marks(courses(start, Turn(0)))),
        ),
        Slide(
            _("Follow the hearts"),
            _(
                "Your ship holds two goods. An island pays 2 gold for the good in its heart. "
                "The port takes anything, but pays only 1."
            ),
            _picture(laden, Marks()),
        ),
        Slide(
            _("The Kraken moves first"),
            _(
                "Each round, a die moves every tentacle one tile. Off the edge, they come back "
                "at the far side. A 1 or a 2 raises another."
            ),
            _roll(start, face=2),
        ),
        Slide(
            _("Do not get hit"),
            _(
                "A hit costs your cargo, your unbanked gold and your turn. The port is safe, "
                "and Danger shows the odds on every tile."
            ),
            _picture(exposed, Marks(danger=danger(exposed.tentacles))),
        ),
    ]


def _picture(now: Position, marks: Marks) -> Node:
    return div(".wind-sea.wind-fill")[board(now, marks), vane(now.wind)]


def _roll(now: Position, face: int) -> Node:
    news = [events.Rolled(1, face, SPINNER[face]), *attack(now, SPINNER[face])]
    news += spawn(reduce(after, news, now), face)
    return _picture(reduce(after, news, now), Marks(news=news))
