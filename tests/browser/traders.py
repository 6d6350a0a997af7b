"""People playing Kraken Wind by taps. A twin of their game, outside the browser, says which."""

import json

import kraken_table as kt
from kraken_table.core.codec import from_json
from kraken_table.kraken_wind.actions import EndTurn, Sail, Trade
from kraken_table.kraken_wind.game import RULES
from kraken_table.table.dealer import Dealer
from kraken_table.table.journal import TableRecord
from tests.browser.friends import Friends

_SAVES = """() => new Promise((resolve) => {
  indexedDB.open("kraken-table").onsuccess = ({ target: { result: base } }) => {
    base.transaction("saves").objectStore("saves").getAll().onsuccess = ({ target }) => {
      base.close();
      resolve(target.result);
    };
  };
})"""
_WHAT_NEXT = """() => {
  const find = (selector) => document.querySelector(selector);
  const step = find(".wind-advised")?.dataset;
  if (find("#wind-ending")) return null;
  if (find(".wind-lesson")) return "lesson";
  if (find("[data-control=hurry]")) return "hurry";
  if (find("[data-control=hint]") && !find(".wind-hinting")) return "hint";
  return step ? `sail-${step.q},${step.r}` : (find("[data-advised]")?.dataset.control ?? "main");
}"""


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
        self.twin = self.saved_game()
        self._bot = kt.bot("kraken-wind", "easy", seed=1)

    def saved_game(self):
        """The only one in the browser's store, as far as it has been played."""
        saves = map(json.loads, self.page.evaluate(_SAVES))
        [table] = (save["table"] for save in saves if "table" in save)
        referee = Dealer(RULES, from_json(table, TableRecord)).referee
        return kt.Game(referee)

    def follow_the_hints(self):
        """To the end of a solo game. Returns the lessons that came up."""
        lessons = []
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 1)  # bots wait for Hurry
        while (control := self.page.evaluate(_WHAT_NEXT)) is not None:
            if control == "lesson":
                lessons.append(self.page.locator("h1").text_content())
            self.change("main" if control == "lesson" else control)
        self.page.clock.resume()
        return lessons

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
