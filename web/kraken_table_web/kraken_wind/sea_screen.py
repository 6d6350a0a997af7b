"""What a game and the assistant have in common: the rules, the bar and the Danger switch."""

from collections.abc import Mapping
from typing import TypeVar

from htpy import Node

from kraken_table.kraken_wind.hexes import Hex
from kraken_table.kraken_wind.position import Position
from kraken_table.kraken_wind.tentacles import danger
from kraken_table_web.language import _, ngettext
from kraken_table_web.table_screen import TableScreen
from kraken_table_web.ui import Page, Ui
from kraken_table_web.widgets import actions

from . import reference
from .ending import verdict
from .sea import lookout

LOOK = "deck wind"

P = TypeVar("P", bound=Position)


class SeaScreen(TableScreen[P]):
    def round(self) -> int:
        return self.phone.sight().view.round

    def open_rules(self) -> None:
        reference.open_rules(self.app)

    def round_bar(self, ui: Ui, number: int, *buttons: Node) -> Node:
        title = _("Round {number}").format(number=number) if number else "Kraken Wind"
        crowded = self.link and any(buttons)  # by "Your move"; the menu has the rules too
        rules = not crowded and ui.icon_button("help", "help", _("Rules"), self.open_rules)
        return self.bar(ui, title, *buttons, rules)

    def reckoning(self, ui: Ui, standings: Node) -> Page:
        if self.link:  # another phone may have made the last move
            self.sitting.finish()
        sight = self.phone.sight()
        title = ngettext("After {count} round", "After {count} rounds", sight.view.round)
        body = [
            self.bar(ui, title.format(count=sight.view.round)),
            standings,
            actions(self.parting_buttons(ui)),
        ]
        return Page("wind-ending", "ending wind-ending", body, verdict(sight))

    def odds(self, now: Position) -> Mapping[Hex, int]:
        """None, unless Danger is switched on."""
        return danger(now.tentacles) if self._wary else {}

    def lookout(self, ui: Ui) -> Node:
        return lookout(ui, self._toggle_danger, on=self._wary)

    @property
    def _wary(self) -> bool:
        return bool(self.saved.customs.get("danger"))

    def _toggle_danger(self) -> None:
        self.saved.customs = {**self.saved.customs, "danger": not self._wary}
        self.save()
        if self._wary:
            self.app.toast(_("Each mark is the chance that a tentacle lands there next round."))
