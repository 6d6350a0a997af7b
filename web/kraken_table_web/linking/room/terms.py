"""A room's secrets and its lock, which the dealer sets and every phone at the table keeps."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Self

from kraken_table.core.errors import BadRecord
from kraken_table.core.formats import Format
from kraken_table.core.ids import PhoneId
from kraken_table.table.crypto import KEY_BYTES, Crypto, KeyPair
from kraken_table.table.room_link import SECRET_BYTES

from ..net.whispers import Whisperable

MAX_FORMER = 3

_FORMAT = Format("kraken-table/table-room")


@dataclass(frozen=True, slots=True)
class Terms(Whisperable):
    word = b"room"

    secret: bytes = field(repr=False)  # as in the link
    keys: KeyPair  # with which any phone at the table can answer a knock
    by: PhoneId
    serial: int = 1
    locked: bool = False
    former: tuple[bytes, ...] = field(default=(), repr=False)  # to say that a link is out of date

    @classmethod
    def fresh(cls, crypto: Crypto, by: PhoneId, secret: bytes | None = None) -> Self:
        return cls(secret or crypto.random(SECRET_BYTES), crypto.box_keys(), by)

    def with_lock(self, by: PhoneId, *, locked: bool) -> Self:
        return replace(self, by=by, serial=self.serial + 1, locked=locked)

    def renewed(self, crypto: Crypto, by: PhoneId) -> Self:
        former = (*self.former, self.secret)[-MAX_FORMER:]
        fresh = self.fresh(crypto, by)
        return replace(fresh, serial=self.serial + 1, locked=self.locked, former=former)

    def check(self) -> None:
        secrets = {len(secret) for secret in (self.secret, *self.former)}
        keys = {len(self.keys.public), len(self.keys.secret)}
        if (secrets, keys) != ({SECRET_BYTES}, {KEY_BYTES}) or len(self.former) > MAX_FORMER:
            raise BadRecord("a room’s secrets are damaged")


@dataclass(slots=True)
class TableRoom:
    format: str = _FORMAT.name
    version: int = _FORMAT.version
    terms: Terms | None = None
    online: bool = False  # this phone's owner has chosen to use the relays

    def opens_with(self, secret: bytes | None) -> bool:
        return self.terms is not None and secret in (self.terms.secret, *self.terms.former)

    @classmethod
    def read(cls, text: str) -> "TableRoom":
        """The dealer tells the terms again, so damage is no reason to lose a place."""
        with suppress(BadRecord):
            kept = _FORMAT.parse(text, cls)
            if kept.terms:
                kept.terms.check()
            return kept
        return cls()
