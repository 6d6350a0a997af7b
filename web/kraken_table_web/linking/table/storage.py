"""A phone's place at a table, in the store: the protocol's pages, and a label of the app's own."""

import secrets
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from kraken_table.core.codec import dump, from_json
from kraken_table.core.formats import Format
from kraken_table.table.local.journal import TableRecord
from kraken_table_web.app import App
from kraken_table_web.storage.formats import SAVED_GAME, SavedProgress, check_names
from kraken_table_web.storage.local import Storage

_PREFIX = "table/"
_LABEL = "label"
_CARDS = "cards"
_ROOM = "room"
_PAGE = "page-"


def _upgrade_notes(label: dict[str, Any]) -> None:
    label["notes"] = label.get("notes") and SAVED_GAME.newest(label["notes"])


def _drop_the_record(label: dict[str, Any]) -> None:
    """Until version 3, the notes were a saved game with no seed and no moves."""
    if notes := label.get("notes"):
        table = from_json(notes.pop("table"), TableRecord)
        label["game"], label["names"] = table.terms.game, [*table.names_now]


_FORMAT = Format("kraken-table/table-label", {1: _upgrade_notes, 2: _drop_the_record})


@dataclass(slots=True)
class Label:
    format: str = _FORMAT.name
    version: int = _FORMAT.version
    saved_at: int = 0  # seconds since 1970
    playing: bool = False
    game_id: str = ""
    game: str = ""  # the name of its rules
    names: tuple[str, ...] = ()  # as they are now
    seats: tuple[int, ...] = ()  # those that `notes.briefed` counts
    in_doubt: tuple[int, ...] = ()  # seats that have come here, and whose player has yet to say who
    notes: SavedProgress | None = None


def table_keys(storage: Storage) -> list[str]:
    """The key of each table that has anything in the store."""
    return sorted({key.rpartition("/")[0] + "/" for key in storage.texts})


class TableStorage:
    def __init__(self, app: App, key: str | None = None, *, keeping: bool = True) -> None:
        self._app, self._storage = app, app.storage
        self.key = key or f"{_PREFIX}{secrets.token_hex(4)}/"
        self.label = Label()
        self.failed = False  # the store is behind, so a reload just now would lose this place
        self._keeping = keeping
        self._waits = True
        self._labelled = ""
        self._unsaved = self._saving = False
        self._waiting: list[Callable[[], None]] = []

    @property
    def is_labelled(self) -> bool:
        return self.key + _LABEL in self._storage.texts

    @property
    def is_saving(self) -> bool:
        return self._saving and self._waits

    def read_label(self) -> Label:
        """Raises BadRecord."""
        self.label = _FORMAT.parse(self._storage.texts.get(self.key + _LABEL, ""), Label)
        if self.label.notes:
            self.label.notes.check_for(len(self.label.names))
            check_names(self.label.names)
        return self.label

    def pages(self) -> dict[str, str]:
        start = self.key + _PAGE
        texts = self._storage.texts.items()
        return {key.removeprefix(start): text for key, text in texts if key.startswith(start)}

    def keep_label(self) -> None:
        if self._keeping and not self.failed and dump(self.label) != self._labelled:
            self.label.saved_at = int(time.time())
            self._labelled = dump(self.label)
            self._storage.keep_text(self.key + _LABEL, self._labelled)

    def read_cards(self) -> str:
        return self._storage.texts.get(self.key + _CARDS, "")

    def keep_cards(self, text: str) -> None:
        self._keep(_CARDS, text)

    def read_room(self) -> str:
        return self._storage.texts.get(self.key + _ROOM, "")

    def keep_room(self, text: str) -> None:
        self._keep(_ROOM, text)

    def keep_page(self, key: str, text: str) -> None:
        self._keep(_PAGE + key, text)

    def _keep(self, name: str, text: str) -> None:
        if self._keeping:
            self._storage.keep_text(self.key + name, text)
            self.wait_for_the_storage()

    def forget_pages(self, keys: Iterable[str]) -> None:
        """Not before the pages that replace them are safe."""

        def forget() -> None:
            for key in keys:
                self._storage.keep_text(self.key + _PAGE + key, None)

        if self._keeping:
            self.then(forget)

    def wipe(self) -> None:
        """The label goes first: pages without one are swept away at the next start."""
        self._keeping = False
        ours = (key for key in self._storage.texts if key.startswith(self.key))
        for key in sorted(ours):
            self._storage.keep_text(key, None)
        if self._storage.settings.open_game == self.key:
            self._storage.keep_open_game(None)

    def wait_for_the_storage(self) -> None:
        """From now on, then() waits until every change so far is in the store."""
        self._unsaved = True
        if not self._saving:
            self._saving = True
            self._app.spawn(self._save())

    def then(self, onward: Callable[[], None]) -> None:
        """In order, and once every page so far is in the store, unless that is failing."""
        if self.is_saving:
            self._waiting.append(onward)
        else:
            onward()

    async def _save(self) -> None:
        while self._unsaved or self._waiting:
            unsaved, ready = self._unsaved, self._waiting
            self._unsaved, self._waiting = False, []
            if unsaved:
                await self._storage.flush()
            if self._keeping:
                await self._take_stock()
            for onward in ready:
                onward()
        self._saving = False

    async def _take_stock(self) -> None:
        """Coming back from half its pages, a phone would break its word: so those have no label."""
        if self._storage.trouble and not self.failed:
            self.failed, self._labelled = True, ""
            self._storage.keep_text(self.key + _LABEL, None)
            await self._storage.flush()
            self._waits = False
            self._app.refresh()
        if self.failed and not (self._storage.trouble or self._unsaved):
            self.failed, self._waits = False, True
            self.keep_label()
            self._app.refresh()
