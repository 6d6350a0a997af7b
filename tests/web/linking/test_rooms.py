"""Opening a room, filling it and keeping its door, online or at a laptop."""

import json
from pathlib import Path

from kraken_table.table.room_link import write_link
from kraken_table_web.linking.room.room import FILLING_SECONDS
from tests.web.handset import Memory
from tests.web.linking.relays import PAGE
from tests.web.linking.rooms import (
    NAMES,
    agree,
    code_on,
    follow,
    is_whole,
    knock,
    link_on,
    named,
    open_room,
    play_wind,
    room_of,
)

STORED = Path(__file__).parents[2] / "fixtures" / "table-room-1.json"


def test_nothing_goes_to_another_origin_until_the_player_is_told_who_sees_their_address(air):
    host, ben = air.table(["Anna"], ["Ben"])
    air.wait(5)
    host.tap("online")
    assert "one.test, two.test, stun.test" in host.text
    host.tap("back")
    assert (host.scene, air.clients) == ("lobby", [])

    host.tap("online", "main", "done")
    cleo = follow(air, link_on(host), "Cleo")
    air.wait(5)
    assert cleo.seats == ben.seats == ["Anna", "Ben", "Cleo"]
    assert [client.phone for client in air.clients] == [host, cleo]
    assert cleo.radio.has_asked_stun
    assert not ben.radio.has_asked_stun
    assert "This phone is not in it" in ben.text
    assert ben.tap("online").scene == "going-online"


def test_a_phone_that_has_been_online_before_is_seated_by_the_link_alone(air):
    host, ben = room_of(air, "Anna", "Ben")
    ben.tap("back", "leave")
    air.wait(1)
    again = air.phone(Memory(ben.store.texts), link=link_on(host))
    air.settle()
    assert (again.scene, again.seats, again.device.link) == ("lobby", ["Anna", "Ben"], "")


def test_ten_open_the_link_at_once_end_up_direct_and_then_publish_nothing(air):
    host = open_room(air)
    link = link_on(host)
    guests = [agree(named(air.phone(link=link), name)) for name in NAMES[1:]]
    air.settle()
    assert sorted(host.tap("done").seats) == NAMES
    air.wait(4)
    assert host.health == ["This one", *["Direct"] * 10]
    assert all("This phone is direct" in guest.text for guest in guests)
    before = len(air.brokers[0].log)
    air.wait(10)
    assert len(air.brokers[0].log) == before


def test_a_room_that_is_filling_makes_only_the_dealers_links_and_the_rest_soon_after(air):
    host = open_room(air).tap("done")
    guests = []
    for name in NAMES[1:5]:
        guests.append(follow(air, link_on(host), name))
        air.wait(FILLING_SECONDS - 2)
    assert [len(phone.radio.listeners) for phone in (host, *guests)] == [4, 1, 1, 1, 1]
    air.wait(5)
    assert air.links(guests[0], guests[1]) == 1
    for broker in air.brokers:
        broker.is_up = False
    assert is_whole(host, air.reload(guests[3]))


def test_a_locked_room_keeps_newcomers_out_but_not_its_own(air):
    host, ben = room_of(air, "Anna", "Ben", udp=False)
    link, code = link_on(host), code_on(host)
    assert "lock-room" not in ben.tap("online").available()
    host.tap("online", "lock-room")
    air.wait(1)
    cleo, dev = follow(air, link, "Cleo"), knock(air, code, "Dev")
    assert (cleo.cause, dev.cause) == ("room_locked", "room_locked")
    assert is_whole(air.reload(ben), host)
    host.tap("lock-room")
    air.wait(6)
    assert cleo.seats == NAMES[:3]
    assert dev.scene == "room-knocking"


def test_removing_a_phone_changes_the_secret_even_for_one_that_slept_through_it(air):
    host, ben, cleo = room_of(air, *NAMES[:3], udp=False)
    link, code = link_on(host), code_on(host)
    air.lock(cleo)
    host.tap("seat-1", "dismiss")
    air.wait(12)
    assert ben.cause == "dismissed"
    assert follow(air, link, "Ben", store=ben.store).cause == "old_room"
    assert knock(air, code, "Ben").cause == "old_room"
    air.wake(cleo)
    air.wait(12)
    assert link != link_on(host) == link_on(cleo)
    assert follow(air, link_on(cleo), "Dev").seats == ["Anna", "Cleo", "Dev"]


def test_a_copy_with_no_relays_offers_no_room(air):
    phone = air.phone()
    phone.relays = None
    assert "online" not in phone.tap("phones").available()
    assert "online" not in named(phone.tap("host"), "Anna").available()


def test_at_a_laptop_two_who_host_at_once_still_make_one_table(air):
    air.laptop = True
    link = write_link(PAGE, bytes(range(16)))
    assert "This is plain http" in named(air.phone(link=link), "Zed").text
    phones = [follow(air, link, name) for name in NAMES[:3]]
    air.wait(3.5)
    assert {phone.scene for phone in phones} == {"room-empty"}
    for phone in phones[:2]:
        phone.tap("host")
    air.wait(5)
    assert [sorted(phone.seats) for phone in phones] == [NAMES[:3]] * 3
    assert sorted(follow(air, link, "Dev").seats) == NAMES[:4]
    assert phones[2].tap("invite").scene == "room"
    assert "by-camera" not in phones[2].available()
    assert not any(phone.lens.running for phone in phones)


def test_over_plain_http_hosting_opens_a_room_and_joining_asks_for_its_code(air):
    air.laptop = True
    assert agree(air.phone().enter("host", ["Anna"])).scene == "room"
    assert air.phone().enter("join", ["Ben"]).scene == "type-code"


def test_a_room_that_version_1_stored_opens_with_its_link_and_its_lock(air, monkeypatch):
    stored = json.loads(STORED.read_text("utf-8"))
    monkeypatch.setattr("time.time", lambda: stored["at"])
    host = air.phone(Memory(stored["store"]), link=stored["link"])
    air.wait(1)
    assert (host.seats, link_on(host)) == (["Anna", "Ben"], stored["link"])
    assert follow(air, stored["link"], "Cleo").cause == "room_locked"


def test_a_link_says_where_the_open_game_has_gone_and_back_leads_there(air):
    phone = air.phone().from_home("solo-kraken-wind")
    ben = air.phone(Memory(phone.store.texts), link=link_on(open_room(air)))
    assert "Join a room" in ben.text
    assert "is kept, under “Saved games”" in ben.text
    assert (ben.tap("back").scene, ben.device.link) == ("home", "")
    assert "Carry on" in ben.text


def test_a_host_is_asked_before_an_empty_room_closes_and_a_guest_may_host_the_next(air):
    host = open_room(air).tap("done")
    assert "Close the table?" in host.tap("back").text
    ben = follow(air, link_on(host.tap("stay")), "Ben")
    host.tap("back", "leave")
    air.wait(1)
    assert ben.cause == "table_closed"
    assert ben.tap("host").seats == ["Ben"]


def test_voters_who_cannot_see_a_latecomer_are_told_the_name_that_it_gives(air):
    host, _ben = room_of(air, "Anna", "Ben")
    link = link_on(host)
    play_wind(air, host)
    late = follow(air, link, "Cleo")
    air.wait(3)
    late.tap("claim-1", "main")
    air.wait(1)
    assert "It gives the name Cleo" in host.text
