"""The first screen: a new game, the saved ones, and whether the phone is ready for sea."""

from functools import partial

from htpy import Node, button, div, footer, h2, header, p, span, ul

from kraken_table_web.app import App, Screen
from kraken_table_web.games import GAME_ENTRIES
from kraken_table_web.linking.opening.host_or_join import HostOrJoin
from kraken_table_web.linking.opening.resume import table_rows
from kraken_table_web.logbook.saved_games import unfinished
from kraken_table_web.play.game_entry import GameEntry
from kraken_table_web.setup.settings import about, settings
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Page, Sheet, Ui, art
from kraken_table_web.ui.widgets import dead_end, heading, row, row_text

from .checkup import screen as checkup
from .importing import choose_file
from .offline_status import offline_mark


class Home(Screen):
    def __init__(self, app: App) -> None:
        self._app = app

    def back(self) -> None:
        """There is nowhere further back to go."""

    def page(self, ui: Ui) -> Page:
        app = self._app
        rows = [*table_rows(ui, app, GAME_ENTRIES), *unfinished(ui, app)]
        open_settings = partial(app.open, self._settings)
        open_logbook = partial(app.routes.logbook, app, "games")
        body = [
            header(".bar")[
                ui.icon_button("history", "trophy", _("Logbook"), open_logbook),
                ui.icon_button("settings", "settings", _("Settings"), open_settings),
            ],
            div(".scroll")[
                art("hero", "hero"),
                heading("Kraken Table"),
                p(".tagline")[_("Games for the high seas, with no network.")],
                offline_mark(ui, app),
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
        check = partial(checkup.begin, self._app)
        return settings(self._app, ui, row(ui, "checkup", "check", _("Check this phone"), check))

    def _box(self, ui: Ui, name: str, entry: GameEntry, look: str) -> Node:
        app, label = self._app, [entry.title, span(".how")[entry.blurb()]]
        solo = entry.solo and ui.tap(f"solo-{name}", partial(entry.solo, app))
        alone = _("Solo: {game}").format(game=entry.title)
        rules = _("Rules of {game}").format(game=entry.title)
        return div(".box")[
            ui.button(f"play-{name}", label, partial(entry.set_up, app), look),
            button(".button.tile", solo, aria_label=alone)[span[art("solo"), _("Solo")]]
            if solo
            else None,
            ui.icon_button(f"rules-{name}", "help", rules, partial(entry.rules, app)),
        ]

    def _games(self, ui: Ui) -> Node:
        whole = (game for game in GAME_ENTRIES.items() if not game[1].assistant)
        return [self._box(ui, *game, "" if place else "brass") for place, game in enumerate(whole)]

    def _ways(self, ui: Ui) -> Node:
        app, fetch = self._app, self._app.fetch_link_ports
        phones = [_("A phone each"), span(".how")[_("Host a table, or join one")]]
        beside = [_("Real board"), span(".how")[_("The app assists")]]
        return div(".box")[
            fetch
            and ui.button("phones", phones, lambda: app.go(HostOrJoin(app, GAME_ENTRIES, fetch))),
            ui.button("assistant", beside, partial(app.open, self._assistants)),
        ]

    def _assistants(self, ui: Ui) -> Sheet:
        rows = (
            button(".row", ui.tap(f"play-{name}", partial(game_entry.set_up, self._app)))[
                row_text(game_entry.title, game_entry.blurb()), art("forward")
            ]
            for name, game_entry in GAME_ENTRIES.items()
            if game_entry.assistant
        )
        lead = _("Keep the cardboard on the table. The app takes over the awkward parts.")
        return Sheet(_("Beside the real board"), [p(".lead")[lead], div(".rows")[rows]])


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
