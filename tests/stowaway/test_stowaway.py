"""With a line in the engine's registry and one in the app's, a new game plays everywhere."""

import pytest

import kraken_table as kt
from kraken_table_web.games import GAME_ENTRIES
from kraken_table_web.storage.last_game import LastGame
from tests.registry import registered
from tests.web.handset import Handset
from tests.web.linking.air import Air

from .rules import RULES, Point
from .screen import ENTRY


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    monkeypatch.setitem(GAME_ENTRIES, RULES.name, ENTRY)
    monkeypatch.setattr("tests.web.first_taps.FOLDER", None)  # that sweep is of the app's games
    with registered(RULES):
        yield


def is_stowaway(phone):
    """Its role shows under a finger, and only there."""
    assert "You are" not in phone.text
    shown = phone.keep_finger_on("pad").text
    assert "You are" in shown
    assert "You are" not in phone.lift().text
    return "You are the stowaway" in shown


def point(phone, at):
    phone.dwell()
    phone.tap(f"at-{at}", "main")


def linked_table():
    air = Air()
    phones = air.table(["Anna"], ["Ben"], ["Cleo"])
    phones[0].tap("game-stowaway", "main")
    air.settle()
    return air, phones


def test_the_library_plays_it_for_as_many_as_its_rules_declare():
    game = kt.new_game("stowaway", players=3, seed=1)
    stowaway = next(seat for seat in range(3) if game.view(seat).is_stowaway)
    for seat in range(3):
        game.apply(seat, Point(stowaway if seat != stowaway else (seat + 1) % 3))
    assert set(kt.load(kt.save(game)).outcome.winners) == {0, 1, 2} - {stowaway}
    with pytest.raises(kt.BadOptions, match="3 to 6"):
        kt.new_game("stowaway", players=7)


def test_one_phone_is_passed_round_under_covers_and_outlives_a_restart():
    phone = Handset().from_home("play-stowaway").type("name-0", "Anna,Ben,Cleo").tap("main")
    roles = []
    for seat, name in enumerate(["Anna", "Ben", "Cleo"]):
        assert f"Pass the phone to {name}" in phone.text
        roles.append(is_stowaway(phone))
        point(phone, (seat + 1) % 3)
        phone = phone.restarted() if seat == 0 else phone
    assert roles.count(True) == 1
    assert f"Won by {['Anna', 'Ben', 'Cleo'][roles.index(True)]}" in phone.text


def test_three_linked_phones_play_it_to_a_verified_end():
    air, phones = linked_table()
    roles = [is_stowaway(phone) for phone in phones]
    assert roles.count(True) == 1
    stowaway = roles.index(True)
    for seat, phone in enumerate(phones):
        point(phone, stowaway if seat != stowaway else (seat + 1) % 3)
        air.wait(1)
    crew = [name for seat, name in enumerate(["Anna", "Ben", "Cleo"]) if seat != stowaway]
    for phone in phones:
        assert f"Won by {crew[0]} and {crew[1]}" in phone.text
        assert "Verified: 3 of 3 phones agree" in phone.text
        last = LastGame.recall(phone.app.storage)
        assert (last.game, last.way) == ("stowaway", "phones")


def test_a_guest_is_sent_its_own_role_and_no_other():
    _air, (_host, ben, _cleo) = linked_table()
    phone = ben.client.member.game.phone
    assert phone.sight(1).view.is_stowaway is is_stowaway(ben)
    assert phone.sight().view.is_stowaway is None
    with pytest.raises(kt.IllegalAction):
        phone.sight(2)
