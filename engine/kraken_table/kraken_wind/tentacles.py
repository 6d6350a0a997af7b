"""The Kraken's part of a round: tentacles move, hit ships, and rise from the whirlpools."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from .events import Drift, Drifted, Event, Hit, NotSpawned, Spawned
from .hexes import PORT, Direction, Hex, neighbour, onward
from .position import Position

MOST_TENTACLES = 6


def drifts(tentacles: Sequence[Hex], direction: Direction) -> tuple[Drift, ...]:
    """All move at once. One that faces the port stalls, and so does the queue behind it."""

    def drift(start: Hex) -> Drift:
        ahead = onward(start, direction)
        while ahead in tentacles and ahead != start:
            ahead = onward(ahead, direction)
        return Drift(start, start) if ahead == PORT else _unhindered(start, direction)

    return tuple(map(drift, tentacles))


@cache
def _unhindered(start: Hex, direction: Direction) -> Drift:
    return Drift(start, onward(start, direction), wrapped=neighbour(start, direction) is None)


def attack(now: Position, direction: Direction) -> Iterator[Event]:
    """The move, and then each ship that it hits."""
    moved = drifts(now.tentacles, direction)
    yield Drifted(moved)
    struck = {drift.end for drift in moved}
    for seat in now.order:
        if (ship := now.ships[seat]).at in struck:
            yield Hit(seat, ship.at, ship.cargo, ship.gold)


def spawn(now: Position, face: int) -> Iterator[Event]:
    """What the die does once the tentacles have moved: nothing, unless it shows 1 or 2."""
    if at := now.tiles.whirlpools.get(face):
        all_out = len(now.tentacles) >= MOST_TENTACLES
        yield NotSpawned(at, all_out) if all_out or at in now.tentacles else Spawned(at)


def danger(tentacles: Sequence[Hex]) -> Counter[Hex]:
    """For each tile, how many of the die's six faces would move a tentacle onto it."""
    moves = (drift for direction in Direction for drift in drifts(tentacles, direction))
    return Counter(drift.end for drift in moves if drift.end != drift.start)
