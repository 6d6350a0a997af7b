"""The phones that this one has sat with, as the store remembers them."""

from collections.abc import Iterable

from kraken_table.table.crypto import Crypto
from kraken_table_web.storage.formats import KnownPhone
from kraken_table_web.storage.local import Storage

from ..net.contact import Contact

MAX_KNOWN = 40


def forget(storage: Storage, key: bytes) -> None:
    phones = storage.known.phones
    if (kept := [phone for phone in phones if phone.key != key]) != phones:
        storage.known.phones = kept
        storage.keep_known()


class Phonebook:
    def __init__(self, storage: Storage, crypto: Crypto) -> None:
        self._storage, self._crypto = storage, crypto
        if storage.known.keys is None:
            storage.known.keys = crypto.box_keys()
            storage.keep_known()
        self._keys = storage.known.keys
        self.own_key = self._keys.public
        self._secrets: dict[bytes, bytes | None] = {}  # by key
        self._met: set[bytes] = set()

    @property
    def phones(self) -> list[KnownPhone]:
        return self._storage.known.phones

    def meet(self, phone: KnownPhone) -> None:
        if phone.key not in self._met or phone not in self.phones:
            self._met.add(phone.key)
            others = (it for it in self.phones if it.key != phone.key)
            self._storage.known.phones = [phone, *others][:MAX_KNOWN]
            self._storage.keep_known()

    def forget(self, key: bytes) -> None:
        forget(self._storage, key)

    def contacts(self, phones: Iterable[KnownPhone]) -> list[Contact]:
        return [*filter(None, (self.contact(phone.key) for phone in phones))]

    def contact(self, key: bytes) -> Contact | None:
        if (phone := next((it for it in self.phones if it.key == key), None)) is None:
            return None
        if key not in self._secrets:
            self._secrets[key] = self._crypto.shared_key(key, self._keys.secret)
        secret = self._secrets[key]
        return Contact(secret, phone.fingerprint, phone.can_call) if secret else None
