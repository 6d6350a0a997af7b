"""The lists of saved games: those to resume, and the history of finished ones."""

import time
from functools import partial

from htpy import Node, button, div, li, p, span, ul

from kraken_table.core.errors import BadRecord

from .app import App
from .exporting import export_row
from .games import BOXES
from .language import _, listed, named, say
from .refusals import details, in_words
from .stored import SavedGame
from .ui import Handler, Sheet, Ui, art
from .widgets import row


def resume(app: App, saved: SavedGame) -> None:
    refusal = _("That game cannot be opened: {cause}.")
    if box := BOXES.get(saved.table.terms.game):
        try:
            box.resume(app, saved)
        except BadRecord as error:
            app.toast(refusal.format(cause=in_words(error)))
        except Exception as fault:
            app.run_aground(fault)
    else:
        app.toast(refusal.format(cause=_("this version of the app does not have it")))


def _newest_first(app: App, *, over: bool) -> list[SavedGame]:
    games = (saved for saved in app.shelf.games.values() if saved.over is over)
    return sorted(games, key=lambda saved: -saved.saved_at)


def unfinished(ui: Ui, app: App) -> list[Node]:
    return [
        *(_saved(ui, app, saved) for saved in _newest_first(app, over=False)),
        *(_unreadable(ui, app, key, cause) for key, cause in app.shelf.unreadable.items()),
    ]


def history(app: App, ui: Ui) -> Sheet:
    rows = [_saved(ui, app, saved) for saved in _newest_first(app, over=True)]
    empty = p(".lead")[_("Finished games are kept here, each with its replay.")]
    return Sheet(_("History"), ul(".rows")[rows] if rows else empty)


def _saved(ui: Ui, app: App, saved: SavedGame) -> Node:
    names = saved.table.names
    if saved.winners is None:
        crew = listed(map(named, names))
        told = say(_("Round {number}: {crew}"), number=saved.round, crew=crew)
        told = told if saved.round else crew  # an assistant may count no rounds
    else:
        winners = listed(named(name) for seat, name in enumerate(names) if seat in saved.winners)
        told = say(_("Won by {winners}"), winners=winners or _("nobody"))
    if saved.branch_of:
        told = say(_("Branch · {summary}"), summary=told)
    at = time.localtime(saved.saved_at)
    month = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[at.tm_mon - 1]
    clock = time.strftime("%H:%M", at)
    when = _("{day} {month}, {time}").format(day=at.tm_mday, month=month, time=clock)
    return li(".saved")[
        button(".row", ui.tap(f"resume-{saved.id}", partial(resume, app, saved)))[
            art("trophy" if saved.over else "sail"),
            span(".row-text")[
                span(".row-title")[_title(saved), span(".fine")[when]],
                span(".fine.one-line")[told],
            ],
        ],
        ui.icon_button(
            f"more-{saved.id}",
            "more",
            _("Save or delete"),
            partial(app.open, partial(_more, app, saved)),
        ),
    ]


def _more(app: App, saved: SavedGame, ui: Ui) -> Sheet:
    delete = _deleting(app, partial(app.shelf.forget_game, saved))
    rows = [export_row(ui, app, saved), row(ui, "delete", "trash", _("Delete"), delete)]
    return Sheet(_title(saved), div(".rows")[rows])


def _title(saved: SavedGame) -> str:
    game = saved.table.terms.game
    return BOXES[game].full_title if game in BOXES else _("An unknown game")


def _unreadable(ui: Ui, app: App, key: str, cause: str) -> Node:
    delete = _deleting(app, partial(app.shelf.forget_unreadable, key), details(cause))
    why = _("The cause: {cause}.").format(cause=in_words(cause))
    return li(".saved")[
        div(".row")[
            art("warning"),
            span(".row-text")[span(".row-title")[_("Cannot be opened")], span(".fine")[why]],
        ],
        ui.icon_button(f"delete-{key}", "trash", _("Delete"), delete),
    ]


def _deleting(app: App, forget: Handler, note: Node = None) -> Handler:
    def delete() -> None:
        forget()
        app.close()

    def ask(ui: Ui) -> Sheet:
        warning = [p[_("It will be gone from this phone for good.")], note]
        return Sheet(
            _("Delete this game?"), warning, ui.hold("sure", _("Delete"), delete, "danger")
        )

    return partial(app.open, ask)
