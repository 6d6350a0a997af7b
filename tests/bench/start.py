"""The first download, a first start and a warm one, beside those of Pyodide as npm has it."""

import gzip
import tempfile
from collections import defaultdict
from http import HTTPStatus
from pathlib import Path
from statistics import median

from kraken_table_cli.server import SiteHandler
from tests.bench.pages import first_visit, footprint, installed
from tests.bench.rows import Row
from tests.browser.harness import (
    BUILT_SITE,
    Site,
    open_app,
    wait_for_cache,
    wait_for_still,
    wait_until_ready,
)
from tests.browser.hosting import look_for_update, publish_second_version
from tooling.languages import languages_of
from tooling.project import files_in
from tooling.runtime import LOCK, PYODIDE, PYODIDE_FILES

STARTS = 5
_BARE = b"""<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
(window.python = await loadPyodide()).runPython("1");
document.documentElement.dataset.ready = "";
</script>"""


def _megabytes(files):
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6


def _send_bare(handler):
    """With a long life in the HTTP cache, so that a warm start asks for nothing."""
    name = handler.path[1:]
    body = _BARE if name == "bare.html" else (PYODIDE / name).read_bytes()
    handler.send_response(HTTPStatus.OK)
    handler.send_header("Content-Type", handler.guess_type(name))
    handler.send_header("Content-Length", len(body))
    handler.send_header("Cache-Control", "max-age=86400")
    super(SiteHandler, handler).end_headers()
    handler.wfile.write(body)


def _start_bare(profile, bare):
    with profile.restarted() as page:
        page.goto(f"{bare.url}bare.html")
        wait_until_ready(page)
        return page.evaluate("began.ready"), footprint(page)


def _start_app(profile):
    with profile.restarted() as page:
        open_app(page, profile.site)
        assert page.locator("html").get_attribute("data-started") == "snapshot"
        wait_for_cache(page)
        wait_for_still(page)
        # With a still, nothing else has content to paint before it.
        paint = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
        times = page.evaluate(f"[began.ready, hadStill ? {paint} : began.ready, shifted]")
        return *times, footprint(page)


def _fetched_by_a_release(profile):
    site = profile.site
    with profile.restarted() as page, tempfile.TemporaryDirectory() as folder:
        open_app(page, site)
        publish_second_version(site, Path(folder))
        site.requests.clear()
        assert look_for_update(page) == "installed"
        return sum(path.startswith("pyodide/") for path in site.requests)


def _first_starts(profile, bare):
    with profile.empty() as empty:
        theirs, _memory = _start_bare(empty, bare)
    with profile.empty() as empty, empty.restarted() as page:
        open_app(page, profile.site)
        return theirs, page.evaluate("began.ready")


def _share(name, ours, theirs, target):
    ratio = ours / theirs
    result = f"{ours:,.0f} ms, {ratio:.2f} of the baseline"
    return Row(name, result, f"Bare Pyodide: {theirs:,.0f} ms", str(target), ratio <= target)


def _download():
    fetched = first_visit()[2]
    size = _megabytes(
        it for it in files_in(BUILT_SITE) if str(it.relative_to(BUILT_SITE)) in fetched
    )
    stock = _megabytes(PYODIDE / name for name in [LOCK, *PYODIDE_FILES])
    baseline = f"Bare Pyodide: {stock:.2f} MB"
    yield Row("First download, gzip", f"{size:.2f} MB", baseline, "7.0 MB", size <= 7.0)
    tied = defaultdict(float)
    for file in files_in(BUILT_SITE):
        for code in languages_of(file.relative_to(BUILT_SITE).as_posix()) or ():
            tied[code] += _megabytes([file])
    yield Row("More for a language, MB", ", ".join(f"{it} {tied[it]:.2f}" for it in sorted(tied)))


def measure():
    bare = Site(PYODIDE)
    bare.faults = dict.fromkeys(["bare.html", LOCK, *PYODIDE_FILES], _send_bare)
    bare.start()
    with installed() as profile:
        _start_bare(profile, bare)
        firsts = [_first_starts(profile, bare) for _ in range(STARTS)]
        runs = [(*_start_bare(profile, bare), *_start_app(profile)) for _ in range(STARTS)]
        again = _fetched_by_a_release(profile)
    bare.stop()

    theirs, their_memory, ours, home, _shift, memory = map(median, zip(*runs, strict=True))
    their_first, our_first = map(median, zip(*firsts, strict=True))
    shift = max(run[4] for run in runs)
    waiting = f"Until Python answers: {ours:,.0f} ms"
    yield Row("The home screen painted, warm", f"{home:.0f} ms", waiting, "200 ms", home <= 200)
    yield _share("Warm start", ours, theirs, 0.35)
    yield _share("First start, from loopback, with micropip", our_first, their_first, 1.4)
    yield Row("Layout shift, worst start", f"{shift:.4f}", "", "0", not shift)
    yield from _download()
    baseline = f"Bare Pyodide: {their_memory:.0f} MB"
    yield Row("Memory at the home screen", f"{memory:.0f} MB", baseline, "200 MB", memory <= 200)
    yield Row("Pyodide's files fetched again for a release", str(again), "", "0", not again)
