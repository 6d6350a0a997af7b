"""The shell: first screen, failed starts, the first download, store and device."""

import html
import json
import re
import threading

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.harness import (
    open_app,
    reload_app,
    run_in_page,
    wait_for_cache,
    wait_until_ready,
)
from tests.browser.hosting import (
    ENGINE,
    ICON,
    WASM,
    answer,
    cut_off,
    damaged,
    expect_failure,
    missing,
    publish_second_version,
    retry,
    runs_second_version,
)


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
    page.wait_for_function("() => document.getElementById('boot-progress').value > 0.4", polling=50)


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
            if (!document.querySelector("[data-second]")) navigator.locks.request = null;
        })"""
    )
    phone.goto(site.url)
    expect_failure(phone, "hit an error")
    expect(phone.locator("#boot-trace")).to_contain_text("Traceback")

    publish_second_version(site, tmp_path)
    retry(phone)
    assert runs_second_version(phone)


@pytest.mark.usefixtures("resume")
def test_the_manifest_and_icons_are_valid(phone, site):
    phone.goto(site.url)
    parsed = phone.context.new_cdp_session(phone).send("Page.getAppManifest")
    assert parsed["errors"] == []
    assert parsed["manifest"]["scope"] == parsed["manifest"]["startUrl"] == site.url

    def size_of(path):
        with Image.open(site.folder / path) as picture:
            return "{}x{}".format(*picture.size)

    manifest = json.loads(parsed["data"])
    assert manifest["display"] == "standalone"
    assert all(
        size_of(it["src"]) == it["sizes"] for it in manifest["icons"] + manifest["screenshots"]
    )
    assert {it["form_factor"] for it in manifest["screenshots"]} == {"narrow", "wide"}
    assert size_of(phone.locator("[property='og:image']").get_attribute("content")) == "1200x630"
    assert {(icon["purpose"], icon["sizes"]) for icon in manifest["icons"]} == {
        (purpose, size) for purpose in ("any", "maskable") for size in ("192x192", "512x512")
    }
    assert size_of(phone.locator("[rel=apple-touch-icon]").get_attribute("href")) == "180x180"


def test_each_shortcut_opens_its_way_to_play_and_a_reload_does_not_repeat_it(phone, site):
    shortcuts = json.loads((site.folder / "manifest.webmanifest").read_bytes())["shortcuts"]
    for shortcut, control in zip(
        shortcuts, ["play-kraken-wind", "join", "solo-kraken-wind"], strict=True
    ):
        phone.goto(site.url + shortcut["url"])
        wait_until_ready(phone)
        expect(phone.locator(f"[data-control={control}]")).to_be_visible()
        assert phone.url == site.url
    reload_app(phone)
    expect(phone.locator("main#home")).to_be_visible()


def test_the_policy_refuses_inline_scripts_and_other_origins(browser, site):
    site.faults[site.path_of("app/loader-*")] = missing
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(site.url)
        assert page.locator("script:not([src])").count() == 0
        refused = page.evaluate(
            """(elsewhere) => new Promise((resolve) => {
                const seen = [];
                addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
                    if (seen.push(effectiveDirective) === 3) resolve(seen);
                });
                const script = document.createElement("script");
                document.head.append(Object.assign(script, { textContent: "window.ran = 1" }));
                setTimeout("window.ran = 2");
                fetch(elsewhere).catch(() => {});
            })""",
            site.url.replace("127.0.0.1", "localhost"),  # the same server, as another origin
        )
        assert sorted(refused) == ["connect-src", "script-src", "script-src-elem"]
        assert page.evaluate("window.ran") is None


def test_the_first_screen_speaks_the_chosen_language_or_else_the_browsers(phone, site):
    def in_two_languages(handler):
        page = (site.folder / "index.html").read_text("utf-8")
        [old] = re.findall(r'data-plan="(.*?)"', page)
        plan = json.loads(html.unescape(old))
        plan["words"]["xx"] = plan["words"]["en"] | {"missing": "Fort", "retry": "Nochmal"}
        plan["words"]["zh-Hans"] = plan["words"]["en"] | {"missing": "没有"}
        handler.path = "/index.html"
        answer(handler, page.replace(old, html.escape(json.dumps(plan))).encode())

    site.faults = {"": in_two_languages, site.path_of(ENGINE): missing}
    phone.add_init_script("Object.defineProperty(navigator, 'languages', {value: ['zz', 'xx-AT']})")
    phone.goto(site.url)
    expect_failure(phone, "Fort")
    expect(phone.get_by_role("button", name="Nochmal")).to_be_visible()
    expect(phone.locator("html")).to_have_attribute("lang", "xx")

    for chosen, words in [("zh-Hans-CN", "没有"), ("zh-TW", "Fort"), ("en", "missing")]:
        phone.evaluate("tag => { localStorage.language = tag }", chosen)
        phone.reload()
        expect_failure(phone, words)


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
    assert "'a': 'Åsa 🐙'" in use_store(phone, "read(['a', 'b'])")
    assert "gone" not in use_store(phone, "read(['a', 'b'])")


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

    assert device("offline_status().system") == "ios"
    phone.evaluate(
        """dispatchEvent(Object.assign(
            new Event("beforeinstallprompt"), { prompt() { window.prompted = true } }))"""
    )
    assert device("offline_status().can_prompt") == "True"
    device("install()")
    assert device("offline_status().can_prompt") == "False"
    device("ring()")
    assert phone.evaluate("[prompted, buzzed]") == [True, True]

    device("keep_awake(True)")
    phone.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    assert phone.evaluate("locks.map((lock) => lock.released)") == [True, False]
    device("keep_awake(False)")
    assert phone.evaluate("locks.map((lock) => lock.released)") == [True, True]
