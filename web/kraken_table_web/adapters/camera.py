"""Codes in and out: the camera, pictures and the clipboard."""

import asyncio
from collections.abc import Callable

from pyodide.ffi import create_once_callable, create_proxy

from ..linking.setbacks import Cause, Setback
from .linking_glue import CameraGlue, CourierGlue

_REFUSALS = {"NotAllowedError", "SecurityError"}


class BrowserCamera:
    _seen: Callable[[str], None]
    _lost: Callable[[], None]

    def __init__(self, camera: CameraGlue) -> None:
        self._camera = camera
        self._hear = create_proxy(self._heard)

    async def open(self) -> None:
        if error := await asyncio.shield(self._camera.open()):  # a promise cannot be cancelled
            raise Setback(Cause.CAMERA_REFUSED if error in _REFUSALS else Cause.NO_CAMERA)

    def watch(self, seen: Callable[[str], None], lost: Callable[[], None]) -> None:
        self._seen, self._lost = seen, lost
        self._camera.watch(self._hear)

    def close(self) -> None:
        self._camera.close()

    def _heard(self, text: str | None = None) -> None:
        if text is None:
            self._lost()
        else:
            self._seen(text)


class BrowserCourier:
    def __init__(self, courier: CourierGlue) -> None:
        self._courier = courier

    def draw(self, text: str) -> str:
        return self._courier.draw(text)

    def pick_picture(self, read: Callable[[str | None], None]) -> None:
        self._courier.pickPicture(create_once_callable(read))

    async def copy(self, text: str) -> bool:
        return await self._courier.copy(text)
