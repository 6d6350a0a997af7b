"""Whole games of Feed the Kraken on one phone: how soon a tap is painted, and the memory used."""

import re
from pathlib import Path

from tests.bench.pages import installed
from tests.bench.rows import Row, p95, spread
from tests.browser.friends import seed_the_deal
from tests.browser.harness import open_app, run_in_page, wait_for_cache
from tests.browser.phones import control, from_home, tap, wait_for
from tests.browser.shipmates import Shipmates

THROTTLE = 4
GAMES = 10
TAPS = 300  # with the throttle on. A whole game would take minutes

# Nobody needs time to read: the app's short pauses end when the page calls endPauses().
_HASTE = """
import js
from pyodide.ffi import create_proxy
from kraken_table_web.app import App
from kraken_table_web.play.private_turn import DWELL_SECONDS

pauses, after = [], App.after
App.after = lambda app, seconds, then, wanted=None: (
    pauses.append((app, then, wanted))
    if 1 <= seconds <= DWELL_SECONDS
    else after(app, seconds, then, wanted)
)

def end_pauses():
    while pauses:
        app, then, wanted = pauses.pop()
        if wanted is None or wanted():
            then()
            app.refresh()

js.window.endPauses = create_proxy(end_pauses)
print("hasty")
"""

# A move is drawn only once it is saved, so a tap has settled when no write is under way. Its time
# ends with the frame that follows its last change to the page.
_STOPWATCH = """{
  let writes = 0, painted;
  const transaction = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (...options) {
    const opened = transaction.apply(this, options);
    writes += 1;
    opened.addEventListener("complete", () => { writes -= 1; });
    return opened;
  };
  const frameEnds = () => new Promise(requestAnimationFrame).then(() =>
    scheduler.postTask(() => performance.now(), { priority: "user-blocking" }));
  addEventListener("DOMContentLoaded", () => new MutationObserver(() => {
    painted = frameEnds();
  }).observe(app, { subtree: true, childList: true, attributes: true, characterData: true }));
  window.settle = async () => {
    const began = performance.now();
    painted = began;
    await new Promise(requestAnimationFrame); // a slow handler has yet to begin its save
    for (let seen; seen !== painted || writes; ) {
      seen = painted;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    return (await painted) - began;
  };
  addEventListener("click", () => { window.settled = settle(); }, true);
}"""


def begin(page, players, *choices):
    """From the home screen to the first screen of a game."""
    from_home(page, "play-feed-the-kraken")
    if not control(page, "name-0").input_value():
        control(page, "name-0").fill(",".join(f"Player {seat + 1}" for seat in range(players)))
    for before in ((), choices):
        scene = page.locator("main").get_attribute("id")
        tap(page, *before, "main")
        page.locator(f'main:not([id="{scene}"])').wait_for()  # a handle would keep the old screen


def _timed_taps(page, throttle):
    """The tap's name and its milliseconds, for TAPS taps or until the game ends."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
    crew, times = Shipmates([page]), []

    def note(_page, tapped):
        if tapped not in (None, "ending"):
            times.append(page.evaluate("settled"))
            assert times[-1] > 0, f"{tapped} changed nothing"
        page.evaluate("async () => { endPauses(); await settle() }")

    crew.play(note, taps=TAPS)
    return times


def taps():
    with installed() as profile, profile.restarted() as page:
        page.add_init_script(_STOPWATCH)
        seed_the_deal(page, 1)
        open_app(page, profile.site)
        wait_for_cache(page)
        begin(page, 11, "lap")
        run_in_page(page, _HASTE)
        times = _timed_taps(page, THROTTLE)
    yield Row(
        f"Tap to painted screen, eleven players, {THROTTLE}× throttle, {len(times)} taps",
        spread(times),
        "",
        "95% under 100 ms",
        p95(times) < 100,
    )


def _footprint(page):
    """The private megabytes of the page's process, after a collection. Linux only."""
    page.request_gc()
    page.wait_for_timeout(300)
    session = page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    busiest = max(
        (it for it in processes if it["type"] == "renderer"), key=lambda it: it["cpuTime"]
    )
    status = Path(f"/proc/{busiest['id']}/status").read_text()
    return sum(map(int, re.findall(r"(?:RssAnon|VmSwap):\s*(\d+)", status))) * 1024 / 1e6


def memory():
    with installed() as profile, profile.restarted() as page:
        seed_the_deal(page, 1)
        open_app(page, profile.site)
        wait_for_cache(page)
        run_in_page(page, _HASTE)
        at_home, sizes = _footprint(page), []
        for game in range(GAMES):
            begin(page, 5)
            Shipmates([page], seed=game).play(lambda page, _tapped: page.evaluate("endPauses()"))
            sizes.append(_footprint(page))
            tap(page, "all")
            control(page, "all").wait_for(state="detached")
            page.keyboard.press("Escape")
            tap(page, "leave")
            wait_for(page, "home")
    yield Row(
        f"Memory of the page, most in {GAMES} games in a row",
        f"{max(sizes):.0f} MB",
        f"Home screen: {at_home:.0f} MB",
        "200 MB",
        max(sizes) < 200,
    )
    middle = GAMES // 2
    growth = sizes[-1] / sizes[middle - 1] - 1
    yield Row(
        "Memory after each game, MB",
        ", ".join(f"{size:.0f}" for size in sizes),
        "",
        f"Within 5% from game {middle} to {GAMES}",
        growth < 0.05,
    )
