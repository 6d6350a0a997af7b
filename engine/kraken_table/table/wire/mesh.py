"""This phone's links: who is on each, whether they are alive, and passing frames along them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum, auto
from math import inf
from struct import Struct
from typing import NamedTuple

from kraken_table.core.ids import PhoneId

from ..events import Reason, Rejected, Send
from .channel import RESEND_SECONDS, Channel, RateLimit
from .identity import ID_BYTES, Identity, Keys
from .topology import MARK_BYTES, Position, Topology

MAX_FRAME_BYTES = 16_000
MAX_HOPS = 12
FRAMES_PER_SECOND = 500  # on one link, and from the dealer
GUEST_PIECES_PER_SECOND = 50
BEAT_SECONDS = 0.9  # every other tick
SILENT_SECONDS = 3.0  # then a link is routed around
LOST_SECONDS = 3.0  # with no route at all

_ADDRESS = Struct(f">B{ID_BYTES}s{ID_BYTES}s")  # hops left, sender, recipient
_BOOTS = Struct(">II")  # the sender's and the recipient's: a channel lasts until either reloads


class Health(StrEnum):
    GOOD = auto()
    SLOW = auto()
    LOST = auto()


class Frame(IntEnum):
    """A frame's first byte."""

    HELLO = 1  # the position of the phone on this link
    POSITION = 2  # anybody's
    BEAT = 3
    PACKET = 4


class _Beat(NamedTuple):
    """Most are the same as the last, and are neither sealed nor opened again."""

    text: bytes = b""
    frame: bytes = b""


@dataclass(slots=True)
class _Link:
    phone: PhoneId | None = None  # only its claim, until a beat proves that it holds the key
    heard: float = -inf
    next_beat: float = 0.0
    ours: _Beat = field(default_factory=_Beat)  # the last that we sent
    theirs: _Beat = field(default_factory=_Beat)
    summary: bytes = b""  # its phone's, as last sent in full or found to be ours
    rate_limit: RateLimit = field(default_factory=lambda: RateLimit(FRAMES_PER_SECOND))


