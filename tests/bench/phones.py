"""Eleven phones pair, and finish a game of Feed the Kraken. Three sit at one and only talk."""

import time
from statistics import median

from playwright.sync_api import expect, sync_playwright

from kraken_table_web.linking.table.lull import AFTER_SECONDS, LONGEST_SECONDS
from tests.bench.rows import Row, p95, spread
from tests.browser.phones import choose_game, enter, launch_fleet, pair, seat, tap, wait_for
from tests.browser.shipmates import IMPATIENT, Shipmates

PHONES = 11
TIMED = 40  # moves. The rest of the game is played without waiting for each
MOST_TAPS = 3_000  # several games' worth
QUIET_MS = 250  # after this long with no screen changing, a move has arrived everywhere
SETTLE_SECONDS = 4
MEDIAN_MS, MOST_MS, MOVE_BYTES, TALK_MS = 150, 300, 3_000, 100
RELEASED = "The first release"  # as its own benchmark gave, on another machine

# Notes the size of each message sent, and when a message received has changed the page.
PROBE = """
window.sent = [];
window.changes = [];
const now = () => performance.timeOrigin + performance.now();
for (const { prototype } of [RTCDataChannel, WebSocket]) {
  const { send } = prototype;
  prototype.send = function (data) {
    sent.push(data.byteLength ?? data.length);
    return send.call(this, data);
  };
}
let heard = -Infinity;
const listen = (source) => source.addEventListener("message", ({ data }) => {
  if (data.byteLength > 600) heard = now(); // not a heartbeat
});
const createDataChannel = RTCPeerConnection.prototype.createDataChannel;
RTCPeerConnection.prototype.createDataChannel = function (...options) {
  const channel = createDataChannel.apply(this, options);
  listen(channel);
  return channel;
};
window.WebSocket = class extends WebSocket {
  constructor(...options) {
    super(...options);
    listen(this);
  }
};
addEventListener("DOMContentLoaded", () => window.app && new MutationObserver(() => {
  const change = { heard };
  changes.push(change);
  requestAnimationFrame(() => { change.painted = now(); });
}).observe(app, { subtree: true, childList: true, attributes: true, characterData: true }));
"""


class Stopwatch:
    """After each tap that sends a move, waits for the table to settle and reads the probes."""

    def __init__(self, pages):
        self._pages = pages
        self.painted = []
        self.moves = 0

    def __call__(self, page, tapped):
        is_move = tapped and tapped.startswith(("deck", "turn", "spotlight-waiting"))
        if not (is_move and tapped.endswith("/main")):
            return
        self.moves += 1
        if len(self.painted) == TIMED:
            return
        tapped_at, seen = page.evaluate("tappedAt"), None
        while True:
            page.wait_for_timeout(QUIET_MS)
            first = "(since) => changes.find((change) => change.heard > since)"
            changes = [
                change for other in self._pages if (change := other.evaluate(first, tapped_at))
            ]
            if changes == seen:
                break
            seen = changes
        if len(changes) > 1:  # in a ritual, only the last answer reaches the other phones
            self.painted.append(max(change["painted"] for change in changes) - tapped_at)


def timed_game(pages, *options):
    """From the lobby to a verified end. Gives the stopwatch, and the sizes that the dealer sent."""
    dealer = pages[0]
    choose_game(dealer, "feed-the-kraken")
    dealer.evaluate("sent.length = 0")
    tap(dealer, *options, "main")
    for page in pages:
        wait_for(page, "muster")
    stopwatch = Stopwatch(pages)
    crew = Shipmates(pages)
    crew.play(stopwatch, taps=MOST_TAPS)
    assert len(crew.taps) < MOST_TAPS, f"the game goes round in circles: {crew.taps[-30:]}"
    for page in pages:
        agreed = f"Verified: {len(pages)} of {len(pages)} phones agree"
        expect(page.locator(".trust")).to_have_text(agreed, timeout=60_000)
    return stopwatch, dealer.evaluate("sent")


def _eleven():
    with sync_playwright() as playwright, launch_fleet(playwright.chromium, still=False) as fleet:
        dealer, *guests = pages = fleet.open(PHONES, script=IMPATIENT + PROBE)
        enter(dealer, "host", ["Player 1"])
        pairings = []
        for number, guest in enumerate(guests, start=2):
            enter(guest, "join", [f"Player {number}"])
            guest.wait_for_selector("[data-control=paste]")
            began = time.monotonic()
            pair(dealer, guest)
            pairings.append((time.monotonic() - began) * 1000)
        expect(dealer.locator("#seats > li")).to_have_count(PHONES)
        stopwatch, sent = timed_game(pages, "long")

    yield Row(f"Pairing one of {PHONES} phones, by pasted codes", spread(pairings))
    yield Row(
        f"Tap to the next frame on the last of {PHONES} phones, {len(stopwatch.painted)} moves",
        spread(stopwatch.painted),
        f"{RELEASED}, elsewhere: 198 and 368 ms",
        f"{MEDIAN_MS} and {MOST_MS} ms",
        median(stopwatch.painted) <= MEDIAN_MS and p95(stopwatch.painted) <= MOST_MS,
    )
    each = sum(sent) / stopwatch.moves / len(guests)
    yield Row(
        f"Bytes from the dealer for each of {stopwatch.moves} moves and each phone",
        f"{each:,.0f}; largest message {max(sent):,}",
        f"{RELEASED}: 7,263",
        f"{MOVE_BYTES:,}",
        each <= MOVE_BYTES,
    )


def _busiest(pages, seconds):
    """The most processor time in any page's main thread, in milliseconds a minute."""
    sessions = [page.context.new_cdp_session(page) for page in pages]
    for session in sessions:
        session.send("Performance.enable", {"timeDomain": "threadTicks"})
    pages[0].wait_for_timeout(seconds * 1000)
    metrics = [it for each in sessions for it in each.send("Performance.getMetrics")["metrics"]]
    for session in sessions:
        session.detach()
    return max(it["value"] for it in metrics if it["name"] == "TaskDuration") * 60_000 / seconds


def _three():
    with sync_playwright() as playwright, launch_fleet(playwright.chromium) as fleet:
        pages = fleet.open(3, script=IMPATIENT)
        seat(pages, [["Anna", "Ben"], ["Cleo", "Dev"], ["Eli"]])
        choose_game(pages[0], "feed-the-kraken")
        tap(pages[0], "main")
        for page in pages:
            wait_for(page, "muster")
        Shipmates(pages).rest()
        pages[0].wait_for_timeout(SETTLE_SECONDS * 1000)
        before = _busiest(pages, AFTER_SECONDS - 2 * SETTLE_SECONDS)
        pages[0].wait_for_timeout(2 * SETTLE_SECONDS * 1000)
        talking = _busiest(pages, LONGEST_SECONDS + 2)  # a whole lull, and the pause after it
    yield Row(
        "Main thread while a linked table of three talks, on its busiest phone",
        f"{talking:.0f} ms a minute",
        f"In the first {AFTER_SECONDS} s after a move: {before:.0f} ms",
        f"{TALK_MS} ms",
        talking <= TALK_MS,
    )


def measure():
    yield from _eleven()
    yield from _three()
