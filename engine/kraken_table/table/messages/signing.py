"""What every message is. A class's name, in snake case, is its type in JSON."""

import zlib
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from typing import Generic, TypeVar

from kraken_table.core.codec import Verbatim

from ..crypto import Crypto
from ..wire.identity import Identity, Keys

_CONTEXT = b"kraken-table message\0"


def digest(*parts: bytes) -> bytes:
    """All parts but the last must be of a fixed length."""
    return blake2b(b"".join(parts), digest_size=32).digest()


class Message(Verbatim, family=True):
    """Its signature, its digest and its size are those of its `text`: all that its author wrote."""

    @cached_property
    def digest(self) -> bytes:
        return digest(self.text)

    @cached_property
    def zipped(self) -> bytes:
        return zlib.compress(self.text)


Message_co = TypeVar("Message_co", bound=Message, covariant=True)
M = TypeVar("M", bound=Message)


@dataclass(frozen=True)
class Signed(Generic[Message_co]):
    message: Message_co
    signature: bytes

    @cached_property
    def zipped(self) -> bytes:
        return self.signature + self.message.zipped

    def is_by(self, crypto: Crypto, keys: Keys) -> bool:
        return keys.signed(crypto, _CONTEXT + self.message.text, self.signature)


def sign(me: Identity, message: M) -> Signed[M]:
    return Signed(message, me.sign(_CONTEXT + message.text))
