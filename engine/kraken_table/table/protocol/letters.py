"""Messages as bytes: signed, compressed, then padded so that their size says nothing."""

import zlib
from collections.abc import Collection
from dataclasses import dataclass

from kraken_table.core.codec import MAX_CHARACTERS, from_json, read_json
from kraken_table.core.errors import BadRecord

from ..crypto import SIGNATURE_BYTES
from ..events import Reason, Rejected
from .messages import Books, Evidence, Intent, Refusal, Signal, Update, Whisper
from .recovery.messages import Leaves, Succession
from .signing import Message, Signed, canonical

MAX_LETTER_BYTES = 1_000_000
MAX_WHISPER_BYTES = 8_000
MAX_SIGNAL_BYTES = 1_000
BLOCK = 512

_SHORT_TEXT = 16_000
_LONGEST_TEXT: dict[type[Message], int] = {
    Intent: 400,
    Signal: MAX_SIGNAL_BYTES + len(Signal("").text) - len('""'),
    Whisper: len(Whisper(bytes(MAX_WHISPER_BYTES)).text),
    Update: MAX_CHARACTERS,
    Books: MAX_CHARACTERS,
    Evidence: MAX_CHARACTERS,
    Leaves: MAX_CHARACTERS,
    Succession: MAX_CHARACTERS,
}
_MAX_INFLATION = 32
# Room for what is private, in blocks: the longest list of legal actions, and each seat's news.
_ROOM_FOR_ACTIONS = 4
_ROOM_PER_SEAT = 1
_ROOM_PER_NOTEBOOK = 8  # when seats change hands, a phone may be sent all that they know


@dataclass(frozen=True, slots=True)
class Letter:
    to: Collection[str]
    message: Message
    size: int = BLOCK  # what it is padded to


def address(update: Update) -> Letter:
    """Its size is set by the public news, and by the number of seats that it is for."""
    news, seats = update.public or {}, len(update.private)
    blocks = len(zlib.compress(canonical(news))) // BLOCK + 2
    if seats:
        blocks += _ROOM_FOR_ACTIONS + _ROOM_PER_SEAT * seats
    if update.number and "seats" in news:
        blocks += _ROOM_PER_NOTEBOOK * seats
    return Letter((update.to,), update, blocks * BLOCK)


def room_for(message: Message) -> int:
    """A size that does not depend on how well the message happens to compress."""
    return ((len(message.text) + SIGNATURE_BYTES) // BLOCK + 1) * BLOCK


def refuse(phone: str, request: Message, reason: Reason) -> Letter:
    return Letter((phone,), Refusal(reason, request.digest))


def pack(signed: Signed[Message], size: int = BLOCK) -> bytes:
    text = signed.message.text
    # Never so small for its text that the recipient would take it for a compression bomb.
    data = signed.zipped.ljust(len(text) // _MAX_INFLATION + 1, b"\0")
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
