"""Matching the app to the table: the tiles, the spinner's numbers, then wind and first player."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import IntEnum
from functools import partial

from htpy import Node, div

from kraken_table.kraken_wind.assistant.actions import Clear, Deal, First, Number, Wind
from kraken_table.kraken_wind.assistant.chart import Chart
from kraken_table.kraken_wind.hexes import SPINNER, Direction, Hex
from kraken_table.kraken_wind.setup import EYES, ISLANDS
from kraken_table_web.text.language import _, named, pgettext, say
from kraken_table_web.ui.drawing import Ui, art
from kraken_table_web.ui.widgets import prompt_panel

from ..controls import tool
from ..text import words
from .chart import Tell, chart
from .ledger import ships
from .spinner import spinner

_prompt = partial(prompt_panel, "wind-asking")


class Step(IntEnum):
    TILES = 0
    NUMBERS = 1
    WIND = 2


class LayingOut:
    """One phone's way through the steps. What it enters goes straight to the table."""

    def __init__(self, step: Step, tell: Tell, touch: Callable[[Hex], None]) -> None:
        self.step = step
        self._tell = tell
        self._touch = touch
        self._numbered = 0  # faces that have been placed

    def draw(self, ui: Ui, now: Chart, names: Sequence[str]) -> tuple[Node, str]:
        """The body of the page, and what it asks."""
        if self.step is Step.WIND:
            return self._wind(ui, now, names)
        return self._tiles(ui, now) if self.step is Step.TILES else self._numbers(ui, now)

    def _tiles(self, ui: Ui, now: Chart) -> tuple[Node, str]:
        found = len(now.tiles.islands), len(now.tiles.whirlpools)
        if found == (len(ISLANDS), len(EYES)):
            title = _("Lay out the sea")
            text = _(
                "Make the table match, with a tentacle on each whirlpool. Tap a tile to change it."
            )
        else:
            title = _("Enter your board")
            text = _(
                "Tap where each lies. So far: {islands} of 6 islands, {whirlpools} of 2 whirlpools."
            ).format(islands=found[0], whirlpools=found[1])
        deal = ui.tap("deal", partial(self._tell, Deal()))
        clear = ui.tap("clear", partial(self._tell, Clear()))
        tools = div(".wind-business")[
            tool(
                art("replay"),
                # Translators: Lay the tiles out afresh.
                _("Deal again"),
                pgettext("under a button", "a layout to copy"),
                **deal,
            ),
            tool(
                art("wind-island"),
                # Translators: Enter the board that is on our table.
                _("Enter ours"),
                pgettext("under a button", "on an empty sea"),
                **clear,
            ),
        ]
        # A tentacle would hide the eyes by which the two whirlpools are told apart.
        astray = tuple(at for at in now.tentacles if not now.tiles[at].eyes)
        sea = chart(ui, replace(now, tentacles=astray), {}, self._touch)
        return [sea, _prompt(title, text), tools], text

    def _numbers(self, ui: Ui, now: Chart) -> tuple[Node, str]:
        if not self._numbered:
            text = _(
                "Hold the phone square to the board. If yours differs, tap the side with its 1."
            )
        elif self._numbered < len(SPINNER):
            text = _("Now tap the side with its {face}.").format(face=self._numbered + 1)
        else:
            text = _("All six are placed. To start again, tap the side with the 1.")
        dial = spinner(ui, now, self._number, range(1, self._numbered + 1))
        return [dial, _prompt(_("Match your spinner"), text)], text

    def _number(self, side: Direction) -> None:
        self._numbered = self._numbered % len(SPINNER) + 1
        self._tell(Number(self._numbered, side))
        if self._numbered == len(SPINNER) - 1:  # only one side is left for the last
            self._numbered += 1

    def _wind(self, ui: Ui, now: Chart, names: Sequence[str]) -> tuple[Node, str]:
        text = say(
            _("The wind blows {way}, and {name} sails first. Tap a side or a name to change that."),
            way=words.bearing(now.wind),
            name=named(names[now.first]),
        )
        blowing = [face for face, way in now.spinner.items() if way == now.wind]
        dial = spinner(ui, now, lambda way: self._tell(Wind(way)), blowing)
        fleet = ships(ui, now, names, now.first, lambda seat: self._tell(First(seat)))
        return [dial, fleet, _prompt(_("Set the arrow"), text)], text
