"""The store, in IndexedDB."""

import asyncio
import json
from collections.abc import Awaitable
from typing import TypeVar

from pyodide.ffi import JsException

from ..ports import StoreError
from .glue import glue

T = TypeVar("T")

# Some browsers neither answer nor refuse.
PATIENCE_SECONDS = 3


class BrowserStore:
    async def read_all(self) -> dict[str, str]:
        return dict(json.loads(await _settled(glue.store.readAll())))

    async def write(self, key: str, text: str) -> None:
        await _settled(glue.store.write(key, text))

    async def delete(self, key: str) -> None:
        await _settled(glue.store.remove(key))


async def _settled(request: Awaitable[T]) -> T:
    try:
        # Shielded because a promise cannot be cancelled, and may yet settle.
        return await asyncio.wait_for(asyncio.shield(request), PATIENCE_SECONDS)
    except TimeoutError as error:
        raise StoreError(full=False) from error
    except JsException as error:
        raise StoreError(full=error.name == "QuotaExceededError") from error
