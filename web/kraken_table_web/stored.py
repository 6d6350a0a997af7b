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
    saved_at: int = 0  # seconds since 1970
    round: int = 1
    over: bool = False
    seen: int = 0  # how much of the public log has been shown
    briefed: int = 0  # how many seats have seen what they were dealt
    pins: dict[int, str] = field(default_factory=dict)
    suspicions: dict[int, dict[int, str]] = field(default_factory=dict)
