"""The whole logbook as one file, with the crew and the settings."""

import json
import secrets
import zlib
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from kraken_table.core.codec import MAX_CHARACTERS, canonical, dump, from_json, read_json, to_json
from kraken_table.core.errors import BadRecord, Flaw
from kraken_table.core.formats import Format
from kraken_table_web.text.names import MAX_PASTE, tidy

from .faces import Faces, is_wish
from .formats import CREW, SAVED_GAME, SETTINGS, Crew, SavedGame, Settings
from .local import Storage
from .margins import MARGINS, Margins
from .summary import Summary, as_result

BACKUP = Format("kraken-table/backup")
MOST_BYTES = 64_000_000
MOST_GAMES = 20_000

_ROOM_FOR_REPLAYS = 48_000_000
_BATCH = 25
_SETTINGS = "taps_only", "sound", "my_move", "language"  # the rest are about one device
# Among the crew's choices: a consent, a lens, and what was played on this very phone.
_NOT_CARRIED = {"online", "camera", "last-game"}


class Altered(BadRecord):
    """The file is not as it was saved."""


@dataclass(frozen=True, slots=True, kw_only=True)
class _File:
    format: str = BACKUP.name
    version: int = BACKUP.version
    settings: Mapping[str, Any]  # these three are in their own formats
    crew: Mapping[str, Any]
    logbook: Mapping[str, Any]
    results: tuple[Summary, ...]
    games: tuple[bytes, ...]  # saved games, each compressed


def _checksum(data: Mapping[str, Any]) -> int:
    """Of what it says, however it is laid out."""
    return zlib.crc32(canonical({key: it for key, it in data.items() if key != "sum"}))


def _without_pins(text: str) -> bytes:
    try:
        game = json.loads(text)
        game["pins"] = [""] * len(game["pins"])
        return zlib.compress(json.dumps(game, separators=(",", ":")).encode())
    except (ValueError, LookupError, TypeError):
        return b""  # it has been damaged in the store, and its result goes alone


async def write(storage: Storage) -> tuple[str, int]:
    """The file, and how many games it has only the result of. Raises StoreError."""
    await storage.book.open()
    rows = storage.book.rows()
    over = (id_ for id_ in rows.keys() & storage.history.keys() if not rows[id_].veiled)
    ids = sorted(over, key=lambda id_: (-rows[id_].saved_at, id_))
    games, room = [], _ROOM_FOR_REPLAYS
    for start in range(0, len(ids), _BATCH):
        for text in (await storage.texts_of(ids[start : start + _BATCH])).values():
            packed = _without_pins(text)
            room -= len(packed) * 4 // 3  # as base64
            if packed and room > 0:
                games.append(packed)
    choices = {key: it for key, it in storage.crew.choices.items() if key not in _NOT_CARRIED}
    file = _File(
        settings=to_json(Settings(**{it: getattr(storage.settings, it) for it in _SETTINGS})),
        crew=to_json(replace(storage.crew, choices=choices)),
        logbook=to_json(storage.book.margins),
        results=tuple(sorted(map(as_result, rows.values()))),
        games=tuple(games),
    )
    data = to_json(file)
    return json.dumps(data | {"sum": _checksum(data)}, separators=(",", ":")), len(ids) - len(games)


@dataclass(frozen=True, slots=True)
class Backup:
    settings: Settings
    crew: Crew
    margins: Margins
    results: tuple[Summary, ...]
    games: list[tuple[Summary, bytes]]  # those that this phone lacks, compressed again


def _identity(game: Summary) -> tuple[object, ...]:
    """A branch has the deal of the game that it was cut from, and a replay of its own."""
    return game.deal, game.branch, *game.winners


def _unpack(packed: bytes, number: int) -> SavedGame:
    try:
        text = (stream := zlib.decompressobj()).decompress(packed, MAX_CHARACTERS)
        if not stream.eof:
            raise BadRecord("it is cut short, or too long")
        (saved := SAVED_GAME.parse(text.decode(), SavedGame)).check()
        if not saved.over:
            raise BadRecord("it is not over")
    except (zlib.error, ValueError) as error:
        too_new = isinstance(error, BadRecord) and error.kind is Flaw.TOO_NEW
        kind = Flaw.TOO_NEW if too_new else Flaw.INVALID
        raise BadRecord(f"game {number}: {error}", kind=kind) from None
    return saved


async def read(
    storage: Storage, text: str, vet: Callable[[SavedGame, int, int], Awaitable[None]]
) -> Backup:
    """It changes nothing. `vet` sees each new game, its number and how many there are in all."""
    data = read_json(text, MOST_BYTES)
    BACKUP.version_of(data)
    if data.get("sum") != _checksum(data):
        raise Altered("its checksum does not match")
    if any(isinstance(it, list) and len(it) > MOST_GAMES for it in data.values()):
        raise BadRecord(f"it has more than {MOST_GAMES:,} games", kind=Flaw.TOO_LARGE)
    file = from_json(BACKUP.newest(data), _File)
    backup = Backup(
        from_json(SETTINGS.newest(file.settings), Settings),
        from_json(CREW.newest(file.crew), Crew),
        from_json(MARGINS.newest(file.logbook), Margins),
        file.results,
        [],
    )
    backup.margins.check()
    for result in file.results:
        result.check()
    await storage.book.open()
    held = {_identity(it) for id_, it in storage.book.rows().items() if id_ in storage.history}
    tallies = {(it.deal, it.stamp): it for it in file.results if it.tallied}
    for number, packed in enumerate(file.games, 1):
        game = Summary.of(saved := _unpack(packed, number))
        if _identity(game) not in held:
            held.add(_identity(game))
            await vet(saved, number, len(file.games))
            tallied = game.tallied_as(tallies.get((game.deal, game.stamp)))
            backup.games.append((tallied, zlib.compress(dump(saved).encode(), 1)))
    return backup


async def merge(storage: Storage, faces: Faces, backup: Backup) -> int:
    """It only adds, so it can be done again. Returns how many games were new."""
    book = storage.book
    before = len(book.results())
    for start in range(0, len(backup.games), _BATCH):
        for game, packed in backup.games[start : start + _BATCH]:
            storage.restore_game(secrets.token_hex(8), zlib.decompress(packed).decode(), game)
        await storage.flush(with_the_book=False)
        if storage.trouble:
            break
    book.adopt(backup.results)
    book.margins.adopt_trips(backup.margins.trips)
    book.margins.adopt_aliases(backup.margins.aliases)
    book.keep_margins()
    _fill_in(storage, faces, backup)
    await storage.flush()
    return len(book.results()) - before


def _fill_in(storage: Storage, faces: Faces, backup: Backup) -> None:
    """What has been chosen on this phone stands."""
    for name in _SETTINGS:
        if getattr(storage.settings, name) == getattr(Settings(), name):
            setattr(storage.settings, name, getattr(backup.settings, name))
    storage.keep_settings()
    crew, choices = storage.crew, dict(backup.crew.choices)
    wishes = choices.pop("faces", {})
    if any(crew.names):
        choices.pop("bots", None)  # they sit among the other crew's names
    else:
        crew.names = [tidy(name[:MAX_PASTE]) for name in backup.crew.names]
    crew.choices = {key: choices[key] for key in choices.keys() - _NOT_CARRIED} | crew.choices
    faces.adopt({name: (wish[0], wish[1]) for name, wish in wishes.items() if is_wish(wish)})
    storage.keep_crew()
