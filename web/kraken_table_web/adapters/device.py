"""The phone itself: its offline cache, home screen, wake lock and speaker."""

import json
from collections.abc import Callable

from pyodide.ffi import create_proxy

from ..ports import Seaworthiness
from .glue import glue


class BrowserDevice:
    def seaworthiness(self) -> Seaworthiness:
        return Seaworthiness(**json.loads(glue.device.seaworthiness()))

    def on_change(self, callback: Callable[[], None]) -> None:
        glue.device.onChange(create_proxy(callback))

    def stow(self) -> None:
        glue.device.stow()

    def install(self) -> None:
        glue.device.install()

    def keep_storage(self) -> None:
        glue.device.keepStorage()

    def keep_awake(self, awake: bool) -> None:
        glue.keepAwake(awake)

    def save_file(self, name: str, text: str) -> None:
        glue.saveFile(name, text)

    def ring(self) -> None:
        glue.ring()
