import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kraken_table_web.learn.reference import Entry, Topic, find, open_reference
from kraken_table_web.text.search import Document, pieces, search, search_words
from tests.web.reader import Reader

TOPICS = (
    Topic(
        "sail",
        "Sailing",
        [
            Entry("log", "Résumés", "A played card stays with the captain.\nIt is never shared."),
            Entry("captain", "The captain's cabin", "It is painted red.", also="quarters"),
        ],
    ),
    Topic("crew", "Crew", [Entry("crew", "Captain", "Nobody may resign.", house=True)]),
)


def titles(query):
    return [entry.title for _topic, entry in find(TOPICS, query)[0]]


@pytest.fixture
def reader():
    reader = Reader()
    open_reference(reader.app, "Rules", TOPICS)
    return reader


@pytest.mark.parametrize("query", ["resumes", "RÉSUMÉS", "  résu\t", "re\u0301sume\u0301s?"])
def test_search_forgives_case_accents_spaces_and_an_unfinished_word(query):
    assert titles(query) == ["Résumés"]


def test_every_word_has_to_match_in_any_order_unless_nothing_would():
    assert titles("captain card") == titles("card captain") == ["Résumés"]
    assert titles("card cabin") == ["The captain's cabin", "Résumés"]


def test_only_the_start_of_a_word_matches():
    assert titles("red") == ["The captain's cabin"]


def test_the_exact_title_comes_first_then_other_titles_then_the_text():
    assert titles("captain") == ["Captain", "The captain's cabin", "Résumés"]


def test_extra_words_topics_and_the_house_mark_are_searched():
    assert titles("quarters") == ["The captain's cabin"]
    assert titles("crew") == titles("house ruling") == ["Captain"]


DOCUMENTS = (
    Document("Gunslinger", "", "Take two guns."),
    Document("Windows", "", "A pause before the mutiny."),
    Document("Forty guns", "", "The supply can run out."),
    Document("Mutiny", "revolt", "Most guns win."),
)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("how do I win?", ["Mutiny", "Windows"]),
        ("the", ["Windows", "Forty guns"]),
        ("gun", ["Forty guns", "Gunslinger", "Mutiny"]),
        ("mutany", ["Mutiny", "Windows"]),
        ("supply guns", ["Forty guns"]),
        ("supply revolt parrot", ["Mutiny", "Forty guns"]),
        ("parrot t", []),
        ("", []),
    ],
)
def test_search_takes_a_newcomers_words(query, expected):
    assert [DOCUMENTS[place].title for place in search(query, DOCUMENTS).places] == expected


def test_a_misspelt_word_is_marked_as_it_is_written_in_the_rules():
    assert search("what is a mutany", DOCUMENTS).terms == ["mutiny"]


@given(st.text(), st.text())
def test_marking_the_hits_loses_none_of_the_text(query, text):
    assert "".join(piece for piece, _hit in pieces(search_words(query), text)) == text


def test_results_mark_the_words_found_and_are_counted(reader):
    reader.search("resumes")
    assert "<mark>Résumés</mark>" in reader.html
    assert "1 rule found" in reader.text


@pytest.mark.parametrize("query", ["parrot", "?!", "{0}", '"><img src=x onerror=alert(1)>'])
def test_a_query_that_finds_nothing_is_quoted_as_text(reader, query):
    assert reader.search(query) == query
    assert f"No rule matches “{query}”." in reader.text
    assert "<img" not in reader.html


def test_a_long_paste_is_cut_short(reader):
    assert reader.search("a" * 10_000) == "a" * 80


def test_a_blank_query_shows_the_topics(reader):
    reader.search("   ")
    assert reader.can_tap("topic-0")


def test_topics_can_be_read_in_order_and_only_house_rulings_are_marked(reader):
    reader.tap("topic-0")
    assert "<p>It is never shared.</p>" in reader.html
    assert "House ruling" not in reader.text
    reader.tap("next-topic")
    assert "House ruling" in reader.text
    assert not reader.can_tap("next-topic")
    reader.tap("topics")
    assert reader.can_tap("topic-1")


def test_clearing_replaces_the_field_and_returns_to_the_topic(reader):
    def field():
        return re.search(r'id="search-\d+"', reader.html)[0]

    reader.tap("topic-1")
    before = field()
    reader.search("cabin")
    assert field() == before
    reader.tap("clear")
    assert field() != before
    assert "Nobody may resign." in reader.text


def test_the_teach_is_offered_only_if_there_is_one(reader):
    assert not reader.can_tap("teach")
    started = []
    open_reference(reader.app, "Rules", TOPICS, lambda: started.append(True))
    reader.tap("teach")
    assert started == [True]
