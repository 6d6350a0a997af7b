"""How soon a tap is painted, beside the first release on the same machine."""

import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.bench.pages import Profile
from tests.bench.play import HASTE, begin
from tests.bench.rows import Row, p95, spread
from tests.browser.friends import seed_the_deal
from tests.browser.harness import (
    BUILT_SITE,
    Site,
    open_app,
    run_in_page,
    wait_for_cache,
    wait_for_snapshot,
)
from tests.browser.phones import from_home, tap
from tests.browser.shipmates import Shipmates
from tests.releases import release

THROTTLE = 4
TURNS, TAPS_A_TURN = 30, 10  # the builds take turns, as a machine's speed drifts
TARGET_MS = 75

# A move is drawn only once it is saved, so a tap has settled when no write is under way. Its time
# ends with the frame that follows its last change to the page.
_STOPWATCH = """{
  let writes = 0, painted;
  const transaction = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (...options) {
    const opened = transaction.apply(this, options);
    writes += 1;
    // Python hears of it a task later, and only then draws.
    opened.addEventListener("complete", () => setTimeout(() => { writes -= 1; }, 50));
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


class _Table:
    """Eleven players at one phone, and the milliseconds of each of their taps."""

    def __init__(self, page):
        self._page, self._crew = page, Shipmates([page])
        self._session = page.context.new_cdp_session(page)
        self.times = []

    def take_a_turn(self):
        self._session.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
        self._crew.play(self._note, taps=TAPS_A_TURN)
        self._session.send("Emulation.setCPUThrottlingRate", {"rate": 1})

    def _note(self, page, tapped):
        if tapped not in (None, "ending"):
            self.times.append(page.evaluate("settled"))
            assert self.times[-1] > 0, f"{tapped} changed nothing"
        page.evaluate("async () => { endPauses(); await settle() }")


@contextmanager
def _table(chromium, built, way_in):
    site = Site(built)
    site.start()
    with tempfile.TemporaryDirectory() as folder:
        profile = Profile(chromium, folder, site)
        with profile.restarted() as page:
            open_app(page, site)
            wait_for_cache(page)
            wait_for_snapshot(page)
        with profile.restarted() as page:
            page.add_init_script(_STOPWATCH)
            seed_the_deal(page, 1)
            open_app(page, site)
            wait_for_cache(page)
            begin(page, 11, "lap", way_in=way_in)
            run_in_page(page, HASTE)
            yield _Table(page)
    site.stop()


def measure():
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        old_site = release.build_site(release.unpack(folder))
        chromium = stack.enter_context(sync_playwright()).chromium
        now = stack.enter_context(_table(chromium, BUILT_SITE, from_home))
        released = stack.enter_context(_table(chromium, old_site, tap))
        for _ in range(TURNS):
            now.take_a_turn()
            released.take_a_turn()
    yield Row(
        f"Tap to painted screen, eleven players, {THROTTLE}× throttle, {len(now.times)} taps",
        spread(now.times),
        f"The first release, {len(released.times)} taps: {spread(released.times)}",
        f"95% under {TARGET_MS} ms",
        p95(now.times) < TARGET_MS,
    )
