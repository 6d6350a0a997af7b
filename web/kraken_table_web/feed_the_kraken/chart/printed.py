"""What is printed on the board, and so never changes during a voyage."""

from collections.abc import Iterator
from functools import cache

import htpy as h
from kraken_table.feed_the_kraken.maps import spaces
from kraken_table.feed_the_kraken.pieces import Color, Faction, Journey
from markupsafe import Markup

from kraken_table_web.language import _

from .geometry import RADIUS, ROW, Point, centre, course, supply_line
from .stamps import lettering, stamp
from .words import shore

# The island lies on the north edge of this space.
_ISLAND = {Journey.QUICK: "0,2", Journey.LONG: "0,4"}


@cache
def printed(journey: Journey, *, private: bool) -> Markup:
    """The private board leaves out all the scenery, whose colours would light a face."""
    if private:
        return Markup(h.g[_hexes(journey), _supply(journey), _signs(journey), _kraken_sign()])
    island = centre(journey, _ISLAND[journey])
    return Markup(
        h.g[
            stamp("chart-sea", Point(0, 100), 880),
            stamp("chart-kraken", Point(0, -40), 200, 160),
            _hexes(journey),
            [_exits(journey, color) for color in Color],
            stamp("chart-island", Point(island.x, island.y - ROW - 2), 36, 26),
            _supply(journey),
            _signs(journey),
            _shore_names(),
        ]
    )


def _hexes(journey: Journey) -> Iterator[h.Element]:
    for name, space in spaces(journey).items():
        kind = f"chart-goal chart-{space.victory}" if space.victory else "chart-water"
        yield stamp("chart-hex", centre(journey, name), 2 * RADIUS, 2 * ROW, kind)


def _exits(journey: Journey, color: Color) -> h.Element:
    """One colour's arrowheads on every hex, as a single path."""
    heads = []
    for name, space in spaces(journey).items():
        if space.arrows:
            way = course(journey, name, color)
            aside = way.lane * 8
            corners = (
                way.point(0.45, aside),
                way.point(0.34, aside + 3),
                way.point(0.365, aside),
                way.point(0.34, aside - 3),
            )
            heads.append(f"M{' '.join(map(str, corners))}z")
    return h.path(class_=f"chart-exits chart-{color}", d="".join(heads))


def _supply(journey: Journey) -> Iterator[h.Element]:
    corners = supply_line(journey)
    if not corners:
        return
    line = "M" + " ".join(map(str, corners))
    yield h.path(class_="chart-supply-bed", d=line)
    yield h.path(class_="chart-supply", d=line)
    for end, side in ((corners[0], -1), (corners[-1], 1)):
        yield stamp("supply", Point(end.x + side * 5, end.y + 3), 15, class_="chart-barrel")
        yield lettering(_("Supply"), Point(end.x + side * 20, end.y + 23), "chart-note")


def _signs(journey: Journey) -> Iterator[h.Element]:
    for name, space in spaces(journey).items():
        at = centre(journey, name)
        if space.action:
            art = space.action.replace("_", "-")
            yield stamp(art, Point(at.x, at.y + 2), 21, class_=f"chart-action chart-{art}")
        elif space.victory in (Faction.PIRATE, Faction.SAILOR):
            yield stamp(space.victory, at, 25, class_=f"chart-emblem chart-{space.victory}")


def _kraken_sign() -> h.Element:
    return stamp("cult", Point(0, 0), 25, class_="chart-emblem chart-cult")


def _shore_names() -> Iterator[h.Element]:
    for faction, x in ((Faction.PIRATE, -123), (Faction.SAILOR, 123)):
        winners, place = shore(faction)
        yield h.g(class_=f"chart-{faction}")[
            stamp(faction, Point(x, -41), 22, class_="chart-emblem"),
            lettering(winners, Point(x, -11), "chart-winners"),
            lettering(place, Point(x, 5), "chart-place"),
        ]
    winners, place = shore(Faction.CULT)
    yield h.g(class_="chart-cult")[
        stamp("cult", Point(-15, -9), 16, class_="chart-emblem"),
        lettering(winners, Point(7, -3), "chart-winners chart-winners-tight"),
        lettering(place, Point(0, 11), "chart-place"),
    ]
