"""The formats that the app stores. Changing one takes a new version and an upgrade."""

import json
import re
import secrets
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Annotated, Any

from kraken_table.core.codec import json_name, to_json, warm_up
from kraken_table.core.errors import BadRecord
from kraken_table.core.formats import Format
from kraken_table.core.records import Move
from kraken_table.core.rules import Action
from kraken_table.table.crypto import KEY_BYTES, KeyPair
from kraken_table.table.local.journal import Entry, Renamed, TableRecord
from kraken_table.table.messages.lobby import MAX_NAME, MAX_SEATS

THIS_PHONE = "host"
MARKS = ("", "sailor", "pirate", "cult")  # what a seat may suspect of another

_LAST_SECOND = 2**33
_PIN = re.compile("([0-9]{4})?")
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


def _dismiss_old_notices(game: dict[str, Any]) -> None:
    """Version 1 announced nothing again after a restart."""
    game["dismissed"] = sum(entry.get("type") != "played" for entry in game["table"]["journal"])


def _bell_to_sound(settings: dict[str, Any]) -> None:
    """Whoever had the bell off in version 1 has yet to be offered the sounds."""
    settings["sound"] = settings.pop("bell", None) or None


def _list_again(history: dict[str, Any]) -> None:
    """Version 1 held summaries that lack what the logbook needs, so its games are read afresh."""
    history.pop("games", None)


SETTINGS = Format("kraken-table/settings", {1: _bell_to_sound})
CREW = Format("kraken-table/crew")
SAVED_GAME = Format("kraken-table/saved-game", {1: _dismiss_old_notices})
HISTORY = Format("kraken-table/history", {1: _list_again})
KNOWN_PHONES = Format("kraken-table/known-phones")


@dataclass(slots=True)
class Settings:
    format: str = SETTINGS.name
    version: int = SETTINGS.version
    taps_only: bool = False
    sound: bool | None = None  # None until the offer has been answered
    my_move: bool = True  # ring for it, with a phone each
    language: str | None = None  # None follows the browser
    open_game: str | None = None  # the game to come back to after a restart
    voices: dict[str, str] = field(default_factory=dict)  # the narrator's, by language
    knows_auto_lock: bool = False  # the advice about it has been dismissed


@dataclass(slots=True)
class Crew:
    """The last crew, as typed, and the choices that it last made for each game."""

    format: str = CREW.name
    version: int = CREW.version
    names: list[str] = field(default_factory=list)
    choices: dict[str, Mapping[str, Any]] = field(default_factory=dict)


@dataclass(slots=True)
class History:
    """It spares a start from reading finished games. If it is lost, it is made again from them."""

    format: str = HISTORY.name
    version: int = HISTORY.version
    finished: dict[str, list[str]] = field(default_factory=dict)  # their ids, by game


@dataclass(frozen=True, slots=True)
class KnownPhone:
    key: bytes  # its public one, by which it is known
    fingerprint: bytes  # of its certificate
    can_call: bool  # its browser takes agreed credentials
    names: tuple[str, ...]  # of those who play on it

    def check(self) -> None:
        if {len(self.key), len(self.fingerprint)} != {KEY_BYTES} or len(self.names) > MAX_SEATS:
            raise BadRecord("a known phone is damaged")
        check_names(self.names)


@dataclass(slots=True)
class KnownPhones:
    format: str = KNOWN_PHONES.name
    version: int = KNOWN_PHONES.version
    keys: KeyPair | None = None  # this phone's own, once it has been at a table
    phones: list[KnownPhone] = field(default_factory=list)  # the latest first
    order: list[str] = field(default_factory=list)  # in which their players last sat

    def check(self) -> None:
        if self.keys and {len(self.keys.public), len(self.keys.secret)} != {KEY_BYTES}:
            raise BadRecord("its keys are damaged")
        for phone in self.phones:
            phone.check()


@dataclass(frozen=True, slots=True)
class Guess:
    """At the ending, before any seat is turned over: the side that each ended the game on."""

    by: tuple[int, ...]  # one seat, or all who made one guess together
    marks: tuple[str, ...]  # by seat, one of MARKS

    def check_for(self, seats: int) -> None:
        if not self.by or len(self.marks) != seats or not {*self.by} <= {*range(seats)}:
            raise BadRecord("a guess does not match its seats")
        if len({*self.by}) != len(self.by) or not {*self.marks} <= {*MARKS}:
            raise BadRecord("a guess is damaged")


