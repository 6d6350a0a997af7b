"""The board with the voyage on it: the ship, its wake and its three courses."""

from collections.abc import Mapping, Sequence
from functools import cache

import htpy as h

from kraken_table.feed_the_kraken.maps import spaces
from kraken_table.feed_the_kraken.pieces import COURSE, Color, Faction, Journey
from kraken_table_web.text.language import worded_once
from kraken_table_web.ui.markup import drawn_once, lasting

from .geometry import Course, Point, centre, close_view, course, whole_view
from .printed import landmarks, waters
from .stamps import lettering, stamp
from .words import description

_EMBLEM = {color: faction for faction, color in COURSE.items()}
_BERTH = "M29 0 14.5 23.2h-29L-29 0l14.5-23.2h29z"
# Points north, with room for an emblem around the origin.
_ARROW = "M0-19 6.4-8.4 3-8.2a8.7 8.7 0 1 1-6 0l-3.4-.2z"
_TENTACLES = (
    "translate(-21 18)scale(1.1)",
    "translate(22 18)scale(-1.2 1.2)",
    "translate(-11 25)scale(.65)",
    "translate(12 26)scale(-.55 .55)",
)


def chart(
    journey: Journey,
    wake: Sequence[str],
    *,
    sailing: bool = False,
    feeding: bool = False,
    marks: Mapping[Color, str] | None = None,
) -> h.Element:
    """Draw the board; `wake` runs from the start to the ship's space.

    With `marks` it is the dim close-up for a secret choice, showing only those courses, each
    tagged with its text.
    """
    svg, board = _board(journey, tuple(wake), sailing, feeding, marks is not None)
    arrows = _arrows(journey, wake[-1])
    colors = [color for color in arrows if marks is None or color in marks]
    return svg[
        board,
        not feeding and _courses(*map(arrows.get, colors)),  # they would hide the tentacles
        [_tag(course(journey, wake[-1], it), marks[it]) for it in colors if marks and marks[it]],
    ]


def voyages(journey: Journey, sailed: Sequence[tuple[Sequence[str], Faction]]) -> h.Element:
    """Several wakes on one board, each in a side's colour. They lie apart, so that all show."""

    def line(at: int, wake: Sequence[str], side: Faction) -> h.Node:
        lane = (at - (len(sailed) - 1) / 2) * min(6, 26 / len(sailed))
        trail = [centre(journey, name) for name in wake]
        way = "M" + " ".join(map(str, trail))
        return h.g(class_=f"chart-{side}", transform=f"translate({lane:.1f} {abs(lane) / 3:.1f})")[
            h.path(".chart-voyage-bed", d=way),
            h.path(".chart-voyage", d=way),
            stamp("chart-ship", trail[-1], 33, 30),
        ]

    west_to_east = sorted(sailed, key=lambda it: centre(journey, it[0][-1]).x)
    return h.svg(".chart", viewBox=whole_view(journey))[
        waters(journey, private=False),
        landmarks(journey, private=False),
        (line(at, *it) for at, it in enumerate(west_to_east)),
    ]


@worded_once
def _board(
    journey: Journey, wake: tuple[str, ...], sailing: bool, feeding: bool, private: bool
) -> tuple[h.Element, str]:
    """The empty frame, and all in it that no secret decides."""
    space = wake[-1]
    trail = tuple(centre(journey, name) for name in wake)
    svg = h.svg(
        class_=["chart", {"chart-private": private, "chart-sailing": sailing and len(wake) > 1}],
        role="img",
        aria_label=description(journey, space),
        viewBox=close_view(trail[-1]) if private else whole_view(journey),
        preserveAspectRatio="xMidYMid meet",
        width="100%",
        height="100%",
    )
    layers = (
        waters(journey, private=private),
        _wake(trail),
        landmarks(journey, private=private),
        _ship(trail, spaces(journey)[space].victory, feeding=feeding, private=private),
    )
    return svg, lasting(layers)


@drawn_once
def _wake(trail: tuple[Point, ...]) -> h.Node:
    return h.g[
        h.path(".chart-wake", d="M" + " ".join(map(str, trail))),
        h.path(".chart-stops", d="".join(f"M{stop}h0" for stop in trail[:-1])),
    ]


def _ship(
    trail: tuple[Point, ...], victory: Faction | None, *, feeding: bool, private: bool
) -> h.Element:
    drift = trail[-1].x - trail[-2].x if len(trail) > 1 else 0
    step = "northwest" if drift < 0 else "northeast" if drift > 0 else "north"
    # A new id at each move makes the page replace the ship, which restarts its animation.
    name = f"chart-{'private-' if private else ''}ship-{len(trail)}"
    return h.g(id=name, transform=f"translate({trail[-1]})")[
        _berth(step, victory, feeding=feeding, private=private)
    ]


@drawn_once
def _berth(step: str, victory: Faction | None, *, feeding: bool, private: bool) -> h.Node:
    rising = [_tentacle(place) for place in _TENTACLES] if feeding else []
    return [
        h.path(class_=["chart-berth", victory and f"chart-{victory}"], d=_BERTH),
        rising[:2],
        h.g(class_=f"chart-ship chart-step-{step}")[
            h.g(transform="scale(-1 1)" if step == "northwest" else None)[
                stamp("sail", Point(0, 2), 26)
                if private
                else stamp("chart-ship", Point(1, 2), 44, 40)
            ]
        ],
        rising[2:],
    ]


def _tentacle(place: str) -> h.Element:
    return h.g(transform=place)[stamp("chart-tentacle", Point(0, -21), 28, 46, "chart-tentacle")]


@drawn_once
def _courses(*arrows: h.Node) -> h.Node:
    return h.g(".chart-courses")[arrows]


def warm_up_arrows() -> None:
    """For the snapshot: the tap that moves the ship has the least time to spare."""
    for journey in Journey:
        for space in spaces(journey):
            _arrows(journey, space)


@cache
def _arrows(journey: Journey, space: str) -> dict[Color, str]:
    """All of them, so that the cache cannot tell which a secret choice showed."""
    colors = spaces(journey)[space].arrows
    return {color: lasting(_arrow(color, course(journey, space, color))) for color in colors}


def _arrow(color: Color, way: Course) -> h.Element:
    at = way.point(0.54, way.lane * 18)
    return h.g(class_=f"chart-course chart-{color}")[
        h.path(d=_ARROW, transform=f"translate({at})rotate({way.bearing})"),
        stamp(_EMBLEM[color], at, 13),
    ]


def _tag(way: Course, mark: str) -> h.Element:
    # Tags sit above the space's own sign. Two for one space follow their arrows' lanes.
    lane = way.point(1, way.lane * 18)
    if way.end.x == way.start.x and way.lane:
        align = "end" if way.lane < 0 else "start"
        at = Point(way.end.x + way.lane * 8, way.end.y - 13)
    else:
        align = "middle" if not way.lane else "end" if way.end.x < way.start.x else "start"
        at = Point(lane.x, lane.y - (4 if way.lane else 13))
    return lettering(mark, at, f"chart-tag chart-tag-{align}")
