"""The phone itself: its offline cache, home screen, wake lock and speaker."""

import json
import zlib
from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_once_callable, create_proxy

from kraken_table_web.ports.device import OfflineStatus

from .checkup import BrowserDeviceProbe
from .glue import glue
from .printer import BrowserPrinter
from .store import BrowserStore
from .voice import BrowserVoice


class BrowserDevice:
    def __init__(self) -> None:
        self.voice = BrowserVoice(glue.voice)
        self.sounds = glue.sounds
        self.device_probe = BrowserDeviceProbe(glue.checkup)
        self.printer = BrowserPrinter(glue.poster)
        self.sharing = glue.sharing
        self.store = BrowserStore()

    def offline_status(self) -> OfflineStatus:
        return OfflineStatus(**json.loads(glue.device.offline_status()))

    def on_change(self, callback: Callable[[], None]) -> None:
        listener = create_proxy(callback)
        glue.device.onChange(listener)
        glue.wakeLock.onChange(listener)

    def stow(self) -> None:
        glue.device.stow()

    def take_update(self) -> None:
        glue.device.takeUpdate()

    def install(self) -> None:
        glue.device.install()

    def keep_storage(self) -> None:
        glue.device.keepStorage()

    def keep_awake(self, awake: bool) -> None:
        glue.wakeLock.keepAwake(awake)

    def screen_may_lock(self) -> bool:
        return glue.wakeLock.screenMayLock()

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

    def shortcut(self) -> str:
        return glue.shortcut.read()

    def room_link(self) -> str:
        return glue.roomLink.read()

    def keep_room_link(self, link: str) -> None:
        glue.roomLink.keep(link)

    def languages(self) -> list[str]:
        return glue.languages().split(",")

    def translations(self) -> list[str]:
        return glue.catalogues.codes().split()

    async def fetch_catalogue(self, code: str) -> bytes | None:
        packed = await glue.catalogues.take(code)
        return None if packed is None else zlib.decompress(packed.to_bytes())

    def set_language(self, code: str, tag: str) -> None:
        glue.setLanguage(tag)
        glue.device.keepLanguage(code)

    def write_days(self, first: int, last: int) -> str:
        return glue.writeDays(first, last)

    def write_moment(self, when: int) -> str:
        return glue.writeMoment(when)

    def ring(self) -> None:
        glue.ring()
