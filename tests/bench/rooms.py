"""How soon a link seats its guests, and what a relay costs a move. The broker is `serve`'s own."""

import tempfile
import time
from contextlib import contextmanager, redirect_stdout
from io import StringIO
from pathlib import Path
from statistics import median

from playwright.sync_api import expect, sync_playwright

from tests.bench.phones import PROBE, timed_game
from tests.bench.rows import Row, spread
from tests.browser.harness import START_MS, wait_for_cache, wait_until_ready
from tests.browser.phones import launch_fleet, tap, wait_for
from tests.browser.rooms import (
    NO_ADDRESSES,
    assert_links,
    exported,
    follow,
    laptop,
    open_link,
    open_room,
    relay_of,
)
from tests.browser.shipmates import IMPATIENT

PHONES = 11
ROUNDS = 5
SEATED_MS, ALL_SEATED_MS = 2_000, 30_000

_SEATED = """window.seated = new Promise((resolve) => new MutationObserver(() => {
  if (!document.querySelector("#seats > .mine")) return;
  requestAnimationFrame(() => resolve(performance.now()));
}).observe(document, { subtree: true, childList: true }));"""


@contextmanager
def _fleet():
    with (
        sync_playwright() as playwright,
        launch_fleet(playwright.chromium, still=False) as fleet,
        laptop(fleet.network) as (_process, link),
        tempfile.TemporaryDirectory() as folder,
    ):
        with redirect_stdout(StringIO()):
            fleet.site.folder = exported(Path(folder), [relay_of(link)])
        yield fleet


def _leave(guest):
    tap(guest, "back", "leave")
    wait_for(guest, "home")


def _joining():
    with _fleet() as fleet:
        [host] = fleet.open(1)
        fragment, guests = open_room(host, "Player 1"), []
        tap(host, "done")
        for number in range(2, PHONES + 1):  # each has been here before
            [guest] = fleet.open(1, script=_SEATED)
            wait_for_cache(guest)
            follow(guest, fragment, f"Player {number}")
            _leave(guest)
            if not guests:
                times = []
                for _ in range(ROUNDS):
                    guest.wait_for_timeout(1000)
                    open_link(guest, fragment)
                    wait_until_ready(guest)
                    times.append(guest.evaluate("seated"))
                    _leave(guest)
            guests.append(guest)
        yield Row(
            f"From opening a room's link to seated, warm, {ROUNDS} times",
            f"median {median(times):,.0f} ms, at most {max(times):,.0f} ms",
            target=f"{SEATED_MS:,} ms",
            met=median(times) <= SEATED_MS,
        )
        expect(host.locator("#seats > li")).to_have_count(1)
        began = time.monotonic()
        for guest in guests:
            open_link(guest, fragment)
        for page in (host, *guests):
            expect(page.locator("#seats > li")).to_have_count(PHONES, timeout=START_MS)
        took = (time.monotonic() - began) * 1000
        yield Row(
            f"Ten open the link at once, until all {PHONES} phones show every seat",
            f"{took:,.0f} ms",
            target=f"{ALL_SEATED_MS:,} ms",
            met=took <= ALL_SEATED_MS,
        )


def _moves(mark, script):
    with _fleet() as fleet:
        dealer, *guests = pages = fleet.open(5, script=script + IMPATIENT + PROBE)
        fragment = open_room(dealer, "Player 1")
        for number, guest in enumerate(guests, start=2):
            follow(guest, fragment, f"Player {number}")
        tap(dealer, "done")
        assert_links(dealer, *[mark] * len(guests))
        dealer.wait_for_timeout(3000)
        stopwatch, sent = timed_game(pages)
    return spread(stopwatch.painted), f"{sum(sent) / stopwatch.moves / len(guests):,.0f}"


def measure():
    yield from _joining()
    relayed, direct = _moves("Relayed", NO_ADDRESSES), _moves("Direct", "")
    measures = (
        "Tap to the next frame on the last of 5 relayed phones",
        "Bytes from a relayed dealer for each move, phone and relay",
    )
    for measure, result, baseline in zip(measures, relayed, direct, strict=True):
        yield Row(measure, result, f"Direct: {baseline}")
