"""The JavaScript in web/shell/glue, with types."""

from collections.abc import Awaitable, Callable
from typing import Any, NewType, Protocol

import kraken_glue
from pyodide.ffi import to_js

from .checkup import CheckupGlue
from .linking_glue import LinkingGlue
from .voice import VoiceGlue

Utf8 = NewType("Utf8", object)


def utf8(text: str) -> Utf8:
    """For a long text. Pyodide would hand a string over one character at a time."""
    return Utf8(to_js(text.encode(errors="replace")))


class StoreGlue(Protocol):
    def readAll(self) -> Awaitable[str]:
        """Every key and its text, as a JSON object."""

    def write(self, key: str, text: Utf8, /) -> Awaitable[None]: ...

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
    def show(self, html: Utf8, /) -> None:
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
