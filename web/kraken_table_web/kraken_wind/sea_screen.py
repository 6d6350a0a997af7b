"""What a game and the assistant have in common: the rules, the bar and the Danger switch."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from htpy import Node, button

from kraken_table.kraken_wind.hexes import Hex
from kraken_table.kraken_wind.position import Position
from kraken_table.kraken_wind.tentacles import danger
from kraken_table_web.play.session import GameSession
from kraken_table_web.play.table_screen import Scene, TableScreen
from kraken_table_web.ports.printer import Figure, Poster
from kraken_table_web.text.language import _, ngettext
from kraken_table_web.ui.drawing import Page, Ui, art
from kraken_table_web.ui.widgets import pressed

from . import moments
from .ending import verdict
from .learn import reference
from .poster import poster
from .preferences import WindPreferences

LOOK = "deck wind"

P = TypeVar("P", bound=Position)


class SeaScreen(TableScreen[P, Scene]):
    has_story = True

    def __init__(self, session: GameSession[P]) -> None:
        super().__init__(session)
        self.preferences = WindPreferences.read(self.saved.preferences)
        self._was_over = self.saved.over

    def keep_preferences(self) -> None:
        self.preferences.keep_with(self.saved)
        self.save()

    def round(self) -> int:
        return self.phone.sight().view.round

    def poster(self, crew: Sequence[Figure]) -> Poster:
        return poster(self.phone.sight(), crew)

    def open_rules(self) -> None:
        reference.open_rules(self.app)

    def round_bar(self, ui: Ui, number: int, *buttons: Node) -> Node:
        title = _("Round {number}").format(number=number) if number else "Kraken Wind"
        # By "Your move". The menu has the rules too.
        crowded = not self.session.can_pause and any(buttons)
        rules = not crowded and ui.icon_button("help", "help", _("Rules"), self.open_rules)
        return self.bar(ui, title, *buttons, rules)

    def make_landfall(self, opener: moments.Deed | None = None) -> None:
        """While picking the ending, which another phone may have brought about."""
        self.session.finish()
        if not self._was_over:
            self.show.stage(moments.landfall(opener))
        if not self.show.is_playing:
            self.story_unasked()

    def reckoning(self, ui: Ui, standings: Node, opener: Node = None) -> Page:
        skippable = self.show.is_playing and not self.session.is_big_screen
        sight = self.phone.sight()
        title = ngettext("After {count} round", "After {count} rounds", sight.view.round)
        body = [
            self.bar(ui, title.format(count=sight.view.round)),
            standings,
            skippable and ui.button("skip-show", _("Skip"), self.show.skip, "wind-skip"),
            opener,
            self.parting(ui),
        ]
        look = "ending wind-ending wind-opened" if opener else "ending wind-ending"
        return Page("wind-ending", look, body, verdict(sight))

    def odds(self, now: Position) -> Mapping[Hex, int]:
        """None, unless Danger is switched on."""
        return danger(now.tentacles) if self.preferences.danger else {}

    def lookout(self, ui: Ui) -> Node:
        """The switch for the odds of a hit."""
        switch = ui.tap("danger", self._toggle_danger), pressed(self.preferences.danger)
        return button(".wind-corner.wind-lookout", *switch)[art("wind-peril"), _("Danger")]

    def _toggle_danger(self) -> None:
        self.preferences.danger = not self.preferences.danger
        self.keep_preferences()
        if self.preferences.danger:
            self.app.toast(_("Each red dot is a 1 in 6 chance of a tentacle there next round."))
