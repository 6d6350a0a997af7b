"""Bad input is refused, changes nothing, and never raises."""

import json
import zlib
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import cache
from itertools import count
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kraken_table import BadOptions
from kraken_table.core.codec import canonical, to_json
from kraken_table.feed_the_kraken.actions import Bid
from kraken_table.table.events import Reason, Rejected, Send, Signalled
from kraken_table.table.game.audit import AuditVerified
from kraken_table.table.messages.encoding import MAX_ENVELOPE_BYTES, pack, unpack
from kraken_table.table.messages.signing import sign
from kraken_table.table.messages.types import Signal, Wish
from kraken_table.table.peer.linked_game import LinkedGame
from kraken_table.table.wire.mesh import FRAMES_PER_SECOND, MAX_FRAME_BYTES, Frame

from .damage import damage
from .network import Network
from .tables import everything_shown, intent, lobby, referee, refusals, rowing, say, session, voyage

BEN = 1


def voting():
    net = voyage()
    net.play_until(lambda: net.sight(0).view.step == "vote" and BEN in net.sight(0).waiting_on)
    net.settle(2)
    return net


def envelope(member, text):
    """Any text at all, properly signed."""
    return sign(member.me, SimpleNamespace(text=text)).signature + zlib.compress(text)


def hello(member):
    """What it says first on any link: its signed position."""
    member.link_up(98)
    first = next(item for item in member.drain() if isinstance(item, Send) and item.link == 98)
    member.link_down(98)
    assert first.data[0] == Frame.HELLO
    return first.data


def to_dealer(make):
    return lambda net, ben: ben.mesh.send(net.host.id, make(net, ben))


def bid(action=None, **changes):
    return lambda net, ben: say(ben, net.host, intent(net, BEN, action or Bid(0), **changes))


def frame(data):
    return lambda net, ben: net.host.receive(net.link_between(ben, net.host), data)


def damaged_on_the_way(net, ben):
    bid()(net, ben)
    (send,) = (item for item in ben.drain() if isinstance(item, Send))
    net.host.receive(send.link, send.data[:-1] + bytes([send.data[-1] ^ 1]))


def reflected(net, ben):
    net.host.whisper(ben.id, b"")
    (send,) = (item for item in net.host.drain() if isinstance(item, Send))
    data = send.data
    net.host.receive(send.link, data[:2] + data[18:34] + data[2:18] + data[34:])


def forged_position(net, ben):
    data = bytearray(hello(net.members[3])[1:])
    data[128] += 1  # its serial
    frame(bytes([Frame.POSITION]) + data)(net, ben)


def another_charter(net):
    return replace(session(net).charter, number=9)


def signed_by_another(net, _ben):
    return pack(sign(net.members[2].me, intent(net, BEN, Bid(0))))


