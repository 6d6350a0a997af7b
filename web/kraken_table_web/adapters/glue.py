"""The JavaScript in web/shell/glue, with types."""

from collections.abc import Awaitable, Callable
from typing import Protocol

import kraken_glue

from .linking_glue import LinkingGlue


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

    def install(self) -> None: ...

    def keepStorage(self) -> None: ...


class Glue(Protocol):
    store: StoreGlue
    device: DeviceGlue

    def morph(self, html: str, /) -> None:
        """Patch the children of #app to match."""

    def keepAwake(self, awake: bool, /) -> None: ...

    def saveFile(self, name: str, text: str, /) -> None: ...

    def ring(self) -> None: ...

    def loadLinking(self) -> Awaitable[LinkingGlue]: ...


glue: Glue = kraken_glue.glue
