import re
from gettext import NullTranslations
from html import unescape

import pytest

from kraken_table_web.text import language
from kraken_table_web.text.language import labelled, listed, named, prose, reading_length, say
from kraken_table_web.text.search import Document, pieces, search
from kraken_table_web.text.tags import best_of, with_region
from tests.web import tracing
from tests.web.catalogues import TRANSLATIONS, messages
from tests.web.handset import Handset

CODES = "en", "de", "fr", "es", "es-MX", "zh-Hans"


@pytest.mark.parametrize(
    ("wishes", "code", "tag"),
    [
        ("pt-BR FR-ca en", "fr", "fr-CA"),
        ("de en-US de-AT", "de", "de-AT"),
        ("es-419", "es", "es-419"),
        ("es_MX", "es-MX", "es-MX"),
        ("es es-MX", "es", "es-MX"),  # chosen in Settings
        ("zh", "zh-Hans", "zh-Hans"),
        ("zh-CN en", "zh-Hans", "zh-Hans-CN"),
        ("zh-SG", "zh-Hans", "zh-Hans-SG"),
        ("zh-Hans-HK en", "zh-Hans", "zh-Hans-HK"),
        ("zh-TW zh en-US", "en", "en-US"),
        ("zh-Hant-CN de", "de", "de"),
        ("zh-HK zh-CN en", "zh-Hans", "zh-Hans-CN"),
        ("zh-TW ja", "zh-Hans", "zh-Hans"),
        ("dex ../de -de ja-JP", "en", "en"),
    ],
)
def test_the_browsers_wishes_choose_a_language_and_keep_their_region(wishes, code, tag):
    assert best_of(CODES, wishes.split()) == code
    assert with_region(code, wishes.split()) == tag


def test_the_app_speaks_the_first_language_of_the_browsers_that_it_has():
    class Abroad(Handset):
        languages = ("gsw-CH", "DE-ch", "en")

    phone = Abroad()
    assert "Seeklar" in phone.text
    assert phone.device.language == "de-CH"
    assert "Ready for sea" in Abroad(phone.tap("settings", "language-en").store).text


def test_every_language_but_english_is_marked_as_a_models_work():
    assert Handset().tap("settings").text.count("by a language model") == len(TRANSLATIONS)


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_no_english_is_left_after_a_change_of_language_in_mid_game(code):
    found = messages(code).values()
    english = {it.id for it in found} - {it.string for it in found} - {"Feed the Kraken", "Matey"}
    for game in ("feed-the-kraken", "kraken-wind"):
        phone = Handset().from_home(f"solo-{game}", "main", "menu", "rules", "close")
        phone.tap("menu", "settings", f"language-{code}", "close")
        pages = [phone.html, phone.tap("menu", "rules").html]
        texts = {unescape(text) for page in pages for text in re.findall(r">([^<>]+)<", page)}
        assert messages(code)[None, "Search the rules"].string in phone.html
        assert texts & english == set()


@pytest.mark.parametrize("code", ["en", *TRANSLATIONS])
def test_a_traced_screen_reads_as_the_app_draws_it(code):
    def drawn():
        phone.app.refresh()
        return phone.html

    for game in ("feed-the-kraken", "kraken-wind"):
        phone = Handset().from_home(f"solo-{game}", "main")
        with tracing.traced():
            traced = drawn()
        language.speak(code)
        assert unescape(tracing.worded(traced, code)) == unescape(drawn())


def test_names_stay_text_inside_sentences_and_lists():
    crew = listed(map(named, ["<b>", "A & B", "{x}"]))
    assert say("Ahoy, {crew}!", crew=crew) == (
        'Ahoy, <bdi translate="no">&lt;b&gt;</bdi>, <bdi translate="no">A &amp; B</bdi>'
        ' and <bdi translate="no">{x}</bdi>!'
    )
    assert say("{it}", it=prose("<i>", named("A"))).startswith("&lt;i&gt; <bdi")
    assert say("{it}", it=labelled(named("A"), "<i>")).endswith("</bdi>: &lt;i&gt;")
    assert say("{it}", it=prose("<i>", labelled("<b>"))) == "&lt;i&gt; &lt;b&gt;: "


@pytest.mark.parametrize(
    ("last", "word"),
    [("Irene", "e"), ("Íñigo", "e"), ("Hilda", "e"), ("hielo", "y"), ("Luis", "y")],
)
def test_a_spanish_list_ends_as_its_last_name_sounds(last, word):
    language.speak("es")
    assert listed(map(named, ["Ana", last])).striptags() == f"Ana {word} {last}"


@pytest.fixture
def speak_with(monkeypatch):
    """A language that has only these messages, each by its context."""

    def speak(words):
        class Few(NullTranslations):
            def pgettext(self, context, message):
                return words.get(context, message)

        monkeypatch.setattr(language, "catalogue", lambda _code: Few())
        language.speak("en")

    yield speak
    monkeypatch.undo()
    language.speak("en")


def test_chinese_runs_on_without_spaces_and_takes_longer_by_the_character(speak_with):
    speak_with({"between sentences": "{first}{second}"})
    assert prose("哗变！", None, "", "快跑。") == "哗变！快跑。"
    assert reading_length("哗变") == reading_length(named("Mutiny"))


def found(query, *texts):
    return [texts[it] for it in search(query, [Document("", "", it) for it in texts]).places]


def test_search_looks_past_endings_and_strokes(speak_with):
    speak_with({"word endings": "a y ą ę u em ami", "small words": "jak z"})
    texts = "Załoga gra kartą.", "Buntownik", "Bunt"
    assert found("jak z kartami", *texts) == found("zaloge", *texts) == [texts[0]]
    assert found("buntem", *texts) == ["Bunt", "Buntownik"]


def test_search_needs_no_spaces(speak_with):
    speak_with({"word endings": "-", "small words": "什么 是 的"})
    texts = "船长任命大副。", "发动哗变需要3把枪。", "船长输入PIN码。"
    assert found("什么是哗变？", *texts) == found("枪", *texts) == [texts[1]]
    assert found("船长的pin", *texts) == [texts[2]]
    assert found("船长大副", *texts) == [texts[0], texts[2]]
    marked = [piece for piece, hit in pieces(["发动", "动哗", "枪"], texts[1]) if hit]
    assert marked == ["发动", "哗", "枪"]
