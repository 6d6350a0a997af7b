"""Whole messages between two phones, once each and in order."""

from collections import deque
from dataclasses import dataclass
from itertools import islice
from struct import Struct

from ..events import Reason, Rejected

PIECE_BYTES = 15_800
WINDOW = 32  # pieces that may be on their way at once
RESEND_SECONDS = 2.0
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
    due: float = 0.0  # when to send it, or to send it again


class Channel:
    def __init__(self, pieces_per_second: int) -> None:
        self._rate_limit = RateLimit(pieces_per_second)
        self._outbox: deque[_Piece] = deque()
        self._acknowledged = 0
        self._early: dict[int, _Piece] = {}
        self._received = 0
        self._partial = b""
        self._unanswered = 0  # pieces heard since we last acknowledged any
        self._ticked = False

    @property
    def is_busy(self) -> bool:
        return bool(self._outbox or self._unanswered)

    def limit_to(self, pieces_per_second: int) -> None:
        self._rate_limit = RateLimit(pieces_per_second)

    def send(self, message: bytes) -> None:
        for start in range(0, len(message), PIECE_BYTES):
            end = start + PIECE_BYTES
            self._outbox.append(_Piece(message[start:end], more=end < len(message)))

    def tick(self, seconds: float) -> None:
        self._rate_limit.refill(seconds)
        self._ticked = self._unanswered > 0

    def packets(self, now: float) -> list[bytes]:
        """What to put on the wire. An acknowledgement waits a tick for a piece to ride on."""
        packets: list[bytes] = []
        if not self.is_busy:
            return packets
        for number, piece in enumerate(islice(self._outbox, WINDOW), self._acknowledged + 1):
            if piece.due <= now:
                piece.due = now + RESEND_SECONDS
                packets.append(_HEADER.pack(number, self._received, piece.more) + piece.data)
        if not packets and (self._ticked or self._unanswered >= WINDOW // 2):
            packets.append(_HEADER.pack(0, self._received, False))
        if packets:
            self._unanswered, self._ticked = 0, False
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
