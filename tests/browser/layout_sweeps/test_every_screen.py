"""Every kind of screen that tests/web draws, in the built page: axe-core, and small or odd sizes.

The screens come from the folder in KRAKEN_GALLERY. A screenshot of each fault is left there.
With KRAKEN_SHOTS, only screens whose name or English matches it are swept, and each is shot.
"""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from io import BytesIO
from itertools import chain
from pathlib import Path
from urllib.parse import quote

import pytest
from PIL import Image

from tests.web import gallery
from tests.web.catalogues import TRANSLATIONS
from tooling.project import NODE_MODULES, ROOT

PHONE = (360, 640, 16)  # width, height, and the browser's text size
SIZES = {
    "narrow": (320, 568, 16),
    "text-18": (360, 640, 18),
    "text-24": (360, 640, 24),
    "text-32": (360, 640, 32),
    "landscape": (640, 360, 16),
    "tablet": (820, 1180, 16),
}
TIGHTEST = "narrow", "text-32"  # where words that are longer than the English run out of room
REACH = Path(__file__).with_name("reach.js")
STATES = Path(__file__).with_name("states.js")
# Classes whose colour is decoration, or repeats a symbol or a word beside it.
TINTS = {
    *("red", "yellow", "blue", "known", "ready", "lieutenant", "navigator", "lie"),
    *("here", "weak", "lost", "clash", "trial", "good", "fair", "bad", "fine due"),
    *("bold", "pad", "ceremony", "ending", "wind-ending", "wind-gust", "wind-hinting"),
    *("lobby", "head-count", "waiting", "arena calm", "arena mutiny"),
}
_SHOTS = 20
_WANTED = os.environ.get("KRAKEN_SHOTS")
_HANG = '(art) => document.body.insertAdjacentHTML("beforeend", art)'
_PREPARE = """() => {
  document.getElementById("boot")?.remove();
  const app = document.getElementById("app");
  globalThis.show = (html) => {
    app.innerHTML = html;
    for (const each of document.getAnimations()) {
      if (each.effect.getComputedTiming().endTime === Infinity) each.cancel();
      else each.finish();
    }
  };
  return Promise.all([...document.fonts].map((font) => font.load())).then(() => {});
}"""
# In one call, so that nothing is painted.
_SWEEP = """async (screens) => {
  const found = {};
  for (const [name, html] of Object.entries(screens)) {
    show(html);
    const faults = await (%s)();
    if (faults.length) found[name] = faults;
  }
  return found;
}"""
_AXE = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 90)}`);
}"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    if gallery.FOLDER:
        return Path(gallery.FOLDER)
    folder = tmp_path_factory.mktemp("gallery")
    command = [sys.executable, "-m", "pytest", "-q", "tests/web"]
    subprocess.run(command, cwd=ROOT, env=os.environ | {"KRAKEN_GALLERY": str(folder)}, check=True)
    return folder


@pytest.fixture(scope="module")
def layouts(folder):
    """For checks in which the words do not matter."""
    return gallery.layouts(folder)


@contextmanager
def stand(browser, site, size, **settings):
    """The built page, with its styles and fonts but no Python, in which to show any screen."""
    width, height, text = size
    with browser.new_context(viewport={"width": width, "height": height}, **settings) as context:
        page = context.new_page()
        page.route("**/*.js", lambda route: route.abort())
        page.goto(site.url)
        sizes = {"fontSizes": {"standard": text}}  # the browser's own setting
        context.new_cdp_session(page).send("Page.setFontSizes", sizes)
        page.evaluate(_PREPARE)
        yield page


def load(page, script):
    page.evaluate(f"() => {{ {script.read_text(encoding='utf-8')} }}")


def add_art(page, site):
    [art] = site.folder.glob("app/art-*.svg")
    page.evaluate(_HANG, art.read_text("utf-8").replace(" data-href=", " href="))


@pytest.fixture
def faults_of(browser, site, folder):
    def look(label, check, size, script, screens, code="en"):
        if _WANTED:
            english = gallery.exhibits(folder)
            wanted = (it for it in screens if re.search(_WANTED, f"{it} {english[it]}"))
            screens = {name: screens[name] for name in wanted}
        assert screens
        with stand(browser, site, size) as page:
            page.evaluate("(code) => { document.documentElement.lang = code; }", code)
            load(page, script)
            found = page.evaluate(_SWEEP % check, screens)
            add_art(page, site)  # only now: it is slow to draw, and takes no room of its own
            for name in screens if _WANTED else [*found][:_SHOTS]:
                page.evaluate("(html) => show(html)", screens[name])
                page.screenshot(path=folder / f"{code}-{label}-{name}.png")
        return "".join(f"{label} {name}: {'; '.join(faults)}\n" for name, faults in found.items())

    return look


def test_axe_finds_nothing(faults_of, layouts):
    faults = faults_of("axe", _AXE, PHONE, NODE_MODULES / "axe-core" / "axe.min.js", layouts)
    assert not faults, faults


@pytest.mark.parametrize("size", SIZES)
def test_all_can_be_read_and_reached(faults_of, folder, layouts, size):
    # On a tablet, no word is short of room.
    screens = layouts if size == "tablet" else gallery.exhibits(folder)
    faults = faults_of(size, "layoutFaults", SIZES[size], REACH, screens)
    assert not faults, faults


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_a_translation_can_be_read_and_reached(faults_of, folder, code):
    screens = gallery.translated(folder, code)
    found = (faults_of(it, "layoutFaults", SIZES[it], REACH, screens, code) for it in TIGHTEST)
    faults = "".join(found)
    assert not faults, faults


def test_every_state_still_shows_in_forced_colours(browser, site, layouts):
    def states(**settings):
        with stand(browser, site, PHONE, **settings) as page:
            load(page, STATES)
            return set(chain(*page.evaluate(_SWEEP % "statesShown", layouts).values()))

    usual = states()
    assert "pick aria-pressed" in usual
    lost = usual - states(forced_colors="active")
    assert not {state for state in lost if TINTS.isdisjoint([state, state.split()[1]])}


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_a_code_is_black_on_white_in_forced_colours(browser, site, layouts, scheme):
    html = next(html for html in layouts.values() if '"porthole"><img' in html)
    # As the encoder draws it: black squares, and no ground of its own.
    code = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 3"><path d="M1 1h1v1H1z"/></svg>'
    with stand(browser, site, PHONE, forced_colors="active", color_scheme=scheme) as page:
        page.evaluate("(html) => show(html)", html)
        source = f"data:image/svg+xml,{quote(code)}"
        page.locator("#qr").evaluate("(qr, src) => { qr.src = src; return qr.decode(); }", source)
        picture = Image.open(BytesIO(page.locator("#qr").screenshot())).convert("L")
    side = picture.width
    assert [picture.getpixel((at, at)) for at in (side // 6, side // 2)] == [255, 0]
