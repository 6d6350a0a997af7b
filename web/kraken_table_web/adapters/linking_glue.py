"""The JavaScript in web/shell/glue/linking, with types."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any, Protocol


class PeersGlue(Protocol):
    def create(self, listener: Callable[..., None], /) -> int: ...

    def offer(self, link: int, /) -> Awaitable[str]: ...

    def answer(self, link: int, sdp: str, /) -> Awaitable[str]: ...

    def accept(self, link: int, sdp: str, /) -> Awaitable[None]: ...

    def knock(self, link: int, /) -> None: ...

    def send(self, link: int, data: object, /) -> None: ...

    def close(self, link: int, /) -> None: ...


class CameraGlue(Protocol):
    def open(self) -> Awaitable[str | None]:
        """The name of the error, if there is one."""

    def watch(self, listener: Callable[..., None], /) -> None: ...

    def close(self) -> None: ...


class CourierGlue(Protocol):
    def draw(self, text: str, /) -> str: ...

    def pickPicture(self, listener: Callable[[str | None], None], /) -> None: ...

    def copy(self, text: str, /) -> Awaitable[bool]: ...


class ShamirGlue(Protocol):
    def split(self, secret: object, shares: int, threshold: int, /) -> Iterable[Any]: ...

    def combine(self, shares: object, /) -> Any: ...


class LinkingGlue(Protocol):
    peers: PeersGlue
    camera: CameraGlue
    courier: CourierGlue
    shamir: ShamirGlue

    def loadSodium(self) -> Awaitable[Any]:
        """libsodium.js itself."""
