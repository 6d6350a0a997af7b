"""Coming back to a table after the app was closed."""

import time
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from htpy import Node, button, div, li, p, span

from kraken_table.core.errors import BadRecord
from kraken_table.table.member import Member
from kraken_table_web.app import App
from kraken_table_web.language import _, listed, named, say
from kraken_table_web.refusals import details, in_words
from kraken_table_web.ui import Sheet, Ui, art

from .frame import Box, bad_news, waiting
from .gathering import Gathering
from .ports import Tackle
from .setbacks import Setback
from .stowage import Label, Stowage, stowed

EVENING_SECONDS = 6 * 3600  # after this long, the others have surely gone


def with_tackle(app: App, then: Callable[[Tackle], None]) -> None:
    """Closing the sheet that waits for it calls the whole thing off."""

    def wait(_ui: Ui) -> Sheet:
        return Sheet(_("A phone each"), waiting(_("One moment…")))

    async def fetch() -> None:
        assert app.fetch_tackle
        try:
            tackle = await app.fetch_tackle()
        except Setback as setback:
            body = bad_news(setback.cause)
            app.open(lambda _ui: Sheet(_("A phone each"), body))
        else:
            if app.sheet is wait:
                app.close()
                then(tackle)
        app.refresh()

    app.open(wait)
    app.spawn(fetch())


def carry_on(app: App, boxes: Mapping[str, Box]) -> None:
    """At the start: back to the table that was open, and away with those that have broken up."""
    for key in stowed(app.shelf) if app.fetch_tackle else ():
        stowage = Stowage(app, key)
        try:
            label = stowage.read_label()
        except BadRecord:
            if not stowage.is_labelled:
                stowage.wipe()
            continue
        if time.time() - label.saved_at < EVENING_SECONDS:
            if key == app.shelf.settings.open_game:
                _resume(app, boxes, stowage)
        elif not label.playing:
            stowage.wipe()


def table_rows(ui: Ui, app: App, boxes: Mapping[str, Box]) -> Iterator[Node]:
    """For the home screen."""
    for number, key in enumerate(stowed(app.shelf) if app.fetch_tackle else ()):
        stowage = Stowage(app, key)
        if not stowage.is_labelled:
            continue
        try:
            title, told = _describe(stowage.read_label(), boxes)
        except BadRecord as error:
            way, icon, title = div(".row"), "warning", _("Cannot be opened")
            told = _("The cause: {cause}.").format(cause=in_words(error))
        else:
            resume = ui.tap(f"table-{number}", partial(_resume, app, boxes, stowage))
            way, icon = button(".row", resume), "phones"
        forget = partial(app.open, partial(_forgetting, app, stowage))
        yield li(".saved")[
            way[
                art(icon),
                span(".row-text")[span(".row-title")[title], span(".fine.one-line")[told]],
            ],
            ui.icon_button(f"forget-table-{number}", "trash", _("Delete"), forget),
        ]


def _describe(label: Label, boxes: Mapping[str, Box]) -> tuple[str, str]:
    notes = label.notes
    if not (label.playing and notes and notes.table.terms.game in boxes):
        return _("A phone each"), _("A table, between games")
    crew = listed(map(named, notes.table.names))
    told = say(_("A phone each, round {number}: {crew}"), number=notes.round, crew=crew)
    return boxes[notes.table.terms.game].full_title, told if notes.round else crew


def _forgetting(app: App, stowage: Stowage, ui: Ui) -> Sheet:
    def forget() -> None:
        stowage.wipe()
        app.close()

    warning = _("This phone forgets that table for good. Its seats can still be moved to another.")
    return Sheet(
        _("Give up this place?"), p[warning], ui.hold("sure", _("Delete"), forget, "danger")
    )


def _resume(app: App, boxes: Mapping[str, Box], stowage: Stowage) -> None:
    def resume(tackle: Tackle) -> None:
        try:
            member = Member.restore(tackle.crypto, stowage.pages())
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
            stowage.wipe()
            return
        gathering = Gathering(app, tackle, boxes, member, stowage)
        gathering.open()
        if member.lobby.others(member.id) and not gathering.connection.gone:
            gathering.doorway.come_back()

    with_tackle(app, resume)
