"""A relay and its other users read every topic, and repeat, drop, reorder and flood."""

import json
import random
import re
from base64 import b64encode

import pytest

from kraken_table.table.room_link import secret_in
from kraken_table_cli.sodium import Sodium
from kraken_table_web.linking.room import door, short_code
from kraken_table_web.linking.room.greetings import (
    Answer,
    Ask,
    Call,
    Knock,
    Offer,
    Verdict,
    greet,
    reader,
)
from kraken_table_web.linking.room.mail import Mail
from kraken_table_web.linking.room.relay_links import inbox
from tests.web.linking.relays import Relays
from tests.web.linking.rooms import (
    code_on,
    is_whole,
    knock,
    link_on,
    open_room,
    picture_on,
    play_wind,
    relayed_links,
    room_of,
)


class Outsider:
    """Another user of the relays, who speaks the protocol."""

    def __init__(self, air, *slots):
        self.heard = []
        self.mail = Mail(Sodium(), lambda: None)
        self.mail.connect(Relays(air, air.phone()))
        self.mail.expect(self, dict.fromkeys(slots, reader(self.heard.append)))
        self._air = air
        air.settle()

    def says(self, slot, greeting):
        greet(self.mail, slot, greeting)
        self._air.settle()

    def all_of(self, kind):
        return [*dict.fromkeys(it for it in self.heard if isinstance(it, kind))]


def test_a_relay_learns_no_name_key_or_game(air):
    host, ben = room_of(air, "Anna-Magdalena", "Bartholomew", udp=False)
    link, code = link_on(host), code_on(host)
    cleo = knock(air, code, "Cleopatra")
    host.tap("knock", "let-in")
    air.wait(2)
    play_wind(air, host)
    secrets = [b"Magdalena", b"Bartholomew", b"Cleopatra", b"wind", b'"type"', secret_in(link)]
    secrets += [short_code.tidy(code).encode()]
    for phone in (host, ben, cleo):
        member = phone.client.member
        keys = member._me.keys
        secrets += [member.id.encode(), bytes.fromhex(member.id), keys.signing, keys.box]
    log = air.brokers[0].log
    seen = b"".join(topic.encode() + data for _phone, topic, data in log)
    assert len(log) > 50
    assert all(re.fullmatch("kt/[0-9a-f]{32}", topic) for _phone, topic, _data in log)
    assert not [it for it in secrets if it in seen or b64encode(it)[:-4] in seen]


def test_everything_played_again_in_any_order_changes_nothing(air):
    host, ben = room_of(air, "Anna", "Ben", udp=False)
    cleo = knock(air, code_on(host), "Cleo")
    host.tap("knock", "let-in")
    air.wait(2)
    play_wind(air, host)
    air.wait(10)
    host = air.reload(host)  # which forgets what it has heard before
    recorded = [*air.brokers[0].log]
    random.Random(0).shuffle(recorded)
    before = [phone.app.screen.phone.sight() for phone in (ben, cleo)]
    for _phone, topic, data in recorded:
        air.brokers[0].publish(topic, data)
    air.wait(door.KNOCK_SECONDS + 1)
    assert [phone.app.screen.phone.sight() for phone in (ben, cleo)] == before
    assert (len(host.client.lobby.phones), relayed_links(host), host.banner) == (3, 1, None)
    assert is_whole(host, ben, cleo)


def test_junk_costs_no_cryptography_and_a_forgery_one_check(air, monkeypatch):
    host, ben = room_of(air, "Anna", "Ben", udp=False)
    _phone, topic, real = air.brokers[0].log[-1]
    opened, unbox = [], Sodium.unbox
    monkeypatch.setattr(Sodium, "unbox", lambda *box: opened.append(box) or unbox(*box))
    for junk in (b"", b"x", real[1:], bytes(16_000), real[:8], real[:20]):
        air.brokers[0].publish(topic, junk)
    air.settle()
    assert not opened
    air.brokers[0].publish(topic, real[:-1] + bytes([real[-1] ^ 1]))
    air.settle()
    assert len(opened) == 1
    air.wait(4)
    assert is_whole(host, ben)


