"""Sealed messages through relays that anybody can read, repeat, drop or flood."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from typing import TypeAlias

from kraken_table.table.crypto import KEY_BYTES, Crypto
from kraken_table.table.events import Rejected
from kraken_table.table.wire.identity import seal, unseal
from kraken_table_web.ports.relays import RelayClient, Relays, Status

_TAG_BYTES = 8

Reader: TypeAlias = Callable[[bytes], None]


def derive(purpose: bytes, secret: bytes, size: int = KEY_BYTES) -> bytes:
    return blake2b(secret, digest_size=size, person=purpose).digest()


def topic_for(secret: bytes) -> str:
    return "kt/" + derive(b"topic", secret, 16).hex()


def agree(crypto: Crypto, public: bytes, secret: bytes) -> bytes | None:
    """A key from a stranger's public one, if that is a key at all."""
    return crypto.shared_key(public, secret) if len(public) == KEY_BYTES else None


@dataclass(frozen=True)
class Slot:
    """Where a message goes, and the key that it is sealed with."""

    topic: str
    key: bytes = field(repr=False)

    @classmethod
    def shared_by(cls, purpose: bytes, secret: bytes) -> "Slot":
        """All who know the secret."""
        key = derive(purpose, secret)
        return cls(topic_for(key), key)

    @cached_property
    def tag(self) -> bytes:
        """It opens each message, so that junk costs one look-up and no cryptography."""
        return derive(b"tag", self.key + self.topic.encode(), _TAG_BYTES)


class Mail:
    def __init__(self, crypto: Crypto, changed: Callable[[], None]) -> None:
        self.crypto, self._changed = crypto, changed
        self._client: RelayClient | None = None
        self._expected: dict[object, Mapping[Slot, Reader]] = {}
        self._readers: dict[tuple[str, bytes], tuple[Slot, Reader]] = {}
        self.status: Status = "connecting"
        self.connections = 0  # each new one may have missed what was sent before

    def connect(self, relays: Relays) -> None:
        self._client = relays.connect(self)
        self._subscribe()

    def close(self) -> None:
        if self._client:
            self._client.close()
        self._client, self._readers = None, {}

    def doubt(self) -> None:
        if self._client:
            self._client.doubt()

    def expect(self, owner: object, readers: Mapping[Slot, Reader]) -> None:
        """In place of what that owner expected before."""
        self._expected[owner] = readers
        self._subscribe()

    def send(self, slot: Slot, body: bytes) -> None:
        if self._client:
            sealed = seal(self.crypto, slot.key, slot.tag, body)
            self._client.publish(slot.topic, slot.tag + sealed)

    def _subscribe(self) -> None:
        if self._client:
            expected = (it for readers in self._expected.values() for it in readers.items())
            self._readers = {(slot.topic, slot.tag): (slot, read) for slot, read in expected}
            self._client.subscribe({topic for topic, _tag in self._readers})

    # From the relays

    def delivered(self, topic: str, data: bytes) -> None:
        if found := self._readers.get((topic, data[:_TAG_BYTES])):
            slot, read = found
            try:
                body = unseal(self.crypto, slot.key, slot.tag, data[_TAG_BYTES:])
            except Rejected:
                return
            read(body)

    def status_is(self, status: Status) -> None:
        if status == "up" or status != self.status:
            self.status = status
            self.connections += status == "up"
            self._changed()
