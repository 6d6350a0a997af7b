"""What can go wrong between a host and a phone, and publishing a new version."""

import shutil
from http import HTTPStatus

from playwright.sync_api import expect

from tests.browser.harness import START_MS, open_app, wait_until_ready
from tooling.site import add_worker

WASM = "pyodide/*/*.wasm"
ENGINE = "wheels/*/kraken_table_engine-*"
ICON = "icons/icon-512.png"


def answer(handler, body, length=None):
    handler.send_response(HTTPStatus.OK)
    handler.send_header("Content-Type", handler.guess_type(handler.path))
    handler.send_header("Content-Length", length or len(body))
    handler.end_headers()
    handler.wfile.write(body)


def missing(handler):
    handler.send_error(HTTPStatus.NOT_FOUND)


def damaged(handler):
    """The right length and the wrong bytes."""
    answer(handler, (handler.site.folder / handler.path[1:]).read_bytes()[::-1])


def cut_off(handler):
    answer(handler, b"the start of", length=1_000_000)


def spoil_cache(page, path, replacement):
    """Replace a cached file's content, or with None remove it."""
    page.evaluate(
        """async ([path, replacement]) => {
            const cache = await caches.open(`kraken-table ${location.pathname}`);
            const [key] = await cache.keys(path, { ignoreSearch: true });
            await (replacement ? cache.put(key, new Response(replacement)) : cache.delete(key));
        }""",
        [path, replacement],
    )


def expect_failure(page, words):
    expect(page.locator("#boot")).to_have_attribute("data-state", "failed", timeout=START_MS)
    expect(page.locator("#boot-reason")).to_contain_text(words)
    assert page.locator("html").get_attribute("data-ready") is None


def retry(page):
    with page.expect_navigation(timeout=START_MS):
        page.get_by_role("button", name="Try again").tap()
    wait_until_ready(page)


def publish_second_version(site, folder):
    site.folder = shutil.copytree(site.folder, folder / "second")
    page = site.folder / "index.html"
    page.write_bytes(page.read_bytes().replace(b"<html", b"<html data-second"))
    add_worker(site.folder)


def close_and_open(page, site):
    """As when the phone kills the app: with no window left, the browser starts the new worker."""
    newest = page.context.service_workers[-1]
    page.goto("about:blank")
    newest.evaluate(
        "async () => { while (registration.waiting) await new Promise((r) => setTimeout(r, 20)) }"
    )
    open_app(page, site)


def runs_second_version(page):
    return page.locator("html").get_attribute("data-second") is not None


def look_for_update(page):
    """The state that the new worker settles in."""
    return page.evaluate(
        """async () => {
            const registration = await navigator.serviceWorker.ready;
            await registration.update();
            const worker = registration.installing ?? registration.waiting;
            while (worker?.state === "installing") await new Promise((r) => setTimeout(r, 20));
            return worker?.state ?? "redundant";
        }"""
    )
