"""What the app can do beside a real Feed the Kraken."""

from functools import partial

from htpy import Node, button, div, p

from kraken_table_web.app import App, Screen
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Handler, Page, Ui, art
from kraken_table_web.ui.widgets import row_text, title_bar

from ..learn.reference import open_rules
from ..narrator import screen as narrator
from . import checklist, setup


def begin(app: App) -> None:
    app.go(Menu(app))


class Menu(Screen):
    def __init__(self, app: App) -> None:
        self._app = app

    def back(self) -> None:
        self._app.leave_set_up()

    def page(self, ui: Ui) -> Page:
        app, here = self._app, partial(self._app.go, self)

        def part(name: str, plate: str, title: str, text: str, go: Handler) -> Node:
            return button(".row.part", ui.tap(name, go))[
                art(f"plate-{plate}", "plate"),
                row_text(title, text),
            ]

        parts = [
            part(
                "checklist",
                "armed",
                _("Set-up checklist"),
                _("The chips, signs, tokens and cards for your crew and map."),
                partial(checklist.begin, app, here),
            ),
            part(
                "narrator",
                "mermaid",
                _("Narrator"),
                _("Calls the gathering and the rituals while all eyes are shut."),
                partial(narrator.begin, app, here),
            ),
            part(
                "keeper",
                "cult-leader",
                _("Keeper of secrets"),
                _("Knows the sides, and runs searches and rituals with eyes open."),
                partial(setup.begin, app, here, keeper=True),
            ),
            part(
                "tracker",
                "telescope",
                # Translators: The part of the assistant that follows the ship, the signs and the
                # cards.
                _("Tracker"),
                _("Four taps a round. Says what is due, who rests and when to shuffle."),
                partial(setup.begin, app, here, keeper=False),
            ),
        ]
        linked = _("The keeper and the tracker also work with a phone each: host a table first.")
        body = [
            title_bar(ui, _("Beside the board"), self.back, partial(open_rules, app)),
            div(".scroll")[
                div(".rows")[parts], app.fetch_link_ports and p(".fine.footnote")[linked]
            ],
        ]
        return Page("assistant-menu", "form", body)
