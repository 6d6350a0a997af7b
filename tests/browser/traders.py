"""People playing Kraken Wind by taps. A twin of their game, outside the browser, says which."""

import json

import kraken_table as kt
from kraken_table.kraken_wind.actions import EndTurn, Sail, Trade
from tests.browser.friends import Friends

_SAVES = """() => new Promise((resolve) => {
  indexedDB.open("kraken-table").onsuccess = ({ target: { result: base } }) => {
    base.transaction("saves").objectStore("saves").getAll().onsuccess = ({ target }) => {
      base.close();
      resolve(target.result);
    };
  };
})"""


def control_for(action):
    match action:
        case Sail(to):
            return f"sail-{to}"
        case Trade(good):
            return f"trade-{good}"
        case EndTurn():
            return "main"
    return action.type


class Traders(Friends):
    def set_up(self, names, *choices):
        super().set_up(names, *choices, game="kraken-wind")
        [terms] = (
            save["table"]["terms"]
            for save in map(json.loads, self.page.evaluate(_SAVES))
            if "table" in save
        )
        seed = int(terms["seed"], 16)
        self.twin = kt.new_game("kraken-wind", terms["players"], seed, **terms["options"])
        self._bot = kt.bot("kraken-wind", "easy", seed=1)

    def change(self, name):
        """Tap, and wait for the result: it is not drawn until it has been saved."""
        self.page.evaluate("window.before = document.querySelector('main').innerHTML")
        self.tap(name)
        self.page.wait_for_function("() => document.querySelector('main').innerHTML !== before")

    def step(self):
        self.on_screen("arrived")
        if self.scene != "wind-turn":
            self.onward()
            return
        [seat] = self.twin.waiting_on()
        action = self._bot.choose(self.twin.view(seat), self.twin.legal_actions(seat))
        self._last = control_for(action)
        self.change(self._last)
        self.twin.apply(seat, action)

    def redo(self):
        """Make the last move again, after an undo that the twin knows nothing of."""
        self.change(self._last)
