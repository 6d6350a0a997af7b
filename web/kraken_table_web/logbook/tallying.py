"""Sides, awards and guesses take a replay, so each game's are worked out once, and when wanted."""

import time
from collections.abc import Callable
from contextlib import suppress

from kraken_table.core.errors import BadRecord
from kraken_table_web.app import App
from kraken_table_web.games import GAME_ENTRIES
from kraken_table_web.ports.device import StoreError
from kraken_table_web.storage.summary import Summary
from kraken_table_web.storage.tally import Tally

_SECONDS_BETWEEN_DRAWINGS = 2


class Tallying:
    def __init__(self, app: App, wanted: Callable[[], bool]) -> None:
        self._app, self._wanted = app, wanted
        self._held = -1  # how many games there were when it last looked
        self._running = False
        self.due: list[str] = []  # the last is the next

    def update(self) -> None:
        """A merged file may bring more to do."""
        app, history = self._app, self._app.storage.history
        if self._running or self._held == len(history):
            return
        self._held, rows = len(history), app.storage.book.rows()
        due = {
            id_: it.saved_at
            for id_, it in rows.items()
            if not (it.tallied or it.veiled) and history.get(id_) in GAME_ENTRIES
        }
        lost = history.keys() - rows.keys()  # with a page that was damaged
        self.due = [*sorted(due, key=due.__getitem__), *lost]
        if self.due:
            self._running = True
            app.after(0, lambda: app.spawn(self._run()))  # once the logbook has been drawn

    async def _run(self) -> None:
        """Taps get their turn while each game is read."""
        app, shown = self._app, 0.0
        while self.due and self._wanted():
            try:
                with suppress(BadRecord):  # the home screen lists it now
                    await self._tally(self.due[-1])
                self.due.pop()
                if self.due and time.monotonic() - shown < _SECONDS_BETWEEN_DRAWINGS:
                    continue
                await app.storage.book.settle()
            except StoreError:
                self.due.clear()  # until the logbook is opened again
            app.refresh(withhold=False)
            shown = time.monotonic()
        self._running = False

    async def _tally(self, id_: str) -> None:
        storage = self._app.storage
        saved = await storage.glance(id_)
        if (
            saved.over
            and id_ in storage.history
            and (entry := GAME_ENTRIES.get(storage.history[id_]))
        ):
            tally = Tally()
            with suppress(BadRecord):  # its winners count, and it says why when it is opened
                tally = entry.tally(saved)
            storage.book.note(id_, Summary.of(saved).with_tally(tally))
            storage.keep_history()
