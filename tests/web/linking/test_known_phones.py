"""A crew pairs once. Each row of the table in docs/play/recovery.md, with its scans counted."""

import json
import time
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import pytest

from kraken_table_web.linking.net import codes
from kraken_table_web.linking.opening.resume import EVENING_SECONDS
from kraken_table_web.linking.table.seat_order import as_remembered, remembering
from tests.web.handset import Memory

from .traders import log, play

SAMPLE = Path(__file__).parents[2] / "fixtures" / "known-phones-1.json"
NAMES = ["Anna", "Ben", "Cleo", "Dev"]


def meet(air, *refusals):
    """A phone for each, which refuses agreed credentials if that is true."""
    host, *guests = phones = [air.phone(refuses=it) for it in refusals]
    host.enter("host", NAMES[:1])
    for guest, name in zip(guests, NAMES[1:], strict=False):
        air.pair(host, guest.enter("join", [name]))
    air.wait(3)
    air.scans = 0
    return phones


def at_sea(air, *refusals):
    phones = meet(air, *refusals)
    phones[0].tap("game-kraken-wind", "main", "main")
    play(air, phones, 1)
    return phones


def all_linked(phones):
    heard = (each.is_linked for it in phones for each in it.client.lobby.phones)
    return all(heard) and all(it.look != "pairing" for it in phones)


def next_evening(air, phones):
    with patch("time.time", return_value=time.time() + EVENING_SECONDS + 1):
        return [*map(air.restart, phones)]


def mishap(air, phones, who, kind):
    if kind == "reload":
        phones[who] = air.restart(phones[who])
    else:
        air.lock(phones[who])
        air.wait(kind)
        air.wake(phones[who])


# While another phone is awake


@pytest.mark.parametrize("who", [0, 2])
@pytest.mark.parametrize("kind", ["reload", 1, 30])
def test_a_phone_comes_back_with_no_scan(air, who, kind):
    phones = at_sea(air, False, False, False)
    before = log(phones[who])
    mishap(air, phones, who, kind)
    air.wait(3)
    assert all_linked(phones)
    assert log(phones[who]) == before
    play(air, phones, 2)
    assert air.scans == 0


def test_any_one_phone_that_is_awake_will_do(air):
    host, ben, cleo, dev = meet(air, *[False] * 4)
    air.lock(host, cleo)
    back = air.restart(ben)  # no neighbour of Dev's
    air.wait(2)
    assert air.links(back, dev) == 1
    air.wake(host, cleo)
    air.wait(4)
    assert all_linked([host, back, cleo, dev])


@pytest.mark.parametrize("who", [0, 1])
@pytest.mark.parametrize("awake", [0, 0.5, 1, 2])
def test_a_short_wake_between_two_mishaps_strands_nobody(air, who, awake):
    phones = meet(air, False, False)
    for _twice in range(3):
        mishap(air, phones, who, "reload")
        air.settle()
        air.wait(awake)
        mishap(air, phones, who, 5)
        air.wait(3)
        assert all_linked(phones)


def test_credentials_are_used_once(air):
    host, ben = meet(air, False, False)
    copy = Memory(ben.store.texts)
    for _listener in range(2):
        ben = air.restart(ben)
        air.wait(8)
    air.kill(ben)
    stale = air.phone(copy)
    air.wait(4)
    assert (air.links(stale, host), stale.scene) == (0, "join-scan")


def test_nothing_dead_is_left_open(air):
    phones = meet(air, *[False] * 4)
    for who in (0, 1, 3, 0):
        mishap(air, phones, who, 10)
        air.wait(12)
    # A link and two listeners for each guest, and no spare.
    assert len(phones[0].radio.listeners) == 9


# When none is


@pytest.mark.parametrize("kind", ["slept", "reloaded"])
def test_after_everybody_slept_each_scans_the_same_code_once(air, kind):
    phones = at_sea(air, *[False] * 4)
    if kind == "slept":
        air.lock(*phones)
        air.wake(*phones)
    else:
        air.lock(*phones)
        phones = [*map(air.restart, phones)]
    air.wait(3.5)
    host, *guests = phones
    assert [it.scene for it in phones] == ["crew-show", *["join-scan"] * 3]
    code = host.code
    for number, guest in enumerate(guests):
        assert all(name in host.text for name in NAMES[1 + number :])
        guest.sees(code)
        air.wait(1)
    assert all_linked(phones)
    assert air.scans == 3
    play(air, phones, 2)


