"""The table's cryptography outside a browser."""

from collections.abc import Sequence

from Crypto.Protocol.SecretSharing import Shamir
from nacl import bindings, utils
from nacl.exceptions import CryptoError

from kraken_table.table.crypto import SIGNATURE_BYTES, KeyPair


class Sodium:
    """`Crypto`, from PyNaCl and PyCryptodome."""

    def random(self, size: int) -> bytes:
        return utils.random(size)

    def signing_keys(self) -> KeyPair:
        return KeyPair(*bindings.crypto_sign_keypair())

    def sign(self, message: bytes, secret: bytes) -> bytes:
        return bindings.crypto_sign(message, secret)[:SIGNATURE_BYTES]

    def verify(self, signature: bytes, message: bytes, public: bytes) -> bool:
        try:
            bindings.crypto_sign_open(signature + message, public)
        except CryptoError:
            return False
        return True

    def box_keys(self) -> KeyPair:
        return KeyPair(*bindings.crypto_box_keypair())

    def shared_key(self, public: bytes, secret: bytes) -> bytes | None:
        try:
            return bindings.crypto_box_beforenm(public, secret)
        except CryptoError:
            return None

    def box(self, message: bytes, nonce: bytes, key: bytes) -> bytes:
        return bindings.crypto_box_easy_afternm(message, nonce, key)

    def unbox(self, boxed: bytes, nonce: bytes, key: bytes) -> bytes | None:
        try:
            return bindings.crypto_box_open_easy_afternm(boxed, nonce, key)
        except CryptoError:
            return None

    def split(self, secret: bytes, shares: int, threshold: int) -> list[bytes]:
        return [bytes([index]) + share for index, share in Shamir.split(threshold, shares, secret)]

    def combine(self, shares: Sequence[bytes]) -> bytes | None:
        try:
            return Shamir.combine([(share[0], share[1:]) for share in shares])
        except (IndexError, ValueError):
            return None
