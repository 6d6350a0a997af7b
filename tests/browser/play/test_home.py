"""The home screen in the built app: by a remote, and inviting the crew."""

import base64

from playwright.sync_api import expect

from tests.browser.harness import open_app, wait_until_ready
from tests.browser.layout import assert_fits
from tests.browser.phones import control, wait_for
from tests.browser.remote import by_remote

_LOADED_LINKING = "performance.getEntries().some((it) => /linking-/.test(it.name))"
_DECODE = """async ([bundle, png]) => {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  return (await import(bundle)).carrier.decode(image, image.width, image.height);
}"""
_SHARE_SHEET = """() => {
  navigator.share = async ({ text }) => {
    window.shared = { text, inTap: navigator.userActivation.isActive };
    throw new DOMException("Share canceled", "AbortError");
  };
}"""


def test_the_invitation_is_the_bare_address_as_a_code_and_in_a_message(phone, site):
    phone.goto(f"{site.url}index.html?from=chat#private")
    wait_until_ready(phone)
    assert not phone.evaluate(_LOADED_LINKING)
    control(phone, "invite-crew").tap()
    expect(phone.locator("#address")).to_have_text(site.url)
    expect(phone.locator(".setback")).to_contain_text("only on this device")
    phone.locator("#qr").evaluate("(qr) => qr.decode()")
    assert_fits(phone)
    png = base64.b64encode(phone.screenshot()).decode()
    assert phone.evaluate(_DECODE, [site.url + site.path_of("**/linking-*.js"), png]) == site.url

    phone.evaluate(_SHARE_SHEET)
    control(phone, "share").tap()
    shared = phone.wait_for_function("() => window.shared").json_value()
    assert shared["inTap"]
    assert site.url in shared["text"].splitlines()
    expect(phone.locator(".toast, .sheet")).to_have_count(0)

    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.evaluate("navigator.share = undefined")
    control(phone, "share").tap()
    expect(phone.locator(".toast")).to_contain_text("Copied")
    assert phone.evaluate("navigator.clipboard.readText()") == shared["text"]


def test_a_remote_answers_both_questions_and_back_undoes_one_at_a_time(phone, site):
    phone.set_viewport_size({"width": 1920, "height": 1080})
    open_app(phone, site)
    by_remote(phone, "settings", "close", "saved", "close", "one-phone", "rules-kraken-wind")
    phone.keyboard.press("Escape")
    by_remote(phone, "play-kraken-wind")
    wait_for(phone, "crew")
    for scene in ("which-game", "home"):
        phone.wait_for_function("() => history.state === 'aboard'")
        phone.evaluate("history.back()")
        wait_for(phone, scene)
