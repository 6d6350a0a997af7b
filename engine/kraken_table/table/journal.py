"""All that happens at a table, in order. Entries are only ever added."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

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
    """Takes back the last Played by a person that still stands, and what bots have done since."""


@dataclass(frozen=True, slots=True)
class Peeked(Entry):
    """A seat's secrets were opened out of turn."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class PinReset(Entry):
    seat: Seat


@dataclass(frozen=True, slots=True)
class Handed(Entry):
    """A seat goes to a bot of this level or, with an empty level, back to a person."""

    seat: Seat
    level: str


Announced: TypeAlias = Undone | Peeked | PinReset | Handed


@dataclass(frozen=True, slots=True)
class Notice:
    """An entry that is announced to all, and its place in the game's public log."""

    moment: int
    entry: Announced


@dataclass(frozen=True, slots=True)
class TableRecord:
    terms: Terms
    names: tuple[str, ...]
    holders: tuple[str, ...]  # by seat, the phone that holds it
    journal: tuple[Entry, ...]
    bots: tuple[str, ...] = ()  # by seat at the deal, a bot's level or ""; empty if there are none


def bots_now(at_the_deal: Sequence[str], notices: Iterable[Notice] = ()) -> dict[Seat, str]:
    """The seats that bots play after these notices, each with its level."""
    levels = dict(enumerate(at_the_deal))
    for notice in notices:
        if isinstance(notice.entry, Handed):
            levels[notice.entry.seat] = notice.entry.level
    return {seat: level for seat, level in sorted(levels.items()) if level}
