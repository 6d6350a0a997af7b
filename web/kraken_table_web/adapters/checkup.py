"""What “Check this phone” asks of the browser."""

import json
from collections.abc import Awaitable
from typing import Protocol

from kraken_table_web.ports.probe import Particulars, Sighted, WakeLock


class CheckupGlue(Protocol):
    def particulars(self) -> Awaitable[str]:
        """The fields of Particulars, as a JSON object."""

    def tryWakeLock(self) -> Awaitable[WakeLock]: ...

    def openCamera(self) -> Awaitable[Sighted]: ...

    def closeCamera(self) -> None: ...

    def copy(self, text: str, /) -> Awaitable[bool]: ...


class BrowserDeviceProbe:
    def __init__(self, checkup: CheckupGlue) -> None:
        self._checkup = checkup

    async def particulars(self) -> Particulars:
        return Particulars(**json.loads(await self._checkup.particulars()))

    async def try_wake_lock(self) -> WakeLock:
        return await self._checkup.tryWakeLock()

    async def open_camera(self) -> Sighted:
        return await self._checkup.openCamera()

    def close_camera(self) -> None:
        self._checkup.closeCamera()

    async def copy(self, text: str) -> bool:
        return await self._checkup.copy(text)
