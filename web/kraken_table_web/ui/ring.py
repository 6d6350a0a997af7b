"""Where players sit round a table on screen: the first at the top, and on clockwise."""

from functools import cache
from math import cos, sin, tau

_CROWD = 8  # from so many on, the ring is squarer, so that no name runs into a face


def place(seat: int, seats: int) -> tuple[float, float]:
    """To the right and down from the middle, each from -1 to 1."""
    x, y, power = sin(tau * seat / seats), -cos(tau * seat / seats), 2 + (seats >= _CROWD)
    reach: float = (abs(x) ** power + abs(y) ** power) ** (1 / power)
    return x / reach, y / reach


@cache
def seated(seat: int, seats: int) -> str:
    """For a style attribute: its place in the ring, and in two rows of half columns."""
    x, y = place(seat, seats)
    across = (seats + 1) // 2
    row, column = (1, 2 * seat + 1) if seat < across else (2, 2 * (seats - seat) - 1 + seats % 2)
    return f"--x:{x:.2f};--y:{y:.2f};--row:{row};--column:{column}"
