"""The rules and the teach of Feed the Kraken."""

import re

import pytest

from kraken_table.feed_the_kraken.pieces import CardAction, MapAction, Ritual
from kraken_table_web.feed_the_kraken.learn.reference import open_rules, topics
from kraken_table_web.feed_the_kraken.learn.rulebook.figures import crew_table, deck_table
from kraken_table_web.feed_the_kraken.learn.teach import slides
from kraken_table_web.feed_the_kraken.text import words
from kraken_table_web.feed_the_kraken.text.character_words import cast
from kraken_table_web.learn.reference import find
from tests.web.reader import Reader, missing_art
from tooling.project import ROOT

WORDS_A_MINUTE = 150  # read aloud, unhurried

HOUSE_RULINGS = {
    "M9": "Guns in sight during a vote",
    "P7": "Nobody turns guns down",
    "K19": "Spiritualist’s moment and taker",
    "A7": "Changing the team",
    "M7": "A mutiny with no successor",
    "M8": "No guns, no vote",
    "M11": "A bid is final",
    "N6": "No picking at random",
    "C2": "Drunk with no successor",
    "C4": "Mermaid with few discards",
    "C5": "Telescope with an empty pile",
    "P6": "No tongue, no claims",
    "P8": "Forty guns",
    "P9": "What is left behind",
    "R3": "A ritual with no Leader",
    "R6": "Converting the Cultist",
    "R7": "Nobody to convert",
    "E3": "When to play a character",
    "E5": "If somebody has to leave",
    "K3": "Smuggler’s three cards",
    "K4": "Troublemaker’s doubled guns",
    "K5": "Agitator on an empty belt",
    "K6": "Equalizer with Instigator",
    "K7": "Mentor on Gunsmith",
    "K8": "Debt Collector and a last gun",
    "K9": "Consultant’s choice",
    "K10": "Taking guns that are not there",
    "K11": "Characters in an emergency navigation",
    "K12": "Characters and lost players",
    "K13": "A character with no target",
    "K14": "Chief Cook and the vote",
    "K15": "Bosun after Smuggler or Archivist",
    "K16": "Drawing again is public",
    "K17": "The same character twice",
    "K18": "Two discards at once",
}


def best(query):
    found, _terms = find(topics(), query)
    return found[0][1]


@pytest.fixture
def reader():
    reader = Reader()
    open_rules(reader.app)
    return reader


def test_every_piece_is_the_first_hit_for_its_own_name():
    names = [
        *(words.card_action(action)[0] for action in CardAction),
        *(words.ritual(ritual)[0] for ritual in Ritual),
        *(action.replace("_", " ") for action in MapAction),
        *(character.name for character in cast().values()),
    ]
    assert [best(name).title.lower() for name in names] == [name.lower() for name in names]


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("tie", "Ties"),
        ("resume", "Résumés"),
        ("denial of command", "Jumping overboard"),
        ("lookout", "Look-Out"),
        ("pirate tips", "Playing a Pirate"),
        ("how many guns mutiny", "Mutiny"),
        ("undo", "Taking a move back"),
        ("how do i win", "One ship, three sides"),
        ("mutany", "Mutiny"),
        ("gun", "2. Vote with guns"),
        ("kill", "Feed the Kraken"),
        ("traitor", "Pirates"),
        ("playing your character", "Playing your character"),
        ("making a claim", "Making a claim"),
        ("nudge", "A phone each"),
        ("smuggler's three", "Smuggler’s three cards"),
        ("audit", "The audit"),
    ],
)
def test_what_a_player_would_type_finds_its_rule(query, title):
    assert best(query).title == title


def test_every_documented_house_ruling_is_there_and_marked():
    pages = (ROOT / "docs/play" / name for name in ("rulings.md", "characters.md"))
    rulings = "\n".join(page.read_text(encoding="utf-8") for page in pages)
    documented = set(re.findall(r"^- ([SAMNCPREK]\d+)\. .*\*\*House", rulings, re.MULTILINE))
    assert documented
    assert documented <= HOUSE_RULINGS.keys()
    marked = {entry.title for topic in topics() for entry in topic.entries if entry.house}
    assert set(HOUSE_RULINGS.values()) <= marked


def test_the_tables_give_the_printed_numbers():
    def cells(table):
        rows = re.findall(r"<tr>(.*?)</tr>", str(table))
        return [re.findall(r">([^<>]+)<", row) for row in rows]

    crews, deck = cells(crew_table()), cells(deck_table())
    assert crews[1] == ["5", "2 or 3", "1 or 2", "1", "3", "1"]
    assert crews[-1] == ["11", "5", "4", "2", "5", "3"]
    assert deck[-2:] == [["Red Armed", "0", "2"], ["All cards", "19", "23"]]


def test_every_topic_draws_the_same_twice_with_art_that_exists(reader):
    assert missing_art(reader.html) == set()
    for number in range(len(topics())):
        reader.tap(f"topic-{number}")
        first = reader.html
        assert reader.html == first
        assert missing_art(first) == set()
        reader.tap("topics")


def test_the_teach_can_be_read_aloud_in_ninety_seconds():
    spoken = " ".join(f"{slide.title} {slide.text}" for slide in slides())
    assert len(spoken.split()) <= WORDS_A_MINUTE * 1.5


def test_the_teach_starts_from_the_rules_and_returns_to_the_same_screen(reader):
    reader.tap("teach")
    for slide in slides():
        assert slide.title in reader.text
        assert "#art-" in reader.html.partition("slide-picture")[2].partition("slide-words")[0]
        assert missing_art(reader.html) == set()
        reader.tap("main")
    assert reader.app.screen is reader.lobby