@pytest.mark.parametrize("seed", range(3))
def test_brokers_that_drop_a_third_of_everything_only_slow_the_table(air, seed, monkeypatch):
    host, ben = room_of(air, "Anna", "Ben", udp=False)
    chance = random.Random(seed)
    for broker in air.brokers:
        whole = broker.publish
        lossy = lambda *message, whole=whole: chance.random() < 1 / 3 or whole(*message)  # noqa: E731
        monkeypatch.setattr(broker, "publish", lossy)
    play_wind(air, host)
    air.wait(20)
    assert host.client.member.game.id == ben.client.member.game.id


def test_whoever_works_the_code_out_gets_no_secret_and_no_seat(air):
    host = open_room(air)
    slot = short_code.slot_for(short_code.tidy(code_on(host)))
    spy = Outsider(air, slot)
    ben = knock(air, code_on(host), "Ben")
    [theirs] = spy.all_of(Knock)
    spy.says(slot, Knock(Sodium().box_keys().public, theirs.salt, 1))
    spy.says(slot, Verdict(theirs.key, bytes(56)))
    assert len(host.client.state().room.knocks) == 1
    assert ben.scene == "room-knocking"
    host.tap("knock", "let-in")
    air.settle()
    assert ben.seats == ["Anna", "Ben"]
    assert not any(secret_in(link_on(host)) in it.sealed for it in spy.all_of(Verdict))


def test_a_go_between_shows_the_two_phones_different_pictures(air):
    host = open_room(air)
    slot = short_code.slot_for(short_code.tidy(code := code_on(host)))
    spy, keys = Outsider(air, slot), Sodium().box_keys()
    air.kill(host)
    ben = knock(air, code, "Ben")
    spy.says(slot, Offer(spy.all_of(Ask)[0].pledge, keys.public, bytes(16)))
    shown = picture_on(ben)
    air.wake(host)
    air.settle()
    spy.says(slot, Ask(pledge := short_code.pledge_of(keys.public), 1))
    spy.says(slot, Knock(keys.public, spy.all_of(Offer)[-1].salt, 2))
    assert picture_on(host.tap("knock")) != shown

    # With the key out, a second offer could be chosen to match. Nor can it try many knocks.
    spy.says(slot, Offer(spy.all_of(Ask)[0].pledge, keys.public, bytes(15)))
    assert picture_on(ben) == shown
    for count in range(50):
        spy.says(slot, Ask(pledge + bytes([count]), 1))
    assert len([it for it in spy.all_of(Offer) if it.key != keys.public]) == door.OFFERS_A_MINUTE


def test_the_links_secret_lets_nobody_pose_as_a_phone_at_the_table(air):
    host, ben = room_of(air, "Anna", "Ben", udp=False)
    at_the_door = door.door_of(secret_in(link_on(host)))
    anna, bens = host.client.member.id, ben.client.member.id
    spy = Outsider(air, inbox(bens, at_the_door.key))
    spy.says(inbox(anna, at_the_door.key), Call(Sodium().box_keys().public, bens))
    assert not spy.all_of(Answer)
    spy.says(at_the_door, Call(Sodium().box_keys().public, bens))
    assert spy.all_of(Answer)  # as any newcomer gets; the table's own beats would expose it
    for body in (b"", b"\xff", b"[" * 999, b'{"type": "call"}', b'{"type": "later"}'):
        spy.mail.send(at_the_door, body)
    for key in (b"", bytes(32), bytes(99)):
        spy.says(at_the_door, Call(key, "\ud800"))
    air.wait(4)
    assert (relayed_links(host), host.seats) == (1, ["Anna", "Ben"])


def test_a_guest_cannot_unlock_the_room(air):
    host, ben = room_of(air, "Anna", "Ben")
    host.tap("online", "lock-room")
    air.wait(1)
    terms = json.loads(ben.client.table_storage.read_room())["terms"]
    forged = json.dumps(terms | {"serial": 99, "locked": False}).encode()
    ben.do(ben.client.member.whisper, host.client.member.id, b"room " + forged)
    air.wait(1)
    assert host.client.state().room.locked
