"""Opening the app in the last move of the longest games."""

from contextlib import contextmanager
from statistics import median

from kraken_table.core.codec import dump
from kraken_table.core.referee import agree_terms
from kraken_table.games import rules_named
from kraken_table.table.local.game_runner import GameRunner
from kraken_table.table.local.journal import TableRecord
from kraken_table_web.play.session import THIS_PHONE, fresh
from kraken_table_web.storage.formats import Settings
from tests.bench.engine import FULLEST, TITLES, longest
from tests.bench.pages import installed
from tests.bench.rows import Row
from tests.browser.harness import open_app, reload_app, run_in_page, wait_for_cache

STARTS = 5
# From Python's being ready to run the app, to the app's first screen.
_LAST_STAGE = "began.ready - began[0.96]"
_STORE = """
from kraken_table_web.adapters.store import BrowserStore
for key, text in {texts!r}.items():
    await (BrowserStore().write(key, text) if text else BrowserStore().delete(key))
print("stored")
"""


def _nearly_over(name):
    seed, moves = longest(name)
    rules, seats = rules_named(name), FULLEST[name]
    names = tuple(f"Player {seat + 1}" for seat in range(seats))
    terms = agree_terms(rules, seats, seed, {})
    runner = GameRunner(rules, TableRecord(terms, names, (THIS_PHONE,) * seats, ()))
    for seat, action in moves[:-1]:
        runner.play({seat: action})
    return runner


@contextmanager
def left_open(page, runner):
    """Meanwhile, every start goes straight into this game."""
    saved = fresh(runner.record(), {})
    saved.briefed, saved.seen = len(runner.names), len(runner.referee.view(None).log)
    texts = {f"game/{saved.id}": dump(saved), "settings": dump(Settings(open_game=saved.id))}
    run_in_page(page, _STORE.format(texts=texts))
    yield
    assert not page.locator("main#home").count(), page.locator("#app").inner_text()
    run_in_page(page, _STORE.format(texts=dict.fromkeys(texts)))


def _starts(page):
    for _ in range(STARTS):
        reload_app(page)
        yield page.evaluate(_LAST_STAGE)
        page.wait_for_timeout(300)


def measure():
    with installed() as profile, profile.restarted() as page:
        open_app(page, profile.site)
        wait_for_cache(page)
        empty = median(_starts(page))
        for name, title in TITLES.items():
            runner = _nearly_over(name)
            with left_open(page, runner):
                took = median(_starts(page))
            yield Row(
                f"Resuming the longest {title}, {runner.entries:,} actions",
                f"{took:.0f} ms",
                f"With no game: {empty:.0f} ms",
                "300 ms",
                took < 300,
            )
