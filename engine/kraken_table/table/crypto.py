"""The cryptography that the table needs. Each method is one call into a library.

The browser supplies libsodium.js and shamir-secret-sharing, and everything else PyNaCl and
PyCryptodome. Hashes come from hashlib.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

KEY_BYTES = 32  # a public key of either kind, and a shared key
NONCE_BYTES = 24
SIGNATURE_BYTES = 64
TAG_BYTES = 16  # what a box adds to its message


@dataclass(frozen=True, slots=True)
class KeyPair:
    public: bytes
    secret: bytes = field(repr=False)


class Crypto(Protocol):
    """Callers pass keys, nonces and signatures of the right length. All values are `bytes`."""

    def random(self, size: int) -> bytes:
        """From the system's secure generator."""

    def signing_keys(self) -> KeyPair:
        """crypto_sign_keypair"""

    def sign(self, message: bytes, secret: bytes) -> bytes:
        """crypto_sign_detached"""

    def verify(self, signature: bytes, message: bytes, public: bytes) -> bool:
        """crypto_sign_verify_detached"""

    def box_keys(self) -> KeyPair:
        """crypto_box_keypair"""

    def shared_key(self, public: bytes, secret: bytes) -> bytes | None:
        """crypto_box_beforenm, or None where libsodium refuses the public key."""

    def box(self, message: bytes, nonce: bytes, key: bytes) -> bytes:
        """crypto_box_easy_afternm"""

    def unbox(self, boxed: bytes, nonce: bytes, key: bytes) -> bytes | None:
        """crypto_box_open_easy_afternm, or None where the box is forged, damaged or too short."""

    def split(self, secret: bytes, shares: int, threshold: int) -> list[bytes]:
        """Shamir's shares of a key, where 2 <= threshold <= shares."""

    def combine(self, shares: Sequence[bytes]) -> bytes | None:
        """None if they are malformed. Too few, or wrong ones, give a wrong key."""