@pytest.mark.parametrize(
    ("attack", "reason"),
    [
        (damaged_on_the_way, Reason.FORGED),
        (reflected, Reason.FORGED),
        (forged_position, Reason.FORGED),
        (to_dealer(signed_by_another), Reason.FORGED),
        (bid(seat=3), Reason.NOT_YOUR_SEAT),
        (bid(seat=-1), Reason.NOT_YOUR_SEAT),
        (bid(counter=0), Reason.REPLAYED),
        (bid(game=bytes(32)), Reason.STALE),
        (bid(prompt=0), Reason.STALE),
        (bid(Bid(9)), Reason.ILLEGAL),
        (bid({"type": "bid", "guns": False}), Reason.ILLEGAL),
        (bid({"type": "bid", "guns": 0, "more": []}), Reason.ILLEGAL),
        (bid(wish=Wish.PEEK), Reason.ILLEGAL),
        (lambda net, ben: say(ben, net.host, intent(net, BEN, None, wish=Wish.UNDO)), "illegal"),
        (bid("x" * 400), Reason.OVERSIZED),
        (lambda net, ben: say(ben, net.host, Signal("x" * 1000)), Reason.OVERSIZED),
        (frame(bytes(MAX_FRAME_BYTES + 1)), Reason.OVERSIZED),
        (to_dealer(lambda net, ben: bytes(MAX_ENVELOPE_BYTES + 1)), Reason.OVERSIZED),
        (to_dealer(lambda net, ben: envelope(ben, b" " * 1_000_000)), Reason.OVERSIZED),
        (frame(b""), Reason.MALFORMED),
        (to_dealer(lambda net, ben: b"hello"), Reason.MALFORMED),
        (to_dealer(lambda net, ben: envelope(ben, b"\xff")), Reason.MALFORMED),
        (to_dealer(lambda net, ben: envelope(ben, b"[" * 10_000)), Reason.MALFORMED),
        (to_dealer(lambda net, ben: envelope(ben, b'{"type":"signal","data":NaN}')), "malformed"),
        (lambda net, ben: say(ben, net.host, Signal(json.loads("[" * 16 + "]" * 16))), "malformed"),
        (lambda net, ben: say(ben, net.members[2], net.host.peer.roster), Reason.UNEXPECTED),
        (lambda net, ben: say(ben, net.members[2], intent(net, BEN, Bid(0))), Reason.UNEXPECTED),
        (lambda net, ben: say(ben, net.host, session(net).charter), Reason.UNEXPECTED),
        (lambda net, ben: say(net.host, ben, ben.game.told[-1].message), Reason.REPLAYED),
        (lambda net, ben: say(net.host, ben, net.host.game.told[-1].message), Reason.STALE),
        (lambda net, ben: say(net.host, ben, another_charter(net)), Reason.UNEXPECTED),
        (bid(tenure=1), Reason.NOT_YOUR_SEAT),
    ],
)
def test_a_bad_message_is_refused_and_changes_nothing(attack, reason):
    net = voting()
    before = everything_shown(net), referee(net).moves.copy()
    attack(net, net.members[BEN])
    net.deliver()
    assert [found for member in net.members for found in refusals(net, member)] == [reason]
    assert (everything_shown(net), referee(net).moves) == before


def test_an_intent_is_played_once_however_often_it_or_its_frame_arrives():
    net = voting()
    ben, peek = net.members[BEN], intent(net, BEN, None, wish=Wish.PEEK)
    net.frames.clear()
    say(ben, net.host, peek)
    net.deliver()
    for link, data in net.frames[net.host].copy():
        net.host.receive(link, data)
    say(ben, net.host, peek)
    net.deliver()
    assert (len(net.sight(0).notices), refusals(net, net.host)) == (1, [Reason.REPLAYED])


def test_a_guest_that_talks_too_fast_is_slowed_and_loses_nothing():
    net = lobby()
    for number in range(400):
        net.members[1].signal(number)
    net.deliver()
    assert set(refusals(net, net.host)) == {Reason.TOO_FREQUENT}
    heard = net.heard(net.host, Signalled)
    assert len(heard) <= 250
    net.settle(10)
    assert [signal.data for signal in heard + net.heard(net.host, Signalled)] == [*range(400)]


def test_a_flood_on_one_link_is_cut_off_and_spares_the_others():
    net = lobby()
    for _ in range(FRAMES_PER_SECOND * 5 + 1):
        frame(b"noise")(net, net.members[1])
    net.members[2].signal("ahoy")
    net.deliver()
    assert refusals(net, net.host)[-1] is Reason.TOO_FREQUENT
    assert net.heard(net.host, Signalled) == [Signalled(net.members[2].id, "ahoy")]


def test_a_link_is_not_anothers_just_because_it_repeats_their_hello():
    net = lobby()
    far = net.members[3]
    net.host.link_up(99)
    net.host.receive(99, hello(far))
    net.settle(2)
    assert (net.host.phone_on(99), net.host.is_direct(far.id)) == (None, False)


shared_vote = cache(voting)


