"""The cover, hold-to-view and the PIN."""

from random import Random

import pytest
from htpy import button

from kraken_table_web.ui.drawing import Page
from tests.web.feed_the_kraken.crew import briefed, cast_off, play_to
from tests.web.reader import Reader


@pytest.fixture
def phone():
    """At Ana's cover."""
    return cast_off().tap("main")


def test_a_tap_or_a_short_press_does_not_open_a_cover(phone):
    assert phone.tap("pad", "pad").wait(5).look == "cover"
    assert "Keep holding" in phone.text


def test_a_secret_is_drawn_only_while_a_finger_is_down(phone):
    assert phone.keep_finger_on("pad").shows_a_secret
    assert not phone.lift().shows_a_secret
    assert "You are" not in phone.text
    assert phone.press("pad").shows_a_secret


def test_everybody_keeps_the_phone_for_the_same_least_time(phone):
    assert "at least three seconds" in phone.long_press("pad").wait(2).tap("main").text
    assert phone.wait(1).tap("main").scene == "briefing-1"


def test_a_finger_left_down_shows_the_next_player_nothing(phone):
    phone.keep_finger_on("pad").dwell().key("main").wait(5)
    assert (phone.look, phone.shows_a_secret) == ("cover", False)


@pytest.mark.parametrize(
    "draw",
    [
        lambda ui: ui.secret(lambda: "Pirate"),
        lambda ui: lambda: ui.secret(lambda: "Pirate"),  # drawn only as the page is written out
        lambda ui: ui.viewing and "Pirate",
    ],
)
def test_a_finger_left_down_shows_nothing_on_a_private_screen_that_follows_at_once(draw):
    reader, scenes = Reader(), ["first"]

    def page(ui):
        pad = button(ui.press("pad", None, peek=True))
        return Page(scenes[-1], "", [pad, draw(ui)], private=True)

    reader.lobby.page = page
    reader.app.refresh()
    reader.app.press(1, "pad")
    assert "Pirate" in reader.display.show.call_args.args[0]
    reader.display.show.reset_mock()
    scenes.append("second")
    reader.app.refresh()
    [shown] = reader.display.show.call_args_list
    assert "Pirate" not in shown.args[0]


def test_the_finger_that_opened_a_cover_cannot_tap_what_appears_under_it(phone):
    phone.keep_finger_on("pad").dwell().lift().do(phone.app.tap, "main", by_pointer=True)
    assert phone.scene == "briefing-0"


@pytest.mark.parametrize("event", ["left_the_front", "back"])
def test_leaving_the_app_or_going_back_puts_the_cover_on(phone, event):
    phone.keep_finger_on("pad").do(getattr(phone.app, event))
    assert (phone.scene, phone.look, phone.shows_a_secret) == ("briefing-0", "cover", False)


def test_a_restart_comes_back_to_the_cover_and_the_same_secret(phone):
    secret = phone.keep_finger_on("pad").html
    again = phone.restarted()
    assert (again.scene, again.look) == ("briefing-0", "cover")
    assert again.keep_finger_on("pad").html == secret


def test_a_keyboard_opens_a_cover_with_two_presses_and_toggles_the_secret(phone):
    assert phone.key("pad").look == "cover"
    assert not phone.key("pad").shows_a_secret
    assert "Look first" in phone.dwell().key("main").text
    assert phone.key("pad").shows_a_secret
    assert not phone.key("main", "pad", "pad").shows_a_secret


def test_taps_can_stand_in_for_holding(phone):
    phone.tap("menu", "settings", "taps", "close", "pad", "pad")
    assert phone.tap("pad").shows_a_secret
    assert not phone.tap("pad").shows_a_secret


def test_a_screen_reader_speaks_a_secret_only_on_request(phone):
    assert 'class="secret" aria-hidden="true"' in phone.keep_finger_on("pad").html
    assert 'class="secret" data-latched>' in phone.lift().key("aloud").html
    assert phone.announced == ["Pass the phone to Ana."]
    assert 'class="secret" aria-hidden' in phone.dwell().key("main").keep_finger_on("pad").html


def keys(pin):
    return [f"key-{digit}" for digit in pin]


def test_a_pin_guards_the_seat_and_a_reset_is_announced():
    phone = briefed().tap("notebooks", "notebook-2").long_press("pad")
    phone.tap("pin", *keys("12341234"), "main")
    phone = phone.restarted().tap("notebooks", "notebook-2").long_press("pad")
    assert "not it" in phone.tap(*keys("1243")).text
    assert phone.tap(*keys("1234")).look == "private"
    phone.tap("hide").long_press("pad").long_press("forgot")
    assert "This seat’s PIN has been reset." in phone.text
    assert "Chloe’s PIN was reset." in phone.restarted().tap("log").text
    assert "Chloe’s PIN was reset." in phone.tap("back").text


def test_a_secret_choice_is_lit_only_while_a_finger_is_down():
    def after_bidding(guns):
        phone = play_to(briefed(5, "secret-bids"), Random(0), r"turn-\d+-vote").long_press("pad")
        assert 'aria-pressed="true"' in phone.press(f"pick-{guns}").html
        return phone.lift().html

    assert after_bidding(0) == after_bidding(3)


def test_a_look_out_of_turn_is_listed_before_it_is_shown():
    phone = briefed().tap("notebooks", "notebook-1").keep_finger_on("pad")
    assert "Ben’s notebook was opened." in phone.restarted().tap("log").text


def test_suspicions_are_kept_and_shown_only_to_their_owner():
    def marks(phone, seat):
        phone.tap("notebooks", f"notebook-{seat}").long_press("pad").tap("tab-suspicions")
        return phone

    phone = marks(briefed(), 0).tap("pick-3", "pick-3")
    assert "Pirates" not in phone.text
    assert "Dev Pirates" in marks(phone.restarted(), 0).press("pad").text
    assert "Dev No mark" in marks(phone.restarted(), 1).press("pad").text
