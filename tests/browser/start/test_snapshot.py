"""The memory snapshot that a browser makes for itself, and the plain start behind it."""

import json
import struct
from functools import partial

import pytest

from tests.browser import snapshots
from tests.browser.harness import (
    open_app,
    reload_app,
    run_in_page,
    wait_for_cache,
    wait_for_snapshot,
    wait_until_ready,
)
from tooling.languages import languages_of
from tooling.project import ROOT, files_in

SECRET = "Zebulon's secret"

_DEAL = """
import json, random, secrets
import kraken_table as kt
from kraken_table_web.adapters.link_ports import fetch_link_ports
crypto = (await fetch_link_ports()).crypto
deal = kt.save(kt.new_game("feed-the-kraken", players=11))
key = crypto.signing_keys().public.hex()
print(json.dumps([deal, key, secrets.token_hex(), random.random()]))
"""

_ON_SNAPSHOT = """async (argument) => {{
    const cache = await caches.open(`kraken-table ${{location.pathname}} snapshot`);
    const [key] = await cache.keys();
    const response = await cache.match(key);
    const bytes = new Uint8Array(await response.arrayBuffer());
    {}
}}"""


def on_snapshot(page, script, argument=None):
    return page.evaluate(_ON_SNAPSHOT.format(script), argument)


def started(page):
    return page.locator("html").get_attribute("data-started")


def restart(page):
    """A start that fails on its snapshot reloads by itself, which `reload` would trip over."""
    page.evaluate(
        "delete document.documentElement.dataset.ready; setTimeout(() => location.reload())"
    )
    wait_until_ready(page)


def test_one_visit_is_enough_to_start_offline_from_a_snapshot(new_phone, site):
    page = new_phone
    page.add_init_script(f'localStorage.note = "{SECRET}"')
    open_app(page, site)
    assert started(page) == "plain"
    run_in_page(page, f"import kraken_table; kraken_table.note = {SECRET!r}; print(1)")
    wait_for_cache(page)
    paths = {file.relative_to(site.folder).as_posix() for file in files_in(site.folder)}
    assert paths & set(site.requests) == {path for path in paths if languages_of(path) is None}
    assert {site.requests[path] for path in paths if path.startswith(("pyodide", "wheels"))} == {1}

    site.stop()
    wait_for_snapshot(page)
    holds = "return new TextDecoder('latin1').decode(bytes).includes(argument)"
    assert on_snapshot(page, holds, "Feed the Kraken")
    assert not on_snapshot(page, holds, SECRET)

    draws = []
    for _ in range(2):
        page.goto(f"{site.url}?from=a-link")
        wait_until_ready(page)
        assert started(page) == "snapshot"
        draws.append(json.loads(run_in_page(page, _DEAL)))
    assert all(first != second for first, second in zip(*draws, strict=True))
    wait_for_cache(page)


@pytest.mark.recovery
@pytest.mark.long
def test_a_bad_snapshot_gives_way_to_the_plain_start(new_phone, site):
    page = new_phone
    open_app(page, site)
    wait_for_snapshot(page)
    site.stop()
    on_snapshot(page, "bytes[9e6] ^= 1; await cache.put(key, new Response(bytes))")
    restart(page)
    assert started(page) == "plain"

    wait_for_snapshot(page)
    another_builds = """
        await cache.put("snapshot/older", new Response(bytes));
        await cache.delete(key);"""
    on_snapshot(page, another_builds)
    reload_app(page)
    assert started(page) == "plain"
    wait_for_snapshot(page)
    assert on_snapshot(page, "return (await cache.keys()).length") == 1


def test_a_snapshot_that_pyodide_refuses_gives_way_too(phone, site):
    body = struct.pack("<6I", 96, 32, 64, 0, 0, 0) + bytes(2**20)
    site.faults[snapshots.PATH] = partial(snapshots.send, body=body)
    open_app(phone, site)
    assert started(phone) == "plain"
    assert site.requests[snapshots.PATH] == 1


def test_the_tests_own_snapshot_works_and_keeps_the_packages_data(phone, site):
    open_app(phone, site)
    assert started(phone) == "snapshot"
    listing = """
        import pathlib, site
        packages = pathlib.Path(site.getsitepackages()[0])
        print(*(file.relative_to(packages) for file in packages.glob("kraken_table*/**/*.*")))
    """
    data = {
        file.relative_to(project).as_posix()
        for project in (ROOT / "engine", ROOT / "web")
        for file in project.glob("kraken_table*/**/*.json")
    }
    assert data
    assert data <= set(run_in_page(phone, listing).split())
