"""Who is linked to whom, as each phone itself has signed, and the routes that follow."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from hashlib import blake2b
from struct import Struct
from typing import Self

from kraken_table.core.ids import PhoneId

from ..crypto import KEY_BYTES, SIGNATURE_BYTES
from ..events import Reason, Rejected
from .identity import ID_BYTES, Identity, Keys

MAX_KNOWN = 64  # phones in the life of a table, with those turned away or gone

_CONTEXT = b"kraken-table position\0"
_HEAD = Struct(f">{KEY_BYTES}s{KEY_BYTES}sQ{ID_BYTES}s")  # keys, serial, table
_SEEN = Struct(f">{ID_BYTES}sQ")  # phone, serial
MARK_BYTES = _SEEN.size
_NO_TABLE = bytes(ID_BYTES)
_SERIALS_PER_BOOT = 2**32


@dataclass(frozen=True, slots=True)
class Position:
    """A phone's own word on its keys, its table and the phones that it can hear."""

    keys: Keys
    serial: int
    table: PhoneId | None
    neighbours: frozenset[PhoneId]
    data: bytes  # all of the above, signed

    @property
    def boot(self) -> int:
        """How often the phone has reloaded."""
        return self.serial // _SERIALS_PER_BOOT

    @classmethod
    def write(
        cls, me: Identity, serial: int, table: PhoneId | None, neighbours: Collection[PhoneId]
    ) -> Self:
        at = bytes.fromhex(table) if table else _NO_TABLE
        text = _HEAD.pack(me.keys.signing, me.keys.box, serial, at)
        text += bytes.fromhex("".join(sorted(neighbours)))
        return cls(me.keys, serial, table, frozenset(neighbours), me.sign(_CONTEXT + text) + text)

    @classmethod
    def read(cls, data: bytes) -> Self:
        start = SIGNATURE_BYTES + _HEAD.size
        if len(data) not in range(start, start + ID_BYTES * MAX_KNOWN, ID_BYTES):
            raise Rejected(Reason.MALFORMED)
        signing, box, serial, at = _HEAD.unpack_from(data, SIGNATURE_BYTES)
        heard = frozenset(map(PhoneId, data[start:].hex(" ", ID_BYTES).split()))
        return cls(Keys(signing, box), serial, None if at == _NO_TABLE else at.hex(), heard, data)


class Topology:
    def __init__(self, me: Identity, table: PhoneId | None, boot: int) -> None:
        self._me = me
        self.positions: dict[PhoneId, Position] = {}
        self.summary = b""  # the serial of each position, for a neighbour to compare with its own
        self.mark = b""  # its hash, which ends it. The first release takes that for one more phone
        self._keep(Position.write(me, boot * _SERIALS_PER_BOOT, table, ()))

    @property
    def own(self) -> Position:
        return self.positions[self._me.id]

    def move(self, table: PhoneId | None, neighbours: Collection[PhoneId]) -> bool:
        """Returns whether our own position has changed."""
        if moved := (table, frozenset(neighbours)) != (self.own.table, self.own.neighbours):
            self._keep(Position.write(self._me, self.own.serial + 1, table, neighbours))
        return moved

    def learn(self, position: Position) -> bool:
        """Returns whether it is news."""
        known = self.positions.get(position.keys.id)
        if known is self.own or (known and position.serial <= known.serial):
            return False
        signature, text = position.data[:SIGNATURE_BYTES], position.data[SIGNATURE_BYTES:]
        if not position.keys.signed(self._me.crypto, _CONTEXT + text, signature):
            raise Rejected(Reason.FORGED)
        if position.table and self.own.table and position.table != self.own.table:
            raise Rejected(Reason.OTHER_TABLE)
        if not known and len(self.positions) == MAX_KNOWN:
            raise Rejected(Reason.TABLE_FULL)
        self._me.meet(position.keys)
        self._keep(position)
        return True

    def missing_from(self, summary: bytes) -> list[Position]:
        if len(summary) % _SEEN.size:
            raise Rejected(Reason.MALFORMED)
        theirs = {phone.hex(): serial for phone, serial in _SEEN.iter_unpack(summary)}
        return [ours for at, ours in self.positions.items() if ours.serial > theirs.get(at, -1)]

    def routes(self, direct: Mapping[PhoneId, int]) -> dict[PhoneId, int]:
        """By phone, the first link of a shortest way there. Both ends must vouch for each hop."""
        routes, frontier = dict(direct), list(direct)
        for phone in frontier:
            for beyond in sorted(self.positions[phone].neighbours - routes.keys() - {self._me.id}):
                if beyond in self.positions and phone in self.positions[beyond].neighbours:
                    routes[beyond] = routes[phone]
                    frontier.append(beyond)
        return routes

    def _keep(self, position: Position) -> None:
        self.positions[position.keys.id] = position
        serials = b"".join(
            _SEEN.pack(bytes.fromhex(phone), self.positions[phone].serial)
            for phone in sorted(self.positions)
        )
        self.mark = blake2b(serials, digest_size=MARK_BYTES).digest()
        self.summary = serials + self.mark
