"""What is printed on the board, and so never changes during a voyage."""

from collections.abc import Iterator

import htpy as h
from markupsafe import Markup

from kraken_table.feed_the_kraken.maps import spaces
from kraken_table.feed_the_kraken.pieces import Color, Faction, Journey
from kraken_table_web.text.language import pgettext, worded_once

from .geometry import ROW, Point, centre, course, supply_line
from .stamps import lettering, stamp
from .words import shore

# The island lies on the north edge of this space.
_ISLAND = {Journey.QUICK: "0,2", Journey.LONG: "0,4"}

# Shapes, each drawn from a space's centre.
_WHOLE_HEX = "m30 0-15 24h-30l-15-24 15-24h30z"
_EDGE = "m29.3 0-14.6 23.4h-29.4l-14.6-23.4 14.6-23.4h29.4z"
_HEX = "m28.9 0-14.4 23.1h-29l-14.4-23.1 14.4-23.1h29z"
_RIM = "m26.3 0-13.1 21h-26.4l-13.1-21 13.1-21h26.4z"
_MEDALLION = "m13 0a13 13 0 1 0-26 0 13 13 0 1 0 26 0"


@worded_once
def waters(journey: Journey, *, private: bool) -> Markup:
    """All that lies under the wake. Scenery would light a face, so the private board has none."""
    if private:
        return Markup(h.g[_hexes(journey), _supply(journey)])
    return Markup(
        h.g[
            stamp("chart-sea", Point(0, 100), 880),
            stamp("chart-kraken", Point(0, -40), 200, 160),
            _hexes(journey),
            [_exits(journey, color) for color in Color],
            _supply(journey),
        ]
    )


@worded_once
def landmarks(journey: Journey, *, private: bool) -> Markup:
    """All that lies over the wake."""
    if private:
        return Markup(h.g[_signs(journey), stamp("cult", Point(0, 0), 25, class_="chart-emblem")])
    island = centre(journey, _ISLAND[journey])
    return Markup(
        h.g[
            _medallions(journey),
            _signs(journey),
            stamp("chart-island", Point(island.x, island.y - ROW - 1), 30, 22),
            _shore_names(),
        ]
    )


def _hexes(journey: Journey) -> Iterator[h.Element]:
    """A path for each kind of hex: an element for each hex is slow to style and lay out."""

    def outlines(shape: str, *victories: Faction | None) -> str:
        names = (name for name, space in spaces(journey).items() if space.victory in victories)
        return "".join(f"M{centre(journey, name)}{shape}" for name in names)

    yield h.path(".chart-water", d=outlines(_HEX, None))
    for faction in Faction:
        yield h.path(class_=f"chart-goal chart-{faction}", d=outlines(_HEX, faction))
    yield h.path(fill="url(#chart-hex-sheen)", d=outlines(_WHOLE_HEX, None, *Faction))
    yield h.path(".chart-edge", d=outlines(_EDGE, *Faction))
    for faction in Faction:
        yield h.path(class_=f"chart-rim chart-{faction}", d=outlines(_RIM, faction))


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
        yield lettering(
            # Translators: Marks the supply line.
            pgettext("on the chart", "Supply"),
            Point(end.x + side * 31, end.y + 23),
            "chart-note",
        )


def _medallions(journey: Journey) -> h.Element:
    places = (centre(journey, name) for name, space in spaces(journey).items() if space.action)
    return h.path(".chart-medallions", d="".join(f"M{at}{_MEDALLION}" for at in places))


def _signs(journey: Journey) -> Iterator[h.Element]:
    for name, space in spaces(journey).items():
        at = centre(journey, name)
        if space.action:
            art = space.action.replace("_", "-")
            yield stamp(art, at, 18.5, class_=f"chart-action chart-{art}")
        elif space.victory in (Faction.PIRATE, Faction.SAILOR):
            yield stamp(space.victory, at, 25, class_=f"chart-emblem chart-{space.victory}")


def _shore_names() -> Iterator[h.Element]:
    for faction, x in ((Faction.PIRATE, -123), (Faction.SAILOR, 123)):
        winners, place = shore(faction)
        yield h.g(class_=f"chart-shore chart-{faction}")[
            stamp(faction, Point(x, -44), 24, class_="chart-emblem"),
            lettering(winners, Point(x, -14), "chart-winners"),
            lettering(place, Point(x, 2), "chart-place"),
        ]
    winners, place = shore(Faction.CULT)
    yield h.g(".chart-lair")[
        stamp("cult", Point(-13, -9), 13, class_="chart-emblem"),
        lettering(winners, Point(6, -5), "chart-winners"),
        stamp("chart-ribbon", Point(0, 7), 80, 20),
        lettering(place, Point(0, 10), "chart-place"),
    ]
