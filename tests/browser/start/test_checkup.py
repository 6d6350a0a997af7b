"""“Check this phone”, on the real storage, cache, camera and WebRTC of Chromium."""

from playwright.sync_api import expect

from tests.browser.harness import START_MS
from tests.browser.layout import assert_fits
from tests.browser.phones import tap

_CAMERAS = """
if (isSecureContext) {
  const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (wanted) => (window.camera = await ask(wanted));
}
"""
_BREAK = """() => {
  const refusal = (name) => new DOMException("", name);
  navigator.mediaDevices.getUserMedia = () => Promise.reject(refusal("NotAllowedError"));
  IDBObjectStore.prototype.put = () => { throw refusal("QuotaExceededError"); };
  WakeLock.prototype.request = () => Promise.reject(refusal("NotAllowedError"));
  delete window.RTCPeerConnection;
}"""


def assert_finds(page, **codes):
    tap(page, "main", "heard")
    for trial, code in codes.items():
        line = page.locator(f"#trial-{trial}")
        expect(line).to_have_attribute("data-code", code, timeout=START_MS)
    assert_fits(page)


def test_it_tries_each_thing_reports_without_addresses_and_notices_what_then_breaks(fleet):
    [page] = fleet.open(1, script=_CAMERAS)
    tap(page, "settings", "checkup")
    assert_finds(page, storage="kept", cache="ready", camera="picture", link="linked")
    expect(page.locator("#trial-screen")).to_have_attribute("data-code", "held")
    assert not page.evaluate("camera.active")
    tap(page, "report", "main")
    expect(page.get_by_text("Copied.")).to_be_visible()
    report = page.evaluate("navigator.clipboard.readText()")
    assert "link: good (linked)" in report
    assert "127.0.0.1" not in report
    assert "unknown" not in report
    tap(page, "close")
    page.evaluate(_BREAK)
    assert_finds(page, storage="full", screen="refused", camera="refused", link="unsupported")
