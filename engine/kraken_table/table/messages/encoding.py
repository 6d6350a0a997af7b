"""Messages as bytes: signed, compressed, then padded so that their size says nothing."""

import zlib
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from kraken_table.core.codec import MAX_CHARACTERS, canonical, from_json, read_json
from kraken_table.core.errors import BadRecord
from kraken_table.core.ids import PhoneId
from kraken_table.games import GAMES

from ..crypto import SIGNATURE_BYTES
from ..events import Reason, Rejected
from . import types as say
from .lobby import MAX_NAME
from .recovery import Farewell, LogEntries, Succession, Vote
from .signing import Message, Signed

MAX_ENVELOPE_BYTES = 1_000_000
MAX_WHISPER_BYTES = 8_000
MAX_SIGNAL_BYTES = 1_000
BLOCK = 512
PUBLIC_BLOCK = 64  # for a message that every phone is sent

_HEADER_BYTES = 384  # for an update's signature, hashes and field names
_SAVED_ON_ENTRIES = 16  # at the least, on their field names and the ids in hexadecimal

_SHORT_TEXT = 16_000
_LONGEST_TEXT: dict[type[Message], int] = {
    # These are passed on whole, so no guest may swell them until the dealer's own is too long.
    **dict.fromkeys((say.Intent, say.Pledge, say.SeedShare, Farewell, say.Verdict), 400),
    Vote: 2_000,
    say.Signal: MAX_SIGNAL_BYTES + len(say.Signal("").text) - len('""'),
    say.Whisper: len(say.Whisper(bytes(MAX_WHISPER_BYTES)).text),
    **dict.fromkeys((say.Update, say.Transcript, say.Evidence), MAX_CHARACTERS),
    **dict.fromkeys((LogEntries, Succession), MAX_CHARACTERS),
}
_LONGEST_NAME = len(canonical("\U0010ffff" * MAX_NAME))
_MAX_INFLATION = 32


@dataclass(frozen=True, slots=True)
class Envelope:
    to: Collection[PhoneId]
    message: Message
    size: int = BLOCK  # what it is padded to


class PaddingExceeded(RuntimeError):
    """A bug in a game's rules. A longer message would tell others that this one holds more."""


class Question(NamedTuple):
    """What an update leads to, as far as everybody knows."""

    step: str  # or "" at the end
    is_asked: bool = True  # the table waits on a seat of the update's phone


def address(update: say.Update, charter: say.Charter, question: Question) -> Envelope:
    """Its size is set by the public news, the question that follows, and its number of seats."""
    news, seats, room = update.public or {}, len(update.private), GAMES[charter.game].padding
    size = _HEADER_BYTES + _room_for_news(canonical(news))
    if seats:
        # Seats that are new to a phone come with all that they know.
        moved = "seats" in news if update.number else charter.begun_as is not None
        lists = room.at_step if question.is_asked else room.unasked
        size += lists.get(question.step, room.actions)
        size += seats * (room.news + room.notebook * moved)
        if _sendable(SIGNATURE_BYTES + len(update.zipped), update.text) > size:
            # With no length in it, as the dealer's screen may show this.
            raise PaddingExceeded(f"an update has outgrown the padding of {charter.game}")
    return Envelope((update.to,), update, size)


@lru_cache(maxsize=1)  # every phone is sent the same
def _room_for_news(text: bytes) -> int:
    return _sendable(len(zlib.compress(text)), text)


def _sendable(compressed: int, text: bytes) -> int:
    """Never so small for its text that the recipient would take it for a compression bomb."""
    return max(compressed, len(text) // _MAX_INFLATION + 1)


def room_for(message: Message) -> int:
    """A size that does not depend on how well the message happens to compress."""
    return ((len(message.text) + SIGNATURE_BYTES) // BLOCK + 1) * BLOCK


def room_for_entries(message: LogEntries) -> int:
    """Likewise, but closer. Base 64 adds a third to sealed bytes, and zlib takes that off again."""
    sealed = sum(len(entry.sealed) for entry in message.log_entries)
    return SIGNATURE_BYTES + len(message.text) - sealed * 3 // 10 - _SAVED_ON_ENTRIES


def refuse(phone: PhoneId, request: Message, reason: Reason) -> Envelope:
    return Envelope((phone,), say.Refusal(reason, request.digest))


def pack(signed: Signed[Message], size: int = BLOCK) -> bytes:
    data = signed.zipped.ljust(_sendable(0, signed.message.text), b"\0")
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
    if message.text != text:  # only one spelling can be passed on under its signature
        raise Rejected(Reason.MALFORMED)
    if not fits(message):
        raise Rejected(Reason.OVERSIZED)
    return Signed(message, data[:SIGNATURE_BYTES])


def fits(message: Message) -> bool:
    longest = _LONGEST_TEXT.get(type(message), _SHORT_TEXT)
    if isinstance(message, say.Intent) and message.wish is say.Wish.RENAME:
        longest += _LONGEST_NAME
    return len(message.text) <= longest
