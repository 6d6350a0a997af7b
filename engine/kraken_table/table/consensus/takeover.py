"""A phone that the table has agreed on finds the newest log, and has the voters open it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from kraken_table.core.ids import PhoneId

from ..crypto import Crypto
from ..events import Reason, Rejected
from ..messages.encoding import Envelope
from ..messages.lobby import carries, majority
from ..messages.recovery import Fetch, LogEntries, SyncState, Unseal
from ..messages.signing import digest
from ..messages.types import Epoch, Roster
from ..storage.sealed_log import SealedLog, join_key_shares


@dataclass(slots=True)
class _Promise:
    sync_state: SyncState
    copy: SealedLog | None = None  # of its log, as far as it has come
    asked: set[bytes] = field(default_factory=set)  # the key shares that we have asked it to open


class Takeover:
    def __init__(self, crypto: Crypto, epoch: Epoch, ours: SealedLog) -> None:
        self._crypto, self._epoch, self._ours = crypto, epoch, ours
        self._promises: dict[PhoneId, _Promise] = {}
        self._shares: dict[PhoneId, bytes] = {}  # the last that it opened
        self.won: SealedLog | None = None  # with its key; or empty, if no game had begun

    def on_sync_state(self, phone: PhoneId, sync_state: SyncState) -> None:
        if sync_state.epoch == self._epoch:
            self._promises[phone] = _Promise(sync_state)

    def on_log_entries(self, phone: PhoneId, log_entries: LogEntries) -> None:
        copy = self._promises[phone].copy if phone in self._promises else None
        if copy is None or (log_entries.epoch, log_entries.game) != (self._epoch, copy.game):
            raise Rejected(Reason.UNEXPECTED)
        copy.take(log_entries)

    def on_share(self, phone: PhoneId, share: bytes) -> None:
        self._shares[phone] = share

    def requests(self, roster: Roster, in_reach: Callable[[PhoneId], bool]) -> Iterator[Envelope]:
        """Ask for whatever is still missing."""
        promises = {phone: it for phone, it in self._promises.items() if in_reach(phone)}
        heads = {
            phone: (it.sync_state.runs[-1].epoch, it.sync_state.runs[-1].end)
            for phone, it in promises.items()
            if it.sync_state.runs and roster.game and it.sync_state.log_of == roster.game
        }
        if not (heads and roster.game):
            if carries(roster.voters, promises):  # so nothing can have been confirmed
                self.won = SealedLog()
            return
        newest = max(heads, key=heads.__getitem__)
        best, length = promises[newest], heads[newest][1]
        if best.copy is None:
            shared = self._ours.shared_with(best.sync_state)
            best.copy = SealedLog(roster.game, self._ours.log_entries[:shared])
            if shared < length:
                yield Envelope((newest,), Fetch(self._epoch, shared))
        if len(best.copy.log_entries) >= length:
            try:
                yield from self._open(best.copy, promises)
            except Rejected:
                del self._promises[newest]  # no dealer wrote that

    def _open(self, sealed_log: SealedLog, promises: dict[PhoneId, _Promise]) -> Iterator[Envelope]:
        if (last := sealed_log.last_keyring()) is None:
            raise Rejected(Reason.MALFORMED)
        keyring, shares = last[1], []
        if not all(carries(voters, promises) for voters in keyring.quorums):
            return
        for key_share in keyring.key_shares:
            share, promise = self._shares.get(key_share.phone), promises.get(key_share.phone)
            if share and digest(share) == key_share.digest:
                shares.append(share)
            elif promise and key_share.digest not in promise.asked:
                promise.asked.add(key_share.digest)
                yield Envelope(
                    (key_share.phone,),
                    Unseal(self._epoch, sealed_log.game, keyring.by, key_share.box),
                )
        if len(shares) >= (needed := majority(keyring.key_shares)):
            key = join_key_shares(self._crypto, shares[:needed])
            sealed_log.read(self._crypto, key)
            self.won = SealedLog(sealed_log.game, sealed_log.log_entries, key)