class Mesh:
    def __init__(
        self, me: Identity, table: PhoneId | None, boot: int, longest: Callable[[PhoneId], int]
    ) -> None:
        """A table is named after the phone that opened it; without one, we join a neighbour's.

        `longest` gives the longest message that a phone may send us.
        """
        self._me = me
        self._longest = longest
        self._topology = Topology(me, table, boot)
        self._links: dict[int, _Link] = {}
        self._channels: dict[PhoneId, Channel] = {}
        self._busy: dict[PhoneId, Channel] = {}  # those that may have something to send
        self._routes: dict[PhoneId, int] = {}
        self._reached: dict[PhoneId, float] = {}
        self._now = 0.0
        self._out: list[Send] = []
        self._dealer: PhoneId | None = None
        self.direct: dict[PhoneId, int] = {}  # a live link to each
        self.boots = {me.id: boot}  # of every phone that we have heard of
        self.met: list[tuple[PhoneId, bool]] = []  # phones with a new channel, and if they reloaded

    @property
    def table(self) -> PhoneId | None:
        return self._topology.own.table

    def keys(self, phone: PhoneId) -> Keys:
        return self._topology.positions[phone].keys

    def next_met(self) -> tuple[PhoneId, bool]:
        return self.met.pop(0)

    def favour(self, dealer: PhoneId) -> None:
        """Only the dealer may talk fast."""
        if dealer != self._dealer:
            self._dealer = dealer
            for phone, channel in self._channels.items():
                channel.limit_to(self._rate(phone))

    def phone_on(self, link: int) -> PhoneId | None:
        state = self._links.get(link)
        return state.phone if state and state.heard > -inf else None

    def are_linked(self, one: PhoneId, other: PhoneId) -> bool:
        known = self._topology.positions
        pairs = (one, other), (other, one)
        return all(near in known and far in known[near].neighbours for near, far in pairs)

    def health(self, phone: PhoneId) -> Health:
        if phone in self._routes or phone == self._me.id:
            return Health.GOOD
        # A phone that we have only just been told of gets the same grace as one that falls silent.
        silence = self._now - self._reached.setdefault(phone, self._now)
        return Health.SLOW if silence < LOST_SECONDS else Health.LOST

    def link_up(self, link: int) -> None:
        self._links[link] = _Link()
        self._survey()
        self._beat(link)

    def link_down(self, link: int) -> None:
        self._links.pop(link, None)
        self._survey()
        for channel in self._busy.values():
            channel.resend_within(0)  # whatever was on that link is lost with it

    def tick(self, seconds: float) -> None:
        self._now += seconds
        if self._live_links() != self.direct:
            self._survey()
        self._reached |= dict.fromkeys(self._routes, self._now)
        for channel in self._channels.values():
            channel.tick(seconds)
        for link, state in self._links.items():
            state.rate_limit.refill(seconds)
            if state.next_beat <= self._now:
                self._beat(link)

    def steady_beats(self) -> dict[int, tuple[bytes, bytes]]:
        if any(it.is_busy for phone, it in self._channels.items() if phone in self._routes):
            return {}
        return {
            link: (state.ours.frame, state.theirs.frame)
            for link, state in self._links.items()
            if self._is_steady(state)
        }

    def heard(self, link: int, since_the_tick: float) -> None:
        self._links[link].heard = self._now + since_the_tick

    def send(self, phone: PhoneId, message: bytes) -> None:
        self._channel(phone).send(message)

    def drain(self) -> list[Send]:
        self._busy = {phone: it for phone, it in self._busy.items() if it.is_busy}
        for phone, channel in self._busy.items():
            if phone in self._routes:
                for packet in channel.packets():
                    boots = _BOOTS.pack(self.boots[self._me.id], self.boots[phone])
                    frame = self._seal(Frame.PACKET, phone, boots + packet)
                    self._out.append(Send(link := self._routes[phone], frame))
                    if phone in self.direct and self._is_steady(state := self._links[link]):
                        state.next_beat = self._now + BEAT_SECONDS  # the packet will do for one
        out, self._out = self._out, []
        return out

    def hears_again(self, link: int, frame: bytes) -> bool:
        """Whether it is a beat with no news in it, which need not be received as well."""
        state = self._links.get(link)
        if state and state.theirs == (self._topology.mark, frame) and state.phone in self.direct:
            state.heard = self._now
            return True
        return False

    def receive(self, link: int, frame: bytes) -> list[tuple[PhoneId, bytes]]:
        """The messages that this frame completes, each with its sender."""
        if link not in self._links:
            raise Rejected(Reason.UNEXPECTED)
        self._links[link].rate_limit.spend()
        if len(frame) > MAX_FRAME_BYTES:
            raise Rejected(Reason.OVERSIZED)
        kind, body = frame[0] if frame else None, frame[1:]
        match kind:
            case Frame.HELLO:
                self._on_hello(link, Position.read(body))
            case Frame.POSITION:
                self._on_position(link, Position.read(body))
            case Frame.BEAT:
                self._on_beat(link, frame)
            case Frame.PACKET:
                return self._on_packet(link, body)
            case _:
                raise Rejected(Reason.MALFORMED)
        return []

    def _on_hello(self, link: int, position: Position) -> None:
        state, phone = self._links[link], position.keys.id
        if phone == self._me.id or state.phone not in (None, phone):
            raise Rejected(Reason.UNEXPECTED)
        self._on_position(link, position)
        if state.phone is None:
            state.phone = phone
            self._beat(link)

    def _on_position(self, link: int, position: Position) -> None:
        if self._topology.learn(position):
            self._meet(position.keys.id, position.boot)
            self._survey()
            # Its neighbours hear it at first hand, and beats make good whatever is lost.
            for phone, onward in self.direct.items():
                if onward != link and phone not in position.neighbours:
                    self._put(onward, Frame.POSITION, position.data)

    def _meet(self, phone: PhoneId, boot: int) -> None:
        if (known := self.boots.get(phone)) != boot:
            self.boots[phone] = boot
            self.met.append((phone, known is not None))
            if known is not None:
                self._channels.pop(phone, None)
                self._busy.pop(phone, None)
                for state in self._links.values():
                    if state.phone == phone:  # its old links died with it
                        state.heard = min(state.heard, self._now - SILENT_SECONDS)

    def _on_beat(self, link: int, frame: bytes) -> None:
        state, (_, sender, _) = self._links[link], _address(frame[1:])
        if state.phone is None:
            return  # it has overtaken the hello
        if sender != state.phone:
            raise Rejected(Reason.FORGED)
        summary = text = self._unseal(Frame.BEAT, sender, frame[1:])
        if len(text) == MARK_BYTES:
            summary = self._topology.summary if text == self._topology.mark else state.summary
        missing = self._topology.missing_from(summary)
        state.heard, state.theirs, state.summary = self._now, _Beat(text, frame), summary
        if sender not in self.direct:
            self._survey()
        for position in missing:
            self._put(link, Frame.POSITION, position.data)

    def _on_packet(self, link: int, body: bytes) -> list[tuple[PhoneId, bytes]]:
        hops, sender, recipient = _address(body)
        if recipient != self._me.id:
            if 0 < hops <= MAX_HOPS and recipient in self._routes:
                self._put(self._routes[recipient], Frame.PACKET, bytes([hops - 1]) + body[1:])
            return []
        if sender == self._me.id:
            raise Rejected(Reason.FORGED)
        if sender not in self._topology.positions:
            return []  # a newcomer may outrun the news of its coming; it will try again
        packet = self._unseal(Frame.PACKET, sender, body)
        if not packet.startswith(_BOOTS.pack(self.boots[sender], self.boots[self._me.id])):
            return []  # likewise the news of a reload
        if sender in self.direct and self.phone_on(link) == sender:
            self._links[link].heard = self._now
        messages = self._channel(sender).receive(packet[_BOOTS.size :], self._longest(sender))
        return [(sender, message) for message in messages]

    def _is_steady(self, state: _Link) -> bool:
        """Both ends know the same positions, and neither is of the first release."""
        return state.ours.text == state.theirs.text == self._topology.mark

    def _live_links(self) -> dict[PhoneId, int]:
        return {
            state.phone: link
            for link, state in self._links.items()
            if state.phone and self._now - state.heard < SILENT_SECONDS
        }

    def _survey(self) -> None:
        self.direct = self._live_links()
        before, self._routes = self._routes, self._topology.routes(self.direct)
        for phone, channel in self._busy.items():
            if self._routes.get(phone) != before.get(phone):
                channel.resend_within(RESEND_SECONDS)
        self._reached |= dict.fromkeys(self._routes, self._now)
        tables = (self.table, *(self._topology.positions[phone].table for phone in self.direct))
        if self._topology.move(next(filter(None, tables), None), self.direct):
            for link in self.direct.values():
                self._put(link, Frame.POSITION, self._topology.own.data)

    def _beat(self, link: int) -> None:
        state = self._links[link]
        state.next_beat = self._now + BEAT_SECONDS
        if state.heard == -inf:
            self._put(link, Frame.HELLO, self._topology.own.data)
        if state.phone:
            summary = self._topology.summary
            text = self._topology.mark if state.summary == summary else summary
            if text != state.ours.text:
                state.ours = _Beat(text, self._seal(Frame.BEAT, state.phone, text))
            self._out.append(Send(link, state.ours.frame))

    def _channel(self, phone: PhoneId) -> Channel:
        """To be used at once."""
        if phone not in self._channels:
            self._channels[phone] = Channel(self._rate(phone))
        self._busy[phone] = self._channels[phone]
        return self._channels[phone]

    def _rate(self, phone: PhoneId) -> int:
        return FRAMES_PER_SECOND if phone == self._dealer else GUEST_PIECES_PER_SECOND

    def _seal(self, kind: Frame, to: PhoneId, text: bytes) -> bytes:
        address = _ADDRESS.pack(MAX_HOPS, bytes.fromhex(self._me.id), bytes.fromhex(to))
        return bytes([kind]) + address + self._me.seal(to, _label(kind, address), text)

    def _unseal(self, kind: Frame, sender: PhoneId, body: bytes) -> bytes:
        return self._me.unseal(sender, _label(kind, body), body[_ADDRESS.size :])

    def _put(self, link: int, kind: Frame, body: bytes) -> None:
        self._out.append(Send(link, bytes([kind]) + body))


def _address(body: bytes) -> tuple[int, PhoneId, PhoneId]:
    if len(body) < _ADDRESS.size:
        raise Rejected(Reason.MALFORMED)
    hops, sender, recipient = _ADDRESS.unpack_from(body)
    return hops, PhoneId(sender.hex()), PhoneId(recipient.hex())


def _label(kind: Frame, body: bytes) -> bytes:
    """All of the header that no relay may change. Both directions share a key."""
    return bytes([kind]) + body[1 : _ADDRESS.size]
