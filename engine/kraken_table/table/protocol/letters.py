"""Messages as bytes: signed, compressed, then padded so that their size says nothing."""

import zlib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from kraken_table.core.codec import MAX_CHARACTERS, from_json, read_json
from kraken_table.core.errors import BadRecord

from ..crypto import SIGNATURE_BYTES
from ..events import Reason, Rejected
from .messages import (
    Books,
    Charter,
    Evidence,
    Intent,
    Message,
    Refusal,
    Signal,
    Signed,
    Update,
    Whisper,
    canonical,
)

MAX_LETTER_BYTES = 1_000_000
MAX_WHISPER_BYTES = 8_000
MAX_SIGNAL_BYTES = 1_000
BLOCK = 512

_SHORT_TEXT = 16_000
_LONGEST_TEXT: dict[type[Message], int] = {
    Intent: 256,
    Signal: MAX_SIGNAL_BYTES + len(Signal("").text) - len('""'),
    Whisper: len(Whisper(bytes(MAX_WHISPER_BYTES)).text),
    Update: MAX_CHARACTERS,
    Books: MAX_CHARACTERS,
    Evidence: MAX_CHARACTERS,
}
_MAX_INFLATION = 32
# Room for what is private, in blocks: the longest list of legal actions, and each seat's news.
_ROOM_FOR_ACTIONS = 4
_ROOM_PER_SEAT = 1


@dataclass(frozen=True, slots=True)
class Letter:
    to: Collection[str]
    message: Message
    size: int = BLOCK  # what it is padded to


def address(charter: Charter, updates: Sequence[Update]) -> Iterator[Letter]:
    """One step's updates, each with a size set by the public news and the seats it is for."""
    public = len(zlib.compress(canonical(updates[0].public))) // BLOCK + 2
    for update in updates:
        seats = len(charter.seats_of(update.to))
        private = _ROOM_FOR_ACTIONS + _ROOM_PER_SEAT * seats if seats else 0
        yield Letter((update.to,), update, (public + private) * BLOCK)


def refuse(phone: str, request: Message, reason: Reason) -> Letter:
    return Letter((phone,), Refusal(reason, request.digest))


def pack(signed: Signed[Message], size: int = BLOCK) -> bytes:
    text = signed.message.text
    # Never so small for its text that the recipient would take it for a compression bomb.
    data = (signed.signature + zlib.compress(text)).ljust(len(text) // _MAX_INFLATION + 1, b"\0")
    return data + bytes(-len(data) % size)


def unpack(data: bytes) -> Signed[Message]:
    """The signature is still to be checked."""
    inflater = zlib.decompressobj()
    longest = min(max(_SHORT_TEXT, _MAX_INFLATION * len(data)), MAX_CHARACTERS)
    try:
        text = inflater.decompress(data[SIGNATURE_BYTES:], longest + 1)
        if len(text) > longest:
            raise Rejected(Reason.OVERSIZED)
        message = from_json(read_json(text.decode()), Message)
    except (zlib.error, UnicodeError, BadRecord) as error:
        raise Rejected(Reason.MALFORMED) from error
    if not fits(message):
        raise Rejected(Reason.OVERSIZED)
    return Signed(message, data[:SIGNATURE_BYTES])


def fits(message: Message) -> bool:
    return len(message.text) <= _LONGEST_TEXT.get(type(message), _SHORT_TEXT)
