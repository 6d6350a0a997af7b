"""A phone is its keys."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b

from kraken_table.core.ids import PhoneId

from ..crypto import KEY_BYTES, NONCE_BYTES, SIGNATURE_BYTES, TAG_BYTES, Crypto, KeyPair
from ..events import Reason, Rejected

ID_BYTES = 16


@dataclass(frozen=True)
class Keys:
    """A phone's public keys. Its id is their hash, so nobody else can answer to it."""

    signing: bytes
    box: bytes

    def __post_init__(self) -> None:
        if not len(self.signing) == len(self.box) == KEY_BYTES:
            raise ValueError(f"a key has {KEY_BYTES} bytes")

    @cached_property
    def id(self) -> PhoneId:
        return PhoneId(blake2b(self.signing + self.box, digest_size=ID_BYTES).hexdigest())

    def signed(self, crypto: Crypto, text: bytes, signature: bytes) -> bool:
        return len(signature) == SIGNATURE_BYTES and crypto.verify(signature, text, self.signing)


class Identity:
    """This phone's secret keys, and all that is done with them."""

    def __init__(self, crypto: Crypto, pairs: tuple[KeyPair, KeyPair] | None = None) -> None:
        self.crypto = crypto
        self.pairs = pairs or (crypto.signing_keys(), crypto.box_keys())
        self._signing, self._box = self.pairs
        self._shared: dict[PhoneId, bytes] = {}
        self.keys = Keys(self._signing.public, self._box.public)
        self.id = self.keys.id

    def sign(self, text: bytes) -> bytes:
        return self.crypto.sign(text, self._signing.secret)

    def meet(self, other: Keys) -> None:
        """Needed before anything is sealed to that phone, or opened from it."""
        if other.id not in self._shared:
            key = self.crypto.shared_key(other.box, self._box.secret)
            if key is None:
                raise Rejected(Reason.MALFORMED)
            self._shared[other.id] = key

    def secret_with(self, other: Keys) -> bytes:
        """For use outside the table. It gives nothing of the key that seals messages away."""
        self.meet(other)
        return blake2b(
            key=self._shared[other.id], digest_size=KEY_BYTES, person=b"outside"
        ).digest()

    def seal(self, to: PhoneId, label: bytes, text: bytes) -> bytes:
        return seal(self.crypto, self._shared[to], label, text)

    def unseal(self, sender: PhoneId, label: bytes, sealed: bytes) -> bytes:
        return unseal(self.crypto, self._shared[sender], label, sealed)


def seal(crypto: Crypto, key: bytes, label: bytes, text: bytes) -> bytes:
    """The label is sealed in too, so that the box cannot be passed off under another."""
    nonce = crypto.random(NONCE_BYTES)
    return nonce + crypto.box(label + text, nonce, key)


def unseal(crypto: Crypto, key: bytes, label: bytes, sealed: bytes) -> bytes:
    if len(key) != KEY_BYTES or len(sealed) < NONCE_BYTES + TAG_BYTES:
        raise Rejected(Reason.MALFORMED)
    text = crypto.unbox(sealed[NONCE_BYTES:], sealed[:NONCE_BYTES], key)
    if text is None or not text.startswith(label):
        raise Rejected(Reason.FORGED)
    return text[len(label) :]
