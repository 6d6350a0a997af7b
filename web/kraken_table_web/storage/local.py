"""What this phone remembers: settings, the last crew and saved games."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from kraken_table.core.codec import dump
from kraken_table.core.errors import BadRecord
from kraken_table_web.ports.device import Store, StoreError

from . import formats
from .book import HEARD, Book
from .formats import Crew, GameEncoder, History, KnownPhones, SavedGame, Settings, is_current
from .summary import Summary
from .wifi import Wifi

_GAME = "game/"
_TABLE = "table/"
_HISTORY = "history"
_KNOWN = "known-phones"
_BATCH = 50  # texts read at once: the page never gives back the memory that they take


class Storage:
    """Changes are made in memory at once, and reach the store with flush()."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._unwritten: dict[str, str | None] = {}
        self._encoder = GameEncoder()
        self._writing = asyncio.Lock()
        self._indexed: dict[str, str] = {}  # the history as it was last read or kept
        self.changed = False
        self.trouble: StoreError | None = None
        self.settings = Settings()
        self.crew = Crew()
        self.wifi: Wifi | None = None
        self.known = KnownPhones()
        self.games: dict[str, SavedGame] = {}  # every unfinished one, and any other in use
        self.history: dict[str, str] = {}  # by id, the game of every finished one
        self.outdated: list[SavedGame] = []  # the unfinished ones in an older format
        self.texts: dict[str, str] = {}  # a linked table's, which it reads for itself
        self.unreadable: dict[str, BadRecord] = {}  # by key; they stay in the store
        self.book = Book(store, self._put, self.unreadable)

    @property
    def holds_a_result(self) -> bool:
        """Something unwritten must not be shown yet. Mere choices, such as a crew's size, may."""
        return not self._unwritten.keys() <= {"crew", _KNOWN}

    def has_finished(self, game: str) -> bool:
        return game in self.history.values()

    async def open(self) -> None:
        """It writes nothing, as another tab may be playing."""
        try:
            await self._read_store()
        except StoreError as error:
            self.trouble = error

    async def _read_store(self) -> None:
        keys = set(await self._store.keys())
        first = await self._store.read(["settings", "crew", "wifi", _KNOWN, _HISTORY])
        self.games, self.outdated, self.texts, self.unreadable = {}, [], {}, {}
        self._indexed, self.wifi = {}, None
        self.book = Book(self._store, self._put, self.unreadable)
        for key, text in first.items():
            self._take(key, text)
        self.history = {id_: it for id_, it in self._indexed.items() if _GAME + id_ in keys}
        keys -= {_GAME + id_ for id_ in self.history if id_ != self.settings.open_game}
        wanted = sorted(key for key in keys if key.startswith((_GAME, _TABLE)))
        for start in range(0, len(wanted), _BATCH):
            for key, text in (await self._store.read(wanted[start : start + _BATCH])).items():
                self._take(key, text)

    def _take(self, key: str, text: str) -> None:
        try:
            if key == "settings":
                self.settings = formats.SETTINGS.parse(text, Settings)
            elif key == "crew":
                self.crew = formats.CREW.parse(text, Crew)
            elif key == "wifi":
                self.wifi = Wifi.read(text)
            elif key == _KNOWN:
                (known := formats.KNOWN_PHONES.parse(text, KnownPhones)).check()
                self.known = known
            elif key == _HISTORY:
                with suppress(BadRecord):
                    for name, ids in formats.HISTORY.parse(text, History).finished.items():
                        self._indexed |= dict.fromkeys(ids, name)
            elif key.startswith(_TABLE):
                self.texts[key] = text
            else:
                game = self._read_game(key.removeprefix(_GAME), text)
                if game.winners is None or game.id == self.settings.open_game:
                    self.games[game.id] = game
                if game.winners is None and not is_current(text):
                    self.outdated.append(game)
        except BadRecord as error:
            self.unreadable[key] = error

    def _read_game(self, id_: str, text: str) -> SavedGame:
        self.history.pop(id_, None)
        game = formats.SAVED_GAME.parse(text, SavedGame)
        game.check()
        game.id = id_
        game.take_every_seat()
        self._list(game)
        return game

    async def fetch(self, id_: str) -> SavedGame:
        """Raises StoreError, or BadRecord for one that is listed as unreadable from then on."""
        return self.games.setdefault(id_, await self.glance(id_))

    async def glance(self, id_: str) -> SavedGame:
        """As fetch(), for one of many: it is not kept in memory."""
        key = _GAME + id_
        texts = {} if id_ in self.games else await self.texts_of([id_])
        if id_ in self.games:
            return self.games[id_]
        try:
            return self._read_game(id_, texts.get(id_, ""))
        except BadRecord as error:
            if texts:  # or it has been deleted meanwhile
                self.unreadable[key] = error
            raise
        finally:
            self.keep_history()

    async def texts_of(self, ids: Sequence[str]) -> dict[str, str]:
        """Raises StoreError."""
        texts = dict(await self._store.read(keys := [_GAME + id_ for id_ in ids]))
        texts |= {key: self._unwritten[key] or "" for key in keys if key in self._unwritten}
        return {key.removeprefix(_GAME): text for key, text in texts.items() if text}

    def keep_settings(self) -> None:
        self._put("settings", dump(self.settings))

    def keep_open_game(self, id_: str | None) -> None:
        self.settings.open_game = id_
        self.keep_settings()

    def keep_crew(self) -> None:
        self._put("crew", dump(self.crew))

    def keep_wifi(self, wifi: Wifi | None) -> None:
        self.wifi = wifi
        self._put("wifi", dump(wifi) if wifi else None)

    def keep_known(self) -> None:
        self._put(_KNOWN, dump(self.known))

    def keep_game(self, game: SavedGame) -> None:
        self.games[game.id] = game
        self._put(_GAME + game.id, self._encoder.write(game))
        self._list(game)
        self.keep_history()

    def forget_game(self, game: SavedGame) -> None:
        self.games.pop(game.id, None)
        self._put(_GAME + game.id, None)
        if self.history.pop(game.id, None):
            self.book.note(game.id, None)
            self.forget_result(Summary.of(game).deal)
        self.keep_history()

    def forget_result(self, deal: str) -> None:
        """Every copy that has no game here: one that was heard of, or whose game was damaged."""
        rows = self.book.rows()
        for id_ in {HEARD + deal, *(it for it in rows if rows[it].deal == deal)} - {*self.history}:
            self.book.note(id_, None)
        self.changed = True

    def restore_game(self, id_: str, text: str, summary: Summary) -> None:
        """A finished one, from a backup."""
        self._put(_GAME + id_, text)
        self.history[id_] = summary.game
        self.book.note(id_, summary)

    def _list(self, game: SavedGame) -> None:
        if game.winners is not None:
            self.history[game.id] = game.table.terms.game
            self.book.note(game.id, Summary.of(game))

    def keep_history(self) -> None:
        self.changed |= bool(self.book.noted) or self.history != self._indexed

    def _index(self) -> None:
        if self.history != self._indexed:
            self._indexed, index = dict(self.history), History()
            for id_, game in self.history.items():
                index.finished.setdefault(game, []).append(id_)
            self._put(_HISTORY, dump(index))

    def keep_text(self, key: str, text: str | None) -> None:
        """For a key that begins with "table/". None deletes it."""
        if text is None:
            self.texts.pop(key, None)
        else:
            self.texts[key] = text
        self._put(key, text)

    def forget_unreadable(self, key: str) -> None:
        self._put(key, None)

    def _put(self, key: str, text: str | None) -> None:
        self.unreadable.pop(key, None)
        self._unwritten[key] = text
        self.changed = True

    async def flush(self, *, with_the_book: bool = True) -> None:
        """Whatever fails is tried again with the next change."""
        self.changed = False
        async with self._writing:
            try:
                await self._write()
                if with_the_book and (self.book.noted or self.history != self._indexed):
                    # The index comes last, so that a start notes again whatever was cut off.
                    await self.book.settle()
                    self._index()
                    self.changed = False
                    await self._write()
            except StoreError as error:
                self.trouble = error
            else:
                self.trouble = None

    async def _write(self) -> None:
        # Deletions first: they may make the room that a write needs.
        for key, text in sorted(self._unwritten.items(), key=lambda item: bool(item[1])):
            await (self._store.delete(key) if text is None else self._store.write(key, text))
            if self._unwritten[key] is text:
                del self._unwritten[key]
