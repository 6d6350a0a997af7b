"""A phone's copy of the sealed journal. Only the dealer's has the key."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from kraken_table.core.codec import to_json

from ...crypto import KEY_BYTES, NONCE_BYTES, TAG_BYTES, Crypto
from ...events import Reason, Rejected
from ...wire.identity import Identity, Keys
from ..letters import Letter, room_for
from ..lobby import majority
from ..messages import Term
from ..signing import canonical, digest
from .messages import Keyring, Leaf, Leaves, Run, Shard

_LEAVES_PER_LETTER = 64


@dataclass(slots=True)
class Vault:
    game: bytes = b""
    leaves: tuple[Leaf, ...] = ()
    key: bytes | None = field(default=None, repr=False)

    @property
    def runs(self) -> tuple[Run, ...]:
        runs, end = [], 0
        for term, leaves in groupby(self.leaves, lambda leaf: leaf.term):
            runs.append(Run(term, end := end + len([*leaves])))
        return tuple(runs)

    def shared_with(self, runs: Sequence[Run]) -> int:
        """How many leaves another copy of this game's journal has in common with ours."""
        theirs = {run.term: run.end for run in runs}
        return max([0, *(min(run.end, theirs.get(run.term, 0)) for run in self.runs)])

    def last_keyring(self) -> tuple[int, Keyring] | None:
        for index in reversed(range(len(self.leaves))):
            if keyring := self.leaves[index].keyring:
                return index, keyring
        return None

    def take(self, sent: Leaves) -> int:
        """Returns how many of our leaves are now known to be the sender's."""
        ours = self.leaves if sent.game == self.game else ()
        end = sent.start + len(sent.leaves)
        if not (sent.leaves and 0 <= sent.start <= len(ours)):
            raise Rejected(Reason.UNEXPECTED)
        if any(it.keyring and not it.keyring.quorums for it in sent.leaves):
            raise Rejected(Reason.MALFORMED)
        if ours[sent.start : end] != sent.leaves:  # what differs was never confirmed
            self.game, self.leaves, self.key = sent.game, ours[: sent.start] + sent.leaves, None
        return end

    def letters(self, term: Term, to: Sequence[str], start: int) -> Iterator[Letter]:
        for first in range(start, len(self.leaves), _LEAVES_PER_LETTER):
            leaves = Leaves(term, self.game, first, self.leaves[first : first + _LEAVES_PER_LETTER])
            yield Letter(to, leaves, room_for(leaves))

    def write(
        self, crypto: Crypto, term: Term, content: bytes, keyring: Keyring | None = None
    ) -> None:
        assert self.key is not None
        nonce, label = crypto.random(NONCE_BYTES), self._label(len(self.leaves), term, keyring)
        self.leaves += (Leaf(term, nonce + crypto.box(label + content, nonce, self.key), keyring),)

    def read(self, crypto: Crypto, key: bytes) -> list[bytes]:
        """Each leaf's step, or nothing. The newest key opens them all."""
        steps = []
        for index, leaf in reversed([*enumerate(self.leaves)]):
            if len(key) != KEY_BYTES or len(leaf.sealed) < NONCE_BYTES + TAG_BYTES:
                raise Rejected(Reason.MALFORMED)
            text = crypto.unbox(leaf.sealed[NONCE_BYTES:], leaf.sealed[:NONCE_BYTES], key)
            label = self._label(index, leaf.term, leaf.keyring)
            if text is None or not text.startswith(label):
                raise Rejected(Reason.FORGED)
            content = text[len(label) :]
            steps.append(b"" if leaf.keyring else content)
            key = content if leaf.keyring and content else key
        return steps[::-1]

    def _label(self, index: int, term: Term, keyring: Keyring | None) -> bytes:
        """It binds a leaf to what is beside it in the clear, and to all the leaves before it."""
        before = digest(self.leaves[index - 1].sealed) if index else self.game
        return digest(b"leaf", before, canonical([to_json(term), to_json(keyring)]))


def share_out(me: Identity, game: bytes, key: bytes, voters: Sequence[Keys]) -> tuple[Shard, ...]:
    shares = me.crypto.split(key, len(voters), majority(voters)) if len(voters) > 1 else [key]
    for keys in voters:
        me.meet(keys)
    return tuple(
        Shard(keys.id, me.seal(keys.id, _shard_label(game, keys.id), share), digest(share))
        for keys, share in zip(voters, shares, strict=True)
    )


def open_shard(me: Identity, game: bytes, by: Keys, box: bytes) -> bytes:
    me.meet(by)
    return me.unseal(by.id, _shard_label(game, me.id), box)


def join_shards(crypto: Crypto, shares: Sequence[bytes]) -> bytes:
    return (crypto.combine(shares) or b"") if len(shares) > 1 else shares[0]


def _shard_label(game: bytes, phone: str) -> bytes:
    return b"shard" + game + phone.encode()