def test_without_the_host_any_phone_can_show_the_code(air):
    host, ben, cleo = phones = at_sea(air, False, False, False)
    air.lock(*phones)
    air.wake(ben, cleo)
    air.wait(3.5)
    cleo.sees(ben.tap("show-code").code)
    air.wait(4)
    assert "Still to come: Anna." in ben.text
    assert ben.tap("done").banner == cleo.banner == "Link lost to the host: Anna."
    air.wake(host)
    air.wait(3.5)
    ben.tap("remedy", "show-code")
    host.tap("scan-code").sees(ben.code)
    air.wait(4)
    assert all_linked(phones)


def test_two_halves_of_a_table_join_with_one_scan(air):
    host, ben, cleo, dev = phones = at_sea(air, *[False] * 4)
    air.lock(*phones)
    air.wake(*phones)
    air.wait(3.5)
    ben.sees(host.code)
    dev.sees(cleo.tap("show-code").code)
    air.wait(7)
    dev.tap("remedy", "scan-code").sees(host.code)
    air.wait(4)
    assert all_linked(phones)


def test_a_remedy_is_put_away_if_the_table_comes_back_by_itself(air):
    host, ben = phones = at_sea(air, False, False)
    air.cut(host, ben)
    for phone in phones:
        phone.woken += 1
    air.wait(4)
    assert (host.scene, ben.scene) == ("crew-show", "join-scan")
    host.in_range = ben.in_range = True
    air.wait(2)
    assert all_linked(phones)
    assert host.lens.running == ben.lens.running is False


@pytest.mark.parametrize("hosting", [0, 2])
def test_the_next_evening_takes_one_scan_each_and_keeps_the_order(air, hosting):
    phones = meet(air, *[False] * 4)
    phones[0].tap("order", "next-3", "next-1", "next-0", "next-2")
    air.wait(1)
    phones = next_evening(air, phones)
    host = phones[hosting].tap("phones", "host")
    code = host.code
    for guest in phones:
        if guest is not host:
            guest.tap("phones", "join").sees(code)
            air.wait(1)
    assert air.scans == 3
    assert [it.seats for it in phones] == [["Dev", "Ben", "Anna", "Cleo"]] * 4


def test_a_new_phone_can_be_added_while_the_crew_is_called(air):
    host, ben = next_evening(air, meet(air, False, False))
    cleo = air.phone().enter("join", ["Cleo"]).sees(host.tap("phones", "host").code)
    assert cleo.cause == "not_known"
    air.pair(host, cleo)
    assert "Still to come: Ben." in host.text
    air.pair(host, ben.tap("phones", "join"), "call-crew")
    air.wait(1)
    assert host.seats == ["Anna", "Ben", "Cleo"]
    assert "call-crew" not in host.available()


def test_whoever_is_away_keeps_their_place():
    assert remembering(["d", "x", "a"], ["a", "b", "c", "d"]) == ["d", "b", "c", "x", "a"]
    assert as_remembered(["c", "", "x", "a", "b"], ["a", "b", "c"]) == [3, 1, 2, 4, 0]
    many = [str(number) for number in range(40)]
    assert remembering(["0", "new"], many) == ["0", *many[2:], "new"]


# A browser that refuses agreed credentials


@pytest.mark.parametrize("who", [0, 1])
@pytest.mark.parametrize("others_refuse", [False, True])
def test_it_shows_its_answer_for_one_scan(air, who, others_refuse):
    phones = at_sea(air, *(at == who or others_refuse for at in range(3)))
    mishap(air, phones, who, "reload")
    air.wait(7)
    helper = phones[1 - who]
    assert f"On {NAMES[1 - who]}’s phone, tap “Help”" in phones[who].text
    helper.tap("remedy", "show-code").sees(phones[who].code)
    air.wait(4)
    assert all_linked(phones)
    assert air.scans == 1


