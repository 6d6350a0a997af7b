"""Choosing a turn: the end that is best, allowing for a hit."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kraken_table.bots.tempers import Nerve
from kraken_table.core.errors import IllegalAction
from kraken_table.kraken_wind.actions import EndTurn, Order
from kraken_table.kraken_wind.position import Position

from .outlook import Judge, Outlook, outlook_for
from .turn_ends import End, turn_ends

_DITHER = 0.001  # so that a step which gains nothing is not taken
_TILT = 0.2  # the part of a risk that a bold bot overlooks, and a careful one adds


class Plan(NamedTuple):
    orders: tuple[Order, ...]
    end: End
    outlook: Outlook


def _in_gold(outlook: Outlook, start: End, end: End) -> float:
    return outlook.worths[end]


def plans(
    now: Position,
    judge: Judge,
    liking: Callable[[Outlook, End, End], float] = _in_gold,
    nerve: Nerve = Nerve.EVEN,
    heed: float = 1,
) -> list[Plan]:
    """For the rest of the turn, the best first. `heed` is the part of a risk that counts."""
    if now.turn is None:
        raise IllegalAction("it is nobody's turn: the game is over")
    outlook = outlook_for(now, now.turn, judge)
    ends = turn_ends(now, now.turn, outlook.calls.routes)
    outlook.weigh(ends)
    heed *= 1 - _TILT * nerve
    like = partial(liking, outlook, next(iter(ends)))

    def expected(end: End) -> float:
        worth = like(end)
        if risk := outlook.risk(end):
            worth -= (worth - like(end.after_a_hit())) * risk * heed
        return worth - _DITHER * len(ends[end])

    stop, ranked = EndTurn(), sorted(ends, key=expected, reverse=True)
    return [Plan((*ends[end], stop), end, outlook) for end in ranked]
