"""All that happens at a table, in order. Entries are only ever added."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from kraken_table.core.codec import Omissible, Tagged
from kraken_table.core.records import Move
from kraken_table.core.rules import Seat, Terms


class Entry(Tagged, family=True):
    """Any line of the journal."""


class Played(Entry):
    moves: tuple[Move, ...]
    openly: bool  # made at the real table, such as a show of fists, and only copied in
    covered: Omissible[bool] = False  # it drew cards on a shared phone, where nobody saw them


class Uncovered(Entry):
    """Somebody may have seen the cards of a covered draw, so it stands."""


class Undone(Entry):
    """Takes back the last Played by a person that still stands, and what bots have done since."""

    talk: Omissible[int] = 0  # it reaches past this many claims and accusations, which go too


class Peeked(Entry):
    """A seat's secrets were opened out of turn."""

    seat: Seat


class PinReset(Entry):
    seat: Seat


class Handed(Entry):
    """A seat goes to a bot of this level or, with an empty level, back to a person."""

    seat: Seat
    level: str


class Renamed(Entry):
    """A name is corrected or, for a newcomer, somebody else sits in the seat from here on."""

    seat: Seat
    name: str
    former: str
    newcomer: bool = False


Announced: TypeAlias = Undone | Peeked | PinReset | Handed | Renamed


@dataclass(frozen=True, slots=True)
class Notice:
    """An entry that is announced to all, and its place in the game's public log."""

    moment: int
    entry: Announced
    taken_back: Omissible[Move | None] = None  # by an undo; only a public move can be


@dataclass(frozen=True, slots=True)
class TableRecord:
    terms: Terms
    names: tuple[str, ...]  # at the deal
    holders: tuple[str, ...]  # by seat, the phone that holds it
    journal: tuple[Entry, ...]
    bots: tuple[str, ...] = ()  # by seat at the deal, a bot's level or ""; empty if there are none

    @property
    def names_now(self) -> tuple[str, ...]:
        renamed = {entry.seat: entry.name for entry in self.journal if isinstance(entry, Renamed)}
        return tuple(renamed.get(seat, name) for seat, name in enumerate(self.names))

    @property
    def bots_now(self) -> dict[Seat, str]:
        return bots_after(self.bots, self.journal)


def bots_after(levels: Sequence[str], entries: Iterable[Entry] = ()) -> dict[Seat, str]:
    """The seats that bots play after these entries, each with its level."""
    handed = {entry.seat: entry.level for entry in entries if isinstance(entry, Handed)}
    after = dict(enumerate(levels)) | handed
    return {seat: level for seat, level in sorted(after.items()) if level}
