"""What holds of every word in whole games. transcripts.py listens to thousands more."""

from dataclasses import replace
from string import Formatter

import pytest

from kraken_table.bots.feed_the_kraken.words import conversation as talking
from kraken_table.bots.feed_the_kraken.words import grounds, phrasing
from kraken_table.bots.feed_the_kraken.words.record import Record
from kraken_table.bots.feed_the_kraken.words.topics import Topic
from kraken_table.bots.tempers import NAMES
from kraken_table_web.feed_the_kraken.bots import speech
from kraken_table_web.feed_the_kraken.bots.phrases import phrases
from kraken_table_web.feed_the_kraken.bots.voices import voices
from kraken_table_web.text import language

from .transcripts import Voyage, listen, listen_to


def test_words_fit_all_that_was_said_and_done_and_no_speech_comes_twice():
    objections, counts = listen_to(range(36))
    assert objections == []
    assert len(counts.keys() & set(Topic)) > 40
    assert counts["in a voice"] > counts["speeches"] / 2


PLANTED = {
    "without owning it": (
        talking.Conversation,
        "_take",
        lambda it, by, *stance: it.record.take(by.seat, *stance),
    ),
    "witness": (grounds, "_believes", lambda *_: True),
    "praises": (talking, "may_praise", lambda *_: True),
    "no grievance": (talking, "grievance", lambda view, _seat, at: view.log[at].team.captain),
    "heard twice": (phrasing.Heard, "add", lambda *_: None),
    "untrue": (Record, "is_unmasked", lambda *_: True),
}


@pytest.mark.parametrize("objection", PLANTED)
def test_the_listener_catches_a_planted_bug(objection, monkeypatch):
    monkeypatch.setattr(*PLANTED[objection])
    monkeypatch.setattr(speech, "_latest", [])
    assert any(objection in found for seed in range(60) for found in listen(seed)[0])


@pytest.mark.parametrize("seed", [1, 3])
def test_words_are_the_same_from_any_seat_and_at_any_later_time(seed):
    voyage, heard = Voyage(seed), []
    while voyage.game.outcome is None:
        voyage.move()
        sight = voyage.sight()
        heard += [speech.spoken(sight, at) for at in range(len(heard), len(sight.view.log))]
    assert sum(map(len, heard)) > 10
    for seat in range(len(voyage.names)):
        speech._latest.clear()
        # Neither the level nor anything in a view but its log and map plays a part.
        sight = replace(voyage.sight(seat), bots=dict.fromkeys(voyage.bots, "medium"))
        assert [speech.spoken(sight, at) for at in range(len(heard))] == heard


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_wordings_all_differ_and_those_of_a_topic_show_the_same_parts(code):
    language.speak(code)
    books = [phrases(), *voices().values()]
    language.speak("en")
    lines = [line for book in books for wordings in book.values() for line in wordings]
    assert len(set(lines)) == len(lines)
    for topic in Topic:
        wordings = [line for book in books for line in book.get(topic, ())]
        parts = {frozenset(it[1] for it in Formatter().parse(line)) - {None} for line in wordings}
        assert len(parts) == 1, topic
    assert set(Topic) - books[0].keys() == {Topic.ASIDE}


def test_each_named_bot_has_a_voice_for_the_same_occasions():
    assert tuple(voices()) == NAMES
    assert len({frozenset(voice) for voice in voices().values()}) == 1
