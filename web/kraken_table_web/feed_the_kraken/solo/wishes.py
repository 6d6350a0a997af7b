"""How somebody likes their solo games, the sheet on which they say so, and dealing one to suit."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import Self

from htpy import Node, div, h3

from kraken_table.feed_the_kraken.game import RULES
from kraken_table.feed_the_kraken.pieces import Chip, Journey
from kraken_table.feed_the_kraken.setup import CREW_CARDS, LONG_JOURNEY_FROM
from kraken_table.feed_the_kraken.views import View
from kraken_table.table.local.game_runner import GameRunner
from kraken_table_web.app import App
from kraken_table_web.play import solo
from kraken_table_web.play.session import LocalSession
from kraken_table_web.storage.preferences import Remembered
from kraken_table_web.text.bots import LEVELS, level_name
from kraken_table_web.text.language import _, ngettext, pgettext
from kraken_table_web.ui.drawing import Handler, Sheet, Ui, art
from kraken_table_web.ui.widgets import Field

from ..setup.crew_size import crew_size
from ..text import words

SIDES = ("", Chip.SAILOR.value, Chip.PIRATE.value, Chip.CULT_LEADER.value)


@dataclass
class Wishes(Remembered):
    key = f"{RULES.name}/solo"
    side: str = ""  # empty leaves it to the deal
    level: str = "hard"
    players: int = 7
    long: bool = False
    characters: bool = False
    name: str = ""
    waits_for_taps: bool = False  # or else news moves on by itself
    coached: bool = True
    taught: list[str] = field(default_factory=list)  # the coach's lessons so far

    @classmethod
    def of(cls, app: App) -> Self:
        kept = cls.recall(app.storage)
        sound = kept.side in SIDES and kept.level in LEVELS and kept.players in CREW_CARDS
        return replace(kept if sound else cls(), name=solo.own_name(app))

    def keep(self, app: App) -> None:
        self.remember(app.storage)
        solo.keep_own_name(app, self.name)


def sit_down(app: App) -> LocalSession[View]:
    wishes = Wishes.of(app)
    long = wishes.long and wishes.players >= LONG_JOURNEY_FROM
    options = {"journey": Journey.LONG if long else Journey.QUICK, "characters": wishes.characters}
    # Whole deals are thrown away, so the one that stays is as random as any with that side.
    while True:
        saved = solo.deal_solo(app, RULES, wishes.level, wishes.players, options)
        runner = GameRunner(RULES, saved.table)
        me = runner.referee.view(0).me
        if me and wishes.side in ("", me.chip):
            break
    saved.seen = 1  # there is no table to read the muster to
    solo.keep_solo(app.storage, saved)
    return LocalSession(app, runner, saved)


class Options:
    """Nothing is kept unless the cards are dealt again."""

    def __init__(self, app: App, deal_again: Handler) -> None:
        self._app = app
        self._deal_again = deal_again
        self._wishes = Wishes.of(app)

    def __call__(self, ui: Ui) -> Sheet:
        wishes = self._wishes
        field = partial(Field, ui, wishes)
        sides = [field("side").pick(side)[_side(side)] for side in SIDES]
        levels = [field("level").pick(level)[level_name(level)] for level in LEVELS]
        bots = wishes.players - 1
        crew = ngettext("You and {count} bot", "You and {count} bots", bots).format(count=bots)
        cast = _("Characters"), _("A secret power each. Not for a first game.")
        long = _("Long journey"), _("6 to 11 moves, with floggings.")
        coach = _("Coaching"), _("Each kind of step is explained once.")
        too_few = _("Takes 7 or more.") if wishes.players < LONG_JOURNEY_FROM else None
        body = [
            _picks(_("Your side"), sides, "two"),
            _picks(_("The bots"), levels),
            crew_size(ui, wishes.players, crew, partial(setattr, wishes, "players")),
            div(".rows")[
                field("characters").switch("character", *cast),
                field("long").switch("supply", *long, too_few),
                field("coached").switch("help", *coach),
                solo.name_field(ui, wishes.name, partial(setattr, wishes, "name")),
            ],
        ]
        return Sheet(
            _("Your solo game"),
            body,
            ui.button("deal", pgettext("verb", "Deal"), self._deal, "brass"),
        )

    def _deal(self) -> None:
        if not self._wishes.coached:
            self._wishes.taught = []  # so that switching it on again starts from the top
        self._wishes.keep(self._app)
        self._deal_again()


def _side(side: str) -> Node:
    return [art(words.picture(side)), words.chip_name(Chip(side))] if side else _("Any side")


def _picks(title: str, buttons: Node, look: str = "") -> Node:
    return [h3[title], div(class_=["picks", look], role="group", aria_label=title)[buttons]]
