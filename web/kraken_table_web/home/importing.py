"""A game arrives as a file, which nobody vouches for."""

import secrets
from contextlib import suppress
from dataclasses import replace

from kraken_table.core.codec import MAX_CHARACTERS, read_json
from kraken_table.core.errors import BadRecord
from kraken_table.games import GAMES
from kraken_table.table.game.audit import AuditVerified
from kraken_table.table.game.export import verify_export
from kraken_table.table.local.game_runner import GameRunner
from kraken_table.table.messages.lobby import is_name
from kraken_table_web.app import App
from kraken_table_web.logbook.backups import is_backup, merge_file
from kraken_table_web.logbook.files import Refused, as_text, link_crypto, refuse
from kraken_table_web.logbook.saved_games import resume
from kraken_table_web.play.session import fresh
from kraken_table_web.ports.device import StoreError
from kraken_table_web.storage import backup
from kraken_table_web.storage.formats import SAVED_GAME, SavedGame
from kraken_table_web.storage.summary import Summary
from kraken_table_web.storage.upgrading import find_result
from kraken_table_web.text.language import pgettext
from kraken_table_web.text.refusals import in_words

# Enough of a file to be too long, even in characters of four bytes.
_MOST_BYTES = 4 * (MAX_CHARACTERS + 2)


def choose_file(app: App) -> None:
    def picked(data: bytes | None) -> None:
        if is_backup(data):
            merge_file(app, data)
        else:
            app.spawn(take_in(app, data))

    app.device.pick_file(backup.MOST_BYTES + 1, picked)


async def take_in(app: App, data: bytes | None) -> bool:
    """Store the game and open it, or else say why not."""
    try:
        saved = await _read(app, data)
    except BadRecord as error:
        refuse(app, error, in_words(error))
        app.refresh()
        return False
    saved.take_every_seat()
    resume(app, await _keep(app, saved))
    app.refresh()
    return True


async def _read(app: App, data: bytes | None) -> SavedGame:
    if data and len(data) >= _MOST_BYTES:
        raise Refused(pgettext("cause", "it is far too large to be a game"))
    text = as_text(data)
    match read_json(text):
        case {"format": "kraken-table/signed-game"}:
            return await _audited(app, text)
        case {"format": SAVED_GAME.name}:
            # Only an audit on this phone may call a game verified.
            return _checked(replace(SAVED_GAME.parse(text, SavedGame), verified=None, signed=""))
    raise Refused(pgettext("cause", "it is not a game that this app saved"))


def _checked(saved: SavedGame) -> SavedGame:
    table = saved.table
    if table.terms.game not in GAMES:
        raise Refused(pgettext("cause", "this version of the app does not have it"))
    saved.check()
    referee = GameRunner(GAMES[table.terms.game], table).referee
    outcome = referee.outcome
    if saved.winners is not None and (outcome is None or saved.winners != outcome.winners):
        raise Refused(pgettext("cause", "its winners are not those of its moves"))
    if not all(map(is_name, saved.every_name)):
        raise Refused(pgettext("cause", "its names are damaged"))
    find_result(saved, referee)
    return saved


async def _audited(app: App, text: str) -> SavedGame:
    report = verify_export(await link_crypto(app), text)
    if report.record is None or report.outcome is None:
        raise Refused(
            pgettext(
                "cause", "it was changed after it was signed, or its moves are not a whole game"
            )
        )
    saved = fresh(report.record, {})
    saved.briefed, saved.winners = len(saved.table.names), report.outcome.winners
    saved.fair = report.fair
    saved.verified, saved.signed = isinstance(report.audit, AuditVerified), text
    return saved


async def _keep(app: App, saved: SavedGame) -> SavedGame:
    """A file may carry on a game that is here already. It never takes a move away from one."""
    saved.id = secrets.token_hex(8)
    deal = Summary.of(saved).deal
    with suppress(StoreError):
        await app.storage.book.open()
    for id_, finished in app.storage.book.rows().items():
        if finished.deal == deal and id_ in app.storage.history:
            with suppress(BadRecord, StoreError):  # then the file is the only good copy
                await app.storage.fetch(id_)
    for kept in app.storage.games.values():
        ours, theirs = kept.table, saved.table
        if replace(theirs, journal=theirs.journal[: len(ours.journal)]) != ours:
            continue
        if ours == theirs and kept.verified == saved.verified:
            return kept
        if kept.winners is None:
            saved.id = kept.id
    app.storage.keep_game(saved)
    return saved
