"""The dealer's side of the sealed journal: it writes, sends, and counts who has stored what.

This is Raft's log, with its joint consensus for a change of voters.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ...crypto import KEY_BYTES
from ...events import Reason, Rejected
from ...wire.identity import Identity, Keys
from ..letters import Letter
from ..lobby import carries
from ..messages import Term
from .messages import Hail, Keyring, Stored
from .vault import Vault, share_out


class Scribe:
    def __init__(self, me: Identity, term: Term, vault: Vault) -> None:
        self._me, self._term, self._vault = me, term, vault
        self._sent: dict[str, int] = {}  # only for phones that have hailed us
        self._stored: dict[str, int] = {}
        self._keyring = vault.last_keyring()
        self.confirmed = 0  # how many leaves can no longer be lost
        self.voters: tuple[str, ...] | None = None  # as last confirmed

    @property
    def length(self) -> int:
        return len(self._vault.leaves)

    def write(self, content: bytes) -> None:
        self._vault.write(self._me.crypto, self._term, content)

    def hailed(self, phone: str, hail: Hail) -> None:
        shared = self._vault.shared_with(hail.runs) if hail.journal == self._vault.game else 0
        self._sent.setdefault(phone, shared)
        self._stored[phone] = max(shared, self._stored.get(phone, 0))

    def on_stored(self, phone: str, stored: Stored) -> None:
        if (stored.term, stored.game) != (self._term, self._vault.game):
            raise Rejected(Reason.STALE)
        if not 0 < stored.length <= self._sent.get(phone, 0):
            raise Rejected(Reason.UNEXPECTED)
        self._stored[phone] = max(stored.length, self._stored[phone])

    def forget(self, phone: str) -> None:
        self._sent.pop(phone, None)

    def muster(self, voters: Sequence[Keys]) -> None:
        """Count what is confirmed, and move towards these voters as far as that allows."""
        wanted = tuple(keys.id for keys in voters)
        if self._keyring is None:
            self._change_key(voters, (wanted,))
        self._count()
        while self._keyring and self.confirmed > self._keyring[0]:
            keyring = self._keyring[1]
            *old, present = keyring.quorums
            if old:
                self._put(Keyring((present,), keyring.by, keyring.shards), b"")
            else:
                self.voters = present
                if present == wanted and keyring.by == self._me.keys:
                    return
                self._change_key(voters, (wanted,) if present == wanted else (present, wanted))
            self._count()

    def letters(self) -> Iterator[Letter]:
        behind = defaultdict(list)
        for phone, sent in self._sent.items():
            if sent < self.length and phone != self._me.id:
                behind[sent].append(phone)
                self._sent[phone] = self.length
        for start, phones in behind.items():
            yield from self._vault.letters(self._term, phones, start)

    def _count(self) -> None:
        if self._keyring is None or self.confirmed == self.length:
            return
        stored = {**self._stored, self._me.id: self.length}
        for length in sorted(set(stored.values()), reverse=True):
            # An earlier dealer's leaves are safe only once one of ours, after them, is.
            if length <= self.confirmed or self._vault.leaves[length - 1].term != self._term:
                return
            phones = [phone for phone in stored if stored[phone] >= length]
            if all(carries(voters, phones, self._me.id) for voters in self._keyring[1].quorums):
                self.confirmed = length
                return

    def _change_key(self, voters: Sequence[Keys], quorums: tuple[tuple[str, ...], ...]) -> None:
        vault, key = self._vault, self._me.crypto.random(KEY_BYTES)
        old, vault.key = vault.key, key
        self._put(
            Keyring(quorums, self._me.keys, share_out(self._me, vault.game, key, voters)), old
        )

    def _put(self, keyring: Keyring, old_key: bytes | None) -> None:
        self._keyring = self.length, keyring
        self._vault.write(self._me.crypto, self._term, old_key or b"", keyring)
