"""The assistant's picture of the real table: how gold is booked, and how it is put right."""

from dataclasses import dataclass, replace

from kraken_table.core.chance import Chance

from ..events import Event
from ..hexes import PORT, SPINNER, Direction, Hex
from ..pieces import Kind, Ship, Tile, Tiles
from ..position import Position, first_tentacles
from ..setup import STOCK, draw_tiles
from ..turns import LOVED_PRICE, PORT_PRICE
from . import actions as say

_OCEAN = Tile(Kind.OCEAN)


@dataclass(frozen=True, slots=True)
class Chart(Position):
    """Ships and goods are left to the real board: here they stay in port and on their islands."""

    sides: tuple[Direction, ...] = tuple(SPINNER.values())  # of the spinner, from its 1 to its 6
    news: tuple[Event, ...] = ()  # the last roll, unless the sea has been corrected since
    log: tuple[Event, ...] = ()

    @property
    def spinner(self) -> dict[int, Direction]:
        return dict(zip(SPINNER, self.sides, strict=True))


def booked(ship: Ship, entry: say.Entry) -> Ship:
    match entry:
        case say.Entry.PORT_SALE:
            return ship.paid(PORT_PRICE)
        case say.Entry.LOVED_SALE:
            return ship.paid(LOVED_PRICE)
        case say.Entry.BANK:
            return ship.after_banking()
        case say.Entry.HIT:
            return ship.after_a_hit()
        case say.Entry.MORE_ABOARD:
            return ship.paid(1)
        case say.Entry.LESS_ABOARD:
            return ship.paid(-min(ship.gold, 1))
        case say.Entry.MORE_BANKED:
            return replace(ship, banked=ship.banked + 1)
        case say.Entry.LESS_BANKED:
            return replace(ship, banked=max(ship.banked - 1, 0))


def corrected(now: Chart, report: say.Report, chance: Chance) -> Chart:
    match report:
        case say.Deal():
            return _retiled(now, dict(draw_tiles(chance)))
        case say.Clear():
            return _retiled(now, {at: _OCEAN for at in now.tiles if at != PORT})
        case say.Ocean(at):
            return _retiled(now, {at: _OCEAN})
        case say.Island(at, makes, loves):
            return _retiled(now, {at: Tile(Kind.ISLAND, STOCK, makes, loves)})
        case say.Whirlpool(at, eyes):
            vacated = {now.tiles.whirlpools.get(eyes, at): _OCEAN}
            return _retiled(now, vacated | {at: Tile(Kind.WHIRLPOOL, eyes=eyes)})
        case say.Tentacle(at, there) if there != (at in now.tentacles):
            others = tuple(other for other in now.tentacles if other != at)
            return replace(now, tentacles=(*others, at) if there else others, news=())
        case say.Number(face, side) if (was := now.spinner[face]) != side:
            sides = tuple({was: side, side: was}.get(way, way) for way in now.sides)
            return replace(now, sides=sides, news=())
        case say.Wind(way):
            return replace(now, wind=way)
        case say.First(seat):
            return replace(now, first=seat)
        case say.Recount(by) if now.round:
            return replace(now, round=max(now.round + by, 1))
    return now


def _retiled(now: Chart, changes: dict[Hex, Tile]) -> Chart:
    tiles = Tiles({**now.tiles, **changes})
    if tiles.whirlpools == now.tiles.whirlpools:
        return replace(now, tiles=tiles)
    # Until the first roll, each whirlpool comes with its tentacle.
    tentacles = now.tentacles if now.round else first_tentacles(tiles)
    return replace(now, tiles=tiles, tentacles=tentacles, news=())
