"""The first screen: a new game, the saved ones, and whether the phone is ready for sea."""

from collections.abc import Iterator
from functools import partial

from htpy import Node, button, div, footer, h2, header, p, span, ul

from .app import App, Screen
from .checkup import screen as checkup
from .games import BOXES
from .harbour import sea_mark
from .importing import choose_file
from .language import _
from .linking.gangway import Gangway
from .linking.returning import table_rows
from .preferences import about, settings
from .saved_games import history, unfinished
from .ui import Page, Sheet, Ui, art
from .widgets import heading, row


class Home(Screen):
    def __init__(self, app: App) -> None:
        self._app = app

    def back(self) -> None:
        """There is nowhere further back to go."""

    def page(self, ui: Ui) -> Page:
        app = self._app
        rows = [*table_rows(ui, app, BOXES), *unfinished(ui, app)]
        body = [
            header(".bar")[
                ui.icon_button(
                    "history", "history", _("History"), partial(app.open, partial(history, app))
                ),
                ui.icon_button(
                    "settings", "settings", _("Settings"), partial(app.open, self._settings)
                ),
            ],
            div(".scroll")[
                art("hero", "hero"),
                heading("Kraken Table"),
                p(".tagline")[_("Games for the high seas, with no network.")],
                sea_mark(ui, app),
                bool(rows) and [h2[_("Carry on")], ul(".rows")[rows]],
                div(".small-print")[
                    ui.button("import", _("Open a game file"), partial(choose_file, app), "link"),
                    ui.button(
                        "about", _("An unofficial fan project"), partial(app.open, about), "link"
                    ),
                ],
            ],
            footer(".actions.boxes")[self._games(ui), self._ways(ui)],
        ]
        return Page("home", "home crowded" if rows else "home", body)

    def _settings(self, ui: Ui) -> Sheet:
        # Only here, because the check takes the camera and a link.
        check = row(
            ui, "checkup", "check", _("Check this phone"), partial(checkup.begin, self._app)
        )
        return settings(self._app, ui, check)

    def _games(self, ui: Ui) -> Iterator[Node]:
        app = self._app
        whole = ((name, box) for name, box in BOXES.items() if not box.assistant)
        for place, (name, box) in enumerate(whole):
            label = [box.title, span(".how")[box.blurb()]]
            alone = _("Solo: {game}").format(game=box.title)
            rules = _("Rules of {game}").format(game=box.title)
            yield div(".box")[
                ui.button(
                    f"play-{name}", label, partial(box.set_up, app), "" if place else "brass"
                ),
                box.solo
                and button(
                    ".button.tile", ui.tap(f"solo-{name}", partial(box.solo, app)), aria_label=alone
                )[span[art("solo"), _("Solo")]],
                ui.icon_button(f"rules-{name}", "help", rules, partial(box.rules, app)),
            ]

    def _ways(self, ui: Ui) -> Node:
        app, fetch = self._app, self._app.fetch_tackle
        phones = [_("A phone each"), span(".how")[_("Host a table, or join one")]]
        beside = [_("Real board"), span(".how")[_("The app assists")]]
        return div(".box")[
            fetch and ui.button("phones", phones, lambda: app.go(Gangway(app, BOXES, fetch))),
            ui.button("assistant", beside, partial(app.open, self._assistants)),
        ]

    def _assistants(self, ui: Ui) -> Sheet:
        rows = (
            button(".row", ui.tap(f"play-{name}", partial(box.set_up, self._app)))[
                span(".row-text")[span(".row-title")[box.title], span(".fine")[box.blurb()]],
                art("forward"),
            ]
            for name, box in BOXES.items()
            if box.assistant
        )
        lead = _("Keep the cardboard on the table. The app takes over the awkward parts.")
        return Sheet(_("Beside the real board"), [p(".lead")[lead], div(".rows")[rows]])
