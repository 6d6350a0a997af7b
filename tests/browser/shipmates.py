"""Players with a phone each. Screens change by themselves there, so each look-and-tap is one step
inside the page. It knows only what the page shows, and only presses its buttons."""

import time
from math import inf
from random import Random

# Pauses for reading (a second or more) are cut short once `impatient` is set. Heartbeats are not,
# nor the wait for the network's addresses, nor asyncio's deadlines, which are not round numbers.
IMPATIENT = """
const patient = window.setTimeout;
window.setTimeout = (callback, ms, ...rest) => {
  const deadline = !Number.isInteger(ms) || String(callback).includes("[native code]");
  return patient(callback, window.impatient && ms >= 1000 && !deadline ? ms / 10 : ms, ...rest);
};
"""

_STEP = """([roll, restless, sailUntil = 15, colors = []]) => {
  window.impatient = true;
  const main = document.querySelector("main");
  const all = (prefix) => [...document.querySelectorAll(
    `button[data-control^="${prefix}"]:not([aria-disabled], [inert] *)`)];
  const any = (buttons) => buttons[Math.floor(roll * 9973) % buttons.length];
  const tap = (button) => {
    if (!button) return null;
    const tapped = `${main.id}/${button.dataset.control}`;
    window.tappedAt = performance.timeOrigin + performance.now();
    button.click();
    if (button.matches("[data-hold].armed")) button.click();
    return tapped;
  };
  const [onward] = all("main");
  const is = (look) => main.classList.contains(look);

  if (is("ending")) return "ending";
  if (is("home")) return null; // after a reload, closing "One moment" would call the return off
  if (document.querySelector("[role=dialog]")) {
    return tap(any([...all("claim-"), ...all("accuse-"), ...all("speaker-"), ...all("notebook-")])
      ?? all("close")[0]);
  }
  if (is("cover")) return tap(all("pad")[0]);
  if (is("private")) {
    if (!main.querySelector(".secret")) return tap(all("pad")[0]);
    if (main.id.startsWith("briefing")) {
      const role = main.querySelector(".role-name").textContent;
      window.roles = { ...window.roles, [main.id.split("-")[1]]: role };
    }
    if (main.textContent.includes("You can play it now.")) return tap(all("play")[0]);
    const [wanted] = colors.flatMap((it) => all("card-").filter((at) => at.querySelector(it)));
    return tap(onward ?? wanted ?? any([...all("card-"), ...all("pick-")]));
  }
  if (main.id === "wind-turn") {
    const early = main.querySelector(".bar-title").textContent.match(/\\d+/) < sailUntil;
    return tap(all("trade-")[0] ?? all("gather")[0] ?? (early && any(all("sail-")) || onward));
  }
  if (is("deck") && roll < restless) {
    return tap(all("hold")[0] ?? any([...all("character"), ...all("claim")]));
  }
  const choosing = main.id.startsWith("deck") && main.querySelector("[data-control=main]");
  return tap(onward ?? (choosing && any(all("seat-"))));
}"""

# Where the benchmark's stopwatch is running, the driver keeps off the page's thread until it stops.
_TIMED_STEP = (
    f"async (it) => {{ const tapped = ({_STEP})(it); await window.settled; return tapped }}"
)

_OPEN_SCENE = "main:is([id^=deck], [id^=waiting], #wind-turn, .ending):not([inert])"
_ON_DECK = f"!!document.querySelector('{_OPEN_SCENE}')"
# Only a running countdown says what follows it. A prompt's "Last call" waits for a press.
_COUNTING = "/Then (everybody bids|the cards are dealt|the mutiny is|the ritual card)/"
_AT_REST = f"{_ON_DECK} && !{_COUNTING}.test(document.querySelector('main').textContent)"


class Shipmates:
    def __init__(self, pages, seed=1, restless=0.0, sail_until=15, steer=()):
        """From round `sail_until` of Kraken Wind on, the ships only wait for its end.

        A crew that agrees on the colours to `steer`, best first, has a short voyage.
        """
        self.pages = pages
        self.taps = []
        self._random = Random(seed)
        self._manner = restless, sail_until, [f".card.{color}" for color in steer]
        for page in pages:
            page.evaluate("window.impatient = true")

    def step(self, page):
        """What was tapped, as "scene/control"; "ending"; or None if there is nothing to do."""
        tapped = page.evaluate(_TIMED_STEP, [self._random.random(), *self._manner])
        if tapped not in (None, "ending"):
            self.taps.append(tapped)
        return tapped

    def rest(self, give_up_s=120):
        """Put every secret away and read the news, until nothing moves without a further tap."""
        calm, began = 0, time.monotonic()
        while calm < 8:  # a busy machine takes most of a second to show a move that was sent
            busy = [page for page in self.pages if not page.evaluate(_AT_REST)]
            for page in busy:
                if not page.evaluate(_ON_DECK):
                    page.evaluate(_STEP, [self._random.random(), 0])
            calm = 0 if busy else calm + 1
            self.pages[0].wait_for_timeout(100)
            assert time.monotonic() - began < give_up_s, self._screens()

    def play(self, after_step=lambda page, tapped: None, give_up_s=60, *, taps=inf):
        """To the ending, or for so many taps."""
        stirred, last = time.monotonic(), len(self.taps) + taps
        while len(self.taps) < last:
            results = []
            for page in self.pages:
                results.append(self.step(page))
                after_step(page, results[-1])
            if set(results) == {"ending"}:
                return
            if set(results) <= {None, "ending"}:
                self.pages[0].wait_for_timeout(50)
            else:
                stirred = time.monotonic()
            assert time.monotonic() - stirred < give_up_s, self._screens()

    def _screens(self):
        return [page.locator("main").inner_text() for page in self.pages]
