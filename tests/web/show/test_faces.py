"""A player gets a face unasked, can change it, and keeps it."""

import json
import re
from random import Random

import pytest

from kraken_table_web.linking.table.looks import Told
from kraken_table_web.storage.faces import FACES, MOST_NAMES
from kraken_table_web.text.bots import free_name
from kraken_table_web.ui.ring import place, seated
from tests.web.feed_the_kraken.crew import NAMES, briefed, cast_off
from tests.web.handset import Handset, Memory
from tests.web.linking.air import Air
from tooling.project import ROOT


def faces(phone):
    return re.findall('class="portrait"[^>]*><use href="#art-([^"]*)', phone.html)


def test_no_two_at_a_table_share_a_face_and_the_order_of_seats_changes_none():
    random, of = Random(1), Handset().app.faces.of
    for _ in range(200):
        names = [f"Player {number}" for number in random.sample(range(999), 11)]
        assert len(set(of(names))) == 11
        assert of(names[::-1]) == of(names)[::-1]


def test_every_face_is_drawn_and_each_bot_has_one_of_its_own():
    bots = []
    for _ in range(11):
        bots.append(free_name(bots))
    people = {f"face-{face}" for face in range(FACES)}
    drawn = {file.stem for file in (ROOT / "web/art/faces").iterdir()}
    assert len(people) >= 16
    assert drawn - people == set(Handset().app.faces.of(bots))
    assert len(drawn) == FACES + 11


def test_a_face_outlasts_a_crew_in_which_another_would_have_had_it():
    of = Handset().app.faces.of
    rival = next(it for it in (f"A{n}" for n in range(999)) if of([it]) == of(["Ben"]))
    assert of([rival, "Ben"])[1] != of(["Ben"])[0]
    assert cast_off().restarted().app.faces.of([rival, "Ben"])[1] == of(["Ben"])[0]


def test_a_chosen_face_is_kept_however_the_name_is_typed_and_a_taken_one_says_whose():
    phone = Handset().from_home("play-feed-the-kraken").type("name-0", ",".join(NAMES[:5]))
    anas = faces(phone)[0]
    assert "Ana has that one" in phone.tap("face-of-1", anas).text
    free = next(it for it in phone.available("face-") if it not in faces(phone)[:5])
    assert faces(phone.tap(free))[1] == free
    assert phone.restarted().app.faces.of(["BEN"]) == [free]


def test_a_face_can_be_changed_in_a_game_and_stays_with_a_corrected_name():
    phone = briefed()
    before = faces(phone)
    free = next(f"face-{it}" for it in range(FACES) if f"face-{it}" not in before)
    phone.tap("menu", "change-face").tap(phone.available("[a-z]+-2")[0], free)
    assert faces(phone) == [*before[:2], free, *before[3:]]
    phone.tap("menu", "rename").tap(phone.available("[a-z]+-2")[0])
    phone.type("name", "Cleo").long_press("sure")
    assert "Cleo" in phone.text
    assert faces(phone)[2] == free


def test_every_phone_shows_a_face_that_was_chosen_on_one_and_remembers_it():
    air = Air()
    host, ben, cleo = air.table(["Ana"], ["Ben"], ["Cleo"])
    free = next(f"face-{it}" for it in range(FACES) if f"face-{it}" not in faces(ben))
    ben.tap("seat-1", "change-face", free)
    air.wait(2)
    assert faces(host) == faces(ben) == faces(cleo)
    assert faces(cleo)[1] == free
    assert cleo.restarted().app.faces.of(["Ben"]) == [free]
    assert not cleo.tap("seat-1").available("change-face")


@pytest.mark.parametrize("kept", [None, 7, "x", [1], [1, FACES], [-1, 2], [1.5, 2], {"a": 1}])
def test_a_damaged_face_gives_way_to_the_usual_one(kept):
    crew = {"format": "kraken-table/crew", "version": 1, "choices": {"faces": {"ana": kept}}}
    phone = Handset(Memory({"crew": json.dumps(crew)}))
    assert not phone.app.storage.unreadable
    assert phone.app.faces.of(["Ana"]) == Handset().app.faces.of(["Ana"])


def test_another_phone_cannot_fill_the_store_with_faces():
    phone = Handset()
    assert Told.from_whisper(Told({f"P{it}": (2, 1) for it in range(12)}).as_whisper()) is None
    assert Told.from_whisper(Told({"x" * 999: (2, 1)}).as_whisper()) is None
    for number in range(MOST_NAMES + 5):
        phone.app.faces.adopt({f"P{number}": (2, 1), "Ana": (2, FACES)})
    assert len(phone.app.storage.crew.choices["faces"]) == MOST_NAMES
    assert not phone.app.faces.wishes(["Ana"])


@pytest.mark.parametrize("seats", range(5, 12))
def test_the_crew_sits_clockwise_in_a_ring_and_in_two_rows(seats):
    ring = [place(seat, seats) for seat in range(seats)]
    assert all(x * y2 > y * x2 for (x, y), (x2, y2) in zip(ring, ring[1:] + ring[:1], strict=True))
    rows = [re.findall(r"(?:row|column):(\d+)", seated(seat, seats)) for seat in range(seats)]
    top, bottom = ([int(column) for row, column in rows if row == it] for it in "12")
    assert [row for row, _column in rows] == sorted(row for row, _column in rows)
    assert (top, bottom) == (sorted(set(top)), sorted(set(bottom), reverse=True))
