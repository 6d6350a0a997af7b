"""Whole games of Feed the Kraken on one phone: the memory that they use."""

from tests.bench.pages import footprint, installed
from tests.bench.rows import Row
from tests.browser.friends import seed_the_deal
from tests.browser.harness import open_app, run_in_page, wait_for_cache
from tests.browser.phones import control, from_home, tap, wait_for
from tests.browser.shipmates import Shipmates

GAMES = 10

# Nobody needs time to read: the app's short pauses end when the page calls endPauses().
HASTE = """
import js
from pyodide.ffi import create_proxy
from kraken_table_web.app import App
try:
    from kraken_table_web.play.private_turn import DWELL_SECONDS
except ImportError:  # the first release
    from kraken_table_web.turn import DWELL_SECONDS

pauses, after = [], App.after
App.after = lambda app, seconds, then, *wanted: (
    pauses.append((app, then, wanted))
    if 1 <= seconds <= DWELL_SECONDS
    else after(app, seconds, then, *wanted)
)

def end_pauses():
    while pauses:
        app, then, wanted = pauses.pop()
        if all(is_wanted() for is_wanted in filter(None, wanted)):
            then()
            app.refresh()

js.window.endPauses = create_proxy(end_pauses)
print("hasty")
"""


def begin(page, players, *choices, way_in=from_home):
    """From the home screen to the first screen of a game."""
    way_in(page, "play-feed-the-kraken")
    if not control(page, "name-0").input_value():
        control(page, "name-0").fill(",".join(f"Player {seat + 1}" for seat in range(players)))
    for before in ((), choices):
        scene = page.locator("main").get_attribute("id")
        tap(page, *before, "main")
        page.locator(f'main:not([id="{scene}"])').wait_for()  # a handle would keep the old screen


def memory():
    with installed() as profile, profile.restarted() as page:
        seed_the_deal(page, 1)
        open_app(page, profile.site)
        wait_for_cache(page)
        run_in_page(page, HASTE)
        at_home, sizes = footprint(page), []
        for game in range(GAMES):
            begin(page, 5)
            Shipmates([page], seed=game).play(lambda page, _tapped: page.evaluate("endPauses()"))
            sizes.append(footprint(page))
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
