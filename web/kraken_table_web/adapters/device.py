"""The phone itself: its offline cache, home screen, wake lock and speaker."""

import json
from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_once_callable, create_proxy

from ..ports import Seaworthiness
from .checkup import BrowserSurveyor
from .glue import glue
from .store import BrowserStore
from .voice import BrowserVoice


class BrowserDevice:
    def __init__(self) -> None:
        self.voice = BrowserVoice(glue.voice)
        self.surveyor = BrowserSurveyor(glue.checkup, BrowserStore())

    def seaworthiness(self) -> Seaworthiness:
        return Seaworthiness(**json.loads(glue.device.seaworthiness()))

    def on_change(self, callback: Callable[[], None]) -> None:
        glue.device.onChange(create_proxy(callback))

    def stow(self) -> None:
        glue.device.stow()

    def take_update(self) -> None:
        glue.device.takeUpdate()

    def install(self) -> None:
        glue.device.install()

    def keep_storage(self) -> None:
        glue.device.keepStorage()

    def keep_awake(self, awake: bool) -> None:
        glue.keepAwake(awake)

    def save_file(self, name: str, text: str) -> None:
        glue.saveFile(name, text)

    def pick_file(self, most_bytes: int, picked: Callable[[bytes | None], None]) -> None:
        def read(buffer: Any) -> None:
            picked(None if buffer is None else buffer.to_bytes())

        glue.pickFile(most_bytes, create_once_callable(read))

    async def claim_tab(self) -> bool:
        return await glue.tabs.claim()

    def queue_tab(self, granted: Callable[[], None]) -> None:
        glue.tabs.queue(create_proxy(granted))

    def take_over(self) -> None:
        glue.tabs.takeOver()

    def languages(self) -> list[str]:
        return glue.languages().split(",")

    def set_language(self, code: str) -> None:
        glue.setLanguage(code)

    def ring(self) -> None:
        glue.ring()
