"""The Device port, for a phone that notes what it is asked and answers as a test sets it."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from kraken_table_web.ports.device import OfflineStatus, Store
from kraken_table_web.text.catalogues import LANGUAGES, compiled
from tests.web.ports.fake_printer import FakePrinter
from tests.web.ports.fake_probe import FakeDeviceProbe
from tests.web.ports.fake_sharing import FakeSharing
from tests.web.ports.fake_sounds import FakeSounds
from tests.web.ports.fake_voice import FakeVoice


class FakeDevice:
    out_of_reach: Sequence[str] = ()  # languages that are not stored, with no network

    def __init__(
        self,
        store: Store,
        clock: Callable[[], float] = lambda: 0,
        languages: Sequence[str] = ("en-GB",),
        *,
        first_tab: bool = True,
    ) -> None:
        self.store = store
        self.voice = FakeVoice(clock=clock)
        self.sounds = FakeSounds(clock)
        self.device_probe = FakeDeviceProbe()
        self.printer = FakePrinter()
        self.sharing = FakeSharing()
        self.awake = self.storage_kept = False
        self.has_wake_lock = True
        self.opened_by = ""
        self.language: str | None = None
        self.fetched: list[str] = []
        self.rings = self.cache_checks = self.install_prompts = self.updates_taken = 0
        self.saved_files: list[tuple[str, str]] = []
        self._languages = languages
        self._first_tab = first_tab
        self._status = OfflineStatus(
            "ready", 9, 9, persistent=True, installed=False, can_prompt=False, system="other"
        )
        self._changed: Callable[[], None] = lambda: None
        self._granted: Callable[[], None] | None = None
        self._picker: tuple[int, Callable[[bytes | None], None]] | None = None
        self.wants_the_tab = False
        self.link = ""

    # What the browser, or its user, does

    def change_status(self, **changes: Any) -> None:
        self._status = replace(self._status, **changes)
        self._changed()

    def choose_file(self, data: bytes | None) -> None:
        assert self._picker, "no file was asked for"
        (most_bytes, picked), self._picker = self._picker, None
        picked(data and data[:most_bytes])

    def close_other_tab(self) -> None:
        assert self._granted, "this tab is not waiting"
        granted, self._granted = self._granted, None
        granted()

    # The port

    def offline_status(self) -> OfflineStatus:
        return self._status

    def on_change(self, callback: Callable[[], None]) -> None:
        self._changed = callback

    def shortcut(self) -> str:
        return self.opened_by

    def room_link(self) -> str:
        return self.link

    def keep_room_link(self, link: str) -> None:
        self.link = link

    def stow(self) -> None:
        self.cache_checks += 1

    def take_update(self) -> None:
        self.updates_taken += 1

    def install(self) -> None:
        self.install_prompts += 1

    def keep_storage(self) -> None:
        self.storage_kept = True

    def keep_awake(self, awake: bool) -> None:
        self.awake = awake

    def screen_may_lock(self) -> bool:
        return self.awake and not self.has_wake_lock

    def save_file(self, name: str, text: str) -> None:
        self.saved_files.append((name, text))

    def pick_file(self, most_bytes: int, picked: Callable[[bytes | None], None]) -> None:
        self._picker = most_bytes, picked

    async def claim_tab(self) -> bool:
        return self._first_tab

    def queue_tab(self, granted: Callable[[], None]) -> None:
        self._granted = granted

    def take_over(self) -> None:
        self.wants_the_tab = True

    def languages(self) -> list[str]:
        return [*self._languages]

    def translations(self) -> list[str]:
        return [code for code in LANGUAGES if code != "en"]

    async def fetch_catalogue(self, code: str) -> bytes | None:
        self.fetched.append(code)
        return None if code in self.out_of_reach else compiled(code).read_bytes()

    def set_language(self, code: str, tag: str) -> None:
        assert tag.startswith(code)
        self.language = tag

    def write_days(self, first: int, last: int) -> str:
        days = (time.strftime("%d %b %Y", time.localtime(it)) for it in (first, last))
        return " – ".join(dict.fromkeys(days))

    def write_moment(self, when: int) -> str:
        return time.strftime("%d %b, %H:%M", time.localtime(when))

    def ring(self) -> None:
        self.rings += 1
