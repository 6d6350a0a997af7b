"""A phone that holds two thousand finished games: its start, and its logbook."""

import asyncio
from dataclasses import replace
from random import Random
from statistics import median

from kraken_table.core.codec import dump
from kraken_table_web.games import GAME_ENTRIES
from kraken_table_web.storage.local import Storage
from kraken_table_web.storage.summary import Summary
from tests.bench.pages import installed
from tests.bench.rows import Row
from tests.browser.harness import open_app, put_in_store, reload_app, wait_for_cache
from tests.web.handset import Memory
from tests.web.logbook.games import DAY, HOUR, NOW, finished

GAMES = 2000
STARTS = 5
_PEOPLE = [f"Player {number}" for number in range(1, 41)]
_TAP = """async ([control, shown]) => {
  const began = performance.now();
  document.querySelector(`[data-control=${control}]`).click();
  do await new Promise(requestAnimationFrame); while (!document.querySelector(shown));
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - began;
}"""


def _stored():
    """Fourteen games of five to eleven, each copied under other seeds, names and dates."""
    originals = [finished(seed, _PEOPLE[: 5 + seed % 7]) for seed in range(14)]
    tallies = [GAME_ENTRIES["feed-the-kraken"].tally(it) for it in originals]
    storage, random = Storage(store := Memory()), Random(0)
    for at in range(GAMES):
        game, tally = originals[at % len(originals)], tallies[at % len(originals)]
        names = tuple(random.sample(_PEOPLE, len(game.table.names)))
        table = replace(game.table, names=names, terms=replace(game.table.terms, seed=f"{at}"))
        when = NOW - at // 4 * DAY - at % 4 * HOUR
        game = replace(game, id=f"{at:016}", table=table, saved_at=when)
        storage.restore_game(game.id, dump(game), Summary.of(game).with_tally(tally))
    asyncio.run(storage.flush())
    return store.texts


def _start(profile, *taps):
    with profile.restarted() as page:
        open_app(page, profile.site)
        wait_for_cache(page)
        page.wait_for_timeout(500 * bool(taps))
        times = [page.evaluate("began.ready"), *(page.evaluate(_TAP, tap) for tap in taps)]
        assert not taps or f"{GAMES} games" in page.locator(".caption").inner_text()
        return times


def measure():
    texts = _stored()
    taps = ["history", ".logbook .saved"], ["all-time", ".scores"]
    with installed() as empty, empty.copy() as full:
        with full.restarted() as page:
            open_app(page, full.site)
            put_in_store(page, texts)
        runs = [(*_start(empty), *_start(full, *taps)) for _ in range(STARTS)]
        with full.restarted() as page:
            open_app(page, full.site)
            put_in_store(page, {"history": ""})  # the first release kept no index
            reload_app(page)
            indexing = page.evaluate("began.ready")
    none, many, opening, standings = map(median, zip(*runs, strict=True))
    yield Row(
        f"Warm start with {GAMES:,} finished games",
        f"{many:,.0f} ms, {many / none:.2f} of the baseline",
        f"With none: {none:,.0f} ms",
        "Within 20%",
        many <= 1.2 * none,
    )
    yield Row("Opening their logbook", f"{opening:,.0f} ms", "", "300 ms", opening < 300)
    yield Row("Then its all-time standings", f"{standings:,.0f} ms", "", "300 ms", standings < 300)
    yield Row("The one start that indexes them, after an update", f"{indexing:,.0f} ms")
