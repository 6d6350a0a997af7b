"""A table at which nothing changes does less, and notices every change as soon as ever."""

from unittest.mock import Mock

import pytest

from kraken_table.table.wire.mesh import Health
from kraken_table_web.app import App
from kraken_table_web.linking.known.recall import Recall
from kraken_table_web.linking.table.lull import AFTER_SECONDS, LONGEST_SECONDS
from kraken_table_web.storage.faces import FACES

from .air import Air


def resting(seconds=AFTER_SECONDS + 10):
    air = Air()
    phones = air.table(["Anna"], ["Ben"], ["Cleo"])
    air.wait(seconds)
    assert all(phone.radio.pulses for phone in phones)
    return air, phones


def drawings(monkeypatch):
    monkeypatch.setattr(App, "draw", drawn := Mock())
    return drawn.mock_calls


def health(phone):
    return [it.health for it in phone.client.lobby.phones]


def test_links_are_tended_seldom_and_nothing_is_drawn(monkeypatch):
    air, phones = resting()
    tended, drawn = [], drawings(monkeypatch)
    monkeypatch.setattr(Recall, "tend", lambda _recall, now, **_: tended.append(now))
    air.wait(3 * (LONGEST_SECONDS + 1))
    assert len(tended) == 3 * len(phones)
    assert not drawn


@pytest.mark.parametrize("later", [0, 0.5])
@pytest.mark.parametrize("out_of_step", [False, True])
def test_a_phone_is_weak_after_three_silent_seconds_and_lost_after_six(later, out_of_step):
    air, (host, _ben, cleo) = resting(AFTER_SECONDS + 10 + later)
    if out_of_step:
        cleo.wait(0.5)
        air.wait(1)
    air.kill(cleo)
    last_heard = max(
        heard
        for link, heard in host.radio.heard.items()
        if host.client.member.phone_on(link) == cleo.client.member.id
    )
    noticed = {}
    while Health.LOST not in noticed:
        air.wait(0.5)
        noticed.setdefault(health(host)[2], host.now() - last_heard)
    assert noticed[Health.SLOW] == 3
    assert 5.5 <= noticed[Health.LOST] <= 6


def test_one_lost_beat_goes_unnoticed(monkeypatch):
    air, phones = resting()
    drawn = drawings(monkeypatch)
    for phone in phones:
        phone.wait(1)
    assert air.in_flight
    air.in_flight.clear()
    air.wait(5)
    assert not drawn
    assert all(phone.radio.pulses for phone in phones)


def test_a_late_alarm_finds_phones_slow_and_not_lost():
    air, (host, _ben, _cleo) = resting()
    host.wait(3.5)
    assert health(host) == [Health.GOOD, Health.SLOW, Health.SLOW]
    air.wait(3)
    assert health(host) == [Health.GOOD] * 3


def test_a_phone_calls_its_way_back_after_a_lock():
    air, phones = resting()
    air.lock(phones[1])
    air.wait(2)
    air.wake(phones[1])
    air.wait(3)
    assert [health(phone) for phone in phones] == [[Health.GOOD] * 3] * 3


def test_a_new_face_reaches_every_phone():
    air, (host, ben, cleo) = resting()
    taken = ben.app.faces.of(ben.seats)
    free = next(f"face-{it}" for it in range(FACES) if f"face-{it}" not in taken)
    ben.tap("seat-1", "change-face", free)
    air.wait(2)
    assert host.app.faces.of(host.seats)[1] == cleo.app.faces.of(cleo.seats)[1] == free


def test_a_wish_after_a_lull_is_sent_once_and_answered_at_once():
    air, (host, ben, _cleo) = resting()
    ben.do(ben.client.take_seats, ["Ben", "Dev"])
    air.settle()
    assert "Dev" in host.seats
    assert "Dev" in ben.seats
    ben.wait(0.5)
    assert all(len(data) < 200 for _link, _news, (data,) in air.in_flight)


def test_there_is_no_lull_while_a_phone_is_missed_or_invited():
    air, (host, ben, cleo) = resting()
    host.tap("invite")
    air.wait(2 * AFTER_SECONDS)
    assert not host.radio.pulses
    air.kill(cleo)
    air.wait(3 * AFTER_SECONDS)
    assert not ben.radio.pulses


def test_a_phone_that_leaves_stops_its_beats():
    air, (host, ben, _cleo) = resting()
    ben.do(ben.client.leave)
    air.settle()
    assert not ben.radio.pulses
    assert "Ben" not in host.seats
