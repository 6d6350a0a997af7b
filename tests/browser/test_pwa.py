"""The shell: first screen, failed starts, offline cache, updates, store and device."""

import json
import shutil
import struct
import threading
from http import HTTPStatus

import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    START_MS,
    open_app,
    reload_app,
    run_in_page,
    run_in_pyodide,
    wait_for_cache,
    wait_until_ready,
)
from tooling.project import files_in
from tooling.site import WORKER, add_worker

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


@pytest.fixture
def resume(site):
    """Holds the largest file half way, until this is called."""
    path = site.path_of(WASM)
    body = (site.folder / path).read_bytes()
    half = len(body) // 2
    resumed = threading.Event()

    def hold(handler):
        answer(handler, body[:half], len(body))
        resumed.wait()
        handler.wfile.write(body[half:])

    site.faults[path] = hold
    yield resumed.set
    resumed.set()


def wait_for_half_a_download(page):
    expect(page.locator("#boot-amount")).to_contain_text("MB")
    page.wait_for_function("document.getElementById('boot-progress').value > 0.4", polling=50)


def spoil_cache(page, path, replacement):
    """Replace a cached file's content, or with None remove it."""
    page.evaluate(
        """async ([path, replacement]) => {
            const cache = await caches.open((await caches.keys())[0]);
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
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").tap()
    wait_until_ready(page)


def publish_second_version(site, folder):
    site.folder = shutil.copytree(site.folder, folder / "second")
    page = site.folder / "index.html"
    page.write_bytes(page.read_bytes().replace(b"<html", b"<html data-second"))
    add_worker(site.folder)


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


def test_first_screen_shows_real_progress_before_python(phone, site, resume):
    phone.goto(site.url)
    expect(phone.get_by_role("heading", name="Kraken Table")).to_be_visible()
    wait_for_half_a_download(phone)
    assert phone.locator("#app").inner_html() == ""
    bar = phone.locator("#boot-progress").element_handle()
    half_way = bar.evaluate("bar => bar.value")
    assert half_way < 0.7

    resume()
    wait_until_ready(phone)
    assert bar.evaluate("bar => bar.value") > 0.9


def test_one_visit_is_enough_to_start_offline(phone, site):
    open_app(phone, site)
    wait_for_cache(phone)
    paths = {file.relative_to(site.folder).as_posix() for file in files_in(site.folder)}
    assert paths <= set(site.requests)
    assert {site.requests[path] for path in paths if path.startswith(("pyodide", "wheels"))} == {1}

    site.stop()
    phone.goto(f"{site.url}?from=a-link")
    wait_until_ready(phone)
    wait_for_cache(phone)


@pytest.mark.parametrize("replacement", [None, "rubbish"], ids=["missing", "corrupt"])
def test_a_spoilt_cache_is_not_ready_until_it_is_repaired(phone, site, replacement):
    open_app(phone, site)
    wait_for_cache(phone)
    site.stop()
    spoil_cache(phone, ICON, replacement)
    phone.add_init_script(
        """new MutationObserver(() => {
            window.wasReady ||= Boolean(document.querySelector("#sea-mark[data-cache=ready]"));
        }).observe(document, { subtree: true, childList: true, attributes: true })"""
    )
    reload_app(phone)
    wait_for_cache(phone, "incomplete")
    assert phone.evaluate("wasReady") is False

    site.start()
    phone.evaluate("dispatchEvent(new Event('online'))")
    wait_for_cache(phone)


def test_a_corrupt_cached_program_is_never_run(phone, site):
    open_app(phone, site)
    wait_for_cache(phone)
    site.stop()
    spoil_cache(phone, site.path_of(ENGINE), "rubbish")
    phone.reload()
    expect_failure(phone, "Connect to the internet")

    site.start()
    spoil_cache(phone, "index.html", "rubbish")
    spoil_cache(phone, site.path_of("app/loader-*"), "rubbish")
    retry(phone)
    wait_for_cache(phone)


def test_a_first_visit_that_misses_a_file_is_not_ready(phone, site):
    site.faults[ICON] = missing
    open_app(phone, site)
    wait_for_cache(phone, "incomplete")

    site.faults.clear()
    run_in_page(
        phone,
        """
        from kraken_table_web.adapters.device import BrowserDevice
        print(BrowserDevice().stow())
        """,
    )
    wait_for_cache(phone)


def test_without_service_workers_the_app_starts_and_says_so(phone, site):
    phone.add_init_script("delete Navigator.prototype.serviceWorker")
    open_app(phone, site)
    wait_for_cache(phone, "unsupported")


def test_a_bad_download_says_why_and_a_retry_works(phone, site):
    for fault, words in [(missing, "missing"), (cut_off, "not be fetched"), (damaged, "damaged")]:
        site.faults[site.path_of(ENGINE)] = fault
        phone.goto(site.url)
        expect_failure(phone, words)

    site.faults.clear()
    retry(phone)


@pytest.mark.usefixtures("resume")
def test_a_stalled_download_says_so(phone, site):
    phone.clock.install()
    phone.goto(site.url)
    wait_for_half_a_download(phone)
    # Bytes still on their way start the wait again.
    for _ in range(100):
        if phone.locator("#boot-failure").is_hidden():
            phone.clock.fast_forward(30_000)
    expect_failure(phone, "stalled")


def test_a_browser_without_webassembly_is_told_so(phone, site):
    phone.add_init_script("delete globalThis.WebAssembly")
    phone.goto(site.url)
    expect_failure(phone, "WebAssembly")


def test_a_missing_loader_still_leads_to_a_retry(phone, site):
    site.faults[site.path_of("app/loader-*")] = missing
    phone.goto(site.url)
    expect(phone.locator("#boot-failure")).to_be_hidden()
    phone.locator("#boot-failure").evaluate("panel => panel.getAnimations()[0].finish()")

    site.faults.clear()
    retry(phone)


def test_a_python_error_is_shown_and_a_retry_takes_a_newer_version(phone, site, tmp_path):
    phone.add_init_script(
        """addEventListener("DOMContentLoaded", () => {
            if (!document.querySelector("[data-second]")) document.getElementById("app").remove();
        })"""
    )
    phone.goto(site.url)
    expect_failure(phone, "hit an error")
    expect(phone.locator("#boot-trace")).to_contain_text("Traceback")

    publish_second_version(site, tmp_path)
    retry(phone)
    assert runs_second_version(phone)


def test_a_new_version_waits_until_the_app_is_closed(phone, site, tmp_path):
    open_app(phone, site)
    wait_for_cache(phone)
    publish_second_version(site, tmp_path)
    assert look_for_update(phone) == "installed"
    assert site.requests[site.path_of(WASM)] == 1
    site.stop()
    reload_app(phone)
    assert not runs_second_version(phone)

    newer = phone.context.service_workers[-1]
    phone.goto("about:blank")
    newer.evaluate(
        "async () => { while (registration.waiting) await new Promise((r) => setTimeout(r, 20)) }"
    )
    open_app(phone, site)
    assert runs_second_version(phone)
    wait_for_cache(phone)


def test_an_interrupted_update_leaves_the_old_version_ready(phone, site, tmp_path):
    open_app(phone, site)
    wait_for_cache(phone)
    publish_second_version(site, tmp_path)
    site.faults["index.html"] = cut_off
    assert look_for_update(phone) == "redundant"
    assert site.requests[WORKER] > 1

    site.stop()
    phone.goto("about:blank")
    open_app(phone, site)
    assert not runs_second_version(phone)
    wait_for_cache(phone)


@pytest.mark.usefixtures("resume")
def test_the_manifest_and_icons_are_valid(phone, site):
    phone.goto(site.url)
    parsed = phone.context.new_cdp_session(phone).send("Page.getAppManifest")
    assert parsed["errors"] == []
    assert parsed["manifest"]["scope"] == parsed["manifest"]["startUrl"] == site.url

    def size_of(path):
        return "{}x{}".format(*struct.unpack(">II", (site.folder / path).read_bytes()[16:24]))

    manifest = json.loads(parsed["data"])
    assert manifest["display"] == "standalone"
    assert all(size_of(icon["src"]) == icon["sizes"] for icon in manifest["icons"])
    assert {(icon["purpose"], icon["sizes"]) for icon in manifest["icons"]} == {
        (purpose, size) for purpose in ("any", "maskable") for size in ("192x192", "512x512")
    }
    assert size_of(phone.locator("[rel=apple-touch-icon]").get_attribute("href")) == "180x180"
    assert phone.locator("script:not([src])").count() == 0


def use_store(page, *calls):
    """What the last call returns, or the StoreError."""
    program = [
        "import secrets",
        "from kraken_table_web.adapters.store import BrowserStore, StoreError",
        "try:",
        *(f"    result = await BrowserStore().{call}" for call in calls),
        "except StoreError as error:",
        "    result = error",
        "print(result)",
    ]
    return run_in_page(page, "\n".join(program))


def test_the_store_outlasts_a_reload(phone, site):
    open_app(phone, site)
    use_store(phone, "write('a', 'Åsa 🐙')", "write('b', 'gone')", "delete('b')")
    reload_app(phone)
    assert "'a': 'Åsa 🐙'" in use_store(phone, "read_all()")
    assert "gone" not in use_store(phone, "read_all()")


def test_a_full_phone_starts_the_app_and_is_told_so(phone, site):
    quota = {"origin": site.origin, "quotaSize": 200_000}
    phone.context.new_cdp_session(phone).send("Storage.overrideQuotaForOrigin", quota)
    open_app(phone, site)
    wait_for_cache(phone, "incomplete")
    assert use_store(phone, "write('c', secrets.token_hex(1_000_000))") == "the store is full"


@pytest.mark.parametrize(
    "behaviour", ["throw new DOMException('no', 'SecurityError')", "return {}"], ids=["no", "hang"]
)
def test_the_app_starts_without_a_store_and_is_told_so(phone, site, behaviour):
    phone.add_init_script(f"IDBFactory.prototype.open = () => {{ {behaviour} }}")
    open_app(phone, site)
    assert use_store(phone, "write('a', 'b')") == "the store was refused"


def test_the_device_installs_rings_and_keeps_the_screen_on(phone, site):
    phone.add_init_script(
        """window.locks = [];
        WakeLock.prototype.request = async () => {
            locks.push({ released: false, release() { this.released = true } });
            return locks.at(-1);
        };
        navigator.vibrate = () => { window.buzzed = true };
        Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 (iPhone)" });"""
    )
    open_app(phone, site)

    def device(call):
        program = "from kraken_table_web.adapters.device import BrowserDevice as Device"
        return run_in_page(phone, f"{program}; print(Device().{call})")

    assert device("seaworthiness().system") == "ios"
    phone.evaluate(
        """dispatchEvent(Object.assign(
            new Event("beforeinstallprompt"), { prompt() { window.prompted = true } }))"""
    )
    assert device("seaworthiness().can_prompt") == "True"
    device("install()")
    assert device("seaworthiness().can_prompt") == "False"
    device("ring()")
    assert phone.evaluate("[prompted, buzzed]") == [True, True]

    device("keep_awake(True)")
    phone.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    assert phone.evaluate("locks.map((lock) => lock.released)") == [True, False]
    device("keep_awake(False)")
    assert phone.evaluate("locks.map((lock) => lock.released)") == [True, True]


def test_the_shipped_python_has_every_wheel_precompiled():
    printed = run_in_pyodide(
        "import os, sys; sys.dont_write_bytecode = True\n"
        "import cattrs, htpy, kraken_table, kraken_table_web\n"
        "modules = cattrs, htpy, kraken_table, kraken_table_web\n"
        "print(sys.platform, all(os.path.exists(m.__spec__.cached) for m in modules))"
    )
    assert printed == "emscripten True\n"
