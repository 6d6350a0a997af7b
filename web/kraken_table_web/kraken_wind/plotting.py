"""What is pencilled over the chart. Each is one drawing, as an element a tile would slow a tap."""

from collections.abc import Iterable
from itertools import pairwise

from htpy import Element, Node, path, svg

from kraken_table.kraken_wind.hexes import AXIAL, Hex
from kraken_table_web.ui.markup import drawn_once

from .routes import Route

# A tile is 100 wide.
_SHEET = svg(".wind-plot", viewBox="-400 -400 800 800")
_OUTLINE = "m0-50l43 25v50l-43 25-43-25v-50z"
_PIP_GAP = 17


def _point(at: Hex, right: float = 0, down: float = 0) -> str:
    q, r = AXIAL[at]
    return f"{100 * q + 50 * r + right:.0f} {86.6 * r + down:.0f}"


def _outlines(look: str, tiles: Iterable[Hex]) -> Element:
    return path(class_=look, d="".join(f"M{_point(at)}{_OUTLINE}" for at in tiles))


@drawn_once
def reach(tiles: tuple[Hex, ...]) -> Node:
    return _SHEET[_outlines("wind-reach", tiles)] if tiles else None


@drawn_once
def odds(danger: tuple[tuple[Hex, int], ...], islands: tuple[Hex, ...]) -> Node:
    """A pip for each face of the die that would hit: at a tile's top, or clear of its goods."""
    pips = "".join(
        f"M{_point(at, -37, along) if at in islands else _point(at, along, abs(along) / 2 - 36)}h0"
        for at, faces in danger
        for along in (_PIP_GAP * (pip - (faces - 1) / 2) for pip in range(faces))
    )
    tiles = _outlines("wind-risky", (at for at, _faces in danger))
    return pips and _SHEET[tiles, path(".wind-pips-rim", d=pips), path(".wind-odds", d=pips)]


@drawn_once
def course(route: Route) -> Node:
    line = "M" + "L".join(map(_point, route.tiles))
    legs = (
        path(class_=["wind-leg", {"wind-free": to == route.free}], d=f"M{_point(at)}L{_point(to)}")
        for at, to in pairwise(route.tiles)
    )
    stops = "".join(f"M{_point(at)}h0" for at in route.tiles[1:])
    return _SHEET[
        _outlines("wind-bound", [route.end]),
        path(".wind-leg-rim", d=line),
        legs,
        path(".wind-stops", d=stops),
    ]
