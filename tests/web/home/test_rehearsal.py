"""The two-phone rehearsal in "Check this phone"."""

import time
from unittest.mock import patch

import pytest

from tests.web.linking.air import Air


@pytest.fixture
def air():
    return Air()


def rehearsing(air, *, refuses=False):
    one, two = (
        air.phone(refuses=refuses).tap("settings", "checkup", "rehearse") for _phone in range(2)
    )
    air.pair(one, two.tap("scan-code"), "show-code")
    air.wait(3)
    return one, two


def lock(air, phone, seconds):
    air.lock(phone)
    air.wait(seconds)
    air.wake(phone)
    with patch("time.time", return_value=time.time() + seconds):
        air.wait(4)


def test_each_phone_is_locked_and_both_are_told_that_it_came_back(air):
    one, two = rehearsing(air)
    assert "This phone Not locked yet Lock it, count to ten" in one.text
    lock(air, one, 2)
    assert "This phone That was too short" in one.text
    lock(air, one, 10)
    assert "This phone It came back by itself" in one.text
    assert "The other phone It came back by itself" in two.text
    lock(air, two, 10)
    assert one.text.count("It came back by itself") == 2


def test_a_browser_that_refuses_agreed_credentials_is_told_what_a_lock_costs(air):
    one, _two = rehearsing(air, refuses=True)
    lock(air, one, 10)
    assert "A lock costs it one scan" in one.text


def test_a_phone_that_does_not_come_back_is_told(air):
    one, two = rehearsing(air)
    air.lock(two)
    lock(air, one, 10)
    assert "It has not come back" in one.text


def test_it_leaves_no_table_and_two_phones_that_need_one_scan(air):
    host, guest = phones = rehearsing(air)
    for phone in phones:
        assert phone.tap("main").scene == "checkup"
        assert (phone.radio.listeners, phone.device.awake) == ({}, False)
        assert not [key for key in phone.store.texts if key.startswith("table/")]
    host, guest = map(air.restart, phones)
    guest.enter("join", ["Ben"]).sees(host.enter("host", ["Anna"]).code)
    air.wait(1)
    assert host.seats == ["Anna", "Ben"]
