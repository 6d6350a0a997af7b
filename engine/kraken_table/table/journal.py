"""All that happens at a table, in order. Entries are only ever added."""

from dataclasses import dataclass

from kraken_table.core.codec import Tagged
from kraken_table.core.records import Move
from kraken_table.core.rules import Seat, Terms


class Entry(Tagged, family=True):
    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Played(Entry):
    moves: tuple[Move, ...]
    openly: bool  # made at the real table, such as a show of fists, and only copied in


@dataclass(frozen=True, slots=True)
class Undone(Entry):
    """Takes back the last Played that still stands."""


@dataclass(frozen=True, slots=True)
class Peeked(Entry):
    """A seat's secrets were opened out of turn."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class PinReset(Entry):
    seat: Seat


@dataclass(frozen=True, slots=True)
class Notice:
    """An entry that is announced to all, and its place in the game's public log."""

    moment: int
    entry: Undone | Peeked | PinReset


@dataclass(frozen=True, slots=True)
class TableRecord:
    terms: Terms
    names: tuple[str, ...]
    holders: tuple[str, ...]  # by seat, the phone that holds it
    journal: tuple[Entry, ...]
