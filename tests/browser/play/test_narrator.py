"""The narrator, the checklist and eyes-shut rituals, with real Web Audio and a clock of our own."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from kraken_table.feed_the_kraken.pieces import Ritual
from kraken_table_web.feed_the_kraken.narrator import scripts
from tests.browser.friends import Friends
from tests.browser.harness import open_app, reload_app
from tests.browser.layout import assert_fits
from tests.browser.phones import control, from_home, tap, wait_for
from tests.web.feed_the_kraken.crew import NAMES
from tests.web.feed_the_kraken.nights import dealt_night
from tooling.site import NOTICES

pytestmark = pytest.mark.assistant

# Headless Chromium has no voices. This engine lists its own late, and never reports an end.
SPEECH = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
const engine = {
  voices: [],
  getVoices: () => engine.voices,
  speak: (line) => spoken.push(Object.assign(line, { at: Date.now() })),
  cancel() {},
};
Object.defineProperty(window, "speechSynthesis", { value: engine });
window.listVoices = () => {
  engine.voices = [["cloud", "en-US", false], ["german", "de-DE", true], ["ours", "en_GB", true]]
    .map(([voiceURI, lang, localService]) =>
      ({ voiceURI, lang, localService, default: !localService }));
  engine.onvoiceschanged?.();
};
"""
# Listens in on whatever goes to the speaker.
EAR = """
const { connect } = AudioNode.prototype;
let ear;
window.notes = [];
AudioNode.prototype.connect = function (to) {
  if (this.type === "triangle") notes.push(this.frequency.value);
  if (to instanceof AudioDestinationNode) connect.call(this, ear ??= new AnalyserNode(to.context));
  return connect.call(this, to);
};
window.loudness = () => {
  const wave = new Float32Array(2048);
  ear?.getFloatTimeDomainData(wave);
  return Math.sqrt(wave.reduce((sum, sample) => sum + sample ** 2, 0) / wave.length);
};
"""
KEEP = """(texts) => new Promise((resolve) => {
  const opening = indexedDB.open("kraken-table");
  opening.onupgradeneeded = () => opening.result.createObjectStore("saves");
  opening.onsuccess = ({ target }) => {
    const writing = target.result.transaction("saves", "readwrite");
    for (const key in texts) writing.objectStore("saves").put(texts[key], key);
    writing.oncomplete = resolve;
  };
})"""


def stop_the_clock(page):
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)


def run_until(page, words):
    for _ in range(50):
        if words in page.locator("main").text_content():
            return
        page.clock.run_for(3000)
    pytest.fail(f"never came to {words!r}")


def test_the_checklist_leads_to_a_narrator_that_keeps_time_with_a_voice_or_without(phone, site):
    phone.add_init_script(SPEECH + EAR)
    phone.clock.install()
    open_app(phone, site)
    from_home(phone, "play-feed-the-kraken-assistant", "checklist", *["more"] * 3)
    chips = phone.get_by_role("checkbox", name="Faction chips")
    expect(chips).to_contain_text("4 × Sailor3 × Pirate1 × Cult Leader")
    chips.tap()
    expect(chips).to_be_checked()
    assert_fits(phone)

    stop_the_clock(phone)
    tap(phone, "narrator")
    expect(phone.locator("#no-voice")).to_contain_text("uses chimes")
    phone.evaluate("listVoices()")
    expect(phone.locator("#no-voice")).to_have_count(0)
    assert_fits(phone)
    control(phone, "gathering").tap()
    phone.wait_for_function("() => loudness() > 0.02")
    cues = scripts.gathering()
    for cue in cues:
        expect(phone.get_by_role("heading")).to_have_text(cue.text)
        assert_fits(phone)
        phone.clock.run_for(cue.seconds * 1000)
    wait_for(phone, "narrator")
    phone.wait_for_function("() => loudness() < 0.001")
    spoken = phone.evaluate("spoken.map((line) => [line.text, line.voice.voiceURI, line.at])")
    assert [line[:2] for line in spoken] == [[cue.text, "ours"] for cue in cues]
    gaps = [after[2] - before[2] for before, after in pairwise(spoken)]
    assert gaps == [cue.seconds * 1000 for cue in cues[:-1]]
    assert phone.evaluate("notes") == []

    # The one local voice fails. The cloud's is never tried.
    phone.evaluate("spoken[0].onerror({ error: 'synthesis-failed' })")
    expect(phone.locator("#no-voice")).to_be_visible()
    tap(phone, "guns-stash", "main")
    cues = scripts.ritual(Ritual.GUNS_STASH)
    phone.clock.run_for(sum(cue.seconds for cue in cues) * 1000)
    wait_for(phone, "narrator")
    assert phone.evaluate("notes") == [note for cue in cues for note in cue.signal.value]
    assert phone.evaluate("spoken.length") == len(spoken)


def test_an_eyes_shut_conversion_needs_no_hand_over_and_outlives_a_kill(phone, site):
    texts, leader = dealt_night(Ritual.CONVERSION, players=11)
    convert = (leader + 1) % 11
    phone.add_init_script(SPEECH + "listVoices();")
    friends = Friends(phone)
    phone.goto(site.url + NOTICES)
    phone.evaluate(KEEP, texts)
    friends.open(site)
    assert_fits(phone)
    tap(phone, "main")
    run_until(phone, "press the name")
    stop_the_clock(phone)
    friends.put_finger_on(f"pick-{convert}")
    expect(phone.locator(".veil .secret")).to_contain_text(NAMES[convert])
    assert_fits(phone)
    friends.lift_finger()
    expect(phone.locator(".secret, [aria-pressed=true]")).to_have_count(0)
    run_until(phone, "touch the fist")

    phone.clock.resume()
    reload_app(phone)
    wait_for(phone, "eyes-shut")
    stop_the_clock(phone)
    tap(phone, "main")
    run_until(phone, "whom you chose")
    friends.put_finger_on("pad")
    expect(phone.locator(".secret .headline")).to_have_text(NAMES[convert])
    friends.lift_finger()
    run_until(phone, "The ritual is over")
    assert phone.evaluate("spoken.at(-1).text") == "Wake up, all of you."
