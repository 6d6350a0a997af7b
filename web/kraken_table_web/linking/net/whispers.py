"""A typed value that one phone whispers to another: a word that names it, then its JSON."""

from abc import ABC, abstractmethod
from contextlib import suppress
from typing import ClassVar, Self

from kraken_table.core.codec import dump, from_json, read_json
from kraken_table.core.errors import BadRecord


class Whisperable(ABC):
    __slots__ = ()
    word: ClassVar[bytes]

    @abstractmethod
    def check(self) -> None:
        """Raises BadRecord."""

    def as_whisper(self) -> bytes:
        return self.word + b" " + dump(self).encode()

    @classmethod
    def from_whisper(cls, data: bytes) -> Self | None:
        word, _space, text = data.partition(b" ")
        with suppress(BadRecord, UnicodeDecodeError):
            if word == cls.word:
                (value := from_json(read_json(text.decode()), cls)).check()
                return value
        return None
