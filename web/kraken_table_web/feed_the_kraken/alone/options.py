"""The sheet on which a solo game's side, crew and bots are chosen."""

from collections.abc import Mapping
from functools import partial

from htpy import Node, button, div, h3, label, span
from htpy import input as input_

from kraken_table.feed_the_kraken.pieces import Chip
from kraken_table.feed_the_kraken.setup import LONG_JOURNEY_FROM
from kraken_table_web import names
from kraken_table_web.app import App
from kraken_table_web.bot_crew import LEVELS, level_name
from kraken_table_web.gestures import Control
from kraken_table_web.language import _
from kraken_table_web.ui import Handler, Sheet, Ui, art
from kraken_table_web.widgets import option

from .. import words
from ..crew_size import crew_size
from .wishes import SIDES, Wishes


class Options:
    """Nothing is kept unless the cards are dealt again."""

    def __init__(self, app: App, deal_again: Handler) -> None:
        self._app = app
        self._deal_again = deal_again
        self._wishes = Wishes.of(app)

    def __call__(self, ui: Ui) -> Sheet:
        wishes = self._wishes
        sides: dict[object, Node] = {
            side: [art(words.picture(side)), words.chip_name(Chip(side))] if side else _("Any side")
            for side in SIDES
        }
        levels: dict[object, Node] = {level: level_name(level) for level in LEVELS}
        cast = _("Characters"), _("A secret power each. Not for a first game.")
        long = _("Long journey"), _("6 to 11 moves, with floggings.")
        coach = _("Coaching"), _("Each kind of step is explained once.")
        too_few = _("Takes 7 or more.") if wishes.players < LONG_JOURNEY_FROM else None
        body = [
            self._radios(ui, "side", _("Your side"), sides),
            self._radios(ui, "level", _("The bots"), levels),
            self._crew_size(ui),
            div(".rows")[
                self._switch(ui, "characters", "character", cast),
                self._switch(ui, "long", "supply", long, too_few),
                self._switch(ui, "coached", "help", coach),
                label(".own-name")[
                    span[_("Your name")],
                    input_(
                        ui.control("name", Control(typed=self._type)),
                        value=wishes.name,
                        placeholder=wishes.called,
                        maxlength=str(names.MAX_NAME),
                        dir="auto",
                        autocomplete="off",
                    ),
                ],
            ],
        ]
        return Sheet(_("Your solo game"), body, ui.button("deal", _("Deal"), self._deal, "brass"))

    def _radios(self, ui: Ui, field: str, title: str, labels: Mapping[object, Node]) -> Node:
        buttons = (
            button(
                ".pick",
                ui.tap(f"{field}-{value or 'any'}", partial(setattr, self._wishes, field, value)),
                aria_pressed=str(getattr(self._wishes, field) == value).lower(),
            )[text]
            for value, text in labels.items()
        )
        return [h3[title], div(".picks.two", role="group", aria_label=title)[buttons]]

    def _crew_size(self, ui: Ui) -> Node:
        players = self._wishes.players
        text = _("You and {count} bots").format(count=players - 1)
        return crew_size(ui, players, text, partial(setattr, self._wishes, "players"))

    def _switch(
        self, ui: Ui, field: str, icon: str, text: tuple[str, str], why_not: str | None = None
    ) -> Node:
        on = getattr(self._wishes, field) and not why_not
        flip = partial(setattr, self._wishes, field, not on)
        return option(ui, field, icon, text, flip, on=on, role="switch", why_not=why_not)

    def _type(self, text: str) -> str:
        self._wishes.name = text
        return text

    def _deal(self) -> None:
        if not self._wishes.coached:
            self._wishes.taught = []  # so that switching it on again starts from the top
        self._wishes.keep(self._app)
        self._deal_again()
