"""Real keys in the name fields."""

from tests.browser.harness import open_app
from tests.browser.phones import control


def fields(page):
    return page.locator(".names textarea").evaluate_all("all => all.map((it) => it.value)")


def test_enter_and_commas_never_cut_or_glue_a_name(phone, site):
    open_app(phone, site)
    control(phone, "play-kraken-wind").click()
    control(phone, "name-0").click()
    phone.keyboard.type("Anna\nBen\nCleo, Dan\n")
    assert fields(phone) == ["Anna", "Ben", "Cleo", "Dan", ""]
    assert "4 players" in control(phone, "main").inner_text()

    control(phone, "name-0").click()
    for key in ["End", "ArrowLeft", "ArrowLeft", "Enter", "Enter"]:  # the second, on all of Ben
        phone.keyboard.press(key)
    phone.keyboard.type("Eva")
    assert fields(phone) == ["Anna", "Ben", "Eva", "Dan", ""]

    phone.keyboard.press("Escape")
    control(phone, "phones").click()
    control(phone, "host").click()
    control(phone, "name-0").wait_for()
    phone.keyboard.type("Anna, Ben")
    assert fields(phone) == ["Anna", "Ben"]
