"""Whole messages between two phones, once each and in order."""

from collections import deque
from dataclasses import dataclass
from itertools import islice
from math import inf
from struct import Struct

from ..events import Reason, Rejected

PIECE_BYTES = 15_800
WINDOW = 32  # pieces that may be on their way at once
RESEND_SECONDS = 2.0
_LONGEST_PAUSE_SECONDS = 8.0
_LONGEST_TICK_SECONDS = 1.0  # or this phone was busy, and may have an acknowledgement yet to read
_BURST_SECONDS = 5

# The piece's number (0 in a bare acknowledgement), how many we have had, and whether more follow.
_HEADER = Struct(">II?")


class RateLimit:
    """A token bucket, which limits how often a peer may make us work."""

    def __init__(self, per_second: int) -> None:
        self._rate = per_second
        self._left: float = per_second * _BURST_SECONDS

    def refill(self, seconds: float) -> None:
        self._left = min(self._left + seconds * self._rate, self._rate * _BURST_SECONDS)

    def spend(self) -> None:
        if self._left < 1:
            raise Rejected(Reason.TOO_FREQUENT)
        self._left -= 1


@dataclass(slots=True)
class _Piece:
    data: bytes
    more: bool
    sent_at: float = -inf
    pause: float = 0.0  # before it is sent again


class Channel:
    def __init__(self, pieces_per_second: int) -> None:
        self._rate_limit = RateLimit(pieces_per_second)
        self._outbox: deque[_Piece] = deque()
        self._acknowledged = 0
        self._early: dict[int, _Piece] = {}
        self._received = 0
        self._partial = b""
        self._unanswered = 0  # pieces heard since we last acknowledged any
        self._answer_is_due = False
        self._now = 0.0

    @property
    def is_busy(self) -> bool:
        return bool(self._outbox or self._unanswered)

    def limit_to(self, pieces_per_second: int) -> None:
        self._rate_limit = RateLimit(pieces_per_second)

    def send(self, message: bytes) -> None:
        for start in range(0, len(message), PIECE_BYTES):
            end = start + PIECE_BYTES
            self._outbox.append(_Piece(message[start:end], more=end < len(message)))

    def resend_within(self, seconds: float) -> None:
        """Of when each piece was last sent."""
        for piece in self._outbox:
            piece.pause = min(piece.pause, seconds)

    def tick(self, seconds: float) -> None:
        self._rate_limit.refill(seconds)
        self._now += min(seconds, _LONGEST_TICK_SECONDS)
        self._answer_is_due = self._unanswered > 0

    def packets(self) -> list[bytes]:
        """What to put on the wire. An acknowledgement waits a tick for a piece to ride on."""
        packets: list[bytes] = []
        for number, piece in enumerate(islice(self._outbox, WINDOW), self._acknowledged + 1):
            if piece.sent_at + piece.pause <= self._now:
                piece.sent_at = self._now
                piece.pause = min(2 * piece.pause or RESEND_SECONDS, _LONGEST_PAUSE_SECONDS)
                packets.append(_HEADER.pack(number, self._received, piece.more) + piece.data)
        if not packets and (self._answer_is_due or self._unanswered >= WINDOW // 2):
            packets.append(_HEADER.pack(0, self._received, False))
        if packets:
            self._unanswered, self._answer_is_due = 0, False
        return packets

    def receive(self, packet: bytes, longest: int) -> list[bytes]:
        """The messages that this packet completes. One over `longest` is cut just past it."""
        if len(packet) < _HEADER.size:
            raise Rejected(Reason.MALFORMED)
        number, acknowledged, more = _HEADER.unpack_from(packet)
        if acknowledged > self._acknowledged + len(self._outbox):
            raise Rejected(Reason.MALFORMED)
        if self._received < number <= self._received + WINDOW and number not in self._early:
            self._rate_limit.spend()  # a piece refused here is not lost: its sender tries again
            self._early[number] = _Piece(packet[_HEADER.size :], more)
        self._unanswered += number > 0
        self._answer_is_due |= more  # a long message may keep this phone busy once it is whole
        while self._acknowledged < acknowledged:
            self._outbox.popleft()
            self._acknowledged += 1
        messages = []
        while piece := self._early.pop(self._received + 1, None):
            self._received += 1
            self._partial = (self._partial + piece.data)[: longest + 1]
            if not piece.more:
                messages.append(self._partial)
                self._partial = b""
        return messages
