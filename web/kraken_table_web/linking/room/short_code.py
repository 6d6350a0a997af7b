"""A room's short code, and the picture by which a phone that typed it is recognised.

A code has 35 bits, so whoever reads a relay can work it out. That is why it only knocks.
"""

from typing import TypeAlias
from unicodedata import normalize

from .mail import Slot, derive

LENGTH = 8
SYMBOLS = 20
SYMBOLS_IN_A_PICTURE = 4

ALPHABET = "ACDEFHJKMNPRTWXY3479"  # no 0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, or U V

Picture: TypeAlias = tuple[int, ...]


def _digits(data: bytes, base: int, length: int) -> tuple[int, ...]:
    number = int.from_bytes(data)
    return tuple(number // base**place % base for place in range(length))


def code_for(secret: bytes) -> str:
    return "".join(ALPHABET[it] for it in _digits(derive(b"code", secret), len(ALPHABET), LENGTH))


def tidy(typed: str) -> str:
    return "".join(filter(str.isalnum, normalize("NFKC", typed).upper()))


def slot_for(code: str) -> Slot:
    return Slot.shared_by(b"knock", code.encode())


def pledge_of(key: bytes) -> bytes:
    return derive(b"pledge", key)


def picture_of(knock: bytes, room: bytes, salt: bytes) -> Picture:
    """From the two keys. Each side is bound to its part before it sees the other's."""
    parts = b"".join(map(pledge_of, (knock, room, salt)))
    return _digits(derive(b"picture", parts), SYMBOLS, SYMBOLS_IN_A_PICTURE)