@dataclass(slots=True, kw_only=True)
class SavedProgress:
    """What a phone keeps of any game, on one phone or several, beside its record."""

    id: str
    preferences: Annotated[Mapping[str, Any], json_name("customs")]  # of its game's screens
    saved_at: int = 0  # seconds since 1970; it stands still once the game is over
    round: int = 1
    winners: tuple[int, ...] | None = None  # set once the table knows that the game has ended
    veiled: bool = False  # the winners count, but the seats have yet to be turned over
    verified: bool | None = None  # what the audit found; None for a game on one phone
    signed: str = ""  # the export of a game on several phones
    fair: bool = True  # False where a game on several phones was dealt on one
    branch_of: str = ""  # the id of the game on several phones that this one was cut from
    seen: int = 0  # how much of the public log has been shown
    dismissed: int = 0  # how many of the table's notices have been dismissed
    briefed: int = 0  # how many seats have seen what they were dealt
    reseated: bool = False  # this phone's seats have changed, and nobody has passed a cover since
    guesses: tuple[Guess, ...] = ()  # no seat is behind two of them
    turned: int = 0  # how many seats have been turned over
    pins: list[str]  # by seat; empty for none
    suspicions: list[list[str]]  # by seat, its mark on each seat

    @staticmethod
    def fresh(seats: int) -> "SavedProgress":
        return SavedProgress(
            id=secrets.token_hex(8),
            preferences={},
            saved_at=int(time.time()),
            pins=[""] * seats,
            suspicions=[[""] * seats for _seat in range(seats)],
        )

    @property
    def over(self) -> bool:
        """Whether all of its ending has been shown."""
        return self.winners is not None and not self.veiled

    def with_record(self, table: TableRecord) -> "SavedGame":
        """As a game that has every seat on this phone."""
        saved = SavedGame(table=table, **self._progress())
        saved.take_every_seat()
        return saved

    def without_record(self) -> "SavedProgress":
        return SavedProgress(**self._progress())

    def _progress(self) -> dict[str, Any]:
        return {it.name: getattr(self, it.name) for it in fields(SavedProgress)}

    def check_for(self, seats: int) -> None:
        """Raises BadRecord for values of the right type that no game could have."""
        if {len(self.pins), len(self.suspicions), *map(len, self.suspicions)} != {seats}:
            raise BadRecord("its notebooks do not match its seats")
        for seat, (pin, marks) in enumerate(zip(self.pins, self.suspicions, strict=True)):
            check_notebook(seat, pin, marks)
        for guess in self.guesses:
            guess.check_for(seats)
        check_counts(self.saved_at, self.round, self.seen, self.dismissed, self.turned)
        if not 0 <= self.briefed <= seats:
            raise BadRecord("it has briefed more seats than it has, or fewer than none")
        if not set(self.winners or ()) <= set(range(seats)):
            raise BadRecord("its winners are not among its seats")
        if _HALF_CHARACTER.search(self.branch_of):
            raise BadRecord("the mark of the game that it was cut from is damaged")


@dataclass
class _Heading:
    """A base, so that these are written first."""

    format: str = SAVED_GAME.name
    version: int = SAVED_GAME.version


@dataclass(kw_only=True)
class SavedGame(SavedProgress, _Heading):
    table: TableRecord

    def check(self) -> None:
        self.check_for(len(self.table.names))
        check_names(self.every_name)

    def take_every_seat(self) -> None:
        self.table = replace(self.table, holders=(THIS_PHONE,) * len(self.table.names))

    @property
    def every_name(self) -> set[str]:
        """All that its seats have been called."""
        renamed = [entry for entry in self.table.journal if isinstance(entry, Renamed)]
        return {*self.table.names, *(it.name for it in renamed), *(it.former for it in renamed)}


def check_notebook(seat: int, pin: str, marks: Iterable[str]) -> None:
    if not _PIN.fullmatch(pin):
        raise BadRecord(f"the PIN of seat {seat} is not four digits")
    for mark in marks:
        if mark not in MARKS:
            raise BadRecord(f"seat {seat} has the suspicion mark {mark!r}, which is no faction")


def check_counts(*counts: int) -> None:
    if not all(0 <= count < _LAST_SECOND for count in counts):
        raise BadRecord("its date, its round or its place in the log is out of range")


def check_names(names: Iterable[str]) -> None:
    """Only what no screen can draw: older versions let through more than a new name may be."""
    for name in names:
        if not 0 < len(name) <= MAX_NAME or _HALF_CHARACTER.search(name):
            raise BadRecord(f"{name!r} is no name")


def is_current(text: str) -> bool:
    """Whether this version of the format wrote that saved game."""
    return text.startswith(f'{{"format":"{SAVED_GAME.name}","version":{SAVED_GAME.version},')


def warm_up_saving() -> None:
    """For the snapshot, so that neither a start nor a kind of move's first save has to wait."""
    warm_up(Settings, Crew, History, KnownPhones, SavedGame, Entry, Move, Action)


class GameEncoder:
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
