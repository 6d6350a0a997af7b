"""Browsers that are too old, that lack something, or that block site data."""

import json

from playwright.sync_api import expect

from tests.browser.harness import FLAGS, PHONE, open_app, wait_for_cache, wait_for_snapshot, watch
from tests.browser.hosting import expect_failure
from tests.browser.layout import assert_fits
from tests.browser.phones import control, from_home, tap, wait_for
from tooling.chromium import chromium_on_path
from tooling.project import ROOT

_OLD = """
const { agent, language, lacks } = JSON.parse(decodeURIComponent(location.search.slice(1)));
Object.defineProperty(navigator, "userAgent", { value: agent });
Object.defineProperty(navigator, "languages", { value: [language] });
CSS.supports = (...question) => !question.join().includes(lacks);
if (lacks === "lookbehind") window.RegExp = new Proxy(RegExp, {
  construct(real, parts) {
    if (parts[0] === "(?<=a)") throw new SyntaxError();
    return new real(...parts);
  },
});
"""
_ANDROID = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36"
_IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 16_3_1 like Mac OS X) CriOS/120.0 Safari/604.1"
TOO_OLD = [
    (_IPHONE, "en", "lookbehind", "iOS 16.3 is too old for this app. Update to iOS 16.4 or"),
    (f"{_ANDROID} Chrome/99.0", "de-AT", "color-mix", "Chrome 99 ist zu alt"),
    (f"{_ANDROID} SamsungBrowser/21.0 Chrome/110.0", "fr", "color-mix", "Samsung Internet 22"),
    ("Mozilla/5.0 (Android 9) Gecko/120.0 Firefox/120.0", "en", ":has", "to Firefox 121 or"),
    (f"{_ANDROID} Chrome/140.0", "en", ":has", "at least one of: iOS 16.4"),
]


def test_an_old_browser_is_named_before_the_download_as_the_manual_has_it(phone, site):
    phone.add_init_script(_OLD)
    for agent, language, lacks, told in TOO_OLD:
        browser = {"agent": agent, "language": language, "lacks": lacks}
        phone.goto(f"{site.url}?{json.dumps(browser)}")
        expect_failure(phone, told)
    assert not [path for path in site.requests if path.startswith(("pyodide", "wheels", "sw.js"))]
    manual = (ROOT / "docs/play/installing.md").read_text("utf-8")
    listed = phone.locator("#boot-reason").inner_text().partition(": ")[2].rstrip(".").split(", ")
    assert [least for least in listed if least not in manual] == []


WITHOUT_SAFE_CENTRING = """() => {
  const [sheet] = document.styleSheets;
  const fallback = [...sheet.cssRules].find((rule) => rule.conditionText?.includes("discrete"));
  for (const rule of fallback.cssRules) sheet.insertRule(rule.cssText, sheet.cssRules.length);
}"""
_ROOM_ABOVE_AND_BELOW = """(box) => {
  const [all, first, last] = [box, box.firstElementChild, box.lastElementChild]
    .map((element) => element.getBoundingClientRect());
  return [first.top - all.top, all.bottom - last.bottom];
}"""


def assert_centres_without_safe(page):
    box = page.locator(".home > .scroll")
    page.set_viewport_size({"width": 360, "height": 1000})
    centred = box.evaluate(_ROOM_ABOVE_AND_BELOW)
    page.evaluate(WITHOUT_SAFE_CENTRING)
    expect(box).to_have_css("justify-content", "flex-start")
    assert centred[0] > 20
    assert abs(box.evaluate(_ROOM_ABOVE_AND_BELOW)[0] - centred[0]) < 2
    box.evaluate("(box) => { box.style.maxHeight = '80px' }")
    above, below = box.evaluate(_ROOM_ABOVE_AND_BELOW)
    assert below < 0 <= above
    box.evaluate("(box) => box.removeAttribute('style')")
    page.set_viewport_size(PHONE["viewport"])


def test_a_browser_with_site_data_blocked_and_no_wake_lock_plays_and_says_both(
    browser, site, tmp_path
):
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(json.dumps(blocked))
    chromium = browser.browser_type
    with chromium.launch_persistent_context(
        tmp_path,
        executable_path=chromium_on_path() or chromium.executable_path,
        args=FLAGS,
        **PHONE,
    ) as context:
        # Only the tests' snapshot uses sessionStorage.
        context.add_init_script(
            """Object.defineProperty(window, "sessionStorage", { value: {} });
            delete Navigator.prototype.wakeLock;"""
        )
        watch(context, site.origin, problems := [])
        page = context.new_page()
        open_app(page, site)
        refusal = page.evaluate("navigator.locks.request('a', () => {}).catch((it) => it.name)")
        assert refusal == "SecurityError"
        expect(page.locator("#trouble")).to_contain_text("Not saved")
        wait_for_cache(page, "unsupported")
        assert_centres_without_safe(page)

        from_home(page, "solo-feed-the-kraken", "main")
        expect(control(page, "auto-lock")).to_contain_text("Auto-Lock")
        assert_fits(page)
        control(page, "auto-lock").tap()
        expect(control(page, "auto-lock")).to_have_count(0)
        expect(page.locator("#trouble")).to_contain_text("Not saved")
        entries = page.evaluate("history.length")
        for sheets in (1, 0, 1):
            page.evaluate("history.back()")
            expect(page.get_by_role("dialog")).to_have_count(sheets)
            page.wait_for_function("() => history.state === 'aboard'")
        assert page.evaluate("history.length") == entries
        tap(page, "leave")
        wait_for(page, "home")
        assert site.requests[""] == 1
    assert not problems


def test_a_chromium_that_profiles_its_heap_starts_the_app_and_makes_a_snapshot(browser, site):
    always = "stable-probability/1.0/nonstable-probability/1.0/renderer-prob-pct/100"
    profiler = (
        f"--enable-features=HeapProfilerReporting:{always}/renderer-sampling-rate-bytes/20000"
    )
    chromium = browser.browser_type
    executable = chromium_on_path() or chromium.executable_path
    with chromium.launch(executable_path=executable, args=[*FLAGS, profiler]) as profiling:
        page = profiling.new_page(**PHONE)
        open_app(page, site)
        wait_for_snapshot(page)
        from_home(page, "solo-feed-the-kraken", "main")
        expect(page.locator("#home")).to_have_count(0)
