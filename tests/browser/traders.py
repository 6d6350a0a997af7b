"""People playing Kraken Wind by taps. A twin of their game, outside the browser, says which."""

import json
import time

import kraken_table as kt
from kraken_table.core.codec import from_json
from kraken_table.kraken_wind.actions import EndTurn, Sail, Trade
from kraken_table.kraken_wind.game import RULES
from kraken_table.table.local.game_runner import GameRunner
from kraken_table.table.local.journal import TableRecord
from kraken_table_web.kraken_wind.routes import routes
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
        referee = GameRunner(RULES, from_json(table, TableRecord)).referee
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

    def far_tile(self):
        """One that the ship can reach, but not in a step."""
        now = self.saved_game().view(None)
        return next(iter(routes(now, now.turn)))

    @staticmethod
    def middle_of(element):
        box = element.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def stroke(self, starts, ends):
        """One finger drags, and two pinch."""
        for phase, points in (("Start", starts), ("Move", ends), ("End", ())):
            self._fingers(phase, points)
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def double_tap(self, point):
        """Stamped with its own times, however busy the machine is."""
        start = time.time() + 1
        for beat, phase in enumerate(("Start", "End") * 2):
            self._fingers(phase, [point] * (phase == "Start"), timestamp=start + beat * 0.06)

    def _fingers(self, phase, points, **more):
        fingers = [{"id": at, "x": x, "y": y} for at, (x, y) in enumerate(points)]
        touch = {"type": f"touch{phase}", "touchPoints": fingers, **more}
        self._touch.send("Input.dispatchTouchEvent", touch)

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
