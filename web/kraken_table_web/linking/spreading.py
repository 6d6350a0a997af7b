"""From a game's menu to other phones."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from htpy import Node, div, p

from kraken_table.core.errors import BadOptions, BadRecord
from kraken_table.table.member import Member
from kraken_table_web.app import App
from kraken_table_web.language import _
from kraken_table_web.linked_sitting import LinkedSitting
from kraken_table_web.refusals import in_words
from kraken_table_web.sitting import Sitting
from kraken_table_web.stored import SavedGame
from kraken_table_web.ui import Sheet, Ui
from kraken_table_web.widgets import row

from . import phones_sheet
from .frame import Box, choice
from .gathering import Gathering
from .moving import Departure
from .ports import Tackle
from .returning import with_tackle
from .stowage import Stowage


def phones_row(ui: Ui, sitting: Sitting[Any]) -> Node:
    app = sitting.app
    if isinstance(sitting, LinkedSitting):
        sheet = partial(phones_sheet.sheet, sitting.gathering)
    elif app.fetch_tackle and not sitting.phone.sight().outcome:
        sheet = partial(_from_one_phone, app, sitting.saved)
    else:
        return None
    return row(ui, "phones", "phones", _("Phones"), partial(app.open, sheet))


def _from_one_phone(app: App, saved: SavedGame, ui: Ui) -> Sheet:
    def begin(way: Callable[[App, Tackle, Mapping[str, Box], SavedGame], None]) -> None:
        with_tackle(app, lambda tackle: way(app, tackle, app.boxes, saved))

    spread = (
        _("Spread to more phones"),
        _("Players pair their own, and take their seats with them. This one deals."),
    )
    move = _("Move to another phone"), _("If this one is running low. The whole game goes.")
    rows = [
        choice(ui, "spread", "phones", spread, partial(begin, _spread)),
        choice(ui, "move-out", "forward", move, partial(begin, _move)),
    ]
    lead = _("This game is on one phone. The others need the app, and the same Wi-Fi or hotspot.")
    return Sheet(_("Phones"), [p(".lead")[lead], div(".rows")[rows]])


def _move(app: App, tackle: Tackle, boxes: Mapping[str, Box], saved: SavedGame) -> None:
    Departure(app, tackle, boxes, saved).open()


def _spread(app: App, tackle: Tackle, boxes: Mapping[str, Box], saved: SavedGame) -> None:
    def let_go() -> None:
        if not stowage.failed:
            app.shelf.forget_game(saved)
            app.refresh()

    try:
        member = Member.spread(tackle.crypto, saved.table)
    except (BadRecord, BadOptions) as error:
        unfit = _("its players’ names are too long, or too alike")
        cause = unfit if isinstance(error, BadOptions) else in_words(error)
        app.toast(_("This game cannot spread: {cause}.").format(cause=cause))
        return
    stowage = Stowage(app)
    stowage.label.notes = replace(saved)
    gathering = Gathering(app, tackle, boxes, member, stowage)
    gathering.open()
    gathering.doorway.invite()
    stowage.then(let_go)
