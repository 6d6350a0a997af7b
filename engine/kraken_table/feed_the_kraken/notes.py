"""What a seat is told in private. A note is a snapshot: it never changes afterwards."""

from dataclasses import dataclass

from kraken_table.core.codec import Tagged
from kraken_table.core.rules import Seat

from .pieces import Card, Character, Chip, Post


class Note(Tagged, family=True):
    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Dealt(Note):
    chip: Chip
    pirates: tuple[Seat, ...]  # empty for all but Pirates
    character: Character | None


@dataclass(frozen=True, slots=True)
class Chose(Note):
    post: Post
    hand: tuple[Card, ...]
    kept: Card | None  # None after a jump, or when the hand is traded for a new one


@dataclass(frozen=True, slots=True)
class SawChip(Note):
    seat: Seat
    chip: Chip
    converted: bool


@dataclass(frozen=True, slots=True)
class SawDiscards(Note):
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class SawTopCard(Note):
    card: Card


@dataclass(frozen=True, slots=True)
class Suspected(Note):
    """A decoy in a conversion."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Touched(Note):
    """The Cult Leader's choice in a conversion."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Converted(Note):
    leader: Seat


@dataclass(frozen=True, slots=True)
class Stashed(Note):
    seats: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Noted:
    """A note and when it was made."""

    round: int
    moment: int  # the length of the public log then
    note: Note
