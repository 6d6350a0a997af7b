"""A new version is published, or the browser evicts the offline cache."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import START_MS, open_app, reload_app, wait_for_cache, wait_until_ready
from tests.browser.hosting import (
    ENGINE,
    ICON,
    WASM,
    close_and_open,
    cut_off,
    expect_failure,
    look_for_update,
    publish_second_version,
    retry,
    runs_second_version,
    spoil_cache,
)
from tests.browser.phones import control, from_home, tap
from tooling.site import WORKER

pytestmark = pytest.mark.recovery


@pytest.fixture
def ready(phone, site):
    open_app(phone, site)
    wait_for_cache(phone)
    return phone


def start_a_game(page):
    """Returns what its screen says."""
    from_home(page, "play-kraken-wind")
    control(page, "name-0").fill("Anna,Ben")
    while not control(page, "menu").count():
        scene = page.locator("main").get_attribute("id")
        tap(page, "main")
        expect(page.locator("main")).not_to_have_id(scene, timeout=START_MS)
    return page.locator("main").inner_text()


def go_home(page):
    tap(page, "menu", "leave")


def expect_update_waiting(page):
    expect(page.locator("#sea-mark")).to_contain_text("Update waiting", timeout=START_MS)


def test_a_new_version_never_takes_over_in_mid_game_and_saves_carry_over(ready, site, tmp_path):
    before = start_a_game(ready)
    publish_second_version(site, tmp_path)
    site.requests.clear()
    assert look_for_update(ready) == "installed"
    assert set(site.requests) == {WORKER, "index.html"}
    site.stop()
    for restart in reload_app, lambda page: close_and_open(page, site):
        restart(ready)
        assert not runs_second_version(ready)
        assert ready.locator("main").inner_text() == before

    go_home(ready)
    expect_update_waiting(ready)
    close_and_open(ready, site)
    assert runs_second_version(ready)
    wait_for_cache(ready)
    expect(ready.locator("#sea-mark")).not_to_contain_text("Update waiting")
    ready.locator("[data-control^=resume]").dispatch_event("click")
    expect(ready.locator("main")).to_have_text(before, use_inner_text=True)


def test_the_home_screen_offers_an_update_unless_another_tab_is_open(ready, site, tmp_path):
    publish_second_version(site, tmp_path)
    ready.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect_update_waiting(ready)
    other = ready.context.new_page()
    other.goto(f"{site.url}licences.txt")
    tap(ready, "harbour", "main")
    expect(ready.get_by_role("alert")).to_contain_text("another tab", timeout=START_MS)

    other.goto("about:blank")
    site.stop()
    with ready.expect_navigation(timeout=START_MS):
        tap(ready, "main")
    wait_until_ready(ready)
    assert runs_second_version(ready)
    wait_for_cache(ready)


def test_an_interrupted_update_leaves_the_old_version_starting_offline(ready, site, tmp_path):
    publish_second_version(site, tmp_path)
    site.faults["index.html"] = cut_off
    assert look_for_update(ready) == "redundant"
    expect(ready.locator("#sea-mark")).not_to_contain_text("Update waiting")

    site.stop()
    ready.goto("about:blank")
    open_app(ready, site)
    assert not runs_second_version(ready)
    wait_for_cache(ready)


def test_an_evicted_cache_is_noticed_on_return_and_repaired_when_online(ready, site):
    site.stop()
    ready.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    ready.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    wait_for_cache(ready, "incomplete")
    expect(ready.locator("#sea-mark")).not_to_contain_text("Ready for sea")

    site.start()
    ready.evaluate("dispatchEvent(new Event('online'))")
    wait_for_cache(ready)
    site.stop()
    reload_app(ready)
    wait_for_cache(ready)


def test_a_start_with_a_spoilt_cache_never_claims_to_be_ready(ready, site):
    site.stop()
    spoil_cache(ready, ICON, "rubbish")
    ready.add_init_script(
        """new MutationObserver(() => {
            window.wasReady ||= Boolean(document.querySelector("#sea-mark[data-cache=ready]"));
        }).observe(document, { subtree: true, childList: true, attributes: true })"""
    )
    reload_app(ready)
    wait_for_cache(ready, "incomplete")
    assert not ready.evaluate("window.wasReady")


def test_a_corrupt_cached_program_is_never_run(ready, site):
    site.stop()
    spoil_cache(ready, site.path_of(WASM), "rubbish")
    ready.reload()
    expect_failure(ready, "Connect to the internet")

    site.start()
    spoil_cache(ready, "index.html", "rubbish")
    spoil_cache(ready, site.path_of("app/loader-*"), "rubbish")
    spoil_cache(ready, site.path_of(ENGINE), None)
    retry(ready)
    wait_for_cache(ready)
