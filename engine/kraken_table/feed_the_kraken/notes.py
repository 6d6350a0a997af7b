"""What a seat is told in private. A note is a snapshot: it never changes afterwards."""

from dataclasses import dataclass

from kraken_table.core.codec import Tagged
from kraken_table.core.rules import Seat

from .pieces import Card, Character, Chip, Post


class Note(Tagged, family=True):
    """Any line of a notebook."""


class Dealt(Note):
    chip: Chip
    pirates: tuple[Seat, ...]  # empty for all but Pirates
    character: Character | None


class Chose(Note):
    post: Post
    hand: tuple[Card, ...]
    kept: Card | None  # None after a jump, or when the hand is traded for a new one


class SawChip(Note):
    seat: Seat
    chip: Chip
    converted: bool


class SawDiscards(Note):
    cards: tuple[Card, ...]


class SawTopCard(Note):
    card: Card


class Suspected(Note):
    """A decoy in a conversion."""

    seat: Seat


class Touched(Note):
    """The Cult Leader's choice in a conversion."""

    seat: Seat


class Converted(Note):
    leader: Seat


class Stashed(Note):
    seats: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Noted:
    """A note and when it was made."""

    round: int
    moment: int  # the length of the public log then
    note: Note
