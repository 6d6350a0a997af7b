"""Kraken Wind's screens with no browser, begun from a board drawn as text."""

import re
from dataclasses import replace

from kraken_table.kraken_wind.game import RULES, KrakenWind
from kraken_table.table.dealer import Dealer
from kraken_table_web.kraken_wind.screen import WindScreen
from kraken_table_web.sitting import LocalSitting, deal
from tests.kraken_wind.rig import Game
from tests.stacked import Stacked
from tests.web.reader import Reader

NAMES = ("Ana", "<b>Ben</b>", "Chloe")


class Player(Reader):
    def __init__(self):
        super().__init__()
        self.app.shelf._put = lambda key, text: None  # nothing to wait for: there is no store

    def sit_at(self, drawing, dice=(), *, players=2, **position):
        """At the first turn of the position that the rig would set up."""

        def begin(terms, chance):
            play = KrakenWind(terms, chance)
            play.now = Game(drawing, players=players, **position).start
            return play

        saved = deal(RULES, NAMES[:players], {}, {})
        dealer = Dealer(
            replace(RULES, begin=begin),
            saved.table,
            lambda: Stacked({"kraken": [*dice, *[3] * 99]}),
        )
        self.app.go(WindScreen(LocalSitting(self.app, dealer, saved)))
        self.tap("main")
        self.tap("main")
        return self

    def deal(self, dice, players=2):
        """At the start of a real game, in which seat 0 is first."""
        saved = deal(RULES, NAMES[:players], {}, {})
        dealer = Dealer(RULES, saved.table, lambda: Stacked({"kraken": dice, "first": [0]}))
        self.app.go(WindScreen(LocalSitting(self.app, dealer, saved)))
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
