"""The formats that the app stores. Changing one takes a new version and a migration."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from kraken_table.table.journal import TableRecord


@dataclass(slots=True)
class Settings:
    format: str = "kraken-table/settings"
    version: int = 1
    taps_only: bool = False
    bell: bool = False
    my_move: bool = True  # ring for it, with a phone each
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
    seen: int = 0  # how much of the public log has been shown
    briefed: int = 0  # how many seats have seen what they were dealt
    pins: list[str]  # by seat; empty for none
    suspicions: list[list[str]]  # by seat, its mark on each seat

    @property
    def over(self) -> bool:
        return self.winners is not None
