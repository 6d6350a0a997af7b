"""Codes in and out: the camera, pictures and the clipboard."""

import asyncio
from collections.abc import Callable

from pyodide.ffi import create_once_callable, create_proxy

from kraken_table_web.linking.net.setbacks import Setback, SetbackKind

from .linking_glue import CameraGlue, CodeCarrierGlue

_REFUSALS = {"NotAllowedError", "SecurityError"}


class BrowserCamera:
    _seen: Callable[[str], None]
    _troubles: dict[str, Callable[[], None]]

    def __init__(self, camera: CameraGlue) -> None:
        self._camera = camera
        self._hear = create_proxy(self._heard)

    async def open(self, *, front: bool) -> None:
        if error := await asyncio.shield(self._camera.open(front)):  # a promise cannot be cancelled
            refused = error in _REFUSALS
            raise Setback(SetbackKind.CAMERA_REFUSED if refused else SetbackKind.NO_CAMERA)

    def watch(
        self, seen: Callable[[str], None], lost: Callable[[], None], blank: Callable[[], None]
    ) -> None:
        self._seen, self._troubles = seen, {"lost": lost, "blank": blank}
        self._camera.watch(self._hear)

    def close(self) -> None:
        self._camera.close()

    def _heard(self, event: str, text: str = "") -> None:
        if event == "code":
            self._seen(text)
        else:
            self._troubles[event]()


class BrowserCodeCarrier:
    def __init__(self, carrier: CodeCarrierGlue) -> None:
        self._carrier = carrier

    def draw(self, text: str) -> str:
        return self._carrier.draw(text)

    def pick_picture(self, read: Callable[[str | None], object]) -> None:
        self._carrier.pickPicture(create_once_callable(read))

    async def copy(self, text: str) -> bool:
        return await self._carrier.copy(text)

    def share(self, link: str) -> bool:
        return self._carrier.share(link)
