"""The first screen: a new game, the saved ones, and whether the phone is ready for sea."""

from functools import partial

from htpy import Node, div, footer, h2, header, p, span, ul

from .app import App, Screen
from .games import BOXES
from .harbour import sea_mark
from .language import _
from .linking.gangway import Gangway
from .preferences import about, settings
from .saved_games import history, unfinished
from .ui import Page, Ui, art
from .widgets import heading


class Home(Screen):
    def __init__(self, app: App) -> None:
        self._app = app

    def back(self) -> None:
        """There is nowhere further back to go."""

    def page(self, ui: Ui) -> Page:
        app = self._app
        rows = unfinished(ui, app)
        boxes = (
            div(".box")[
                ui.button(
                    f"play-{name}",
                    [box.title, span(".how")[box.blurb()]],
                    partial(box.set_up, app),
                    "" if place else "brass",
                ),
                ui.icon_button(
                    f"rules-{name}",
                    "help",
                    _("Rules of {game}").format(game=box.title),
                    partial(box.rules, app),
                ),
            ]
            for place, (name, box) in enumerate(BOXES.items())
        )
        body = [
            header(".bar")[
                ui.icon_button(
                    "history", "history", _("History"), partial(app.open, partial(history, app))
                ),
                ui.icon_button(
                    "settings", "settings", _("Settings"), partial(app.open, partial(settings, app))
                ),
            ],
            div(".scroll")[
                art("hero", "hero"),
                heading("Kraken Table"),
                p(".tagline")[_("Games for the high seas, with no network.")],
                sea_mark(ui, app),
                bool(rows) and [h2[_("Carry on")], ul(".rows")[rows]],
                ui.button(
                    "about", _("An unofficial fan project"), partial(app.open, about), "link"
                ),
            ],
            footer(".actions.boxes")[boxes, self._phones(ui)],
        ]
        return Page("home", "home crowded" if rows else "home", body)

    def _phones(self, ui: Ui) -> Node:
        app, fetch = self._app, self._app.fetch_tackle
        if fetch is None:
            return None
        label = [art("phones"), _("A phone each"), span(".how")[_("Host a table, or join one")]]
        return div(".box")[ui.button("phones", label, lambda: app.go(Gangway(app, BOXES, fetch)))]
