"""Real keys in the name fields."""

from tests.browser.harness import open_app
from tests.browser.phones import control, from_home, wait_for


def fields(page):
    return page.locator(".names textarea").evaluate_all("all => all.map((it) => it.value)")


def test_enter_and_commas_never_cut_or_glue_a_name(phone, site):
    open_app(phone, site)
    from_home(phone, "play-kraken-wind")
    control(phone, "name-0").click()
    phone.keyboard.type("Anna\nBen\nCleo, Dan\n")
    assert fields(phone) == ["Anna", "Ben", "Cleo", "Dan", ""]
    assert "4 players" in control(phone, "main").inner_text()

    control(phone, "name-0").click()
    for key in ["End", "ArrowLeft", "ArrowLeft", "Enter", "Enter"]:  # the second, on all of Ben
        phone.keyboard.press(key)
    phone.keyboard.type("Eva")
    assert fields(phone) == ["Anna", "Ben", "Eva", "Dan", ""]

    for scene in ("which-game", "home"):
        phone.keyboard.press("Escape")
        wait_for(phone, scene)
    control(phone, "phones").click()
    control(phone, "host").click()
    control(phone, "name-0").wait_for()
    phone.keyboard.type("Anna, Ben")
    assert fields(phone) == ["Anna", "Ben"]
