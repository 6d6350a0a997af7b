"""Values of the right type that no screen could use, in a file or in the store."""

import json

import pytest

from kraken_table.feed_the_kraken.pieces import Faction
from kraken_table_web.storage.formats import MARKS
from tests.web.feed_the_kraken.assistant.crew import keeper, tracker
from tests.web.feed_the_kraken.crew import cast_off
from tests.web.handset import Handset, Memory
from tests.web.home.test_game_files import STORE, edited, given_file

VOYAGE = STORE[f"game/{json.loads(STORE['settings'])['open_game']}"]
TABLE = json.loads(VOYAGE)["table"]
SEATS = len(TABLE["names"])
HUGE = "x" * 1_000_000


def marked(mark):
    return {"suspicions": [[mark] + [""] * (SEATS - 1)] + [[""] * SEATS] * (SEATS - 1)}


def with_pin(pin):
    return {"pins": [pin] + [""] * (SEATS - 1)}


def called(name):
    return {"table": TABLE | {"names": [name, *TABLE["names"][1:]]}}


def renamed(name):
    entry = {"type": "renamed", "seat": 0, "name": name, "former": "Ana", "newcomer": False}
    return {"table": TABLE | {"journal": [*TABLE["journal"], entry]}}


UNUSABLE = [
    ("no faction", marked("mermaid")),
    ("no faction", marked(HUGE)),
    ("not four digits", with_pin("123")),
    ("not four digits", with_pin("abcd")),
    ("not four digits", with_pin("\u0661\u0662\u0663\u0664")),
    ("not four digits", with_pin("1234\n")),
    ("is no name", called("")),
    ("is no name", called("\ud800")),
    ("is no name", called(HUGE)),
    ("is no name", renamed(HUGE)),
    ("out of range", {"seen": -1}),
    ("out of range", {"dismissed": -1, "version": 2}),
    ("not among its seats", {"winners": [SEATS]}),
    ("cut from is damaged", {"branch_of": "\ud800"}),
]


@pytest.mark.parametrize(("cause", "change"), UNUSABLE, ids=[cause for cause, _ in UNUSABLE])
def test_an_unusable_value_is_refused_briefly_with_its_cause(cause, change):
    text = edited(VOYAGE, **change)
    importer, owner = given_file(text), Handset(Memory({"game/a": text})).tap("delete-game/a")
    for phone in importer, owner:
        assert cause in phone.text
        assert len(phone.text) < 1500
        assert phone.html.encode()
    assert (importer.store.texts, owner.store.texts) == ({}, {"game/a": text})


def test_every_faction_is_a_mark():
    assert {"", *Faction} == set(MARKS)


def test_a_stored_game_that_has_winners_and_no_end_does_not_open():
    phone = Handset(Memory({"game/a": edited(VOYAGE, winners=[0])}))
    assert "cannot be opened: it is damaged" in phone.tap("history", "resume-a").text


def test_a_stored_game_is_all_on_this_phone():
    text = edited(VOYAGE, table=TABLE | {"holders": ["elsewhere"] * SEATS})
    assert len(Handset(Memory({"game/a": text})).tap("resume-a").app.screen.phone.seats) == SEATS


def test_a_remembered_choice_that_is_no_list_of_characters_is_passed_over():
    phone = Handset()
    phone.app.storage.crew.choices["feed-the-kraken"] = {"characters": True, "leave_out": 5}
    assert cast_off(phone=phone).scene == "muster"


@pytest.mark.parametrize(
    ("start", "roles", "rolls"),
    [
        (cast_off, True, True),
        (lambda: keeper()[0], True, True),
        (tracker, False, False),
        (lambda: Handset().from_home("solo-kraken-wind"), False, True),
    ],
)
def test_the_warning_on_a_file_names_what_that_game_keeps_secret(start, roles, rolls):
    told = start().tap("menu", "export").text.partition("Save as a file")[2]
    assert ("every role" in told, "roll to come" in told) == (roles, rolls)
