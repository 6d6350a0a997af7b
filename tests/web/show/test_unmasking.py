"""The last guesses, the seats turned over together, and the ways on from there."""

import re
from functools import cache
from random import Random
from unittest.mock import patch

import pytest

from kraken_table_cli.sodium import Sodium
from tests.web.feed_the_kraken.crew import NAMES, briefed, play_out, view
from tests.web.feed_the_kraken.test_a_phone_each import Table
from tests.web.handset import Handset, Memory


@cache
def _stored_at_the_landfall():
    return play_out(briefed(), Random(0)).store.texts


@pytest.fixture
def phone():
    return Handset(Memory(_stored_at_the_landfall()))


@pytest.fixture
def table():
    """Ana and Ben share a phone, which leads, since the dealer is a big screen."""
    with patch.object(Sodium, "random", staticmethod(Random(2).randbytes)):
        table = Table()
        table.play_until(lambda: all(phone.look == "ending" for phone in table.phones))
        table.air.wait(1)
        yield table


def leader_of(phone):
    return next(me.seat for me in view(phone).unmasked if me.chip == "cult_leader")


def turned(phone):
    return sorted(map(int, re.findall(r'id="unmasked-(\d+)"', phone.html)))


def test_a_lap_of_guesses_outlasts_a_restart_and_the_cult_leader_comes_last(phone):
    leader = leader_of(phone)
    phone.tap("guess", "each-guesses")
    for seat, name in enumerate(NAMES[:5]):
        assert f"{name} guesses" in phone.text
        assert not phone.available(f"guess-{seat}-")
        if seat != leader:
            phone.tap(f"guess-{leader}-{'cult' if seat % 2 else 'sailor'}")
        phone.tap("main")
    phone = phone.tap("main").restarted()
    assert not phone.available("guess")
    assert leader not in turned(phone.tap("main", "main", "main"))
    right = " and ".join(NAMES[seat] for seat in (1, 3) if seat != leader)
    assert f"{NAMES[leader]}: Cult Leader Guessed by {right}." in phone.tap("main").text
    assert f"Guessed by {right}." in phone.wait(7).restarted().text


def test_one_guess_counts_for_the_whole_table_and_back_loses_only_the_open_one(phone):
    phone.tap("guess", "each-guesses", "main", "back", "guess", "table-guesses")
    phone.tap("guess-0-cult", "guess-0-cult", "guess-1-pirate", "main")
    guesses = [(it.by, it.marks[:2]) for it in phone.app.screen.saved.guesses]
    assert guesses == [((0,), ("", "")), ((1, 2, 3, 4), ("", "pirate"))]


def test_a_seat_that_all_have_guessed_does_not_list_them(phone):
    phone.tap("guess", "table-guesses", f"guess-{leader_of(phone)}-cult", "main", "all")
    assert phone.text.count("The whole table guessed it.") == 1
    assert "Guessed by" not in phone.text


def test_no_side_is_on_the_page_before_its_seat_is_turned(phone):
    sides = "Cult Leader|Cultist|Converted|art-(sailor|pirate|cult)"
    assert not re.search(sides, phone.html)
    assert len(turned(phone.tap("main"))) == 1
    assert "Cult Leader" not in phone.text


@pytest.mark.parametrize(
    ("way", "scene"), [("main", "muster"), ("other-game", "crew"), ("lobby", "home")]
)
def test_every_way_on_is_one_tap_on_one_phone(phone, way, scene):
    assert phone.tap("all", way).scene == scene


def test_one_phone_turns_the_seats_for_all_and_each_knows_who_guessed(table):
    shared, cleo, dev, eli = table.players
    assert [bool(it.available("main|all")) for it in table.phones] == [0, 1, 0, 0, 0]
    leader = leader_of(cleo)
    guesser = next(it for it in (cleo, dev) if leader not in it.app.screen.phone.seats)
    guesser.tap("guess", f"guess-{leader}-cult", "main")
    shared.tap("guess", "table-guesses", "main")
    (dev if guesser is cleo else cleo).tap("no-guess")
    table.air.wait(1)
    assert "Still guessing: Eli." in shared.text
    eli.tap("guess")
    for count in range(1, 6):
        shared.tap("main")
        table.air.wait(0.5)
        assert {len(turned(it)) for it in table.phones} == {count}
        assert [it for it in table.phones if "Too late to guess" in it.text] == [eli]
    name = "Cleo" if guesser is cleo else "Dev"
    assert all(f"Cult Leader Guessed by {name}." in it.text for it in table.phones)
    kept = {it.app.storage.games[it.app.screen.saved.id].guesses for it in table.phones}
    assert len(kept) == 1

    table.board.tap("other-game")
    table.air.wait(1)
    assert table.board.scene == "wind-choices"


def test_a_lost_leader_holds_nobody_up_and_catches_up_when_it_is_back(table):
    shared, cleo, *_others = table.players
    shared.asleep = True
    table.air.wait(8)
    cleo.tap("all")
    table.air.wait(1)
    assert [it.scene for it in table.phones] == ["unmasked", "ending", *["unmasked"] * 3]
    shared.asleep = False
    table.air.wait(20)
    assert shared.scene == "unmasked"


def test_a_leader_that_says_nothing_is_passed_over_as_is_a_damaged_signal(table):
    shared, cleo, *_others = table.players
    session = shared.app.screen.session
    for game, guess in [
        ("another", [[2], "11111"]),
        *((session.game_id, it) for it in ([[2], "9"], [[9], "11111"], [[], "11111"], [[[2]], 7])),
    ]:
        shared.do(session.signal, {"unmask": game, "guesses": [guess], "turned": 5})
    shared.app.screen._ending._progress.tell = lambda: None  # as the first release
    table.air.wait(10)
    assert (cleo.available("main"), turned(cleo), cleo.available("guess")) == ([], [], ["guess"])
    table.air.wait(9)
    assert [bool(it.available("all")) for it in table.players[1:]] == [True, False, False]