@settings(max_examples=150, deadline=None)
@given(st.data())
def test_no_frame_raises_or_changes_anything(data):
    net = shared_vote()
    before = everything_shown(net)
    member = net.members[data.draw(st.integers(0, 3))]
    link, real = net.frames[member][data.draw(st.integers(0, len(net.frames[member]) - 1))]
    start = data.draw(st.integers(0, len(real)))
    end = data.draw(st.sampled_from([start, start + 1, len(real)]))
    member.receive(link, real[:start] + data.draw(st.binary(max_size=40)) + real[end:])
    member.drain()
    assert everything_shown(net) == before


def garbling(data, member, kind, skip):
    """After `skip` honest envelopes of this kind, the member signs and sends a damaged one."""
    honest, countdown = member.mesh.send, count(skip, -1)

    def send(phone, packed):
        message = unpack(packed).message
        if message.type == kind and next(countdown) == 0:
            packed = envelope(member, canonical(damage(data, to_json(message))))
        honest(phone, packed)

    member.mesh.send = send


@pytest.mark.parametrize(
    "kind",
    ["join", "take_seats", "roster", "charter", "pledge", "pledges", "share", "intent", "update"],
)
@settings(max_examples=8, deadline=None)
@given(data=st.data(), game=st.sampled_from(["feed-the-kraken", "kraken-wind"]))
def test_no_signed_envelope_raises(kind, data, game):
    net = Network()
    guest = net.join()
    for member in net.members:
        garbling(data, member, kind, skip=data.draw(st.integers(0, 2)) if kind == "update" else 0)
    net.host.take_seats(list("ABCDE"))
    guest.take_seats(["F"])
    net.deliver()
    with suppress(BadOptions):
        net.host.start(game, {})
    for _ in range(3):
        net.deliver()
        for phone in (member.game.phone for member in net.members if member.game):
            for seat in phone.seats:
                phone.peek(seat)
                if legal := phone.sight(seat).legal:
                    phone.play(seat, legal[0])
    assert net.host.lobby.phones[0].is_dealer


def eventful_evening(net):
    """Each thing is tried, whatever came of the last."""
    old, behind, third = net.members
    net.asleep.add(behind)
    net.phone_of(2).peek(2)
    net.deliver()
    net.cut(net.link_between(old, behind))
    net.cut(net.link_between(old, third))
    net.asleep.clear()
    net.link(net.add(), third)
    for deed in (
        behind.propose_dealer,
        lambda: net.link(old, third),
        lambda: behind.propose_seats({0: net.members[3].id}),
        third.leave,
        behind.end_game,
        lambda: behind.start("skiff", {}),
    ):
        with suppress(BadOptions):
            deed()
        net.agree()
        everything_shown(net)


@pytest.mark.usefixtures("skiff_game")
@pytest.mark.parametrize(
    "kind",
    [
        *("hail", "leaves", "stored", "vote", "succession", "roster"),
        *("fetch", "unseal", "unsealed", "farewell"),
    ],
)
@settings(max_examples=4, deadline=None)
@given(data=st.data())
def test_no_signed_envelope_of_a_recovery_raises(kind, data):
    net = rowing()
    for member in net.members:
        garbling(data, member, kind, skip=data.draw(st.integers(0, 1)))
    eventful_evening(net)
    assert all(member.lobby is None or member.lobby.dealer for member in net.members)


@cache
def ended():
    net = voyage()
    session(net).open_transcript = lambda: None
    net.play_until(lambda: net.sight(0).outcome)
    guest = net.members[1]
    return net, LinkedGame.restore(guest.me, guest.game.snapshot(), guest.peer, lambda _: None)


def audit_of(text):
    net, waiting = ended()
    game = copy(waiting)
    with suppress(Rejected):
        game.from_dealer(unpack(envelope(net.host, text)))
    return game.audit


def test_the_undamaged_transcript_passes_the_audit():
    assert isinstance(audit_of(session(ended()[0]).transcript().text), AuditVerified)


@settings(max_examples=40, deadline=None)
@given(st.data())
def test_no_damaged_transcript_raises_or_passes_the_audit(data):
    net, _ = ended()
    transcript = session(net).transcript()
    text = canonical(damage(data, to_json(transcript)))
    if isinstance(audit_of(text), AuditVerified):
        assert unpack(envelope(net.host, text)).message == transcript
