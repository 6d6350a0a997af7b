"""What the players call things, and the board in words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from markupsafe import Markup

from kraken_table.core.rules import Seat
from kraken_table.kraken_wind.hexes import AXIAL, RADIUS, Direction, Hex
from kraken_table.kraken_wind.pieces import Good, Kind, Tile
from kraken_table_web.text.language import _, listed, named, ngettext, say


def bearing(direction: Direction) -> str:
    return {
        Direction.NORTH_EAST: _("north-east"),
        Direction.EAST: _("east"),
        Direction.SOUTH_EAST: _("south-east"),
        Direction.SOUTH_WEST: _("south-west"),
        Direction.WEST: _("west"),
        Direction.NORTH_WEST: _("north-west"),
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
    return _("{count} gold").format(count=count)


def actions(count: int) -> str:
    return ngettext("{count} action", "{count} actions", count).format(count=count)


def ship_name(seat: Seat) -> str:
    """After the emblem on its sail."""
    return (_("Star"), _("Ring"), _("Peak"), _("Cross"), _("Moon"), _("Diamond"))[seat]


def risk(faces: int) -> str:
    return _("{faces} in 6 chance of a hit").format(faces=faces)


def sentences(parts: Iterable[str]) -> Markup:
    return Markup(" ").join(parts)


def place(at: Hex) -> str:
    q, r = AXIAL[at]
    return _("Row {row}, tile {tile}.").format(row=r + RADIUS + 1, tile=q + RADIUS + 1 + min(r, 0))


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
        yield _("Next round: {risk}.").format(risk=risk(faces))


def ground(tile: Tile) -> str:
    if tile.makes and tile.loves:
        stock = _("An island with {goods}.") if tile.stock else _("An island, bare of {wares}.")
        love = _("It loves {wares}, and pays 2 gold each.").format(wares=ware(tile.loves))
        goods = counted(tile.makes, tile.stock)
        return f"{stock.format(goods=goods, wares=ware(tile.makes))} {love}"
    if tile.kind is Kind.WHIRLPOOL:
        text = _("A whirlpool, closed to ships. A tentacle rises here on a {face}.")
        return text.format(face=tile.eyes)
    if tile.kind is Kind.PORT:
        return _("The port, safe from the Kraken. It pays 1 gold for any good.")
    return _("Open sea.")
