"""The first download, and a warm start beside that of Pyodide as npm has it."""

import gzip
import tempfile
from http import HTTPStatus
from pathlib import Path
from statistics import median

from kraken_table_cli.server import SiteHandler
from tests.bench.pages import first_visit, installed
from tests.bench.rows import Row
from tests.browser.harness import BUILT_SITE, Site, open_app, wait_for_cache, wait_until_ready
from tests.browser.hosting import look_for_update, publish_second_version
from tooling.project import files_in
from tooling.runtime import LOCK, PYODIDE, PYODIDE_FILES

STARTS = 5
_BARE = b"""<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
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
        return page.evaluate("began.ready")


def _start_app(profile):
    with profile.restarted() as page:
        open_app(page, profile.site)
        assert page.locator("html").get_attribute("data-started") == "snapshot"
        wait_for_cache(page)
        paint = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
        return page.evaluate(f"[began.ready, {paint}, shifted]")


def _fetched_by_a_release(profile):
    site = profile.site
    with profile.restarted() as page, tempfile.TemporaryDirectory() as folder:
        open_app(page, site)
        publish_second_version(site, Path(folder))
        site.requests.clear()
        assert look_for_update(page) == "installed"
        return sum(path.startswith("pyodide/") for path in site.requests)


def measure():
    bare = Site(PYODIDE)
    bare.faults = dict.fromkeys(["bare.html", LOCK, *PYODIDE_FILES], _send_bare)
    bare.start()
    with installed() as profile:
        _start_bare(profile, bare)
        runs = [(_start_bare(profile, bare), *_start_app(profile)) for _ in range(STARTS)]
        again = _fetched_by_a_release(profile)
    bare.stop()

    theirs, ours, paints, shifts = zip(*runs, strict=True)
    ratio, paint = median(ours) / median(theirs), median(paints)
    yield Row(
        "Warm start",
        f"{median(ours):,.0f} ms, {ratio:.2f} of the baseline",
        f"Bare Pyodide: {median(theirs):,.0f} ms",
        "0.45",
        ratio <= 0.45,
    )
    yield Row("First start, from loopback, with micropip", f"{first_visit()[2]:,.0f} ms")
    yield Row("First paint, warm", f"{paint:.0f} ms", "", "200 ms", paint < 200)
    yield Row("Layout shift, worst start", f"{max(shifts):.4f}", "", "0", not any(shifts))
    size = _megabytes(files_in(BUILT_SITE))
    stock = _megabytes(PYODIDE / name for name in [LOCK, *PYODIDE_FILES])
    yield Row(
        "First download, gzip",
        f"{size:.2f} MB",
        f"Bare Pyodide: {stock:.2f} MB",
        "7.5 MB",
        size <= 7.5,
    )
    yield Row("Pyodide's files fetched again for a release", str(again), "", "0", not again)
