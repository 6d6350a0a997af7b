"""The store, in IndexedDB."""

import json
from collections.abc import Awaitable, Sequence
from typing import TypeVar

from pyodide.ffi import JsException

from kraken_table_web.ports.device import StoreError

from .glue import glue, utf8

T = TypeVar("T")


class BrowserStore:
    async def keys(self) -> list[str]:
        return list(json.loads(await _settled(glue.store.keys())))

    async def read(self, keys: Sequence[str]) -> dict[str, str]:
        texts = json.loads(await _settled(glue.store.read(json.dumps(keys))))
        return {key: text for key, text in zip(keys, texts, strict=True) if text is not None}

    async def write(self, key: str, text: str) -> None:
        await _settled(glue.store.write(key, utf8(text)))

    async def delete(self, key: str) -> None:
        await _settled(glue.store.remove(key))


async def _settled(request: Awaitable[T]) -> T:
    try:
        return await request
    except JsException as error:
        raise StoreError(full=error.name == "QuotaExceededError") from error
