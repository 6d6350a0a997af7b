"""What each phone at a table tells each other of itself, and what a reload must not lose of it."""

from contextlib import suppress
from dataclasses import dataclass, field

from kraken_table.core.errors import BadRecord
from kraken_table.core.formats import Format
from kraken_table.core.ids import PhoneId
from kraken_table_web.storage.formats import KnownPhone

from ..net.codes import MAX_LENGTH
from ..net.whispers import Whisperable

MAX_LISTENERS = 2
MAX_REMOVED = 40

_FORMAT = Format("kraken-table/table-cards")


@dataclass(frozen=True, slots=True)
class Card(Whisperable):
    word = b"card"

    phone: KnownPhone
    listeners: tuple[str, ...]  # for this reader alone, as invitations
    removed: tuple[bytes, ...]  # the keys of phones that the sender has removed from this table

    def check(self) -> None:
        self.phone.check()
        longest = max(map(len, self.listeners), default=0)
        if len(self.listeners) > MAX_LISTENERS or longest > MAX_LENGTH:
            raise BadRecord("a card has too many listeners, or too long a one")


@dataclass(slots=True)
class TableCards:
    format: str = _FORMAT.name
    version: int = _FORMAT.version
    cards: dict[PhoneId, Card] = field(default_factory=dict)  # the latest from each
    removed: tuple[bytes, ...] = ()  # by this phone

    @classmethod
    def read(cls, text: str) -> "TableCards":
        """Without them a phone comes back by a code, so damage is no reason to lose its place."""
        with suppress(BadRecord):
            kept = _FORMAT.parse(text, cls)
            for card in kept.cards.values():
                card.check()
            return kept
        return cls()
