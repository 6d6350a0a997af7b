"""A stored game's poster, made by the built site with its server gone."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from kraken_table.core.codec import dump
from kraken_table_web.storage.formats import Settings
from tests.browser.harness import START_MS, open_app, put_in_store, reload_app, wait_for_cache
from tests.web.logbook.games import finished
from tests.web.poster.voyages import AWKWARD

pytestmark = pytest.mark.logbook

# A share sheet as strict as Safari's is reported to be, and a note of each line that is set.
WATCH = """
window.lines = [];
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  if (!window.event?.isTrusted) throw new DOMException("No tap", "NotAllowedError");
  window.shared = [file.name, file.type, file.size];
};
const { fillText } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.fillText = function (text, x, y, room) {
  const inside = this.getTransform().transformPoint({ x, y }).y < this.canvas.height;
  const fits = inside && !(this.measureText(text).width > room);
  lines.push({ text, direction: this.direction, font: this.font, fits });
  fillText.apply(this, arguments);
};
"""


def assert_is_filled(file):
    """Something is drawn in each tenth of its height."""
    with Image.open(file) as picture:
        assert (picture.format, picture.width) == ("PNG", 1440)
        small = picture.resize((200, 500))
    for top in range(0, 500, 50):
        assert len(small.crop((0, top, 200, top + 50)).getcolors(10_000)) > 100


def stored(saved):
    """As the game that was left open."""
    return {f"game/{saved.id}": dump(saved), "settings": dump(Settings(open_game=saved.id))}


def lines_of(name, lines):
    """The first run of lines that spells it."""
    for first in range(len(lines)):
        spelt = ""
        for last, line in enumerate(lines[first : first + len(name)], first):
            spelt += line["text"].replace(" ", "")
            if spelt == name.replace(" ", ""):
                return lines[first : last + 1]
    raise AssertionError(f"{name} is not on the poster")


def test_a_poster_is_made_offline_with_every_name_whole_and_is_shared_and_saved(phone, site):
    saved = finished(0, AWKWARD)
    phone.add_init_script(WATCH)
    open_app(phone, site)
    wait_for_cache(phone)
    put_in_store(phone, stored(saved))
    site.stop()
    reload_app(phone)

    phone.get_by_role("button", name="Poster").tap()
    preview = phone.locator("poster-preview img")
    expect(preview).to_have_js_property("naturalWidth", 1440, timeout=START_MS)
    lines = phone.evaluate("lines")
    assert all(line["fits"] for line in lines)
    for name in AWKWARD:
        direction = "rtl" if name[0] in "عש" else "ltr"
        assert {line["direction"] for line in lines_of(name, lines)} == {direction}
    assert any("italic" in line["font"] for line in lines)
    joiners = "\u200d\ufe0f\U0001f3fd\U0001f1ea"  # none may begin a line
    assert not [line for line in lines if line["text"][0] in joiners]

    phone.get_by_role("button", name="Share").tap()
    with phone.expect_download() as download:
        phone.get_by_role("button", name="Save the picture").tap()
    assert_is_filled(file := download.value.path())
    size = file.stat().st_size
    assert phone.evaluate("shared") == [download.value.suggested_filename, "image/png", size]


def test_chinese_is_never_slanted(phone, site):
    phone.add_init_script(WATCH)
    phone.add_init_script('Object.defineProperty(navigator, "languages", { value: ["zh-CN"] })')
    open_app(phone, site)
    put_in_store(phone, stored(finished(0)))
    reload_app(phone)

    phone.get_by_role("button", name="海报").tap()
    preview = phone.locator("poster-preview img")
    expect(preview).to_have_js_property("naturalWidth", 1440, timeout=START_MS)
    fonts = {line["text"]: line["font"] for line in phone.evaluate("lines")}
    assert {"其余船员", "蓝水湾"} <= {*fonts}  # a heading, and a name on the chart
    assert not [text for text, font in fonts.items() if "italic" in font]
