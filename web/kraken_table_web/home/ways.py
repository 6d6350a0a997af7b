"""The ways to play, and the question that follows most of them: which game?"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from htpy import Node, button, div, li, p, span, ul

from kraken_table_web.app import App, Screen
from kraken_table_web.games import GAME_ENTRIES
from kraken_table_web.linking.opening.host_or_join import HostOrJoin
from kraken_table_web.play.game_entry import GameEntry
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Page, Ui, art
from kraken_table_web.ui.widgets import row_text, title_bar

Start = Callable[[App], None]


@dataclass(frozen=True, slots=True)
class Way:
    title: str
    line: str
    picture: tuple[str, ...]  # drawings, side by side
    lead: str = ""  # above its games
    start: Callable[[GameEntry], Start | None] | None = None  # without it, a lobby picks the game
    prefix: str = "play"  # of its games' controls

    def begin(self, app: App) -> None:
        if self.start:
            app.go(WhichGame(app, self))
        elif app.fetch_link_ports:
            app.go(HostOrJoin(app, GAME_ENTRIES, app.fetch_link_ports))

    def games(self) -> dict[str, Start]:
        starts = {name: self.start and self.start(entry) for name, entry in GAME_ENTRIES.items()}
        return {name: start for name, start in starts.items() if start}


def ways(app: App) -> dict[str, Way]:
    """By the names of their controls."""
    found = {
        "one-phone": Way(
            _("One phone"),
            _("Pass it round the table"),
            ("face-3", "way-phone", "face-0"),
            _("Everybody shares this phone. Bots can take the empty seats."),
            lambda entry: None if entry.assistant else entry.set_up,
        ),
        "phones": Way(
            _("A phone each"),
            _("Join or host a table, or show it on a TV"),
            ("way-phone", "way-tv", "way-phone"),
        ),
        "solo": Way(
            _("Solo"),
            _("Learn or practise with bots"),
            ("bot-face-0", "face-7", "bot-face-3"),
            _("You play against bots, and the game starts at once."),
            lambda entry: entry.solo,
            "solo",
        ),
        "assistant": Way(
            _("Real board"),
            _("You have the box, and the app assists"),
            ("card-back", "wind-port", "wind-die-5"),
            _("Keep the cardboard on the table. The app takes over the awkward parts."),
            lambda entry: entry.set_up if entry.assistant else None,
        ),
    }
    return {name: way for name, way in found.items() if way.start or app.fetch_link_ports}


class WhichGame(Screen):
    def __init__(self, app: App, way: Way) -> None:
        self._app, self._way = app, way

    def back(self) -> None:
        self._app.go_home()

    def page(self, ui: Ui) -> Page:
        boxes = [self._box(ui, name, start) for name, start in self._way.games().items()]
        body = [
            title_bar(ui, _("Which game?"), self.back),
            div(".scroll")[p(".lead")[self._way.lead], ul(".shelf")[boxes]],
        ]
        return Page("which-game", "which-game", body)

    def _box(self, ui: Ui, name: str, start: Start) -> Node:
        entry, choose = GAME_ENTRIES[name], partial(self._choose, start)
        rules = ui.tap(f"rules-{name}", partial(entry.rules, self._app))
        of_what = _("Rules of {game}").format(game=entry.title)
        return li[
            button(".game-box", ui.tap(f"{self._way.prefix}-{name}", choose))[
                span(".lid")[art(entry.cover, "lid-art")],
                row_text(entry.title, entry.blurb()),
            ],
            button(".game-rules", rules, aria_label=of_what)[art("help"), _("Rules")],
        ]

    def _choose(self, start: Start) -> None:
        self._app.last_question = self
        start(self._app)
