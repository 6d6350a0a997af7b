"""A phone's copy of the sealed log. Only the dealer's has the key."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Annotated

from kraken_table.core.codec import canonical, json_name, to_json
from kraken_table.core.ids import GameId, PhoneId

from ..crypto import Crypto
from ..events import Reason, Rejected
from ..messages.encoding import Envelope, room_for_entries
from ..messages.lobby import majority
from ..messages.recovery import Keyring, KeyShare, LogEntries, LogEntry, Run, SyncState
from ..messages.signing import digest
from ..messages.types import Epoch
from ..wire.identity import Identity, Keys, seal, unseal

_ENTRIES_PER_ENVELOPE = 64
_NO_GAME = GameId(b"")


@dataclass(slots=True)
class SealedLog:
    game: GameId = _NO_GAME
    log_entries: Annotated[tuple[LogEntry, ...], json_name("leaves")] = ()
    key: bytes | None = field(default=None, repr=False)

    @property
    def runs(self) -> tuple[Run, ...]:
        runs, end = [], 0
        for epoch, log_entries in groupby(self.log_entries, lambda log_entry: log_entry.epoch):
            runs.append(Run(epoch, end := end + len([*log_entries])))
        return tuple(runs)

    def use_key(self, key: bytes | None) -> None:
        self.key = key

    def shared_with(self, other: SyncState) -> int:
        """How many entries another phone's log has in common with ours."""
        theirs = {run.epoch: run.end for run in other.runs if other.log_of == self.game}
        return max([0, *(min(run.end, theirs.get(run.epoch, 0)) for run in self.runs)])

    def last_keyring(self) -> tuple[int, Keyring] | None:
        for index in reversed(range(len(self.log_entries))):
            if keyring := self.log_entries[index].keyring:
                return index, keyring
        return None

    def take(self, sent: LogEntries) -> int:
        """Returns how many of our entries are now known to be the sender's."""
        ours = self.log_entries if sent.game == self.game else ()
        end = sent.start + len(sent.log_entries)
        if not (sent.log_entries and 0 <= sent.start <= len(ours)):
            raise Rejected(Reason.UNEXPECTED)
        if any(it.keyring and not it.keyring.quorums for it in sent.log_entries):
            raise Rejected(Reason.MALFORMED)
        if ours[sent.start : end] != sent.log_entries:  # what differs was never confirmed
            self.game, self.key = sent.game, None
            self.log_entries = ours[: sent.start] + sent.log_entries
        return end

    def envelopes(self, epoch: Epoch, to: Sequence[PhoneId], start: int) -> Iterator[Envelope]:
        for first in range(start, len(self.log_entries), _ENTRIES_PER_ENVELOPE):
            batch = self.log_entries[first : first + _ENTRIES_PER_ENVELOPE]
            message = LogEntries(epoch, self.game, first, batch)
            yield Envelope(to, message, room_for_entries(message))

    def write(
        self, crypto: Crypto, epoch: Epoch, content: bytes, keyring: Keyring | None = None
    ) -> None:
        assert self.key is not None
        label = self._label(len(self.log_entries), epoch, keyring)
        self.log_entries += (LogEntry(epoch, seal(crypto, self.key, label, content), keyring),)

    def read(self, crypto: Crypto, key: bytes) -> list[bytes]:
        """Each log entry's step, or nothing. The newest key opens them all."""
        steps = []
        for index, log_entry in reversed([*enumerate(self.log_entries)]):
            label = self._label(index, log_entry.epoch, log_entry.keyring)
            content = unseal(crypto, key, label, log_entry.sealed)
            steps.append(b"" if log_entry.keyring else content)
            key = content if log_entry.keyring and content else key
        return steps[::-1]

    def _label(self, index: int, epoch: Epoch, keyring: Keyring | None) -> bytes:
        """It binds an entry to what is beside it in the clear, and to all those before it."""
        before = digest(self.log_entries[index - 1].sealed) if index else self.game
        return digest(b"leaf", before, canonical([to_json(epoch), to_json(keyring)]))


def share_out(
    me: Identity, game: GameId, key: bytes, voters: Sequence[Keys]
) -> tuple[KeyShare, ...]:
    shares = me.crypto.split(key, len(voters), majority(voters)) if len(voters) > 1 else [key]
    for keys in voters:
        me.meet(keys)
    return tuple(
        KeyShare(keys.id, me.seal(keys.id, _key_share_label(game, keys.id), share), digest(share))
        for keys, share in zip(voters, shares, strict=True)
    )


def open_key_share(me: Identity, game: GameId, by: Keys, box: bytes) -> bytes:
    me.meet(by)
    return me.unseal(by.id, _key_share_label(game, me.id), box)


def join_key_shares(crypto: Crypto, shares: Sequence[bytes]) -> bytes:
    return (crypto.combine(shares) or b"") if len(shares) > 1 else shares[0]


def _key_share_label(game: GameId, phone: PhoneId) -> bytes:
    return b"shard" + game + phone.encode()
