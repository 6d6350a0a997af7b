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
from kraken_table_web.text.language import _, named, pgettext, say
from kraken_table_web.text.refusals import in_words
from kraken_table_web.ui.drawing import Handler, Sheet, Ui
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
        _refuse(app, pgettext("cause", "this version of the app does not have it"))


def _refuse(app: App, cause: str) -> None:
    # Translators: {cause} is a clause from the context “cause”, with no full stop.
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
            _refuse(app, pgettext("cause", "the browser would not read it"))
        else:
            if (app.screen, app.sheet) == place:
                then(saved)
        app.refresh()

    if id_ in app.storage.games:
        then(app.storage.games[id_])
    else:
        app.spawn(fetch())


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


def marked_if_a_branch(game: Summary, told: Node) -> Node:
    # Translators: A branch is a game that was split off, and finished on one phone.
    return say(_("Branch · {summary}"), summary=told) if game.branch else told


def game_row(
    ui: Ui, app: App, id_: str, game: Summary, mark: Node, told: Node, ways: tuple[Handler, Handler]
) -> Node:
    heading = [words.title(game.game), span(".fine")[app.device.write_moment(game.saved_at)]]
    return li(".saved")[
        button(".row", ui.tap(f"resume-{id_}", ways[0]))[
            mark, row_text(heading, marked_if_a_branch(game, told), ".fine.one-line")
        ],
        ui.icon_button(f"more-{id_}", "more", _("Save or delete"), ways[1]),
    ]


def _more(app: App, saved: SavedGame, ui: Ui) -> Sheet:
    delete = deleting(app, partial(app.storage.forget_game, saved))
    rows = [export_row(ui, app, saved), row(ui, "delete", "trash", _("Delete"), delete)]
    return Sheet(words.title(saved.table.terms.game), div(".rows")[rows])


def deleting(app: App, forget: Handler, note: Node = None) -> Handler:
    warning = [p[_("It will be gone from this phone for good.")], note]
    return partial(app.open, partial(deletion, _("Delete this game?"), warning, forget, app.close))
