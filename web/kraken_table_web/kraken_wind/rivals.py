"""The bots that somebody alone plays against: how many, and how good."""

from functools import partial

from htpy import Node, button, div, h3, span

from kraken_table.kraken_wind.game import RULES
from kraken_table.kraken_wind.setup import FAIR_START_FROM, PLAYERS
from kraken_table_web import names
from kraken_table_web.app import App
from kraken_table_web.bot_crew import LEVELS, free_name, level_name
from kraken_table_web.language import _
from kraken_table_web.sitting import deal
from kraken_table_web.stored import SavedGame
from kraken_table_web.ui import Handler, Sheet, Ui
from kraken_table_web.widgets import option

from .guide import LESSONS, lessons

SOLO = "solo"  # among a game's customs

_CHOICES = f"{RULES.name}/solo"
_COUNTS = range(1, PLAYERS[-1])


class Rivals:
    """As last chosen on this phone. The first game is a guided one."""

    def __init__(self, app: App) -> None:
        self._app = app
        last = app.shelf.crew.choices.get(_CHOICES, {})
        self._count = next((count for count in _COUNTS if count == last.get("rivals")), 2)
        self._level = next((level for level in LEVELS if level == last.get("level")), LEVELS[0])
        self.guided = not last

    def deal(self) -> SavedGame:
        shelf = self._app.shelf
        shelf.crew.choices[_CHOICES] = {"rivals": self._count, "level": self._level}
        shelf.keep_crew()
        known = filter(None, map(names.tidy, shelf.crew.names))
        crew = [next(known, _("Skipper"))[: names.MAX_NAME]]
        for _rival in range(self._count):
            crew.append(free_name(crew))
        options = {"fair_start": len(crew) >= FAIR_START_FROM}
        customs = {SOLO: True, LESSONS: [lesson.name for lesson in lessons() if self.guided]}
        saved = deal(RULES, crew, options, customs, ["", *[self._level] * self._count])
        shelf.keep_game(saved)
        return saved

    def sheet(self, start: Handler, ui: Ui) -> Sheet:
        def count(number: int) -> Node:
            control = ui.tap(f"rivals-{number}", partial(setattr, self, "_count", number))
            chosen = str(number == self._count).lower()
            return button(".wind-pick", control, aria_pressed=chosen)[span(".wind-figure")[number]]

        def level(name: str, text: str) -> Node:
            choose = partial(setattr, self, "_level", name)
            told = level_name(name), text
            return option(ui, f"level-{name}", "bot", told, choose, on=name == self._level)

        guide = _("Guide me"), _("Lessons as you go, and hints until your first sale.")
        flip = partial(setattr, self, "guided", not self.guided)
        body = [
            h3(id="how-many")[_("How many?")],
            div(".wind-counts", role="group", aria_labelledby="how-many")[map(count, _COUNTS)],
            h3(id="how-good")[_("How good?")],
            div(".rows")[
                div(".rows", role="radiogroup", aria_labelledby="how-good")[
                    level("easy", _("Makes for the nearest profit, and never dodges.")),
                    level("hard", _("Plans its route, races you for goods, and dodges.")),
                ],
                option(ui, "guide", "hint", guide, flip, on=self.guided, role="switch"),
            ],
        ]
        return Sheet(_("Your rivals"), body, ui.main(_("Start a new game"), start))
