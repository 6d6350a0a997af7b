"""Kraken Wind's screens with no browser, begun from a board drawn as text."""

import re
from dataclasses import replace

from kraken_table.kraken_wind.game import RULES, KrakenWind
from kraken_table.table.local.game_runner import GameRunner
from kraken_table_web.kraken_wind.screen import WindScreen
from kraken_table_web.play.session import LocalSession, deal
from tests.kraken_wind.rig import Game
from tests.stacked import Stacked
from tests.web.handset import Handset
from tests.web.reader import Reader

NAMES = ("Ana", "<b>Ben</b>", "Chloe")


def rigged(app, drawing, dice=(), *, players=2, **position):
    """Open a game at the position that the rig would set up."""

    def begin(terms, chance):
        play = KrakenWind(terms, chance)
        play.now = Game(drawing, players=players, **position).start
        return play

    saved = deal(RULES, NAMES[:players], {}, {})
    runner = GameRunner(
        replace(RULES, begin=begin),
        saved.table,
        lambda: Stacked({"kraken": [*dice, *[3] * 99]}),
    )
    app.go(WindScreen(LocalSession(app, runner, saved)))


def at_the_helm(drawing, dice=(), **position):
    """At its first turn, on a phone that has a clock and has its sound on."""
    phone = Handset()
    phone.do(rigged, phone.app, drawing, dice, **position).do(phone.app.refresh)
    phone.tap("with-sound", "main", "main").device.sounds.heard.clear()
    return phone


def view(phone):
    return phone.app.screen.phone.sight().view


class Player(Reader):
    def sit_at(self, drawing, dice=(), **position):
        """At the first turn."""
        rigged(self.app, drawing, dice, **position)
        self.tap("main")
        self.tap("main")
        return self

    def deal(self, dice, players=2):
        """At the start of a real game, in which seat 0 is first."""
        saved = deal(RULES, NAMES[:players], {}, {})
        runner = GameRunner(RULES, saved.table, lambda: Stacked({"kraken": dice, "first": [0]}))
        self.app.go(WindScreen(LocalSession(self.app, runner, saved)))
        return self

    @property
    def view(self):
        return self.app.screen.phone.sight().view

    def label(self, control):
        return re.search(f'data-control="{control}" aria-label="([^"]*)"', self.html)[1]

    def marked(self, look):
        """The text of each mark of that kind, by tile."""
        mark = rf'data-q="(-?\d)" data-r="(-?\d)" class="wind-at {look}[^"]*"><span>([^<]*)'
        return {f"{q},{r}": text for q, r, text in re.findall(mark, self.html)}
