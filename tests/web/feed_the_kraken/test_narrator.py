"""The narrator beside a real board."""

from itertools import accumulate

import pytest

from kraken_table.feed_the_kraken.pieces import Ritual
from kraken_table_web.feed_the_kraken.narrator import cues, scripts
from kraken_table_web.feed_the_kraken.narrator.screen import begin
from kraken_table_web.text import language
from tests.web.feed_the_kraken.nights import to_the_end, until
from tests.web.handset import Handset
from tests.web.reader import missing_art

RITES = ["gathering", "conversion", "guns-stash", "cult-search"]
# A slow voice: about 130 words a minute.
LETTERS_A_SECOND = 12


def narrator(voices=("en",)):
    phone = Handset()
    phone.voice.languages = set(voices)
    return phone.do(begin, phone.app, phone.app.go_home).do(phone.app.refresh)


def script(rite):
    return (
        scripts.gathering()
        if rite == "gathering"
        else scripts.ritual(Ritual(rite.replace("-", "_")))
    )


@pytest.mark.parametrize("rite", RITES)
def test_one_tap_speaks_and_captions_each_line_on_time_over_surf_and_stores_nothing(rite):
    phone, told = narrator(), script(rite)
    stored, captions = dict(phone.store.texts), []
    pages = to_the_end(phone.tap(rite), lambda: captions.append(phone.text))
    starts = [0, *accumulate(cue.seconds for cue in told)]
    lines = [(start, "say", cue.text, "en") for start, cue in zip(starts, told, strict=False)]
    assert phone.voice.heard == [(0, "surf"), *lines[:-1], (starts[-2], "hush"), lines[-1]]
    assert len(pages) == starts[-1]
    assert all(text in captions[start] for start, _kind, text, _tongue in lines)
    assert not missing_art(pages) | missing_art(phone.html)
    assert (phone.scene, phone.store.texts) == ("narrator", stored)


@pytest.mark.parametrize("rite", RITES)
def test_with_no_voice_it_says_so_teaches_the_chimes_and_keeps_the_same_time(rite):
    spoken, chimed = narrator(), narrator(voices=["de"])
    assert "uses chimes" in chimed.text
    assert "uses chimes" not in spoken.text
    chimed.tap(rite)
    chimed.tap(*chimed.available("chime-"))
    taught = [sound[1:] for sound in chimed.voice.heard]
    chimed.voice.heard.clear()
    to_the_end(chimed.tap("main"))
    to_the_end(spoken.tap(rite))
    assert [sound[1:] for sound in chimed.voice.heard if sound[1] == "chime"] == taught
    assert [sound[0] for sound in chimed.voice.heard] == [sound[0] for sound in spoken.voice.heard]
    assert chimed.announced == [cue.text for cue in script(rite)]


def test_the_pauses_are_at_least_the_rulebooks():
    def pause(told, words):
        return next(cue.seconds for cue in told if words in cue.text)

    assert pause(scripts.gathering(), "Pirates, wake") >= 20
    assert pause(scripts.ritual(Ritual.CULT_SEARCH), "Leader, wake") >= 30
    assert pause(scripts.ritual(Ritual.CONVERSION), "Leader, wake") >= 15
    assert pause(scripts.ritual(Ritual.CONVERSION), "felt a touch") >= 15


@pytest.mark.parametrize("tongue", language.LANGUAGES)
def test_a_slow_voice_has_time_for_every_line(tongue):
    language.speak(tongue)
    try:
        told = [cue for rite in RITES for cue in script(rite)]
        told += [*map(cues.choose, Ritual), cues.wake("Bartholomew"), cues.sleep("Bartholomew")]
        others = cues.phone_down, cues.last_call, cues.encore, cues.recall, cues.touch
        told += [call() for call in (*others, cues.study)]
    finally:
        language.speak("en")
    too_long = (
        it for it in told if language.reading_length(it.text) > LETTERS_A_SECOND * it.seconds
    )
    assert [*too_long] == []


def test_it_speaks_the_apps_language():
    phone = narrator(voices=["de"])
    language.speak("de")
    try:
        assert phone.tap("sound").voice.heard[-1][-1] == "de"
    finally:
        language.speak("en")


def test_a_voice_that_is_listed_late_is_taken_up_and_one_that_fails_gives_way_to_chimes():
    phone = narrator(voices=[])
    phone.voice.languages = {"en"}
    assert "uses chimes" not in phone.do(phone.voice.changed).text
    until(phone.tap("gathering"), "Pirates, wake").voice.languages.clear()
    to_the_end(phone)
    assert [sound[1] for sound in phone.voice.heard][-3:] == ["chime", "hush", "chime"]


def test_a_knock_or_a_turn_of_the_phone_does_not_leave_the_table_sitting_blind():
    phone = until(narrator().tap("gathering"), "Pirates, wake")
    to_the_end(phone.tap("stop").do(phone.app.left_the_front))
    assert phone.voice.said[-1] == "Wake up, all of you."


def test_a_stopped_ceremony_never_talks_over_the_next():
    phone = until(narrator().tap("conversion"), "Leader, wake").long_press("stop")
    assert "cut short" in phone.text
    phone.voice.heard.clear()
    to_the_end(phone.tap("gathering"))
    assert phone.voice.said == [cue.text for cue in scripts.gathering()]
    assert "cut short" not in phone.text
    assert phone.tap("back").scene == "home"
