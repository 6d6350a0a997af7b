"""Every sound is rendered to a WAV file and measured. KRAKEN_SOUNDS names a folder to keep them."""

import math
import os
import wave
from array import array
from base64 import b64decode
from itertools import combinations, pairwise
from pathlib import Path
from statistics import correlation
from typing import get_args

import pytest

from kraken_table_web.ports.sounds import Sound
from tests.browser.bare import bare_page
from tooling.project import ROOT

pytestmark = pytest.mark.show

NAMES = [*get_args(Sound), "bell"]
# The animations keep to these.
SECONDS = {
    "count": 1.8,
    "fists": 0.7,
    "calm": 1.8,
    "shot": 1.4,
    "hat": 1.8,
    "card": 1.8,
    "sail": 1.8,
    "search": 2.2,
    "flog": 2.6,
    "tongue": 2.0,
    "jump": 2.6,
    "feed": 3.2,
    "spared": 1.8,
    "cult": 3.2,
    "character": 1.4,
    "roll": 0.9,
    "hit": 1.1,
    "sale": 0.7,
    "bank": 1.2,
    "bell": 1.7,
    "tune-sailor": 7.0,
    "tune-pirate": 7.2,
    "tune-cult": 7.6,
    "tune-wind": 6.4,
}
STROKES = {
    "count": [0, 0.6, 1.2],
    "shot": [0, 0.15],
    "hat": [0.7],
    "card": [0.9],
    "search": [0, 0.25, 0.5],
    "flog": [0.5, 1.0, 1.5, 2.0],
    "jump": [1.5],
    "feed": [2.0],
    "cult": [1.6],
}
SEA_S = 10
RATE = 44100
FRAME_S = 0.02
PHONE_HZ = 250  # a phone's speaker plays little below this

RENDER = """async ([name, seconds, rate]) => {
  const audio = new OfflineAudioContext(2, Math.round(seconds * rate), rate);
  if (name === "sea") startWaves(audio, QUIET_SEA);
  else perform(audio, SOUNDS[name], 0);
  const sound = await audio.startRendering();
  const sides = [sound.getChannelData(0), sound.getChannelData(1)];
  const samples = new Int16Array(2 * sound.length);
  for (let at = 0; at < samples.length; at++) {
    samples[at] = 32767 * Math.max(-1, Math.min(1, sides[at % 2][at >> 1]));
  }
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([samples]));
  await new Promise((resolve) => { reader.onload = resolve });
  return reader.result.split(",")[1];
}"""


def decibels(power):
    return 10 * math.log10(max(power, 1e-12))


def mean(values):
    return sum(values) / len(values)


def as_a_phone_plays(samples):
    """A second-order Butterworth high-pass."""
    k = math.tan(math.pi * PHONE_HZ / RATE)
    b = 1 / (1 + math.sqrt(2) * k + k * k)
    a1, a2 = 2 * (k * k - 1) * b, (1 - math.sqrt(2) * k + k * k) * b
    x1 = x2 = y1 = y2 = 0.0
    heard = []
    for x in samples:
        y2, y1 = y1, b * (x - 2 * x1 + x2) - a1 * y1 - a2 * y2
        x2, x1 = x1, x
        heard.append(y1)
    return heard


def powers(samples):
    """Of each frame, where full scale is 1."""
    size = round(FRAME_S * RATE)
    starts = range(0, len(samples) - size + 1, size)
    return [(math.hypot(*samples[at : at + size]) / 32767) ** 2 / size for at in starts]


class Recording:
    def __init__(self, path):
        with wave.open(str(path)) as file:
            samples = array("h", file.readframes(file.getnframes()))
        self.peak = decibels((max(map(abs, samples)) / 32767) ** 2)
        left = samples[::2]
        self.whole = powers(left)
        self.heard = powers(as_a_phone_plays(left))
        # The steps between samples are mostly treble.
        self.brightness = decibels((math.dist(left[1:], left[:-1]) / math.hypot(*left)) ** 2)

    @property
    def loudness(self):
        """Of the loudest 0.4 s on a phone, as RMS in dBFS."""
        size = round(0.4 / FRAME_S)
        return decibels(
            max(mean(self.heard[at : at + size]) for at in range(len(self.heard) - size))
        )

    def lasts(self, floor):
        """Seconds until it stays below so many dBFS."""
        return FRAME_S * max(at + 1 for at, it in enumerate(self.whole) if decibels(it) > floor)

    def rise_at(self, seconds):
        """In decibels, from the quietest frame just before to the loudest just after."""
        at = round(seconds / FRAME_S)
        before = min(self.heard[max(0, at - 3) : at], default=0)
        return decibels(max(self.heard[at : at + 2])) - decibels(before)

    def likeness(self, other):
        """How nearly the two swell and fade together, up to 1."""
        size = max(len(self.heard), len(other.heard))
        levels = (
            [*map(math.sqrt, it.heard), *[0] * (size - len(it.heard))] for it in (self, other)
        )
        return correlation(*levels)


@pytest.fixture(scope="module")
def bare(browser):
    with bare_page(browser) as page:
        yield page


