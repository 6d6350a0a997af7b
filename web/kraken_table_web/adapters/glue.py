"""The JavaScript in web/shell/glue, with types."""

from collections.abc import Awaitable, Callable
from typing import Any, Protocol

import kraken_glue

from .checkup import CheckupGlue
from .linking_glue import LinkingGlue
from .voice import VoiceGlue


class StoreGlue(Protocol):
    def readAll(self) -> Awaitable[str]:
        """Every key and its text, as a JSON object."""

    def write(self, key: str, text: str, /) -> Awaitable[None]: ...

    def remove(self, key: str, /) -> Awaitable[None]: ...


class DeviceGlue(Protocol):
    def seaworthiness(self) -> str:
        """The fields of Seaworthiness, as a JSON object."""

    def onChange(self, listener: Callable[[], None], /) -> None: ...

    def stow(self) -> None: ...

    def takeUpdate(self) -> None: ...

    def install(self) -> None: ...

    def keepStorage(self) -> None: ...


class TabsGlue(Protocol):
    def claim(self) -> Awaitable[bool]: ...

    def queue(self, granted: Callable[[], None], /) -> None: ...

    def takeOver(self) -> None: ...


class PageGlue(Protocol):
    def show(self, html: str, /) -> None:
        """Patch the children of #app to match, and keep the focus among them."""

    def hideSecrets(self) -> None: ...


class Glue(Protocol):
    page: PageGlue
    tabs: TabsGlue
    checkup: CheckupGlue
    voice: VoiceGlue
    store: StoreGlue
    device: DeviceGlue

    def keepAwake(self, awake: bool, /) -> None: ...

    def saveFile(self, name: str, text: str, /) -> None: ...

    def pickFile(self, mostBytes: int, picked: Callable[[Any], None], /) -> None:
        """Calls back with an ArrayBuffer, or with nothing."""

    def languages(self) -> str:
        """With commas between them."""

    def setLanguage(self, code: str, /) -> None: ...

    def ring(self) -> None: ...

    def loadLinking(self) -> Awaitable[LinkingGlue]: ...


glue: Glue = kraken_glue.glue
