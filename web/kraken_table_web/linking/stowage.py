"""A phone's place at a table, in the store: the protocol's pages, and a label of the app's own."""

import secrets
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from kraken_table.core.codec import dump, parse
from kraken_table_web.app import App
from kraken_table_web.shelf import Shelf
from kraken_table_web.stored import SavedGame

_FORMAT, _VERSION = "kraken-table/table-label", 1
_PREFIX = "table/"
_LABEL = "label"
_PAGE = "page-"


@dataclass(slots=True)
class Label:
    format: str = _FORMAT
    version: int = _VERSION
    saved_at: int = 0  # seconds since 1970
    playing: bool = False
    game_id: str = ""
    seats: tuple[int, ...] = ()  # those that `notes.briefed` counts
    notes: SavedGame | None = None  # no seed and no moves, until the audit


def stowed(shelf: Shelf) -> list[str]:
    """The key of each table that has anything in the store."""
    return sorted({key.rpartition("/")[0] + "/" for key in shelf.texts})


class Stowage:
    def __init__(self, app: App, key: str | None = None, *, keeping: bool = True) -> None:
        self._app, self._shelf = app, app.shelf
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
        return self.key + _LABEL in self._shelf.texts

    @property
    def is_saving(self) -> bool:
        return self._saving and self._waits

    def read_label(self) -> Label:
        """Raises BadRecord."""
        self.label = parse(self._shelf.texts.get(self.key + _LABEL, ""), _FORMAT, _VERSION, Label)
        if self.label.notes:
            self.label.notes.check()
        return self.label

    def pages(self) -> dict[str, str]:
        start = self.key + _PAGE
        texts = self._shelf.texts.items()
        return {key.removeprefix(start): text for key, text in texts if key.startswith(start)}

    def keep_label(self) -> None:
        if self._keeping and not self.failed and dump(self.label) != self._labelled:
            self.label.saved_at = int(time.time())
            self._labelled = dump(self.label)
            self._shelf.keep_text(self.key + _LABEL, self._labelled)

    def keep_page(self, key: str, text: str) -> None:
        if self._keeping:
            self._shelf.keep_text(self.key + _PAGE + key, text)
            self.wait_for_the_shelf()

    def forget_pages(self, keys: Iterable[str]) -> None:
        """Not before the pages that replace them are safe."""

        def forget() -> None:
            for key in keys:
                self._shelf.keep_text(self.key + _PAGE + key, None)

        if self._keeping:
            self.then(forget)

    def wipe(self) -> None:
        """The label goes first: pages without one are swept away at the next start."""
        self._keeping = False
        ours = (key for key in self._shelf.texts if key.startswith(self.key))
        for key in sorted(ours):
            self._shelf.keep_text(key, None)
        if self._shelf.settings.open_game == self.key:
            self._shelf.settings.open_game = None
            self._shelf.keep_settings()

    def wait_for_the_shelf(self) -> None:
        """From now on, then() waits until the store holds all that the shelf does."""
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
                await self._shelf.flush()
            if self._keeping:
                await self._take_stock()
            for onward in ready:
                onward()
        self._saving = False

    async def _take_stock(self) -> None:
        """Coming back from half its pages, a phone would break its word: so those have no label."""
        if self._shelf.trouble and not self.failed:
            self.failed, self._labelled = True, ""
            self._shelf.keep_text(self.key + _LABEL, None)
            await self._shelf.flush()
            self._waits = False
            self._app.refresh()
        if self.failed and not (self._shelf.trouble or self._unsaved):
            self.failed, self._waits = False, True
            self.keep_label()
            self._app.refresh()
