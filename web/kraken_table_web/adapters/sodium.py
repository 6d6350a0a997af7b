"""The table's cryptography, from libsodium.js and shamir-secret-sharing."""

import secrets
from collections.abc import Sequence
from typing import Any

from pyodide.ffi import JsException, to_js

from kraken_table.table.crypto import KeyPair

from .linking_glue import ShamirGlue


def _pair(keys: Any) -> KeyPair:
    return KeyPair(keys.publicKey.to_bytes(), keys.privateKey.to_bytes())


class BrowserCrypto:
    def __init__(self, sodium: Any, shamir: ShamirGlue) -> None:
        self._sodium = sodium
        self._shamir = shamir

    def random(self, size: int) -> bytes:
        return secrets.token_bytes(size)  # libsodium.js would ask the browser once for each byte

    def signing_keys(self) -> KeyPair:
        return _pair(self._sodium.crypto_sign_keypair())

    def sign(self, message: bytes, secret: bytes) -> bytes:
        return self._call("crypto_sign_detached", message, secret)

    def verify(self, signature: bytes, message: bytes, public: bytes) -> bool:
        arguments = map(to_js, (signature, message, public))
        return bool(self._sodium.crypto_sign_verify_detached(*arguments))

    def box_keys(self) -> KeyPair:
        return _pair(self._sodium.crypto_box_keypair())

    def shared_key(self, public: bytes, secret: bytes) -> bytes | None:
        try:
            return self._call("crypto_box_beforenm", public, secret)
        except JsException:
            return None

    def box(self, message: bytes, nonce: bytes, key: bytes) -> bytes:
        return self._call("crypto_box_easy_afternm", message, nonce, key)

    def unbox(self, boxed: bytes, nonce: bytes, key: bytes) -> bytes | None:
        try:
            return self._call("crypto_box_open_easy_afternm", boxed, nonce, key)
        except JsException:
            return None

    def split(self, secret: bytes, shares: int, threshold: int) -> list[bytes]:
        return [share.to_bytes() for share in self._shamir.split(to_js(secret), shares, threshold)]

    def combine(self, shares: Sequence[bytes]) -> bytes | None:
        try:
            return bytes(self._shamir.combine(to_js([*shares])).to_bytes())
        except JsException:
            return None

    def _call(self, name: str, *arguments: bytes) -> bytes:
        return bytes(getattr(self._sodium, name)(*map(to_js, arguments)).to_bytes())
