"""Setting up the assistant: the crew, then its parts and the map."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import partial

from htpy import div

from kraken_table.feed_the_kraken.assistant.game import RULES
from kraken_table.feed_the_kraken.assistant.options import DEALT, ENTERED
from kraken_table.feed_the_kraken.pieces import Journey
from kraken_table.feed_the_kraken.setup import LONG_JOURNEY_FROM, usual_journey
from kraken_table_web.app import App, Screen
from kraken_table_web.play.session import Lobby, deal
from kraken_table_web.setup.crew import CrewScreen
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Handler, Page, Ui
from kraken_table_web.ui.widgets import Field, actions, radio_group, title_bar

from ..learn.reference import open_rules
from .screen import AssistantScreen

_Start = Callable[[dict[str, object]], None]  # given the options


def begin(app: App, back: Handler, *, keeper: bool) -> None:
    def choose(names: list[str]) -> None:
        again = partial(begin, app, back, keeper=keeper)
        app.go(Choices(app, len(names), again, partial(_cast_off, app, names), keeper=keeper))

    app.go(CrewScreen(app, RULES.seats, choose, partial(open_rules, app), back=back))


def host(lobby: Lobby) -> None:
    app, start = lobby.app, partial(lobby.start, RULES.name)
    app.go(Choices(app, len(lobby.players), lobby.to_lobby, start, keeper=True))


def _cast_off(app: App, names: list[str], options: dict[str, object]) -> None:
    saved = deal(RULES, names, options, {})
    saved.round = 0
    AssistantScreen.begin(app, saved)


@dataclass
class _Options:
    keeper: bool
    chips: str
    tracker: bool
    journey: str


class Choices(Screen):
    def __init__(
        self, app: App, players: int, back: Handler, start: _Start, *, keeper: bool
    ) -> None:
        self._app, self._players, self._back, self._start = app, players, back, start
        self._options = _Options(keeper, DEALT, not keeper, usual_journey(players).value)

    def back(self) -> None:
        self._back()

    def page(self, ui: Ui) -> Page:
        options, field = self._options, partial(Field, ui, self._options)
        keeper = _("Keeper of secrets"), _("Sides, searches and rituals.")
        tracker = _("Tracker"), _("Ship, signs, Drunk and shuffles.")
        dealt = _("The app deals"), _("Leave the bags in the box.")
        entered = _("Our own chips"), _("Each enters theirs unseen.")
        quick = _("Quick journey"), _("19 cards.")
        long = _("Long journey"), _("23 cards, and a supply line.")
        too_few = _("Takes 7 or more.") if self._players < LONG_JOURNEY_FROM else None
        parts = field("keeper").switch("lock", *keeper), field("tracker").switch("sail", *tracker)
        chips = [
            field("chips").radio(DEALT, DEALT, "phone", *dealt),
            field("chips").radio(ENTERED, ENTERED, "eye-shut", *entered),
        ]
        maps = [
            field("journey").radio("quick", Journey.QUICK.value, "sail", *quick),
            field("journey").radio("long", Journey.LONG.value, "supply", *long, too_few),
        ]
        idle = not (options.keeper or options.tracker)
        why_not = _("Switch on the keeper, the tracker or both.") if idle else None
        body = [
            title_bar(ui, _("The assistant"), self.back, partial(open_rules, self._app)),
            div(".scroll")[
                div(".rows")[parts],
                options.keeper and radio_group("sides", _("The sides"), chips),
                options.tracker and radio_group("map", _("The map on the table"), maps),
            ],
            actions(ui.main(_("Cast off"), lambda: self._start(asdict(options)), why_not)),
        ]
        return Page("assistant-choices", "form", body)
