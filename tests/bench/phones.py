"""Eleven phones pair, and finish a game of Feed the Kraken. Run by `python build.py bench`."""

import os
import statistics
import time

from playwright.sync_api import expect, sync_playwright

from tests.browser.phones import choose_game, enter, launch_fleet, pair, tap, wait_for
from tests.browser.shipmates import IMPATIENT, Shipmates

PHONES = 11
QUIET_MS = 250  # after this long with no screen changing, a move has arrived everywhere

# Notes the size of each message sent, and when a message received has changed the page.
_PROBE = """
window.sent = [];
window.changes = [];
const now = () => performance.timeOrigin + performance.now();
const send = RTCDataChannel.prototype.send;
RTCDataChannel.prototype.send = function (data) {
  sent.push(data.byteLength);
  return send.call(this, data);
};
const createDataChannel = RTCPeerConnection.prototype.createDataChannel;
RTCPeerConnection.prototype.createDataChannel = function (...options) {
  const channel = createDataChannel.apply(this, options);
  channel.addEventListener("message", () => {
    const watcher = new MutationObserver(() => {
      const change = { drawn: now() };
      changes.push(change);
      requestAnimationFrame(() => { change.painted = now(); });
    });
    watcher.observe(app, { subtree: true, childList: true, attributes: true, characterData: true });
    setTimeout(() => watcher.disconnect());
  });
  return channel;
};
"""


class Stopwatch:
    """After each tap that sends a move, waits for the table to settle and reads the probes."""

    def __init__(self, pages):
        self._pages = pages
        self.drawn, self.painted = [], []
        self.moves = 0

    def __call__(self, page, tapped):
        is_move = tapped and tapped.startswith(("deck", "turn", "spotlight-waiting"))
        if not (is_move and tapped.endswith("/main")):
            return
        self.moves += 1
        tapped_at, seen = page.evaluate("tappedAt"), None
        while True:
            page.wait_for_timeout(QUIET_MS)
            first = "(since) => changes.find((change) => change.drawn > since)"
            changes = [
                change for other in self._pages if (change := other.evaluate(first, tapped_at))
            ]
            if changes == seen:
                break
            seen = changes
        if len(changes) > 1:  # in a ritual, only the last answer reaches the other phones
            self.drawn.append(max(change["drawn"] for change in changes) - tapped_at)
            self.painted.append(max(change["painted"] for change in changes) - tapped_at)


def spread(values):
    slow = statistics.quantiles(values, n=20, method="inclusive")[-1]
    return f"median {statistics.median(values):,.0f}, 95% under {slow:,.0f}"


def main():
    with sync_playwright() as playwright, launch_fleet(playwright.chromium) as fleet:
        dealer, *guests = pages = fleet.open(PHONES, script=IMPATIENT + _PROBE)
        enter(dealer, "host", ["Player 1"])
        pairings = []
        for number, guest in enumerate(guests, start=2):
            enter(guest, "join", [f"Player {number}"])
            guest.wait_for_selector("[data-control=paste]")
            began = time.monotonic()
            pair(dealer, guest)
            pairings.append((time.monotonic() - began) * 1000)
        expect(dealer.locator("#seats > li")).to_have_count(PHONES)
        choose_game(dealer, "feed-the-kraken")
        tap(dealer, "long")
        dealer.evaluate("sent.length = 0")
        tap(dealer, "main")
        for page in pages:
            wait_for(page, "muster")
        stopwatch = Stopwatch(pages)
        Shipmates(pages).play(stopwatch)
        for page in pages:
            agreed = f"Verified: {PHONES} of {PHONES} phones agree"
            expect(page.locator(".trust")).to_have_text(agreed, timeout=60_000)
        sent = dealer.evaluate("sent")

    print(
        f"{PHONES} phones on {os.cpu_count()} cores, {stopwatch.moves} moves tapped, all verified"
    )
    print(f"Pairing a phone by pasted codes, ms: {spread(pairings)}")
    print(f"Tap to the last phone's page changing, ms: {spread(stopwatch.drawn)}")
    print(f"Tap to the last phone's next frame, ms: {spread(stopwatch.painted)}")
    print(f"  ({len(stopwatch.drawn)} moves reached other phones)")
    each = sum(sent) / stopwatch.moves / len(guests)
    print(
        f"Bytes from the dealer for each move and phone, heartbeats and audit included: {each:,.0f}"
    )
    print(f"Largest message, bytes: {max(sent):,}")


if __name__ == "__main__":
    main()
