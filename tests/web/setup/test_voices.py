"""The narrator's voice, from lists of the kinds that phones are reported to give."""

import json
from pathlib import Path

import pytest

from kraken_table_web.feed_the_kraken.narrator.screen import begin
from kraken_table_web.ports.voice import Speaker
from kraken_table_web.setup.voices import ranked
from tests.web.handset import Handset, Memory
from tests.web.reader import missing_art
from tests.web.storage.test_local import STORE_1

SETTINGS_2 = (Path(__file__).parents[2] / "fixtures/settings-2.json").read_text("utf-8")
SAFARI = [
    Speaker(f"com.apple.{uri} {tag}", name, tag, default=True)
    for uri, name, tag in [
        ("speech.synthesis.voice.Albert", "Albert", "en-US"),
        ("speech.synthesis.voice.BadNews", "Schlechte Neuigkeiten", "en-US"),
        ("eloquence.en-GB.Eddy", "Eddy", "en-GB"),
        ("voice.compact.en-AU.Karen", "Karen", "en-AU"),
        ("voice.compact.en-GB.Daniel", "Daniel", "en-GB"),
        ("voice.super-compact.en-GB.Daniel", "Daniel", "en-GB"),
        ("voice.compact.en-US.Samantha", "Samantha", "en-US"),
        ("eloquence.de-DE.Grandpa", "Grandpa", "de-DE"),
        ("voice.compact.de-DE.Anna", "Anna", "de-DE"),
    ]
]


def by_tag(*tags):
    return [Speaker(tag, tag, tag, default=tag == tags[0]) for tag in tags]


CHINESE = [Speaker(tag, tag, tag) for tag in ("zh-HK", "zh_TW", "zh-Hans-CN")]
FIREFOX = by_tag("eng-AUS-f000", "eng-US-f000", "eng-GBR-f000", "deu-DEU-f000", "deu-AUT-f000")
CHROME = by_tag("en_NG", "en_IN", "en_US", "de_DE", "eu_ES")


@pytest.mark.parametrize(
    ("speakers", "tongue", "wishes", "names"),
    [
        (SAFARI, "en", ["en-GB"], ["Daniel", "Samantha", "Karen", "Eddy"]),
        (SAFARI, "en", ["de-DE"], ["Samantha", "Karen", "Daniel", "Eddy"]),
        (SAFARI, "de", ["en-GB"], ["Anna", "Grandpa"]),
        (FIREFOX, "en", ["en-GB", "en"], ["eng-GBR-f000", "eng-US-f000", "eng-AUS-f000"]),
        (CHINESE, "zh-Hans", ["en-US"], ["zh-Hans-CN", "zh_TW", "zh-HK"]),
        (CHINESE, "zh-Hans", ["zh-Hans-HK"], ["zh-HK", "zh-Hans-CN", "zh_TW"]),
        (FIREFOX, "de", ["de-AT"], ["deu-AUT-f000", "deu-DEU-f000"]),
        (CHROME, "en", ["en-IN", "en-US"], ["en_IN", "en_US", "en_NG"]),
        (CHROME, "en", ["de"], ["en_US", "en_NG", "en_IN"]),
        (by_tag("", "fr-FR"), "en", [""], []),
    ],
)
def test_the_likeliest_voice_comes_first_and_no_novelty_is_offered(speakers, tongue, wishes, names):
    assert [it.name for it in ranked(speakers, tongue, wishes)] == names


def with_voices(phone, speakers=SAFARI):
    phone.voice.languages, phone.voice.others = set(), [*speakers]
    return phone


def narrated(phone):
    """The kind of the narrator's sound, and its voice if it has one."""
    phone.do(begin, phone.app, phone.app.go_home).do(phone.app.refresh).tap("sound")
    return phone.voice.heard[-1][1::2]


def test_a_picked_voice_is_heard_at_once_and_remembered_for_its_language():
    phone = with_voices(Handset()).tap("settings", "voices")
    assert "At present: Daniel" in phone.text
    assert not missing_art(phone.html)
    assert phone.tap("voice-2").voice.heard[-1][3] == SAFARI[3].id
    assert json.loads(phone.store.texts["settings"])["voices"] == {"en": SAFARI[3].id}
    assert narrated(with_voices(phone.restarted())) == ("say", SAFARI[3].id)
    german = with_voices(phone.restarted()).tap("settings", "language-de")
    assert narrated(german) == ("say", SAFARI[-1].id)
    phone = with_voices(phone.restarted()).tap("settings", "voices", "voice-automatic")
    assert narrated(phone) == ("say", SAFARI[4].id)


def test_a_chosen_voice_that_is_gone_gives_way_until_it_is_back():
    phone = with_voices(Handset(Memory({"settings": SETTINGS_2})), SAFARI[4:])
    assert narrated(phone) == ("say", SAFARI[4].id)
    assert narrated(with_voices(phone)) == ("say", SAFARI[3].id)


def test_chimes_can_be_chosen_from_the_narrators_own_screen():
    phone = with_voices(Handset())
    narrated(phone)
    assert narrated(phone.tap("voices", "voice-chimes")) == ("chime",)
    assert "set to chimes" in phone.text


def test_with_no_voice_the_sheet_says_where_to_get_one():
    assert "download a voice" in with_voices(Handset(), []).tap("settings", "voices").text


def test_settings_of_both_versions_open():
    old = Handset(Memory({"settings": STORE_1["settings"]})).app.storage.settings
    assert (old.version, old.sound, old.voices, old.knows_auto_lock) == (2, True, {}, False)
    new = Handset(Memory({"settings": SETTINGS_2})).app.storage.settings
    assert (new.voices, new.knows_auto_lock) == ({"en": SAFARI[3].id}, True)
