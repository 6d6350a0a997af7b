"""The logbook leaves the phone as a file, and is merged back from one."""

import re
import time
from collections.abc import Coroutine
from functools import partial

from htpy import Node, div, p

from kraken_table.core.errors import BadRecord, Flaw
from kraken_table.table.game.audit import AuditVerified
from kraken_table.table.game.export import verify_export
from kraken_table_web.app import App
from kraken_table_web.linking.screens.frame import choice, waiting
from kraken_table_web.ports.device import StoreError
from kraken_table_web.setup.languages import adopt_language, seek_language
from kraken_table_web.storage import backup
from kraken_table_web.storage.formats import SavedGame
from kraken_table_web.text.language import _, ngettext, pgettext, prose
from kraken_table_web.text.refusals import in_words
from kraken_table_web.ui.drawing import Sheet, Ui

from . import words
from .files import as_text, link_crypto, refuse

_HEADING = re.compile(rb'"format"\s*:\s*"' + backup.BACKUP.name.encode())


def is_backup(data: bytes | None) -> bool:
    return bool(data and _HEADING.search(data[:100_000].replace(b"\0", b"")))


def open_backups(app: App) -> None:
    app.open(partial(_sheet, app))


def _sheet(app: App, ui: Ui) -> Sheet:
    storage = app.storage
    not_over = sum(it.winners is None for it in storage.games.values())
    not_over += sum(it.veiled for it in storage.book.rows().values())
    # Translators: It follows “PINs … are left out.”
    left_out = ngettext(
        "So is {count} game that is not over, as it holds secrets.",
        "So are {count} games that are not over, as they hold secrets.",
        not_over,
    )
    private = _("PINs, this phone’s keys and the Wi-Fi password are left out.")
    save = _("Save the logbook"), _("Results, replays, trips, faces, the crew and settings")
    merge = _("Merge a saved logbook"), _("It only adds, and no game counts twice")
    pick = partial(app.device.pick_file, backup.MOST_BYTES + 1, partial(merge_file, app))
    body = [
        div(".rows")[
            choice(ui, "save-logbook", "install", save, lambda: _Errand(app).save()),
            choice(ui, "merge-logbook", "plus", merge, pick),
        ],
        p(".fine.footnote")[prose(private, left_out.format(count=not_over) if not_over else None)],
    ]
    return Sheet(_("Keep the logbook safe"), body)


def merge_file(app: App, data: bytes | None) -> None:
    _Errand(app).merge(data)
    app.refresh()


class _Cancelled(Exception):
    pass


class _Errand:
    """Work behind a sheet that says so. Closing it stops a merge that has changed nothing yet."""

    def __init__(self, app: App) -> None:
        self._app, self._told = app, _("One moment…")
        self._shown = time.monotonic()

    def _sheet(self, _ui: Ui) -> Sheet:
        return Sheet(_("Logbook"), waiting(self._told))

    def _begin(self, work: Coroutine[None, None, None]) -> None:
        async def run() -> None:
            try:
                await work
            except StoreError:
                self._end(_("Logbook"), p[_("The browser would not read the logbook. Try again.")])
            self._app.refresh()

        self._app.open(self._sheet)
        self._app.spawn(run())

    def _end(self, title: str, *body: Node) -> None:
        if self._app.sheet == self._sheet:  # or a game may have begun
            self._app.open(lambda _ui: Sheet(title, body))

    def save(self) -> None:
        self._begin(self._save())

    async def _save(self) -> None:
        text, bare = await backup.write(self._app.storage)
        self._app.device.save_file(f"kraken-logbook-{time.strftime('%Y-%m-%d')}.json", text)
        short = _("Saved without a replay, for damage or lack of room: {games}.")
        self._end(
            _("The logbook is saved"),
            p[_("Saved to this phone’s downloads.")],
            p[_("Keep a copy somewhere else. Any phone can merge it.")],
            bool(bare) and p[short.format(games=words.games(bare))],
        )

    def merge(self, data: bytes | None) -> None:
        self._begin(self._merge(data))

    async def _merge(self, data: bytes | None) -> None:
        app, storage = self._app, self._app.storage
        try:
            if data and len(data) > backup.MOST_BYTES:
                raise BadRecord(
                    f"it has more than {backup.MOST_BYTES:,} bytes", kind=Flaw.TOO_LARGE
                )
            found = await backup.read(storage, as_text(data), self._vet)
        except BadRecord as error:
            if app.sheet == self._sheet:
                refuse(app, error, _cause(error, data))
            return
        except _Cancelled:
            return
        new = await backup.merge(storage, app.faces, found)
        adopt_language(app, await seek_language(app.device, storage.settings.language))
        if storage.trouble:
            told = _("The phone could not store it all. Make room, and merge the file again.")
            self._end(_("Only partly merged"), p[told])
        else:
            gained = ngettext("{count} game is new here.", "{count} games are new here.", new)
            self._end(_("The logbook is merged"), p[gained.format(count=new)])

    async def _vet(self, saved: SavedGame, number: int, count: int) -> None:
        app = self._app
        if saved.verified:  # only an audit on this phone may say so
            saved.verified = await _passes_its_audit(app, saved)
        if time.monotonic() - self._shown > 0.3:
            self._told = _("Checking game {number} of {count}…").format(number=number, count=count)
            app.refresh()
            await app.storage.texts_of([])  # the browser draws, and takes taps, meanwhile
            self._shown = time.monotonic()
        if app.sheet != self._sheet:
            raise _Cancelled


def _cause(error: BadRecord, data: bytes | None) -> str:
    if error.kind is Flaw.TOO_LARGE:
        return pgettext("cause", "it is far too large to be a logbook")
    if isinstance(error, backup.Altered):
        return pgettext("cause", "it has been changed or damaged since it was saved")
    if not is_backup(data):
        return pgettext("cause", "it is not a logbook that this app saved")
    return (
        pgettext("cause", "it is cut short, or damaged")
        if error.kind is Flaw.NOT_JSON
        else in_words(error)
    )


async def _passes_its_audit(app: App, saved: SavedGame) -> bool:
    crypto = await link_crypto(app)
    try:
        report = verify_export(crypto, saved.signed)
    except BadRecord:
        return False
    record, table = report.record, saved.table
    same = record is not None and (record.terms, record.journal) == (table.terms, table.journal)
    return same and isinstance(report.audit, AuditVerified)
