"""The board's shape: 37 pointy-top hexes, named "q,r" in axial coordinates."""

from collections.abc import Collection, Mapping
from enum import StrEnum
from functools import cache
from typing import TypeAlias

Hex: TypeAlias = str

RADIUS = 3
PORT: Hex = "0,0"


class Direction(StrEnum):
    NORTH_EAST = "north_east"
    EAST = "east"
    SOUTH_EAST = "south_east"
    SOUTH_WEST = "south_west"
    WEST = "west"
    NORTH_WEST = "north_west"


SPINNER: Mapping[int, Direction] = dict(enumerate(Direction, start=1))  # by face of the die
_STEPS = dict(zip(Direction, ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1)), strict=True))
_SPAN = range(-RADIUS, RADIUS + 1)

# In reading order: q grows to the east, and r to the south-east.
AXIAL: Mapping[Hex, tuple[int, int]] = {
    f"{q},{r}": (q, r) for r in _SPAN for q in _SPAN if abs(q + r) <= RADIUS
}


def opposite(direction: Direction) -> Direction:
    compass = tuple(Direction)
    return compass[compass.index(direction) - len(compass) // 2]


@cache
def neighbour(at: Hex, direction: Direction) -> Hex | None:
    """None beyond the edge."""
    (q, r), (east, south) = AXIAL[at], _STEPS[direction]
    beside = f"{q + east},{r + south}"
    return beside if beside in AXIAL else None


@cache
def neighbours(at: Hex) -> tuple[Hex, ...]:
    return tuple(beside for way in Direction if (beside := neighbour(at, way)))


def direction_of(start: Hex, beside: Hex) -> Direction:
    return next(way for way in Direction if neighbour(start, way) == beside)


@cache
def onward(at: Hex, direction: Direction) -> Hex:
    """The next tile along a straight line; after its last tile comes its first."""
    if beside := neighbour(at, direction):
        return beside
    while behind := neighbour(at, opposite(direction)):
        at = behind
    return at


def distances(start: Hex, barred: Collection[Hex] = ()) -> dict[Hex, int]:
    """The steps to every tile that can be reached without entering a barred one."""
    steps, frontier = {start: 0}, [start]
    for at in frontier:
        for beside in neighbours(at):
            if beside not in steps and beside not in barred:
                steps[beside] = steps[at] + 1
                frontier.append(beside)
    return steps
