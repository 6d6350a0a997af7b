"""A game arrives as a file, which nobody vouches for."""

import json
import secrets
from dataclasses import replace

from htpy import p

from kraken_table.core.codec import MAX_CHARACTERS, read_json
from kraken_table.core.errors import BadRecord
from kraken_table.games import GAMES
from kraken_table.table.dealer import Dealer
from kraken_table.table.journal import TableRecord
from kraken_table.table.protocol.audit import AuditVerified
from kraken_table.table.protocol.export import verify_export
from kraken_table.table.protocol.lobby import is_name

from .app import App
from .language import _
from .linking.setbacks import Setback
from .refusals import details, in_words
from .saved_games import resume
from .shelf import read_stored
from .sitting import THIS_PHONE, fresh
from .stored import SavedGame
from .ui import Sheet

# Enough of a file to be too long, even in characters of four bytes.
_MOST_BYTES = 4 * (MAX_CHARACTERS + 2)


class _Refused(BadRecord):
    """Its cause is in the player's words already."""


def choose_file(app: App) -> None:
    app.device.pick_file(_MOST_BYTES, lambda data: app.spawn(take_in(app, data)))


async def take_in(app: App, data: bytes | None) -> bool:
    """Shelve the game and open it, or else say why not."""
    try:
        saved = await _read(app, data)
    except BadRecord as error:
        worded = isinstance(error, _Refused)
        body = [
            p[_("The cause: {cause}.").format(cause=error if worded else in_words(error))],
            p[_("Your games are untouched.")],
            not worded and details(error),
        ]
        app.open(lambda _ui: Sheet(_("That file cannot be opened"), body))
        app.refresh()
        return False
    resume(app, _shelve(app, saved))
    app.refresh()
    return True


async def _read(app: App, data: bytes | None) -> SavedGame:
    if data is None:
        raise _Refused(_("the browser would not read it"))
    if len(data) >= _MOST_BYTES:
        raise _Refused(_("it is far too large to be a game"))
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeError as error:
        raise _Refused(_("it is not text")) from error
    match read_json(text):
        case {"format": "kraken-table/signed-game"}:
            return await _audited(app, text)
        case {"format": "kraken-table/saved-game"}:
            # Only an audit on this phone may call a game verified.
            return _checked(replace(read_stored(text, SavedGame), verified=None, signed=""))
    raise _Refused(_("it is not a game that this app saved"))


def _checked(saved: SavedGame) -> SavedGame:
    table = saved.table
    if table.terms.game not in GAMES:
        raise _Refused(_("this version of the app does not have it"))
    outcome = Dealer(GAMES[table.terms.game], table).referee.outcome
    if saved.over and (outcome is None or saved.winners != outcome.winners):
        raise _Refused(_("its winners are not those of its moves"))
    if not all(map(is_name, table.names)):
        raise _Refused(_("its names are damaged"))
    saved.check()
    saved.table = _all_here(table)
    return saved


async def _audited(app: App, text: str) -> SavedGame:
    try:
        tackle = await app.fetch_tackle() if app.fetch_tackle else None
    except Setback:
        tackle = None
    if tackle is None:
        raise _Refused(_("the part of the app that checks signatures did not load"))
    report = verify_export(tackle.crypto, text)
    if report.record is None or report.outcome is None:
        raise _Refused(_("it was changed after it was signed, or its moves are not a whole game"))
    saved = fresh(_all_here(report.record), {})
    saved.briefed, saved.winners = len(saved.table.names), report.outcome.winners
    saved.fair = report.fair
    saved.verified, saved.signed = isinstance(report.audit, AuditVerified), text
    return saved


def _all_here(table: TableRecord) -> TableRecord:
    return replace(table, holders=(THIS_PHONE,) * len(table.names))


def _shelve(app: App, saved: SavedGame) -> SavedGame:
    """A file may carry on a game that is here already. It never takes a move away from one."""
    saved.id = secrets.token_hex(8)
    for kept in app.shelf.games.values():
        ours, theirs = kept.table, saved.table
        if replace(theirs, journal=theirs.journal[: len(ours.journal)]) != ours:
            continue
        if ours == theirs and kept.verified == saved.verified:
            return kept
        if not kept.over:
            saved.id = kept.id
    app.shelf.keep_game(saved)
    return saved
