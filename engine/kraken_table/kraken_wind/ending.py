"""The end of the game, and who wins it."""

from dataclasses import dataclass

from kraken_table.core.rules import Outcome, Seat

from .events import EndCause, LastCall
from .position import ROUND_LIMIT, Position

LAST_CALL_ROUNDS = 10


@dataclass(frozen=True, slots=True)
class Reckoning(Outcome):
    gold: tuple[int, ...]  # by seat, banked or not
    rounds: int
    cause: EndCause


def no_goods_left(now: Position) -> bool:
    return not now.tiles.stock and not any(ship.cargo for ship in now.ships)


def last_call(now: Position) -> LastCall:
    """For the moment when the last good leaves the islands."""
    return LastCall(min(now.round + LAST_CALL_ROUNDS, ROUND_LIMIT))


def richest(now: Position) -> tuple[Seat, ...]:
    most = max(ship.fortune for ship in now.ships)
    return tuple(seat for seat, ship in enumerate(now.ships) if ship.fortune == most)


def reckon(now: Position) -> Reckoning:
    gold = tuple(ship.fortune for ship in now.ships)
    out_of_time = EndCause.ROUND_LIMIT if now.round == ROUND_LIMIT else EndCause.LAST_CALL
    return Reckoning(
        richest(now), gold, now.round, EndCause.NO_GOODS if no_goods_left(now) else out_of_time
    )
