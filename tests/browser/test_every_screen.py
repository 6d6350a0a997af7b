"""Every kind of screen that tests/web draws, in the built page: axe-core, and small or odd sizes.

The screens come from the folder in KRAKEN_GALLERY. A screenshot of each fault is left there.
"""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.web import gallery
from tooling.project import NODE_MODULES, ROOT

SIZES = {
    "narrow": (320, 568, 16),
    "large-text": (360, 640, 32),
    "landscape": (640, 360, 16),
    "tablet": (820, 1180, 16),
}
_HANG = '(art) => document.body.insertAdjacentHTML("beforeend", art)'
_SHOW = """(html) => {
  document.getElementById("boot")?.remove();
  document.getElementById("app").innerHTML = html;
  for (const each of document.getAnimations()) {
    if (each.effect.getComputedTiming().endTime === Infinity) each.cancel();
    else each.finish();
  }
  return document.fonts.ready.then(() => {});
}"""
_AXE = """async () => {
  document.getElementById("sprite")?.remove();  // it is hidden, and slow to walk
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


@pytest.fixture
def faults_of(browser, site, folder):
    def look(label, check, width, height, text, script):
        screens, faults = gallery.exhibits(folder), []
        assert screens
        with browser.new_context(viewport={"width": width, "height": height}) as context:
            page = context.new_page()
            page.route("**/*.js", lambda route: route.abort())  # no Python is needed
            page.goto(site.url)
            [art] = site.folder.glob("app/art-*.svg")
            page.evaluate(_HANG, art.read_text("utf-8"))
            page.evaluate(f"() => {{ {script.read_text(encoding='utf-8')} }}")
            sizes = {"fontSizes": {"standard": text}}  # the browser's own setting
            context.new_cdp_session(page).send("Page.setFontSizes", sizes)
            for name, html in screens.items():
                page.evaluate(_SHOW, html)
                if found := page.evaluate(check):
                    faults.append(f"{name}: {'; '.join(found)}")
                if found or os.environ.get("KRAKEN_GALLERY_ALL"):
                    page.screenshot(path=folder / f"{label}-{name}.png")
        return "\n".join(faults)

    return look


def test_axe_finds_nothing(faults_of):
    faults = faults_of("axe", _AXE, 360, 640, 16, NODE_MODULES / "axe-core" / "axe.min.js")
    assert not faults, faults


@pytest.mark.parametrize("size", SIZES)
def test_all_can_be_read_and_reached(faults_of, size):
    faults = faults_of(size, "layoutFaults()", *SIZES[size], Path(__file__).with_name("reach.js"))
    assert not faults, faults
