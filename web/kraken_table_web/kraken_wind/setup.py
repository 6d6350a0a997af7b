"""Setting up: the crew, who of them sails, and whether later players get a head start."""

from functools import partial

from htpy import Node, button, div, h2, p, span

from kraken_table.kraken_wind.game import RULES
from kraken_table.kraken_wind.setup import FAIR_START_FROM, PLAYERS
from kraken_table_web.app import App, Screen
from kraken_table_web.crew_screen import CrewScreen, levels
from kraken_table_web.language import _, named
from kraken_table_web.linking.gathering import Gathering
from kraken_table_web.sitting import deal
from kraken_table_web.ui import Page, Ui, art
from kraken_table_web.widgets import actions, option, title_bar

from .pieces import ship_art
from .reference import open_rules, teach
from .screen import embark


def begin(app: App) -> None:
    def choose(names: list[str]) -> None:
        app.go(Choices(app, names))

    app.go(CrewScreen(app, PLAYERS, choose, partial(open_rules, app), may_sit_out=True, bots=True))


def host(gathering: Gathering) -> None:
    gathering.app.go(Choices(gathering.app, gathering.players, gathering))


class Choices(Screen):
    def __init__(self, app: App, names: list[str], gathering: Gathering | None = None) -> None:
        self._app = app
        self._gathering = gathering
        self._names = names
        last = app.shelf.crew.choices.get(RULES.name)
        self._sailing = set(range(min(len(names), PLAYERS[-1])))
        self._fair_start = bool(last and last.get("fair_start"))
        self._teach = last is None

    @property
    def _crew(self) -> list[str]:
        return [self._names[place] for place in sorted(self._sailing)]

    def back(self) -> None:
        if self._gathering:
            self._gathering.to_lobby()
        else:
            begin(self._app)

    def page(self, ui: Ui) -> Page:
        def switch(name: str, icon: str, text: tuple[str, str], field: str) -> Node:
            on = getattr(self, field)
            flip = partial(setattr, self, field, not on)
            return option(ui, name, icon, text, flip, on=on, role="switch")

        count = len(self._sailing)
        fair = _("The third and fourth to play start with 1 gold, the fifth and sixth with 2.")
        if count >= FAIR_START_FROM:
            fair += " " + _("Suggested for a fleet this size.")
        lesson = _("Teach the table"), _("One minute, in pictures, before the first roll.")
        too_few = _("It takes two to play.") if count < PLAYERS[0] else None
        if not too_few and not self._gathering and all(levels(self._app, self._crew)):
            too_few = _("Bots need somebody to play with. Add a player.")
        crowded = len(self._names) > PLAYERS[-1]
        body = [
            title_bar(ui, _("The fleet"), self.back, partial(open_rules, self._app)),
            div(".scroll")[
                not self._gathering
                and p(".lead")[
                    _("There are six ships. Tap a name to sit out, or to sail.")
                    if crowded
                    else _("These are your ships. Tap a name to sit this game out.")
                ],
                not self._gathering
                and div(".picks.two")[
                    (self._berth(ui, place) for place in range(len(self._names)))
                ],
                h2[_("Before you sail")],
                div(".rows")[
                    (count > PLAYERS[0] or bool(self._gathering))
                    and switch("fair-start", "wind-coin", (_("Fair start"), fair), "_fair_start"),
                    not self._gathering and switch("teach", "help", lesson, "_teach"),
                ],
            ],
            actions(ui.main(_("Cast off"), self._cast_off, too_few)),
        ]
        return Page("wind-choices", "form", body)

    def _berth(self, ui: Ui, place: int) -> Node:
        sails = place in self._sailing
        full = not sails and len(self._sailing) == PLAYERS[-1]
        why_not = _("All six ships are taken. Tap somebody to sit out first.") if full else None
        flip = partial(self._sailing.symmetric_difference_update, {place})
        return button(
            ".wind-berth", ui.tap(f"berth-{place}", flip, why_not), aria_pressed=str(sails).lower()
        )[
            ship_art(sorted(self._sailing).index(place)) if sails else art("off-duty"),
            span(".who")[named(self._names[place])],
        ]

    def _cast_off(self) -> None:
        app = self._app
        app.shelf.crew.choices[RULES.name] = options = {"fair_start": self._fair_start}
        app.shelf.keep_crew()
        if self._gathering:
            self._gathering.start(RULES.name, options)
            return
        saved = deal(RULES, self._crew, options, {}, levels(app, self._crew))
        app.shelf.keep_game(saved)
        embark(app, saved)
        if self._teach:
            teach(app)
