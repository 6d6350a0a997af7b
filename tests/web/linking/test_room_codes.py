"""A room's link and short code, and knocking."""

import pytest

from kraken_table.table.room_link import secret_in, write_link
from kraken_table_web.linking.room import short_code
from kraken_table_web.linking.screens.room.picture import symbols
from tests.web.handset import Memory
from tests.web.linking.relays import PAGE
from tests.web.linking.rooms import (
    NAMES,
    agree,
    code_on,
    knock,
    link_on,
    named,
    open_room,
    picture_on,
    room_of,
)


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


def test_a_reload_while_knocking_knocks_again(air):
    host = open_room(air)
    ben = knock(air, code_on(host), "Ben")
    air.kill(ben)
    ben = air.phone(Memory(ben.store.texts), link=ben.device.link)
    air.wait(11)
    assert picture_on(host.tap("knock")) == picture_on(ben)
    assert not ben.tap("back").device.link
