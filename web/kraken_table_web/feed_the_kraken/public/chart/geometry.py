"""Where things lie on the chart.

The origin is the Kraken's space, because both boards have the same northern shore and can
then share one backdrop. The hexes are a little squat, so that they are wider on a phone.
"""

import math
from functools import cache
from typing import NamedTuple

from kraken_table.feed_the_kraken.maps import START, spaces
from kraken_table.feed_the_kraken.pieces import Color, Journey

# The art in web/art/board and the sailing steps in chart.css are drawn to these sizes.
RADIUS = 30
COLUMN = 45
ROW = 24

_HALF_WIDTH = 168
_HEADROOM = 66  # for the Kraken


class Point(NamedTuple):
    x: float
    y: float

    def __str__(self) -> str:
        return f"{self.x:.4g} {self.y:.4g}"


class Course(NamedTuple):
    """One printed arrow."""

    start: Point
    end: Point
    lane: float  # 0 when alone; -0.5 and 0.5 when two colours lead to the same space

    @property
    def bearing(self) -> int:
        """Degrees clockwise from north."""
        return round(math.degrees(math.atan2(self.end.x - self.start.x, self.start.y - self.end.y)))

    def point(self, along: float, aside: float = 0) -> Point:
        """A point a fraction of the way along, and some units to starboard."""
        dx, dy = self.end.x - self.start.x, self.end.y - self.start.y
        across = aside / math.hypot(dx, dy)
        return Point(
            self.start.x + dx * along - dy * across, self.start.y + dy * along + dx * across
        )


def grid(space: str) -> tuple[int, int]:
    column, row = space.split(",")
    return int(column), int(row)


@cache
def centre(journey: Journey, space: str) -> Point:
    column, row = grid(space)
    top = max(grid(name)[1] for name in spaces(journey))
    return Point(column * COLUMN, (top - row) * ROW)


def course(journey: Journey, space: str, color: Color) -> Course:
    arrows = spaces(journey)[space].arrows
    abreast = [other for other in Color if arrows[other] == arrows[color]]
    lane = abreast.index(color) - (len(abreast) - 1) / 2
    return Course(centre(journey, space), centre(journey, arrows[color]), lane)


def edge(crossing: Course) -> tuple[Point, Point]:
    """The side of the hex that a course crosses, west end first."""
    x, y = crossing.start
    half = RADIUS / 2
    if crossing.end.x < x:
        return Point(x - RADIUS, y), Point(x - half, y - ROW)
    if crossing.end.x > x:
        return Point(x + half, y - ROW), Point(x + RADIUS, y)
    return Point(x - half, y - ROW), Point(x + half, y - ROW)


def supply_line(journey: Journey) -> list[Point]:
    """The corners that the supply line joins, from west to east; none on the quick board."""
    return sorted(
        {
            corner
            for name, space in spaces(journey).items()
            for color in space.supply
            for corner in edge(course(journey, name, color))
        }
    )


def whole_view(journey: Journey) -> str:
    height = _HEADROOM + centre(journey, START).y + ROW + 2
    return f"{-_HALF_WIDTH} {-_HEADROOM} {2 * _HALF_WIDTH} {height:g}"


def close_view(ship: Point) -> str:
    """The ship's space and the three ahead of it."""
    return f"{ship.x - 100:g} {ship.y - 76:g} 200 102"