@pytest.fixture(scope="module")
def recordings(bare, tmp_path_factory):
    folder = Path(os.environ.get("KRAKEN_SOUNDS") or tmp_path_factory.mktemp("sounds"))
    folder.mkdir(parents=True, exist_ok=True)
    bare.load("sounds/catalogue", "sounds/mixer", "sounds/sea", "sounds/waves")
    assert sorted(bare.run("Object.keys(SOUNDS)")) == sorted(NAMES)
    lengths = {name: SECONDS[name] + 0.3 for name in NAMES} | {"sea": SEA_S}
    for name, seconds in lengths.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((2, 2, RATE, 0, "NONE", ""))
            file.writeframes(b64decode(bare.page.evaluate(RENDER, [name, seconds, RATE])))
    return {name: Recording(folder / f"{name}.wav") for name in lengths}


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_has_its_level_and_its_length(recordings, name):
    sound = recordings[name]
    assert -12 < sound.peak < -1
    assert -24 < sound.loudness < -14
    assert sum(sound.heard) > 0.5 * sum(sound.whole)
    assert sound.lasts(floor=-55) > 0.6 * SECONDS[name]
    assert sound.lasts(floor=-90) <= SECONDS[name] + FRAME_S
    # It has died away by itself, rather than being cut off.
    assert sound.lasts(floor=sound.loudness - 15) < SECONDS[name] - 0.1
    for stroke in STROKES.get(name, []):
        assert sound.rise_at(stroke) > 4, stroke


def test_the_sea_swells_well_beneath_the_rest(recordings):
    sea = recordings["sea"]
    assert -45 < sea.loudness < min(recordings[name].loudness for name in NAMES) - 12
    assert sum(sea.heard) > 0.5 * sum(sea.whole)
    second = round(1 / FRAME_S)
    levels = [
        decibels(mean(sea.heard[a:b])) for a, b in pairwise(range(second, len(sea.heard), second))
    ]
    assert 6 < max(levels) - min(levels) < 30


def test_no_two_sounds_are_alike(recordings):
    for (name, sound), (other_name, other) in combinations(recordings.items(), 2):
        same_colour = abs(sound.brightness - other.brightness) < 2
        assert not (same_colour and sound.likeness(other) > 0.9), (name, other_name)


def test_all_the_sound_is_under_300_kb_even_before_it_is_minified():
    glue = ROOT / "web/shell/glue"
    files = [*glue.glob("sounds/**/*"), *(glue / f"{it}.js" for it in ("audio", "bell", "voice"))]
    assert sum(file.stat().st_size for file in files) < 300_000


# Listens at the speaker. Timers run ten times as fast, so the context rests after 0.25 s.
_LIVE = """
const { connect } = AudioNode.prototype;
AudioNode.prototype.connect = function (to) {
  if (to instanceof AudioDestinationNode) {
    connect.call(this, window.ear ??= new AnalyserNode(to.context, { fftSize: 1024 }));
  }
  return connect.call(this, to);
};
window.level = () => {
  const wave = new Float32Array(1024);
  window.ear?.getFloatTimeDomainData(wave);
  return Math.max(...wave);
};
setInterval(() => { if (level() > 0.01) window.heardAt ??= performance.now() }, 10);
const later = setTimeout;
window.setTimeout = (callback, ms) => later(callback, ms / 10);
window.hide = (value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}; 0
"""
RESTING = "audio.state === 'suspended'"


@pytest.fixture
def live(bare):
    bare.page.reload()
    bare.run(_LIVE)
    bare.load("audio", "sounds/index")
    bare.tap()
    bare.run("window.audio = wake(); await audio.resume()")
    return bare


def test_the_context_rests_once_a_sound_has_ended_and_not_before(live):
    live.until(RESTING)
    began = live.run("window.askedAt = performance.now(); play('hit', 0.3); audio.currentTime")
    live.until(f"window.heardAt && {RESTING}")
    assert live.run("heardAt - askedAt") > 200
    assert live.run("audio.currentTime") > began + SECONDS["hit"]


def test_a_cut_ends_what_is_playing_or_due_and_lets_the_context_rest(live):
    live.run("play('tune-cult', 0); play('tune-wind', 60)")
    live.until("level() > 0.01")
    began = live.run("play('tune-pirate', 0); cut(); audio.currentTime")
    live.until(RESTING)
    assert live.run("audio.currentTime") < began + 4
    assert live.run("level()") < 0.001


def test_a_sound_is_not_kept_for_a_context_that_was_stopped(live):
    live.run("play('tune-cult', 0)")
    live.until("level() > 0.01")
    live.run("await audio.suspend()")  # as for a call
    live.page.wait_for_timeout(50)
    began = live.run("""
        const now = performance.now();
        play('tune-wind', 0);
        performance.now = () => now + 2000;
        audio.currentTime""")
    live.until(f"audio.currentTime > {began} && {RESTING}")
    assert live.run("audio.currentTime") < began + 4


def test_the_sea_outlasts_a_cut_and_is_silent_while_the_page_is_hidden(live):
    began = live.run("sea(true); sea(true); cut(); audio.currentTime")
    live.until(f"audio.currentTime > {began} + 0.6 && level() > 0.005")
    live.run("await audio.suspend()")
    live.tap()
    live.until("audio.state === 'running'")
    live.run("hide(true)")
    live.until(f"{RESTING} && level() < 0.001")
    live.run("hide(false)")
    live.until("level() > 0.005")
    live.run("sea(false)")
    live.until(f"{RESTING} && level() < 0.001")
