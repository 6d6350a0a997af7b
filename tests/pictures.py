"""`python -m tests.pictures` plays the built site, and renews the committed pictures of it.

They are the manifest's screenshots, the picture of a shared link, and the README's.
"""

from contextlib import contextmanager
from io import BytesIO

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.friends import Friends
from tests.browser.harness import FLAGS, PHONE, Site, wait_for_cache, watch
from tests.browser.phones import tap
from tests.browser.traders import Traders
from tests.web.feed_the_kraken.crew import NAMES
from tooling.chromium import chromium_on_path
from tooling.project import ROOT, SHELL

FOLDER = SHELL / "pictures"
INK = "#060d18"
TABLET = {"width": 1024, "height": 640}


@contextmanager
def _phone(browser, site):
    with browser.new_context(**PHONE, device_scale_factor=2) as context:
        problems = []
        watch(context, site.origin, problems)
        yield context.new_page()
        assert not problems, problems


def _shot(page):
    return Image.open(BytesIO(page.screenshot(animations="disabled"))).convert("RGB")


def _round(page):
    return int(page.locator(".bar-title").text_content().split()[-1])


def _voyage(page, site):
    friends = Friends(page, seed=3)
    friends.open(site)
    wait_for_cache(page)
    yield "home", _shot(page)
    friends.set_up(NAMES[:7])
    friends.play_until("deck")
    friends.step()  # the captain names a team
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    tap(page, *["seat-1"] * 3, *["seat-4"] * 2, "main")
    page.wait_for_selector(".arena.mutiny")
    yield "mutiny", _shot(page)
    page.clock.resume()
    while not (friends.scene.startswith("deck") and _round(page) >= 6):
        friends.step()
    yield "chart", _shot(page)
    page.set_viewport_size(TABLET)
    yield "wide", _shot(page).reduce(2)


def _trade(page, site):
    traders = Traders(page)
    traders.open(site)
    traders.set_up(NAMES[:4])
    while not (traders.scene == "wind-turn" and _round(page) >= 4):
        traders.step()
    yield "wind", _shot(page)


def _side_by_side(shots, size, gap):
    sheet = Image.new("RGB", size, INK)
    height = size[1] - 2 * gap
    width = height * shots[0].width // shots[0].height
    left = (size[0] - len(shots) * (width + gap) + gap) // 2
    for at, shot in enumerate(shots):
        sheet.paste(shot.resize((width, height), Image.LANCZOS), (left + at * (width + gap), gap))
    return sheet


def main():
    site, shots = Site(), {}
    site.start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_on_path(), args=FLAGS)
        for play in (_voyage, _trade):
            with _phone(browser, site) as page:
                shots.update(play(page, site))
    site.stop()
    for name, shot in shots.items():
        shot.save(FOLDER / f"{name}.jpg", quality=72, optimize=True)
    # A chat may crop it to its middle.
    link = _side_by_side([shots[it] for it in ("chart", "home", "wind")], (1200, 630), 20)
    link.save(FOLDER / "link.jpg", quality=85, optimize=True)
    four = [shots[it] for it in ("home", "chart", "mutiny", "wind")]
    _side_by_side(four, (1670, 739), 14).save(ROOT / "docs" / "screenshot.jpg", quality=85)


if __name__ == "__main__":
    main()
