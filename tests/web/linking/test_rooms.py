"""Online rooms, as players meet them."""

import json
from pathlib import Path

import pytest

from kraken_table.table.room_link import secret_in, write_link
from kraken_table_web.linking.room import short_code
from kraken_table_web.linking.room.room import FILLING_SECONDS
from kraken_table_web.linking.screens.room.picture import symbols
from tests.web.handset import Memory
from tests.web.linking.relays import PAGE
from tests.web.linking.rooms import (
    agree,
    code_on,
    follow,
    knock,
    link_on,
    named,
    open_room,
    picture_on,
    relayed_links,
    room_of,
)

STORED = Path(__file__).parents[2] / "fixtures" / "table-room-1.json"
NAMES = ["Anna", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit"]


def play_wind(air, host):
    host.tap("game-kraken-wind", "main", "main")
    air.wait(1)


def is_whole(*phones):
    return all(it.is_linked for phone in phones for it in phone.client.lobby.phones)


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


def test_its_own_rooms_link_takes_a_phone_back_to_its_place(air):
    host, ben = room_of(air, "Anna", "Ben")
    air.kill(ben)
    back = follow(air, link_on(host), "Ben", store=ben.store)
    air.wait(2)
    assert back.client.member.id == ben.client.member.id
    assert host.seats == ["Anna", "Ben"]


def test_the_apps_own_camera_reads_the_link_and_needs_no_knock(air):
    host = open_room(air)
    ben = agree(air.phone().enter("join", ["Ben"]).sees(link_on(host)))
    air.settle()
    assert ben.seats == ["Anna", "Ben"]
    assert not ben.lens.running


@pytest.mark.parametrize("typed", [str, str.lower, lambda code: f" {'-'.join(code)}\u200b"])
def test_a_short_code_knocks_and_anybody_at_the_table_lets_it_in(air, typed):
    host, ben = room_of(air, "Anna", "Ben")
    cleo = knock(air, typed(code_on(host)), "Cleo")
    air.wait(20)
    assert host.seats == ["Anna", "Ben"]
    assert picture_on(cleo) == picture_on(ben.tap("knock")) == picture_on(host.tap("knock"))
    ben.tap("let-in")
    air.settle()
    assert cleo.seats == NAMES[:3]
    assert "somebody else has answered" in host.text


def test_two_knocks_have_two_pictures_and_one_that_is_kept_out_may_knock_again(air):
    host = open_room(air)
    ben, stranger = (knock(air, code_on(host), name) for name in ("Ben", "Mallory"))
    assert picture_on(host.tap("knock")) == picture_on(ben) != (first := picture_on(stranger))
    host.tap("let-in", "knock", "keep-out")
    air.wait(1)
    assert (ben.scene, stranger.cause, host.banner) == ("lobby", "not_let_in", None)
    stranger.tap("main")
    air.wait(1)
    assert picture_on(host.tap("knock")) == picture_on(stranger) != first
    stranger.tap("back")
    air.wait(11)
    assert "It has gone" in host.text


@pytest.mark.parametrize(
    ("typed", "told"),
    [("ACD", "8 characters"), ("ACDEFHJKM", "8 characters"), ("AC0EFHJK", "No code has “0”")],
)
def test_a_code_that_cannot_be_one_says_why_and_sends_nothing(air, typed, told):
    ben = named(air.phone().tap("phones", "online", "type-code"), "Ben")
    assert told in ben.type("room-code", typed).tap("main").text
    assert not air.clients


def test_a_wrong_code_is_kept_for_correcting(air):
    open_room(air)
    ben = knock(air, "acde fhjk", "Ben")
    air.wait(6.5)
    assert ben.cause == "wrong_code"
    assert 'value="acde fhjk"' in ben.tap("type-code").html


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


def test_a_link_survives_what_chats_do_to_it_and_no_damage_goes_unseen():
    link = write_link(PAGE, secret := bytes(range(16)))
    for text in (link.upper(), f"Come! <{link}>.", f"{link[:-9]}\r\n {link[-9:]}"):
        assert secret_in(text) == secret
    for at in range(len(link) - 32, len(link)):
        assert secret_in(link[:at]) is None
        assert secret_in(link[:at] + "ab"[link[at] == "a"] + link[at + 1 :]) is None


def test_codes_and_pictures_never_change_and_have_no_look_alikes():
    assert len({*symbols()}) == short_code.SYMBOLS
    assert not {*"0OQ1IL2Z5S6G8BUV"} & {*short_code.ALPHABET}
    assert short_code.code_for(bytes(16)) == "ERYTAJHT"
    assert short_code.picture_of(b"a", b"b", b"c") == (3, 4, 6, 3)


def test_a_room_that_version_1_stored_opens_with_its_link_and_its_lock(air, monkeypatch):
    stored = json.loads(STORED.read_text("utf-8"))
    monkeypatch.setattr("time.time", lambda: stored["at"])
    host = air.phone(Memory(stored["store"]), link=stored["link"])
    air.wait(1)
    assert (host.seats, link_on(host)) == (["Anna", "Ben"], stored["link"])
    assert follow(air, stored["link"], "Cleo").cause == "room_locked"


def test_a_reload_while_knocking_knocks_again(air):
    host = open_room(air)
    ben = knock(air, code_on(host), "Ben")
    air.kill(ben)
    ben = air.phone(Memory(ben.store.texts), link=ben.device.link)
    air.wait(11)
    assert picture_on(host.tap("knock")) == picture_on(ben)
    assert not ben.tap("back").device.link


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


def test_a_host_that_is_replaced_while_reading_the_notice_opens_no_room(air):
    host, ben, cleo = air.table(["Anna"], ["Ben"], ["Cleo"])
    host.tap("online")
    ben.do(ben.client.member.propose_dealer).do(ben.client.pump)
    air.wait(1)
    cleo.long_press("aye")
    air.wait(2)
    assert "The table has changed" in host.tap("main").text
    assert (host.scene, air.clients) == ("lobby", [])
