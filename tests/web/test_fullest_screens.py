"""States that random play seldom reaches, drawn so that the layout sweep has them."""

import re
from random import Random

import pytest

from kraken_table.bots.feed_the_kraken.words.topics import (
    Point,
    Sentence,
    Topic,
    Utterance,
    Wording,
)
from kraken_table_web.feed_the_kraken.bots import speech
from tests.web import gallery
from tests.web.feed_the_kraken import crew, loner
from tests.web.handset import Handset

NAMES = ["Maximiliane", "Konstantin", "Bartholomew", "Wilhelmina", "Christopher", "Annemarie"]
NAMES += ["Alexandria", "Ferdinand", "Marguerite", "Sebastian", "Gwendolyn"]


def offered(phone):
    """To the gallery, which otherwise takes only a test's first screen of each kind."""
    gallery.seen.clear()
    return phone.do(phone.app.refresh)


@pytest.mark.parametrize("ships", [2, 3, 6])
def test_a_rich_fleet_and_the_longest_roll_report(ships):
    phone = Handset().from_home("play-kraken-wind-assistant")
    phone.type("name-0", ",".join(NAMES[:ships])).tap("main")
    phone.tap("clear", "tile-3,0", "whirlpool-1", "tile--1,0", "whirlpool-2", *["main"] * 3)
    for ship in range(ships):
        phone.tap(f"ship-{ship}", *["loved_sale"] * 6, "bank", *["loved_sale"] * 6)
    phone.tap("die", "face-2", "ship-0", "hit", *["loved_sale"] * 5)
    for told in ("10 gold aboard and 12 banked", "leaves the map", "port stops", "No tentacle"):
        assert told in offered(phone).text


def test_every_character_on_a_role_card_at_the_largest_table(monkeypatch):
    monkeypatch.setattr(crew, "NAMES", NAMES)
    seen = set()
    for seed in range(8):
        phone = crew.cast_off(11, "characters", seed=seed).tap("main")
        for seat in range(11):
            assert "role-character" in offered(phone.keep_finger_on("pad")).html
            seen.add(crew.view(phone, seat).me.character)
            phone.lift().dwell().tap("main")
    assert seen >= set(crew.view(phone).characters)


@pytest.mark.parametrize(
    ("scene", "topics"),
    [
        ("report-speech", (Topic.APPOINT, Topic.NO_CHOICE, Topic.NO_CHOICE)),
        (r"report-\d", (Topic.TURN, Topic.CONTRADICTS_ME)),
    ],
)
def test_the_longest_speeches_at_the_largest_table(scene, topics, monkeypatch):
    wordings = [Wording(it, "Ferrybot" * (it is Topic.APPOINT), 0) for it in topics]
    longest = Utterance(8, tuple(Sentence(Point(it.topic, 4, 5), it) for it in wordings))
    in_words = speech.in_words
    monkeypatch.setattr(speech, "in_words", lambda _said, names: in_words(longest, names))
    screens = loner.screens(loner.dealt(players=11), Random(1))
    phone = next(it for it in screens if re.match(scene, it.scene) and "bot-speech" in it.html)
    assert "Barnabot" in offered(phone).text.partition("Ferrybot")[2]
