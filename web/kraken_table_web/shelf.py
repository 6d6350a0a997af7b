"""What this phone remembers: settings, the last crew and saved games."""

import asyncio
from dataclasses import fields
from typing import TypeVar

from kraken_table.core.codec import dump, parse
from kraken_table.core.errors import BadRecord

from .ports import Store, StoreError
from .stored import Crew, SavedGame, Scribe, Settings

Stored = TypeVar("Stored", Settings, Crew, SavedGame)

_GAME = "game/"
_TABLE = "table/"


def read_stored(text: str, kind: type[Stored]) -> Stored:
    name, version = (field.default for field in fields(kind)[:2])
    return parse(text, str(name), int(str(version)), kind)


class Shelf:
    """Changes are made in memory at once, and reach the store with flush()."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._unwritten: dict[str, str | None] = {}
        self._scribe = Scribe()
        self._writing = asyncio.Lock()
        self.changed = False
        self.trouble: StoreError | None = None
        self.settings = Settings()
        self.crew = Crew()
        self.games: dict[str, SavedGame] = {}
        self.texts: dict[str, str] = {}  # a linked table's, which it reads for itself
        self.unreadable: dict[str, str] = {}  # by key, the cause; they stay in the store

    @property
    def holds_a_result(self) -> bool:
        """Something unwritten must not be shown yet. Mere choices, such as a crew's size, may."""
        return not self._unwritten.keys() <= {"crew"}

    async def open(self) -> None:
        try:
            texts = await self._store.read_all()
        except StoreError as error:
            self.trouble = error
            return
        self.games, self.texts, self.unreadable = {}, {}, {}
        for key, text in texts.items():
            try:
                if key == "settings":
                    self.settings = read_stored(text, Settings)
                elif key == "crew":
                    self.crew = read_stored(text, Crew)
                elif key.startswith(_GAME):
                    game = read_stored(text, SavedGame)
                    game.check()
                    game.id = key.removeprefix(_GAME)
                    self.games[game.id] = game
                elif key.startswith(_TABLE):
                    self.texts[key] = text
            except BadRecord as error:
                self.unreadable[key] = str(error)

    def keep_settings(self) -> None:
        self._put("settings", dump(self.settings))

    def keep_crew(self) -> None:
        self._put("crew", dump(self.crew))

    def keep_game(self, game: SavedGame) -> None:
        self.games[game.id] = game
        self._put(_GAME + game.id, self._scribe.write(game))

    def forget_game(self, game: SavedGame) -> None:
        del self.games[game.id]
        self._put(_GAME + game.id, None)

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

    async def flush(self) -> None:
        """Whatever fails is tried again with the next change."""
        self.changed = False
        async with self._writing:
            try:
                # Deletions first: they may make the room that a write needs.
                for key, text in sorted(self._unwritten.items(), key=lambda item: bool(item[1])):
                    await (
                        self._store.delete(key) if text is None else self._store.write(key, text)
                    )
                    if self._unwritten[key] is text:
                        del self._unwritten[key]
            except StoreError as error:
                self.trouble = error
            else:
                self.trouble = None
