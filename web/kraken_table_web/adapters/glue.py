"""The JavaScript in web/shell/glue, with types."""

from collections.abc import Awaitable, Callable
from typing import Any, NewType, Protocol

import kraken_glue
from pyodide.ffi import to_js

from kraken_table_web.ports.sharing import Sharing
from kraken_table_web.ports.sounds import Sounds

from .checkup import CheckupGlue
from .linking_glue import LinkingGlue
from .printer import PosterGlue
from .voice import VoiceGlue

Utf8 = NewType("Utf8", object)


def utf8(text: str) -> Utf8:
    """For a long text. Pyodide would hand a string over one character at a time."""
    return Utf8(to_js(text.encode(errors="replace")))


class StoreGlue(Protocol):
    def keys(self) -> Awaitable[str]:
        """As a JSON array."""

    def read(self, keys: str, /) -> Awaitable[str]:
        """For a JSON array of keys, one of their texts, with null for none."""

    def write(self, key: str, text: Utf8, /) -> Awaitable[None]: ...

    def remove(self, key: str, /) -> Awaitable[None]: ...


class DeviceGlue(Protocol):
    def offline_status(self) -> str:
        """The fields of OfflineStatus, as a JSON object."""

    def onChange(self, listener: Callable[[], None], /) -> None: ...

    def stow(self) -> None: ...

    def takeUpdate(self) -> None: ...

    def install(self) -> None: ...

    def keepStorage(self) -> None: ...

    def keepLanguage(self, code: str, /) -> None: ...


class CataloguesGlue(Protocol):
    def codes(self) -> str:
        """With spaces between them."""

    def take(self, code: str, /) -> Awaitable[Any]:
        """An ArrayBuffer, or nothing."""


class WakeLockGlue(Protocol):
    def keepAwake(self, awake: bool, /) -> None: ...

    def screenMayLock(self) -> bool: ...

    def onChange(self, listener: Callable[[], None], /) -> None: ...


class TabsGlue(Protocol):
    def claim(self) -> Awaitable[bool]: ...

    def queue(self, granted: Callable[[], None], /) -> None: ...

    def takeOver(self) -> None: ...


class ShortcutGlue(Protocol):
    def read(self) -> str: ...


class RoomLinkGlue(Protocol):
    def read(self) -> str: ...

    def keep(self, link: str, /) -> None: ...


class StillGlue(Protocol):
    def takeOver(self) -> str:
        """As JSON: null, or the control that was touched and the finger that is still on it.

        The first is null if that control has changed, and the second after a whole tap.
        """

    def drawWith(self, draw: Callable[[], str], /) -> None: ...


class PageGlue(Protocol):
    def show(self, html: Utf8, /) -> None:
        """Patch the children of #app to match, and keep the focus among them."""

    def onBack(self, listener: Callable[[], None], /) -> None: ...

    def onTap(self, listener: Callable[[str, bool], None], /) -> None:
        """It is told the control's name, and whether a finger or mouse did it."""

    def controlOf(self, event: Any, /) -> str: ...

    def announce(self, text: str, /) -> None: ...

    def hideSecrets(self) -> None: ...

    def meaningOf(self, control: str, /) -> str: ...


class Glue(Protocol):
    page: PageGlue
    tabs: TabsGlue
    catalogues: CataloguesGlue
    checkup: CheckupGlue
    voice: VoiceGlue
    sounds: Sounds
    sharing: Sharing
    poster: PosterGlue
    still: StillGlue
    store: StoreGlue
    device: DeviceGlue
    wakeLock: WakeLockGlue
    roomLink: RoomLinkGlue
    shortcut: ShortcutGlue

    def saveFile(self, name: str, text: str, /) -> None: ...

    def pickFile(self, mostBytes: int, picked: Callable[[Any], None], /) -> None:
        """Calls back with an ArrayBuffer, or with nothing."""

    def languages(self) -> str:
        """With commas between them."""

    def setLanguage(self, tag: str, /) -> None: ...

    def writeDays(self, first: int, last: int, /) -> str: ...

    def writeMoment(self, when: int, /) -> str: ...

    def ring(self) -> None: ...

    def loadLinking(self) -> Awaitable[LinkingGlue]: ...


glue: Glue = kraken_glue.glue
