"""A room's link: the app's address, with the room's secret in the fragment, which no host sees."""

import re
from base64 import b32decode, b32encode
from binascii import crc32

SECRET_BYTES = 16

_MARK = "#room="
_CHECK_BYTES = 4
_DIGITS = re.compile("[a-z2-7]{32}")  # a chat app may leave its punctuation after them


def write_link(page: str, secret: bytes) -> str:
    return page + _MARK + b32encode(secret + _check(secret)).decode().lower()


def is_link(text: str) -> bool:
    return _MARK in text.lower()


def secret_in(text: str) -> bytes | None:
    """None if the link is cut short or mistyped."""
    if found := _DIGITS.match("".join(text.lower().rpartition(_MARK)[2].split())):
        data = b32decode(found[0], casefold=True)
        if data[SECRET_BYTES:] == _check(secret := data[:SECRET_BYTES]):
            return secret
    return None


def _check(secret: bytes) -> bytes:
    return crc32(secret).to_bytes(_CHECK_BYTES)
