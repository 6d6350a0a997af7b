"""What a phone keeps. The first page holds all of it, and each later one only what has changed."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, TypeVar

from kraken_table.core.codec import Plain, canonical, dump, from_json, json_name, read_json
from kraken_table.core.errors import BadRecord
from kraken_table.core.formats import Format, only_additions
from kraken_table.core.ids import GameId, PhoneId

from ..crypto import SIGNATURE_BYTES, KeyPair
from ..events import Forget, Store
from ..messages.patches import diff, patched_json
from ..messages.signing import Message, Signed, digest
from .sealed_log import SealedLog

M = TypeVar("M", bound=Message)

_LONGEST_PAGE = 20_000_000
MAX_PAGES = 500  # then a whole page replaces them


@dataclass(frozen=True, slots=True)
class KeptGame:
    """Messages are kept compressed, with their signatures."""

    charter: bytes
    secret: bytes
    pledges: bytes | None
    told: tuple[bytes, ...]
    pending: tuple[bytes, ...]
    counters: tuple[int, ...]
    transcript: Annotated[bytes | None, json_name("books")]
    heir: bytes | None
    verdicts: Mapping[PhoneId, bytes]
    evidence: bytes | None


@dataclass(frozen=True, slots=True)
class KeptTable:
    name: PhoneId | None = None  # that of the phone that opened it
    settled: bytes | None = None
    promised: bytes | None = None
    admitted: bool = False
    dealt: tuple[GameId, ...] = ()
    game: KeptGame | None = None
    last_game: KeptGame | None = None
    sealed_log: Annotated[SealedLog, json_name("vault")] = field(default_factory=SealedLog)
    farewells: tuple[bytes, ...] = ()
    shut_out: tuple[PhoneId, ...] = ()
    refused: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Kept:
    signing: KeyPair
    box: KeyPair
    boot: int
    table: KeptTable

    @property
    def era(self) -> object:
        """When this changes, older pages hold secrets that the phone should no longer have."""
        return self.table.dealt, self.table.sealed_log.game, self.table.sealed_log.key is None


def only_told(old: Kept | None, new: Kept | None) -> bool:
    """Whether the phone has been told more of its game, and has promised nothing new."""
    if not (old and new and (was := old.table.game) and (now := new.table.game)):
        return False
    if len(now.told) <= len(was.told):
        return False
    untold = replace(now, told=was.told, pending=was.pending)  # a new intent moves a counter
    return replace(new, table=replace(new.table, game=untold)) == old


@dataclass(frozen=True, slots=True)
class _Page:
    format: str
    version: int
    patch: Plain[Any]
    check: bytes  # the digest of the patch, after that of the page before unless it is whole


# An upgrade is given the plain data of a Kept, with its pages so far patched in.
_FORMAT = Format("kraken-table/member", {1: only_additions})


class Pages:
    def __init__(self) -> None:
        self.kept: Kept | None = None
        self._keys: list[str] = []
        self._stale = 0  # how many of those come before the last whole page
        self._check = b""
        self._outdated = False  # then its pages may lack fields that a patch would build on

    def read(self, texts: Mapping[str, str]) -> Kept:
        if not all(key.isascii() and key.isdigit() and len(key) < 12 for key in texts):
            raise BadRecord("the stored table has a page with no number")
        self._keys = sorted(texts, key=int)
        pages: list[_Page] = []
        for key in reversed(self._keys):  # any before the last whole one were being deleted
            _FORMAT.version_of(data := read_json(texts[key], _LONGEST_PAGE))
            pages.append(from_json(data, _Page))
            if isinstance(pages[-1].patch, list):
                break
        self._stale = len(self._keys) - len(pages)
        kept, version = None, _FORMAT.version
        for page in reversed(pages):
            self._check = digest(self._check, canonical(page.patch))
            if page.check != self._check:
                raise BadRecord("a page of the stored table is damaged or missing")
            _FORMAT.upgrade(kept, version, page.version)
            kept, version = patched_json(kept, page.patch), page.version
        if kept is None:
            raise BadRecord("this phone has left that table")
        _FORMAT.upgrade(kept, version, _FORMAT.version)
        self.kept, self._outdated = from_json(kept, Kept), version < _FORMAT.version
        return self.kept

    def write(self, kept: Kept | None) -> list[Store | Forget]:
        """With None, the phone has left, and nothing of it must come back."""
        old, self.kept = self.kept, kept
        if old == kept:
            return []
        whole = not (old and kept and old.era == kept.era and len(self._keys) < MAX_PAGES)
        whole, self._outdated = whole or self._outdated, False
        patch = diff(... if whole else old, kept)
        self._check = digest(b"" if whole else self._check, canonical(patch))
        key = f"{int(self._keys[-1]) + 1 if self._keys else 0:06}"
        store = Store(key, dump(_Page(_FORMAT.name, _FORMAT.version, patch, self._check)))
        self._keys.append(key)
        stale = self._keys[: -1 if kept else None] if whole else self._keys[: self._stale]
        self._keys, self._stale = self._keys[len(stale) :], 0
        return [store, Forget(tuple(stale))] if stale else [store]


def unzip(data: bytes, kind: type[M]) -> M:
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(data, _LONGEST_PAGE)
        message = from_json(read_json(text.decode(), _LONGEST_PAGE), Message)
    except (zlib.error, UnicodeError) as error:
        raise BadRecord("a stored message is damaged") from error
    if not isinstance(message, kind):
        raise BadRecord(f"a stored {message.type} is out of place")
    return message


def unzip_signed(data: bytes, kind: type[M]) -> Signed[M]:
    return Signed(unzip(data[SIGNATURE_BYTES:], kind), data[:SIGNATURE_BYTES])
