"""What the players call things, and the board in words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from kraken_table.core.rules import Seat
from kraken_table.kraken_wind.hexes import AXIAL, RADIUS, Direction, Hex
from kraken_table.kraken_wind.pieces import Good, Kind, Tile
from kraken_table_web.text.language import _, listed, named, ngettext, pgettext, prose, say

from . import goods


def bearing(direction: Direction) -> str:
    """Where something is going."""
    return {
        # Translators: The {way} of “Sail {way}” and “The wind blows {way}”, with any preposition.
        Direction.NORTH_EAST: pgettext("towards", "north-east"),
        Direction.EAST: pgettext("towards", "east"),
        Direction.SOUTH_EAST: pgettext("towards", "south-east"),
        Direction.SOUTH_WEST: pgettext("towards", "south-west"),
        Direction.WEST: pgettext("towards", "west"),
        Direction.NORTH_WEST: pgettext("towards", "north-west"),
    }[direction]


def compass_point(direction: Direction) -> str:
    return {
        Direction.NORTH_EAST: pgettext("compass point", "north-east"),
        Direction.EAST: pgettext("compass point", "east"),
        Direction.SOUTH_EAST: pgettext("compass point", "south-east"),
        Direction.SOUTH_WEST: pgettext("compass point", "south-west"),
        Direction.WEST: pgettext("compass point", "west"),
        Direction.NORTH_WEST: pgettext("compass point", "north-west"),
    }[direction]


def ware(good: Good) -> str:
    return {Good.BARREL: _("barrels"), Good.CRATE: _("crates"), Good.BASKET: _("baskets")}[good]


def counted(good: Good, count: int = 1) -> str:
    return {
        Good.BARREL: ngettext("{count} barrel", "{count} barrels", count),
        Good.CRATE: ngettext("{count} crate", "{count} crates", count),
        Good.BASKET: ngettext("{count} basket", "{count} baskets", count),
    }[good].format(count=count)


def load(cargo: Iterable[Good]) -> list[str]:
    return [counted(good, count) for good, count in Counter(cargo).items()]


def hold(cargo: Sequence[Good]) -> str:
    return listed(load(cargo)) if cargo else _("no cargo")


def gold(count: int) -> str:
    return ngettext("{count} gold", "{count} gold", count).format(count=count)


def actions(count: int) -> str:
    return ngettext("{count} action", "{count} actions", count).format(count=count)


def ship_name(seat: Seat) -> str:
    """After the emblem on its sail."""
    return (
        pgettext("ship’s name", "Star"),
        pgettext("ship’s name", "Ring"),
        pgettext("ship’s name", "Peak"),
        pgettext("ship’s name", "Cross"),
        pgettext("ship’s name", "Moon"),
        pgettext("ship’s name", "Diamond"),
    )[seat]


def risk(faces: int) -> str:
    return _("{faces} in 6 chance of a hit").format(faces=faces)


def place(at: Hex) -> str:
    q, r = AXIAL[at]
    return _("Row {row}, tile {tile}").format(row=r + RADIUS + 1, tile=q + RADIUS + 1 + min(r, 0))


def describe(tile: Tile, moored: Sequence[str], faces: int, *, tentacle: bool) -> Iterator[str]:
    yield ground(tile)
    if moored:
        here = ngettext("{names} is here.", "{names} are here.", len(moored))
        yield say(here, names=listed(map(named, moored)))
    yield from perils(faces, tentacle=tentacle)


def perils(faces: int, *, tentacle: bool) -> Iterator[str]:
    if tentacle:
        yield _("A tentacle is here.")
    if faces:
        # Translators: {risk} is “2 in 6 chance of a hit”.
        yield _("Next round: {risk}.").format(risk=risk(faces))


def ground(tile: Tile) -> str:
    if tile.makes and tile.loves:
        return prose(goods.island(tile.makes, tile.stock), goods.island_loves(tile.loves))
    if tile.kind is Kind.WHIRLPOOL:
        text = _("A whirlpool, closed to ships. A tentacle rises here on a {face}.")
        return text.format(face=tile.eyes)
    if tile.kind is Kind.PORT:
        return _("The port, safe from the Kraken. It pays 1 gold for any good.")
    return _("Open sea.")
