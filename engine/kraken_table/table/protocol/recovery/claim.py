"""A phone that the table has agreed on finds the newest journal, and has the voters open it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ...crypto import Crypto
from ...events import Reason, Rejected
from ..letters import Letter
from ..lobby import carries, majority
from ..messages import Roster, Term
from ..signing import digest
from .messages import Fetch, Hail, Leaves, Unseal
from .vault import Vault, join_shards


@dataclass(slots=True)
class _Promise:
    hail: Hail
    copy: Vault | None = None  # of its journal, as far as it has come
    asked: set[bytes] = field(default_factory=set)  # the shards that we have asked it to open


class Claim:
    def __init__(self, crypto: Crypto, term: Term, ours: Vault) -> None:
        self._crypto, self._term, self._ours = crypto, term, ours
        self._promises: dict[str, _Promise] = {}
        self._shares: dict[str, bytes] = {}  # by phone, the last that it opened
        self.won: Vault | None = None  # with its key; or empty, if no game had begun

    def hailed(self, phone: str, hail: Hail) -> None:
        if hail.term == self._term:
            self._promises[phone] = _Promise(hail)

    def on_leaves(self, phone: str, leaves: Leaves) -> None:
        copy = self._promises[phone].copy if phone in self._promises else None
        if copy is None or (leaves.term, leaves.game) != (self._term, copy.game):
            raise Rejected(Reason.UNEXPECTED)
        copy.take(leaves)

    def on_share(self, phone: str, share: bytes) -> None:
        self._shares[phone] = share

    def press(self, roster: Roster, in_reach: Callable[[str], bool]) -> Iterator[Letter]:
        """Ask for whatever is still missing."""
        promises = {phone: it for phone, it in self._promises.items() if in_reach(phone)}
        heads = {
            phone: (it.hail.runs[-1].term, it.hail.runs[-1].end)
            for phone, it in promises.items()
            if it.hail.runs and roster.game and it.hail.journal == roster.game
        }
        if not (heads and roster.game):
            if carries(roster.voters, promises):  # so nothing can have been confirmed
                self.won = Vault()
            return
        newest = max(heads, key=heads.__getitem__)
        best, length = promises[newest], heads[newest][1]
        if best.copy is None:
            shared = self._ours.shared_with(best.hail.runs) if self._ours.game == roster.game else 0
            best.copy = Vault(roster.game, self._ours.leaves[:shared])
            if shared < length:
                yield Letter((newest,), Fetch(self._term, shared))
        if len(best.copy.leaves) >= length:
            try:
                yield from self._open(best.copy, promises)
            except Rejected:
                del self._promises[newest]  # no dealer wrote that

    def _open(self, vault: Vault, promises: dict[str, _Promise]) -> Iterator[Letter]:
        if (last := vault.last_keyring()) is None:
            raise Rejected(Reason.MALFORMED)
        keyring, shares = last[1], []
        if not all(carries(voters, promises) for voters in keyring.quorums):
            return
        for shard in keyring.shards:
            share, promise = self._shares.get(shard.phone), promises.get(shard.phone)
            if share and digest(share) == shard.digest:
                shares.append(share)
            elif promise and shard.digest not in promise.asked:
                promise.asked.add(shard.digest)
                yield Letter((shard.phone,), Unseal(self._term, vault.game, keyring.by, shard.box))
        if len(shares) >= (needed := majority(keyring.shards)):
            key = join_shards(self._crypto, shares[:needed])
            vault.read(self._crypto, key)
            self.won = Vault(vault.game, vault.leaves, key)
