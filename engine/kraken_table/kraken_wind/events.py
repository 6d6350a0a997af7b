"""The public log. It is the whole game: position.py rebuilds any moment from it."""

from dataclasses import dataclass
from enum import StrEnum

from kraken_table.core.codec import Tagged
from kraken_table.core.rules import Seat

from .hexes import Direction, Hex
from .pieces import Good, Tiles


class Event(Tagged, family=True):
    """Any line of the log."""


class LaidOut(Event):
    tiles: Tiles
    wind: Direction
    first: Seat
    banked: tuple[int, ...]  # by seat


class Rolled(Event):
    """A round begins."""

    round: int
    face: int
    direction: Direction


@dataclass(frozen=True, slots=True)
class Drift:
    """One tentacle's move. A stalled one ends where it began."""

    start: Hex
    end: Hex
    wrapped: bool = False


class Drifted(Event):
    drifts: tuple[Drift, ...]


class Hit(Event):
    """With what the ship lost."""

    seat: Seat
    at: Hex
    cargo: tuple[Good, ...]
    gold: int


class Spawned(Event):
    at: Hex


class NotSpawned(Event):
    """The die called for a tentacle, but its whirlpool was occupied or all six were out."""

    at: Hex
    all_out: bool


class TurnBegan(Event):
    seat: Seat


class Sailed(Event):
    seat: Seat
    start: Hex
    end: Hex
    free: bool


class Gathered(Event):
    seat: Seat
    good: Good


class Traded(Event):
    seat: Seat
    good: Good
    gold: int


class Banked(Event):
    seat: Seat
    gold: int


class TurnEnded(Event):
    seat: Seat
    idle: bool = False  # by itself, as the ship has nothing left to do


class LastCall(Event):
    last_round: int


class EndCause(StrEnum):
    NO_GOODS = "no_goods"
    LAST_CALL = "last_call"
    ROUND_LIMIT = "round_limit"


class Ended(Event):
    cause: EndCause
