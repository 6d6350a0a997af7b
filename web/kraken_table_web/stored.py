"""The formats that the app stores. Changing one takes a new version and a migration."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from kraken_table.core.codec import rehearse, to_json
from kraken_table.core.errors import BadRecord
from kraken_table.core.records import Move
from kraken_table.core.rules import Action
from kraken_table.table.journal import Entry, TableRecord

_LAST_SECOND = 2**33


@dataclass(slots=True)
class Settings:
    format: str = "kraken-table/settings"
    version: int = 1
    taps_only: bool = False
    bell: bool = False
    my_move: bool = True  # ring for it, with a phone each
    language: str | None = None  # None follows the browser
    open_game: str | None = None  # the game to come back to after a restart


@dataclass(slots=True)
class Crew:
    """The last crew, as typed, and the choices that it last made for each game."""

    format: str = "kraken-table/crew"
    version: int = 1
    names: list[str] = field(default_factory=list)
    choices: dict[str, Mapping[str, Any]] = field(default_factory=dict)


@dataclass(slots=True, kw_only=True)
class SavedGame:
    format: str = "kraken-table/saved-game"
    version: int = 1
    id: str
    table: TableRecord
    customs: Mapping[str, Any]  # how this table plays, where the rules do not care
    saved_at: int = 0  # seconds since 1970; it stands still once the game is over
    round: int = 1
    winners: tuple[int, ...] | None = None  # set once the ending has been shown
    verified: bool | None = None  # what the audit found; None for a game on one phone
    signed: str = ""  # the export of a game on several phones
    fair: bool = True  # False where a game on several phones was dealt on one
    branch_of: str = ""  # the id of the game on several phones that this one was cut from
    seen: int = 0  # how much of the public log has been shown
    briefed: int = 0  # how many seats have seen what they were dealt
    reseated: bool = False  # this phone's seats have changed, and nobody has passed a cover since
    pins: list[str]  # by seat; empty for none
    suspicions: list[list[str]]  # by seat, its mark on each seat

    def check(self) -> None:
        """Raises BadRecord for values of the right type that no game could have."""
        seats = len(self.table.names)
        if {len(self.pins), len(self.suspicions), *map(len, self.suspicions)} != {seats}:
            raise BadRecord("its notebooks do not match its seats")
        if not all(0 <= count < _LAST_SECOND for count in (self.saved_at, self.round, self.seen)):
            raise BadRecord("its date or its round is out of range")
        if not 0 <= self.briefed <= seats:
            raise BadRecord("it has briefed more seats than it has, or fewer than none")

    @property
    def over(self) -> bool:
        return self.winners is not None


def rehearse_saving() -> None:
    """For the snapshot, so that neither a start nor a kind of move's first save has to wait."""
    rehearse(Settings, Crew, SavedGame, Entry, Move, Action)


class Scribe:
    """Gives what dump() would for a game, but converts each entry of its journal only once."""

    def __init__(self) -> None:
        self._journal: tuple[Entry, ...] = ()
        self._converted: list[object] = []

    def write(self, game: SavedGame) -> str:
        journal = game.table.journal
        if journal[: len(self._journal)] != self._journal:
            self._converted = []
        self._converted += map(to_json, journal[len(self._converted) :])
        self._journal = journal
        data = to_json(replace(game, table=replace(game.table, journal=())))
        data["table"]["journal"] = self._converted
        return json.dumps(data, separators=(",", ":"), check_circular=False)
