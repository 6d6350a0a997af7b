"""A room when a phone, a network or a relay fails."""

import pytest

from kraken_table.table.room_link import write_link
from tests.web.linking.relays import PAGE
from tests.web.linking.rooms import (
    NAMES,
    agree,
    follow,
    is_whole,
    link_on,
    named,
    open_room,
    play_wind,
    relayed_links,
    room_of,
)


def test_a_guest_waits_for_a_busy_host_that_has_answered(air):
    host = open_room(air).tap("done")
    ben = agree(named(air.phone(link=link_on(host)), "Ben"))
    air.clients[-1].catch_up()
    links = ben.app.table.client.connection.links
    while not links.open_links:
        air.on_relays.pop(0)()
    [link] = links.open_links
    for _ in range(10):
        ben.wait(0.5)
    air.settle()
    assert ben.seats == ["Anna", "Ben"]
    assert links.open_links == [link]


def test_with_a_phone_gone_for_good_the_others_publish_a_few_messages_a_minute(air):
    host, ben, cleo = room_of(air, "Anna", "Ben", "Cleo")
    air.kill(cleo)
    air.wait(30)
    before = len(air.brokers[0].log)
    air.wait(60)
    assert [phone for phone, *_message in air.brokers[0].log[before:]] in ([host], [host, host])
    assert ben.health == ["Direct", "This one", "Lost"]


def test_without_udp_they_stay_relayed_and_either_broker_can_die(air):
    host, ben, cleo = room_of(air, "Anna", "Ben", "Cleo", udp=False)
    assert host.health == ["This one", "Relayed", "Relayed"]
    assert "This phone is relayed" in ben.text
    play_wind(air, host)
    for broker in air.brokers:
        broker.is_up = False
        for _ in range(10):
            air.wait(0.5)
            assert not any(phone.banner for phone in (host, ben, cleo))
        broker.is_up = True
        air.settle()
    assert [*map(relayed_links, (host, ben, cleo))] == [2, 1, 1]


@pytest.mark.parametrize("udp", [True, False])
@pytest.mark.parametrize("who", [0, 1], ids=["dealer", "guest"])
def test_a_reload_a_lock_and_a_new_network_need_no_action(air, who, udp):
    phones = [*room_of(air, "Anna", "Ben", "Cleo", udp=udp)]
    play_wind(air, phones[0])
    phones[who] = air.restart(phones[who])
    phones[who].has_udp = udp
    air.wait(2)
    assert is_whole(*phones)

    air.lock(*phones)
    air.wait(60)
    air.wake(*phones)
    air.wait(5)
    assert is_whole(*phones)

    air.close_sockets(phones[who])
    phones[who].has_udp = False
    air.wait(5)
    assert is_whole(*phones)
    assert [phone.look for phone in phones] == ["deck"] * 3
    assert air.scans == 0


def test_the_room_outlives_its_hosts_phone(air):
    host, ben, cleo, dev = room_of(air, *NAMES[:4], udp=False)
    link = link_on(host)
    air.kill(host)
    air.wait(8)
    eli = follow(air, link, "Eli", udp=False)
    air.wait(16)
    assert eli.cause == "host_away"
    ben.tap("remedy", "take-over")
    air.settle()
    for phone in (cleo, dev):
        phone.tap("remedy").long_press("aye")
    air.wait(9)
    assert ben.client.member.is_dealer
    assert eli.seats == NAMES[:5]
    assert link_on(ben) == link
    air.wait(4)
    assert [*map(relayed_links, (ben, cleo, dev, eli))] == [3, 1, 1, 1]


def test_its_own_rooms_link_takes_a_phone_back_to_its_place(air):
    host, ben = room_of(air, "Anna", "Ben")
    air.kill(ben)
    back = follow(air, link_on(host), "Ben", store=ben.store)
    air.wait(2)
    assert back.client.member.id == ben.client.member.id
    assert host.seats == ["Anna", "Ben"]


def test_a_damaged_link_a_closed_room_and_a_full_one(air):
    host, *_guests = room_of(air, *NAMES, udp=False)
    link = link_on(host)
    assert follow(air, link[:-3], "Lou").cause == "damaged_link"
    assert "not enough free seats" in follow(air, link, "Lou", udp=False).text
    late = follow(air, link, "Max", udp=False)
    assert late.cause == "table_full"
    assert late.tap("main").scene == "type-code"
    lost = follow(air, write_link(PAGE, bytes(16)), "Ned")
    air.wait(6.5)
    assert lost.cause == "empty_room"


@pytest.mark.parametrize(
    ("internet", "cause"),
    [("offline", "no_internet"), ("portal", "captive_portal"), ("up", "relays_down")],
)
def test_each_way_of_having_no_relay_is_named_and_passes_by_itself(air, internet, cause):
    host = open_room(air)
    ben = air.phone(link=link_on(host))
    host.internet = ben.internet = internet
    for broker in air.brokers:
        broker.is_up = False
    agree(named(ben, "Ben"))
    air.settle()
    assert host.cause == ben.cause == cause
    host.internet = ben.internet = "up"
    air.brokers[1].is_up = True
    air.wait(2)
    assert ben.seats == ["Anna", "Ben"]


def test_a_relayed_phone_that_goes_offline_is_told_so_and_is_not_sent_to_the_camera(air):
    host, ben = room_of(air, "Anna", "Ben", udp=False)
    ben.internet = "offline"
    ben.woken += 1
    air.wait(8)
    assert (ben.scene, ben.banner) == ("lobby", "This phone is offline")
    assert "comes back by itself" in ben.tap("remedy").text
    ben.internet = "up"
    air.wait(1)
    assert is_whole(host, ben)


def test_a_host_that_is_replaced_while_reading_the_notice_opens_no_room(air):
    host, ben, cleo = air.table(["Anna"], ["Ben"], ["Cleo"])
    host.tap("online")
    ben.do(ben.client.member.propose_dealer).do(ben.client.pump)
    air.wait(1)
    cleo.long_press("aye")
    air.wait(2)
    assert "The table has changed" in host.tap("main").text
    assert (host.scene, air.clients) == ("lobby", [])
