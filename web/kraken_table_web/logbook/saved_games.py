"""A saved game in a list: opening it, saving it as a file, and deleting it."""

from collections.abc import Callable, Sequence
from functools import partial

from htpy import Node, button, div, li, p, span
from markupsafe import Markup

from kraken_table.core.errors import BadRecord
from kraken_table_web.app import App
from kraken_table_web.games import GAME_ENTRIES
from kraken_table_web.play.exporting import export_row
from kraken_table_web.ports.device import StoreError
from kraken_table_web.storage.formats import SavedGame
from kraken_table_web.storage.summary import Summary
from kraken_table_web.text.language import _, listed, named, say
from kraken_table_web.text.refusals import details, in_words
from kraken_table_web.ui.drawing import Handler, Sheet, Ui, art
from kraken_table_web.ui.widgets import deletion, row, row_text

from . import words


def resume(app: App, saved: SavedGame) -> None:
    if game_entry := GAME_ENTRIES.get(saved.table.terms.game):
        try:
            game_entry.screen.resume(app, saved)
        except BadRecord as error:
            _refuse(app, in_words(error))
        except Exception as fault:
            app.report_crash(fault)
    else:
        _refuse(app, _("this version of the app does not have it"))


def _refuse(app: App, cause: str) -> None:
    app.toast(_("That game cannot be opened: {cause}.").format(cause=cause))


def _with_game(app: App, id_: str, then: Callable[[SavedGame], None]) -> None:
    """A finished game has to be read first."""
    place = app.screen, app.sheet

    async def fetch() -> None:
        try:
            saved = await app.storage.fetch(id_)
        except BadRecord as error:
            _refuse(app, in_words(error))  # the home screen lists it now
        except StoreError:
            _refuse(app, _("the browser would not read it"))
        else:
            if (app.screen, app.sheet) == place:
                then(saved)
        app.refresh()

    if id_ in app.storage.games:
        then(app.storage.games[id_])
    else:
        app.spawn(fetch())


def unfinished(ui: Ui, app: App) -> list[Node]:
    games = sorted(app.storage.games.values(), key=lambda it: -it.saved_at)
    return [
        *(_unfinished(ui, app, it) for it in games if it.winners is None),
        *(_unreadable(ui, app, key, cause) for key, cause in app.storage.unreadable.items()),
    ]


def _unfinished(ui: Ui, app: App, saved: SavedGame) -> Node:
    game = Summary.of(saved)
    told = crew = listed(seat_names(game, game.names))
    if saved.round:  # an assistant may count no rounds
        told = say(_("Round {number}: {crew}"), number=saved.round, crew=crew)
    return game_row(ui, saved.id, game, art("sail"), told, ways_in(app, saved.id))


def seat_names(game: Summary, names: Sequence[str]) -> list[Markup]:
    return [
        say(_("{name}’s bot"), name=named(name)) if seat in game.vacated else named(name)
        for seat, name in enumerate(names)
    ]


def ways_in(app: App, id_: str) -> tuple[Handler, Handler]:
    """To open a game that is on this phone, and to save or delete it."""

    def more(saved: SavedGame) -> None:
        app.open(partial(_more, app, saved))

    return partial(_with_game, app, id_, partial(resume, app)), partial(_with_game, app, id_, more)


def game_row(
    ui: Ui, id_: str, game: Summary, mark: Node, told: Node, ways: tuple[Handler, Handler]
) -> Node:
    if game.branch:
        told = say(_("Branch · {summary}"), summary=told)
    heading = [words.title(game.game), span(".fine")[words.moment(game.saved_at)]]
    return li(".saved")[
        button(".row", ui.tap(f"resume-{id_}", ways[0]))[
            mark, row_text(heading, told, ".fine.one-line")
        ],
        ui.icon_button(f"more-{id_}", "more", _("Save or delete"), ways[1]),
    ]


def _more(app: App, saved: SavedGame, ui: Ui) -> Sheet:
    delete = deleting(app, partial(app.storage.forget_game, saved))
    rows = [export_row(ui, app, saved), row(ui, "delete", "trash", _("Delete"), delete)]
    return Sheet(words.title(saved.table.terms.game), div(".rows")[rows])


def _unreadable(ui: Ui, app: App, key: str, cause: BadRecord) -> Node:
    delete = deleting(app, partial(app.storage.forget_unreadable, key), details(cause))
    why = _("The cause: {cause}.").format(cause=in_words(cause))
    return li(".saved")[
        div(".row")[art("warning"), row_text(_("Cannot be opened"), why)],
        ui.icon_button(f"delete-{key}", "trash", _("Delete"), delete),
    ]


def deleting(app: App, forget: Handler, note: Node = None) -> Handler:
    warning = [p[_("It will be gone from this phone for good.")], note]
    return partial(app.open, partial(deletion, _("Delete this game?"), warning, forget, app.close))
