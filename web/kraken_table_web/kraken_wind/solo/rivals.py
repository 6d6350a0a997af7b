"""The bots that somebody alone plays against: how many, and how good."""

from dataclasses import dataclass
from functools import partial

from htpy import Node, button, div, h3, span

from kraken_table.kraken_wind.game import RULES
from kraken_table.kraken_wind.setup import FAIR_START_FROM, PLAYERS
from kraken_table_web.app import App
from kraken_table_web.play import solo
from kraken_table_web.storage.formats import SavedGame
from kraken_table_web.storage.preferences import Remembered
from kraken_table_web.text.bots import LEVELS, level_name
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Handler, Sheet, Ui
from kraken_table_web.ui.widgets import Field, option, pressed

from ..learn.guide import lessons
from ..preferences import WindPreferences

_COUNTS = range(1, PLAYERS[-1])


@dataclass
class _Chosen(Remembered):
    key = f"{RULES.name}/solo"
    rivals: int = 2
    level: str = LEVELS[0]


class Rivals:
    """As last chosen on this phone. The first game is a guided one."""

    def __init__(self, app: App) -> None:
        self._app = app
        last = _Chosen.recall(app.storage)
        self._chosen = last if last.rivals in _COUNTS and last.level in LEVELS else _Chosen()
        self._name = solo.own_name(app)
        unbegun = solo.unbegun(app.storage, RULES.name)
        self.guided = not _Chosen.ever_chosen(app.storage) or any(
            WindPreferences.read(saved.preferences).hints_unasked for saved in unbegun
        )

    def deal(self) -> SavedGame:
        app, players = self._app, self._chosen.rivals + 1
        self._chosen.remember(app.storage)
        solo.keep_own_name(app, self._name)
        options = {"fair_start": players >= FAIR_START_FROM}
        saved = solo.deal_solo(app, RULES, self._chosen.level, players, options)
        WindPreferences(lessons=tuple(it.name for it in lessons() if self.guided)).keep_with(saved)
        solo.keep_solo(app.storage, saved)
        return saved

    def sheet(self, start: Handler, ui: Ui) -> Sheet:
        def count(number: int) -> Node:
            control = ui.tap(f"rivals-{number}", partial(setattr, self._chosen, "rivals", number))
            chosen = pressed(number == self._chosen.rivals)
            return button(".wind-pick", control, chosen)[span(".wind-figure")[number]]

        def level(name: str, text: str) -> Node:
            field = Field(ui, self._chosen, "level")
            return field.radio(f"level-{name}", name, "bot", level_name(name), text)

        guide = _("Guide me"), _("Lessons as you go, and hints until your first sale.")
        flip = partial(setattr, self, "guided", not self.guided)
        body = [
            h3(id="how-many")[_("How many?")],
            div(".wind-counts", role="group", aria_labelledby="how-many")[map(count, _COUNTS)],
            h3(id="how-good")[_("How good?")],
            div(".rows")[
                div(".rows", role="radiogroup", aria_labelledby="how-good")[
                    level("easy", _("Makes for the nearest profit, and never dodges.")),
                    level("medium", _("Plans a rough route, and ignores the score.")),
                    level("hard", _("Plans its route, races you for goods, and dodges.")),
                ],
                option(ui, "guide", "hint", guide, flip, on=self.guided, role="switch"),
                solo.name_field(ui, self._name, partial(setattr, self, "_name")),
            ],
        ]
        return Sheet(_("Your rivals"), body, ui.main(_("Start a new game"), start))