def test_the_next_evening_takes_it_two(air):
    host, ben, cleo = next_evening(air, meet(air, True, True, False))
    code = host.tap("phones", "host").code
    host.sees(ben.tap("phones", "join").sees(code).code)
    air.wait(1)
    cleo.tap("phones", "join").sees(code)
    air.wait(1)
    assert (host.seats, air.scans) == (NAMES[:3], 3)


def test_one_that_has_begun_to_refuse_since_they_met_still_gets_in(air):
    host, ben = next_evening(air, meet(air, False, False))
    ben.radio.takes_credentials = False
    host.sees(ben.tap("phones", "join").sees(host.tap("phones", "host").code).code)
    air.wait(1)
    assert host.seats == ["Anna", "Ben"]


# Who is kept out


def test_a_forgotten_phone_cannot_walk_back_in(air):
    host, ben, cleo = next_evening(air, meet(air, False, False, False))
    host.tap("phones", "known")
    number = [it.names for it in host.app.storage.known.phones].index(("Ben",))
    assert "Ben" not in host.tap(f"forget-{number}").long_press("sure").text
    host = air.restart(host).tap("phones", "host")
    assert ben.tap("phones", "join").sees(host.code).cause == "not_known"
    cleo.tap("phones", "join").sees(host.code)
    air.wait(1)
    assert host.seats == ["Anna", "Cleo"]


def test_a_removed_phone_is_forgotten_by_all_until_it_pairs_afresh(air):
    host, ben, cleo = meet(air, False, False, False)
    air.lock(ben)  # so it never hears of it
    air.wait(7)
    host.tap("seat-1", "dismiss")
    air.wait(2)
    ben = air.restart(ben)
    air.wait(5)
    assert air.links(ben, host) == air.links(ben, cleo) == 0
    for phone in (host, cleo):
        assert ("Ben",) not in [it.names for it in phone.app.storage.known.phones]
    air.pair(cleo, ben.tap("back", "back", "leave", "phones", "join"))
    air.wait(3)
    ben.tap("back", "leave")
    air.wait(3)
    for phone in (host, cleo):
        assert "Still to come: Ben." in phone.text


def test_a_copied_code_lets_no_stranger_in(air):
    host, ben = next_evening(air, meet(air, False, False))
    code = host.tap("phones", "host").code
    [(_mark, listener)] = codes.read(code).listeners
    # Made over into a plain invitation, which any phone will answer.
    forged = codes.write(codes.Code(replace(listener, fingerprint=host.radio.fingerprint)))
    stranger = air.phone().enter("join", ["Sam"]).sees(forged)
    assert host.sees(stranger.code).cause == "not_known"
    # Ben's keys are no use without his certificate.
    thief = air.phone(Memory(ben.store.texts | {"certificate": "ff" * 32}))
    assert thief.tap("phones", "join").sees(code).cause == "not_known"
    ben.tap("phones", "join").sees(code)
    air.wait(1)
    assert host.seats == ["Anna", "Ben"]


# What is stored


def test_known_phones_of_the_first_version_open(air):
    texts = json.loads(SAMPLE.read_text())
    host, ben = (air.phone(Memory(it)) for it in texts["evening"])
    ben.tap("phones", "join").sees(host.tap("phones", "host").code)
    air.wait(1)
    assert host.seats == ["Ben", "Anna"]


def test_cards_of_the_first_version_open(air):
    phone = air.phone(Memory(json.loads(SAMPLE.read_text())["playing"]))
    if phone.scene == "home":
        phone.tap("table-0")
    assert phone.client.connection.recall.contact(phone.client.lobby.dealer)
    assert len(phone.radio.listeners) == 1


@pytest.mark.parametrize("key", ["known-phones", "cards"])
def test_damage_costs_a_code_and_not_the_place(air, key):
    host, ben = at_sea(air, False, False)
    [key] = (it for it in ben.store.texts if it.endswith(key))
    ben.store.texts[key] = ben.store.texts[key].replace('"fingerprint":"', '"fingerprint":"AAAA')
    ben = air.restart(ben)
    air.wait(7)
    air.pair(host.tap("remedy", "show-code"), ben, "invite")
    air.wait(3)
    assert all_linked([host, ben])
