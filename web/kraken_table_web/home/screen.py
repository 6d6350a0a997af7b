"""The first screen: the last thing played, and one question. No game adds a control to it."""

from functools import partial

from htpy import Node, button, div, h2, header, p, span

from kraken_table_web.app import App, Screen
from kraken_table_web.setup.settings import about, settings
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Page, Sheet, Ui, art
from kraken_table_web.ui.widgets import dead_end, heading, row, row_text

from .checkup import screen as checkup
from .inviting import Invitation
from .offline_status import offline_mark
from .saved import Saved, saved_sheet
from .ways import Way, ways


def open_shortcut(app: App, name: str) -> None:
    """Answer the first question, as "one-phone", "phones" or "solo". Any other name is ignored."""
    if way := ways(app).get(name):
        app.go_home()  # a game that was open is kept
        way.begin(app)


class Home(Screen):
    """It holds no secret, and nothing that goes stale while the app is closed."""

    def __init__(self, app: App) -> None:
        self._app = app

    def back(self) -> None:
        """There is nowhere further back to go."""

    def page(self, ui: Ui) -> Page:
        app, saved = self._app, Saved(self._app)
        open_settings = partial(app.open, self._settings)
        open_logbook = partial(app.routes.logbook, app, "games")
        bar = header(".bar")[
            ui.icon_button("history", "trophy", _("Logbook"), open_logbook),
            ui.icon_button("settings", "settings", _("Settings"), open_settings),
        ]
        masthead = div(".masthead")[
            div(".seascape")[art("hero", "hero")],
            heading("Kraken Table"),
            p(".tagline")[_("Games for the high seas, with no network.")],
            offline_mark(ui, app),
        ]
        choices = div(".first-question")[
            saved.unreadable(ui),
            saved.last_played(ui),
            h2(id="question")[_("How are you playing?")],
            div(".ways-to-play", role="group", aria_labelledby="question")[
                [self._way(ui, name, way) for name, way in ways(app).items()]
            ],
            self._small_print(ui, len(saved)),
        ]
        return Page("home", "home", [bar, div(".scroll")[masthead, choices]])

    def _way(self, ui: Ui, name: str, way: Way) -> Node:
        return button(".way-to-play", ui.tap(name, partial(way.begin, self._app)))[
            span(".vignette")[[art(it, it) for it in way.picture]], row_text(way.title, way.line)
        ]

    def _small_print(self, ui: Ui, saved: int) -> Node:
        app = self._app
        kept = _("Saved games ({count})").format(count=saved) if saved else _("Saved games")
        return div(".small-print")[
            ui.button("invite-crew", _("Invite the crew"), lambda: app.go(Invitation(app)), "link"),
            ui.button("saved", kept, partial(app.open, partial(saved_sheet, app)), "link"),
            ui.button("about", _("An unofficial fan project"), partial(app.open, about), "link"),
        ]

    def _settings(self, ui: Ui) -> Sheet:
        # Only here, because the check takes the camera and a link.
        check = partial(checkup.begin, self._app)
        return settings(self._app, ui, row(ui, "checkup", "check", _("Check this phone"), check))


class OtherTab(Screen):
    """What a second tab shows. Two that both played would overwrite each other's saves."""

    def __init__(self, app: App) -> None:
        self._app = app

    def back(self) -> None:
        """There is nowhere further back to go."""

    def page(self, ui: Ui) -> Page:
        told = _(
            "Only one tab plays at a time, so that no move is lost. Go back to the other one, or"
            " play here: your games come with you, and so does your place at a table."
        )
        take_over = ui.main(_("Play here instead"), self._app.device.take_over)
        return dead_end("other-tab", "lanterns", _("Already open in another tab"), told, take_over)
