"""On one phone, people come and go, and a seat does not pass the last one's things on."""

from random import Random

import pytest

from tests.web.play.test_private_turn import keys

from .crew import briefed, play_to, view
from .test_with_bots import three_friends


@pytest.fixture
def phone():
    """Chloe has a PIN and a mark on Dev."""
    phone = briefed().tap("notebooks", "notebook-2").long_press("pad")
    return phone.tap("pin", *keys("12341234"), "tab-suspicions", "pick-3", "main")


def names(phone):
    return phone.app.screen.phone.sight().names


def via_a_bot(phone):
    return phone.tap("menu", "to-bot", "whose-2", "level-easy", "menu", "from-bot")


def directly(phone):
    return phone.tap("menu", "rename", "whose-2")


def take_over(phone, name):
    return phone.tap("newcomer").type("name", name).long_press("sure")


@pytest.mark.parametrize("way", [via_a_bot, directly])
def test_a_newcomer_starts_fresh_and_the_table_hears_of_the_pin(phone, way):
    assert "told that Chloe’s PIN was reset" in way(phone).tap("newcomer").text
    phone = take_over(phone, " Zoe ").restarted()
    assert "Chloe’s PIN was reset. Got it" in phone.text
    assert "Zoe takes over from Chloe." in phone.text
    assert "I am Zoe" in phone.tap("notebooks", "notebook-2").text
    assert "has been reset" not in phone.text
    assert "Dev No mark" in phone.long_press("pad").tap("tab-suspicions").press("pad").text
    log = phone.lift().tap("main", "log").text.partition("Ship’s")[2]
    assert log.index("Chloe’s notebook") < log.index("Zoe takes") < log.index("Zoe’s notebook")


def test_the_owner_who_comes_back_keeps_name_pin_and_marks(phone):
    assert "I am Chloe" in via_a_bot(phone).text
    assert phone.long_press("sure").long_press("pad").look == "keypad-screen"
    assert "Dev Sailors" in phone.tap(*keys("1234"), "tab-suspicions").press("pad").text


def test_an_owner_is_warned_even_if_the_newcomer_puts_her_name_back(phone):
    take_over(directly(phone), "Zoe").tap("back")
    assert "This seat’s PIN has been reset." in take_over(directly(phone), "Chloe").text


@pytest.mark.parametrize(("typed", "name"), [("Zoe", "Zoe"), ("", "Player 5")])
def test_a_seat_that_was_dealt_to_a_bot_asks_only_for_a_name(typed, name):
    phone = three_friends()
    for _ in range(3):
        phone.long_press("pad").dwell().tap("main")
    assert not phone.tap("menu", "from-bot", "whose-4").available("same-player")
    assert f"Pass the phone to {name}" in phone.type("name", typed).long_press("sure").text


@pytest.mark.parametrize(
    ("who", "typed", "why"),
    [
        ("same-player", "ana\u200e", "Two players have this name"),
        ("same-player", "\u200e", "Type a name first"),
        ("same-player", "x" * 41, "40 characters at most"),
        ("newcomer", "chloe", "Two players have this name"),
    ],
)
def test_a_name_that_will_not_do_says_why(phone, who, typed, why):
    assert why in directly(phone).tap(who).type("name", typed).tap("sure").text
    assert names(phone)[2] == "Chloe"


def test_a_corrected_name_keeps_its_pin_stays_text_and_reaches_back_through_the_log(phone):
    directly(phone).type("name", "<b>Cleo").long_press("sure")
    assert "Chloe is now called <b>Cleo." in phone.text
    assert "<b>Cleo’s notebook was opened." in phone.restarted().tap("log").text
    assert "<b>Cleo" in play_to(phone, Random(0), r"deck.*vote").text
    assert view(phone).step == "vote"
    assert phone.tap("notebooks", "notebook-2").long_press("pad").look == "keypad-screen"


def test_a_pin_reset_stays_through_restarts_until_it_is_dismissed_on_the_table(phone):
    phone.tap("notebooks", "notebook-2").long_press("pad").long_press("forgot")
    assert not phone.available("dismiss-notice")
    phone = phone.restarted().wait(60).restarted().wait(60)
    assert "Chloe’s PIN was reset." in phone.text
    assert "PIN was reset" not in phone.tap("dismiss-notice").restarted().text


def test_a_reset_that_the_record_has_no_room_for_says_so(phone, monkeypatch):
    monkeypatch.setattr(phone.app.screen.phone, "can_announce", lambda _seat: False)
    assert "no room" in phone.tap("notebooks", "notebook-2").long_press("pad").tap("forgot").text
    assert phone.look == "keypad-screen"


def test_a_look_is_announced_although_the_app_restarts_first():
    phone = briefed().tap("notebooks", "notebook-1").keep_finger_on("pad")
    assert "Ben’s notebook was opened." in phone.restarted().text
