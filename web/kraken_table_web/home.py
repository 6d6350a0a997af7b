"""The first screen: a new game, the saved ones, and whether the phone is ready for sea."""

import time
from functools import partial

from htpy import Node, button, div, h2, header, li, p, span, ul

from kraken_table.core.errors import BadRecord

from .app import App, Screen
from .games import BOXES
from .harbour import sea_mark
from .language import _, listed, named
from .preferences import about, settings
from .stored import SavedGame
from .ui import Handler, Page, Sheet, Ui, art
from .widgets import actions, heading


def resume(app: App, saved: SavedGame) -> None:
    box = BOXES.get(saved.table.terms.game)
    try:
        if box is None:
            raise BadRecord(_("this version does not have that game"))
        box.resume(app, saved)
    except BadRecord as error:
        app.toast(_("That game cannot be opened: {cause}.").format(cause=error))


class Home(Screen):
    def __init__(self, app: App) -> None:
        self._app = app

    def back(self) -> None:
        """There is nowhere further back to go."""

    def page(self, ui: Ui) -> Page:
        app, shelf = self._app, self._app.shelf
        (box,) = BOXES.values()
        games = sorted(shelf.games.values(), key=lambda saved: (saved.over, -saved.saved_at))
        rows = [
            *(self._saved(ui, saved) for saved in games),
            *(self._unreadable(ui, *item) for item in shelf.unreadable.items()),
        ]
        body = [
            header(".bar")[
                ui.icon_button("about", "help", _("About"), partial(app.open, about)),
                ui.icon_button(
                    "settings", "settings", _("Settings"), partial(app.open, partial(settings, app))
                ),
            ],
            div(".scroll")[
                art("hero", "hero"),
                heading("Kraken Table"),
                p(".tagline")[_("Hidden loyalties on the high seas. One phone, no network.")],
                sea_mark(ui, app),
                bool(rows) and [h2[_("Your voyages")], ul(".rows")[rows]],
            ],
            actions(
                ui.button("rules", _("Rules"), partial(box.rules, app), "narrow"),
                ui.main(_("Play {game}").format(game=box.title), partial(box.set_up, app)),
            ),
        ]
        return Page("home", "home crowded" if rows else "home", body)

    def _saved(self, ui: Ui, saved: SavedGame) -> Node:
        state = _("Finished") if saved.over else _("Resume round {number}")
        when = time.strftime("%d %b, %H:%M", time.localtime(saved.saved_at))
        forget = partial(self._app.shelf.forget_game, saved)
        return li(".saved")[
            button(".row", ui.tap(f"resume-{saved.id}", partial(resume, self._app, saved)))[
                art("check" if saved.over else "sail"),
                span(".row-text")[
                    span(".row-title")[state.format(number=saved.round), span(".fine")[when]],
                    span(".fine.one-line")[listed(map(named, saved.table.names or "?"))],
                ],
            ],
            self._bin(ui, saved.id, forget),
        ]

    def _unreadable(self, ui: Ui, key: str, cause: str) -> Node:
        return li(".saved")[
            div(".row")[
                art("warning"),
                span(".row-text")[span(".row-title")[_("Cannot be opened")], span(".fine")[cause]],
            ],
            self._bin(ui, key, partial(self._app.shelf.forget_unreadable, key)),
        ]

    def _bin(self, ui: Ui, key: str, forget: Handler) -> Node:
        app = self._app

        def delete() -> None:
            forget()
            app.close()

        def ask(ui: Ui) -> Sheet:
            warning = p[_("It will be gone from this phone for good.")]
            return Sheet(
                _("Delete this voyage?"), warning, ui.hold("sure", _("Delete"), delete, "danger")
            )

        return ui.icon_button(f"delete-{key}", "trash", _("Delete"), partial(app.open, ask))
