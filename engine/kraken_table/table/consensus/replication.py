"""The dealer's side of the sealed log: it writes, sends, and counts who has stored what.

This is Raft's log, with its joint consensus for a change of voters.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from kraken_table.core.ids import PhoneId

from ..crypto import KEY_BYTES
from ..events import Reason, Rejected
from ..messages.encoding import Envelope
from ..messages.lobby import carries
from ..messages.recovery import Keyring, Stored, SyncState
from ..messages.types import Epoch
from ..storage.sealed_log import SealedLog, share_out
from ..wire.identity import Identity, Keys


class Replicator:
    def __init__(self, me: Identity, epoch: Epoch, sealed_log: SealedLog) -> None:
        self._me, self._epoch, self._sealed_log = me, epoch, sealed_log
        self._sent: dict[PhoneId, int] = {}  # only for phones that have sent their sync state
        self._stored: dict[PhoneId, int] = {}
        self._awaited: dict[PhoneId, int] = {}  # the length that each voter has been sent
        self._keyring = sealed_log.last_keyring()
        self.confirmed = 0  # how many entries can no longer be lost
        self.voters: tuple[PhoneId, ...] | None = None  # as last confirmed

    @property
    def length(self) -> int:
        return len(self._sealed_log.log_entries)

    def write(self, content: bytes) -> None:
        self._sealed_log.write(self._me.crypto, self._epoch, content)

    def on_sync_state(self, phone: PhoneId, sync_state: SyncState) -> None:
        shared = self._sealed_log.shared_with(sync_state)
        self._sent.setdefault(phone, shared)
        self._stored[phone] = max(shared, self._stored.get(phone, 0))

    def on_stored(self, phone: PhoneId, stored: Stored) -> None:
        if (stored.epoch, stored.game) != (self._epoch, self._sealed_log.game):
            raise Rejected(Reason.STALE)
        if not 0 < stored.length <= self._sent.get(phone, 0):
            raise Rejected(Reason.UNEXPECTED)
        self._stored[phone] = max(stored.length, self._stored[phone])

    def forget(self, phone: PhoneId) -> None:
        self._sent.pop(phone, None)
        self._awaited.pop(phone, None)

    def advance(self, voters: Sequence[Keys]) -> None:
        """Count what is confirmed, and move towards these voters as far as that allows."""
        wanted = tuple(keys.id for keys in voters)
        if self._keyring is None:
            self._change_key(voters, (wanted,))
        self._count()
        while self._keyring and self.confirmed > self._keyring[0]:
            keyring = self._keyring[1]
            *old, present = keyring.quorums
            if old:
                self._put(Keyring((present,), keyring.by, keyring.key_shares), b"")
            else:
                self.voters = present
                if present == wanted and keyring.by == self._me.keys:
                    return
                self._change_key(voters, (wanted,) if present == wanted else (present, wanted))
            self._count()

    def envelopes(self) -> Iterator[Envelope]:
        """While a voter has yet to answer, new entries gather for it, and then go as one."""
        behind, quorums = defaultdict(list), self._keyring[1].quorums if self._keyring else ()
        for phone, sent in self._sent.items():
            has_answered = self._stored[phone] >= self._awaited.get(phone, 0)
            if sent < self.length and has_answered and phone != self._me.id:
                behind[sent].append(phone)
                self._sent[phone] = self.length
                if any(phone in voters for voters in quorums):
                    self._awaited[phone] = self.length
        for start, phones in behind.items():
            yield from self._sealed_log.envelopes(self._epoch, phones, start)

    def _count(self) -> None:
        if self._keyring is None or self.confirmed == self.length:
            return
        stored, entries = {**self._stored, self._me.id: self.length}, self._sealed_log.log_entries
        for length in sorted(set(stored.values()), reverse=True):
            # An earlier dealer's entries are safe only once one of ours, after them, is.
            if length <= self.confirmed or entries[length - 1].epoch != self._epoch:
                return
            phones = [phone for phone in stored if stored[phone] >= length]
            if all(carries(voters, phones, self._me.id) for voters in self._keyring[1].quorums):
                self.confirmed = length
                return

    def _change_key(self, voters: Sequence[Keys], quorums: tuple[tuple[PhoneId, ...], ...]) -> None:
        old, key = self._sealed_log.key, self._me.crypto.random(KEY_BYTES)
        self._sealed_log.use_key(key)
        key_shares = share_out(self._me, self._sealed_log.game, key, voters)
        self._put(Keyring(quorums, self._me.keys, key_shares), old)

    def _put(self, keyring: Keyring, old_key: bytes | None) -> None:
        self._keyring = self.length, keyring
        self._sealed_log.write(self._me.crypto, self._epoch, old_key or b"", keyring)
