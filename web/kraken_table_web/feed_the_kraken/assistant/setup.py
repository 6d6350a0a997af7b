"""Setting up the assistant: the crew, then its parts and the map."""

from collections.abc import Callable
from functools import partial

from htpy import Node, div, h2

from kraken_table.feed_the_kraken.assistant.game import RULES
from kraken_table.feed_the_kraken.assistant.options import DEALT, ENTERED
from kraken_table.feed_the_kraken.pieces import Journey
from kraken_table.feed_the_kraken.setup import LONG_JOURNEY_FROM, usual_journey
from kraken_table_web.app import App, Screen
from kraken_table_web.crew_screen import CrewScreen
from kraken_table_web.language import _
from kraken_table_web.linking.gathering import Gathering
from kraken_table_web.sitting import deal
from kraken_table_web.ui import Handler, Page, Ui
from kraken_table_web.widgets import actions, option, title_bar

from ..reference import open_rules
from ..setup import SEATS
from .screen import embark


def begin(app: App, back: Handler, *, keeper: bool) -> None:
    def choose(names: list[str]) -> None:
        again = partial(begin, app, back, keeper=keeper)
        app.go(Choices(app, len(names), again, partial(_cast_off, app, names), keeper=keeper))

    app.go(_Crew(app, choose, back))


def host(gathering: Gathering) -> None:
    app, start = gathering.app, partial(gathering.start, RULES.name)
    app.go(Choices(app, len(gathering.players), gathering.to_lobby, start, keeper=True))


def _cast_off(app: App, names: list[str], options: dict[str, object]) -> None:
    saved = deal(RULES, names, options, {})
    saved.round = 0
    app.shelf.keep_game(saved)
    embark(app, saved)


class _Crew(CrewScreen):
    def __init__(self, app: App, then: Callable[[list[str]], None], back: Handler) -> None:
        super().__init__(app, SEATS, then, partial(open_rules, app))
        self._back = back

    def back(self) -> None:
        super().back()
        self._back()


class Choices(Screen):
    def __init__(
        self,
        app: App,
        players: int,
        back: Handler,
        start: Callable[[dict[str, object]], None],
        *,
        keeper: bool,
    ) -> None:
        self._app, self._players, self._back, self._start = app, players, back, start
        self._options: dict[str, object] = {
            "keeper": keeper,
            "chips": DEALT,
            "tracker": not keeper,
            "journey": usual_journey(players).value,
        }

    def back(self) -> None:
        self._back()

    def page(self, ui: Ui) -> Page:
        options = self._options

        def switch(part: str, icon: str, *text: str) -> Node:
            flip = partial(options.update, {part: not options[part]})
            on = bool(options[part])
            return option(ui, part, icon, (text[0], text[1]), flip, on=on, role="switch")

        def radio(key: str, value: str, icon: str, *text: str, why_not: str | None = None) -> Node:
            choose, on = partial(options.update, {key: value}), options[key] == value
            return option(ui, value, icon, (text[0], text[1]), choose, on=on, why_not=why_not)

        def group(name: str, title: str, *radios: Node) -> Node:
            return [
                h2(id=name)[title],
                div(".rows", role="radiogroup", aria_labelledby=name)[radios],
            ]

        too_few = _("Takes 7 or more.") if self._players < LONG_JOURNEY_FROM else None
        parts = div(".rows")[
            switch("keeper", "lock", _("Keeper of secrets"), _("Sides, searches and rituals.")),
            switch("tracker", "sail", _("Tracker"), _("Ship, signs, Drunk and shuffles.")),
        ]
        chips = group(
            "sides",
            _("The sides"),
            radio("chips", DEALT, "phone", _("The app deals"), _("Leave the bags in the box.")),
            radio(
                "chips", ENTERED, "eye-shut", _("Our own chips"), _("Each enters theirs unseen.")
            ),
        )
        maps = group(
            "map",
            _("The map on the table"),
            radio("journey", Journey.QUICK.value, "sail", _("Quick journey"), _("19 cards.")),
            radio(
                "journey",
                Journey.LONG.value,
                "supply",
                _("Long journey"),
                _("23 cards, and a supply line."),
                why_not=too_few,
            ),
        )
        idle = not (options["keeper"] or options["tracker"])
        why_not = _("Switch on the keeper, the tracker or both.") if idle else None
        body = [
            title_bar(ui, _("The assistant"), self.back, partial(open_rules, self._app)),
            div(".scroll")[
                parts, bool(options["keeper"]) and chips, bool(options["tracker"]) and maps
            ],
            actions(ui.main(_("Cast off"), partial(self._start, options), why_not)),
        ]
        return Page("assistant-choices", "form", body)
