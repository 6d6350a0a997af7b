"""The store, in IndexedDB."""

import json
from collections.abc import Awaitable
from typing import TypeVar

from pyodide.ffi import JsException

from ..ports import StoreError
from .glue import glue, utf8

T = TypeVar("T")


class BrowserStore:
    async def read_all(self) -> dict[str, str]:
        return dict(json.loads(await _settled(glue.store.readAll())))

    async def write(self, key: str, text: str) -> None:
        await _settled(glue.store.write(key, utf8(text)))

    async def delete(self, key: str) -> None:
        await _settled(glue.store.remove(key))


async def _settled(request: Awaitable[T]) -> T:
    try:
        return await request
    except JsException as error:
        raise StoreError(full=error.name == "QuotaExceededError") from error
