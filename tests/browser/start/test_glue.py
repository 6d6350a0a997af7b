"""Glue that depends on taps, in a bare page that is as strict as phones are reported to be."""

import pytest

from tests.browser.bare import bare_page


@pytest.fixture
def bare(browser):
    with bare_page(browser) as page:
        yield page


_WEBKITS_LOCK = """
window.asked = 0; window.locks = []; window.told = 0; window.saving = false;
WakeLock.prototype.request = async () => {
  asked += 1;
  if (saving || !navigator.userActivation.isActive) throw new DOMException("", "NotAllowedError");
  return locks[locks.push({ released: false, release() { this.released = true } }) - 1];
}; onChange(() => { told += 1 });
"""


def test_the_wake_lock_is_asked_for_again_on_a_tap_and_only_then_is_a_refusal_final(bare):
    bare.load("wake-lock")
    bare.run(_WEBKITS_LOCK + "keepAwake(true)")
    assert bare.run("[asked, locks.length, screenMayLock()]") == [1, 0, False]
    bare.run("saving = true")
    bare.tap()
    bare.until("screenMayLock()")
    bare.run("saving = false")
    bare.tap()
    bare.until("!screenMayLock()")
    bare.tap()
    assert bare.run("[locks.length, told]") == [1, 2]

    def installed_on(ios):
        agent = f"Mozilla/5.0 (iPhone; CPU iPhone OS {ios} like Mac OS X)"
        bare.run(f"""navigator.standalone = true; void Object.defineProperty(
            navigator, "userAgent", {{ value: "{agent}", configurable: true }})""")
        bare.tap()
        return bare.run("await tryWakeLock()")

    assert [installed_on(ios) for ios in ("18_3_2", "18_4")] == ["missing", "held"]
    bare.run("delete Navigator.prototype.wakeLock; keepAwake(true)")
    assert bare.run("screenMayLock()")
    assert not bare.run("keepAwake(false); screenMayLock()")


_IOS_AUDIO = """
window.contexts = []; window.tones = []; navigator.audioSession = { type: "auto" };
window.AudioContext = class extends AudioContext {
  constructor() { super(); contexts.push(this); if (!window.event) this.suspend(); }
  resume() {
    return window.event || this.state === "running" ? super.resume() : new Promise(() => {});
  }
};
OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, {
  apply(start, tone, when) { tones.push(tone); start.apply(tone, when); },
}); 0
"""


def test_any_tap_readies_the_one_audio_context_for_a_bell_that_comes_later(bare):
    bare.run(_IOS_AUDIO)
    bare.load("bell", "voice")
    bare.tap()
    bare.until("contexts[0]?.state === 'running'")
    bare.run("await contexts[0].suspend(); ring()")  # as after a call
    assert bare.run("tones.length") == 0
    bare.tap()
    bare.until("contexts[0].state === 'running'")
    bare.run("ring()")
    bare.until("tones.length > 0")
    assert bare.run("navigator.audioSession.type") == "auto"
    assert bare.run("chime(440); navigator.audioSession.type") == "playback"
    bare.run("tones.at(-1).stop()")
    bare.until("navigator.audioSession.type === 'auto'")
    assert bare.run("surf(); contexts.length") == 1


def test_elsewhere_the_context_rests_between_sounds_and_needs_no_further_tap(bare):
    bare.run(_IOS_AUDIO + "delete AudioContext.prototype.resume; delete navigator.audioSession")
    bare.load("bell")
    bare.tap()
    bare.until("contexts[0]?.state === 'running'")
    bare.until("contexts[0].state === 'suspended'")
    bare.run("ring()")
    bare.until("tones.length > 0")


def test_a_file_input_is_in_the_page_for_as_long_as_its_picker_is_open(bare):
    bare.page.on("filechooser", lambda _chooser: None)  # early, or the first may slip past
    bare.load("files")
    bare.run("onpointerup = () => pickFile(4, (it) => { window.got = it }); 0")
    for _unanswered_then_answered in range(2):
        with bare.page.expect_file_chooser() as chooser:
            bare.tap()
        assert chooser.value.element.evaluate("(input) => input.isConnected")
        assert bare.page.locator("input").count() == 1
    chooser.value.set_files({"name": "a", "mimeType": "text/plain", "buffer": b"kraken"})
    bare.until("Boolean(window.got)")
    assert bare.run("new TextDecoder().decode(got)") == "krak"
    assert bare.page.locator("input").count() == 0


def test_back_after_back_stays_in_the_app_until_it_is_at_home(bare):
    def press_back():
        # A mouse's back button skips entries as a phone's does. Pressing it would count as a tap.
        release = {"type": "mouseReleased", "button": "back", "x": 9, "y": 9, "clickCount": 1}
        bare.devtools.send("Input.dispatchMouseEvent", release)

    bare.load("back")
    bare.tap()
    bare.run("window.backs = 0; onBack(() => catchBack(++backs < 4)); catchBack(true)")
    for count in (1, 2, 3):
        press_back()
        bare.until(f"window.backs === {count} && history.state === 'aboard'")
    press_back()
    bare.until("backs === 4")
    press_back()
    bare.page.wait_for_url("about:blank")


def test_dates_follow_the_pages_language_and_region(bare):
    def written(tag, call):
        found = bare.run(f"document.documentElement.lang = '{tag}', {call}")
        return " ".join(found.split())  # some spaces are thin

    bare.load("dates")
    bare.run("window.at = (day, year = 2020) => new Date(year, 2, day, 15, 4) / 1000; 0")
    assert written("en-US", "writeMoment(at(5))") == "Mar 5, 2020, 3:04 PM"
    assert written("en-GB", "writeMoment(at(5))") == "5 Mar 2020, 15:04"
    assert written("zh-Hans-CN", "writeDays(at(5), at(5))") == "2020年3月5日"
    assert written("de-CH", "writeDays(at(7), at(5))") == "5.–7. März 2020"
    this_year = "at(5, new Date().getFullYear())"
    assert written("pl", f"writeDays({this_year}, {this_year})") == "5 mar"


def test_a_posters_chinese_wraps_at_full_size_and_no_line_starts_with_a_mark(bare):
    bare.load("poster/lettering")
    lines = bare.run("""(() => {
      const lines = [];
      const pen = {
        measureText: (line) => ({ width: line.length * parseInt(pen.font) }),
        fillText: (line) => lines.push([line, parseInt(pen.font)]),
      };
      const style = { font: (size) => `${size}px`, size: 20, lines: 3 };
      letter(pen, "船已靠岸，水手获胜。", 80, style).draw(0, 0);
      return lines;
    })()""")
    assert lines == [["船已靠", 20], ["岸，水手", 20], ["获胜。", 20]]
