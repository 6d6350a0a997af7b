"""Coming back to a table after the app was closed."""

import time
from collections.abc import Callable

from htpy import p

from kraken_table.core.errors import BadRecord
from kraken_table.table.member import Member
from kraken_table.table.room_link import secret_in
from kraken_table_web.app import App
from kraken_table_web.play.game_entry import GameEntries
from kraken_table_web.ports.links import LinkPorts
from kraken_table_web.text.language import _
from kraken_table_web.text.refusals import details, in_words
from kraken_table_web.ui.drawing import Sheet, Ui

from ..net.setbacks import Setback
from ..room.terms import TableRoom
from ..routing.router import Router
from ..screens.frame import bad_news, waiting
from ..table.storage import Label, TableStorage, table_keys
from .host_or_join import HostOrJoin

EVENING_SECONDS = 6 * 3600  # after this long, the others have surely gone


def with_link_ports(app: App, then: Callable[[LinkPorts], None]) -> None:
    """Closing the sheet that waits for it calls the whole thing off."""

    def wait(_ui: Ui) -> Sheet:
        return Sheet(_("A phone each"), waiting(_("One moment…")))

    async def fetch() -> None:
        assert app.fetch_link_ports
        try:
            link_ports = await app.fetch_link_ports()
        except Setback as setback:
            body = bad_news(setback.cause)
            app.open(lambda _ui: Sheet(_("A phone each"), body))
        else:
            if app.sheet is wait:
                app.close()
                then(link_ports)
        app.refresh()

    app.open(wait)
    app.spawn(fetch())


def resume_table(app: App, game_entries: GameEntries) -> None:
    """At the start: to the room whose link opened the app, or else to the table that was open."""
    tables = _sweep(app)
    if (link := app.device.room_link()) and app.fetch_link_ports:
        secret = secret_in(link)
        tables = [it for it in tables if TableRoom.read(it.read_room()).opens_with(secret)]
        was_open = app.storage.settings.open_game
        app.storage.keep_open_game(tables[0].key if tables else None)
        if was_open and was_open != app.storage.settings.open_game:
            app.toast(_("What you were playing is kept, under “Saved games”."))
        if tables:
            app.device.keep_room_link("")
        else:
            app.go(HostOrJoin(app, game_entries, app.fetch_link_ports, link))
    for table_storage in tables:
        is_open = table_storage.key == app.storage.settings.open_game
        if is_open and (link or _is_tonights(table_storage.label)):
            return_to(app, game_entries, table_storage)


def _sweep(app: App) -> list[TableStorage]:
    """The tables that may be going on. The others are wiped."""
    kept = []
    for key in table_keys(app.storage) if app.fetch_link_ports else ():
        table_storage = TableStorage(app, key)
        try:
            label = table_storage.read_label()
        except BadRecord:
            if not table_storage.is_labelled:
                table_storage.wipe()
            continue
        if _is_tonights(label) or label.playing:
            kept.append(table_storage)
        else:
            table_storage.wipe()
    return kept


def _is_tonights(label: Label) -> bool:
    return time.time() - label.saved_at < EVENING_SECONDS


def return_to(app: App, game_entries: GameEntries, table_storage: TableStorage) -> None:
    def resume(link_ports: LinkPorts) -> None:
        try:
            member = Member.restore(link_ports.crypto, table_storage.pages())
        except BadRecord as error:
            body = [
                p[_("The cause: {cause}.").format(cause=in_words(error))],
                p[_("Join the table afresh, and ask it for your seat. Other games are untouched.")],
                details(error),
            ]
            app.go_home()
            app.open(lambda _ui: Sheet(_("This phone has lost its place"), body))
            return
        if member.lobby is None:
            table_storage.wipe()
            return
        Router(app, link_ports, game_entries, member, table_storage).enter()

    with_link_ports(app, resume)
