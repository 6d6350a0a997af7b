"""The advice for a phone whose screen the app cannot hold on."""

from tests.web.feed_the_kraken.crew import cast_off
from tests.web.handset import Handset

ADVICE = "Lengthen Auto-Lock"


def without_wake_lock(phone):
    phone.device.has_wake_lock = False
    return phone.do(phone.app.refresh)


def test_it_shows_in_a_game_until_it_is_dismissed_and_then_never_again():
    assert ADVICE not in cast_off().text
    phone = without_wake_lock(Handset())
    assert ADVICE not in phone.text
    assert ADVICE in cast_off(phone=phone).text
    assert ADVICE not in phone.tap("auto-lock").text
    assert ADVICE not in without_wake_lock(phone.restarted()).text


def test_it_takes_no_room_from_a_private_screen():
    phone = without_wake_lock(cast_off()).tap("main").keep_finger_on("pad")
    assert phone.shows_a_secret
    assert ADVICE not in phone.text
