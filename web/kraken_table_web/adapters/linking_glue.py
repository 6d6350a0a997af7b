"""The JavaScript in web/shell/glue/linking, with types."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any, Protocol


class NetworkTraits(Protocol):
    fingerprint: str
    takesCredentials: bool


class PeersGlue(Protocol):
    def prepare(self) -> Awaitable[NetworkTraits]: ...

    def nearbyRefused(self) -> bool: ...

    def isAnswered(self, link: int, /) -> bool: ...

    def create(self, listener: Callable[..., None], stun: bool, /) -> int: ...

    def offer(self, link: int, /) -> Awaitable[str]: ...

    def answer(self, link: int, sdp: str, /, *credentials: str) -> Awaitable[str]: ...

    def accept(self, link: int, sdp: str, /) -> Awaitable[None]: ...

    def knock(self, link: int, /) -> None: ...

    def send(self, link: int, data: object, /) -> None: ...

    def repeat(self, link: int, ours: object, theirs: object, quiet_ms: float, /) -> None: ...

    def startRepeating(
        self, alarm: Callable[[], None], longest_ms: float, late_ms: float, /
    ) -> None: ...

    def stopRepeating(self) -> str: ...

    def close(self, link: int, /) -> None: ...


class CameraGlue(Protocol):
    def open(self, front: bool, /) -> Awaitable[str | None]:
        """The name of the error, if there is one."""

    def watch(self, listener: Callable[..., None], /) -> None: ...

    def close(self) -> None: ...


class CodeCarrierGlue(Protocol):
    def draw(self, text: str, /) -> str: ...

    def pickPicture(self, listener: Callable[[str | None], object], /) -> None: ...

    def copy(self, text: str, /) -> Awaitable[bool]: ...

    def share(self, link: str, /) -> bool: ...


class RelayClientGlue(Protocol):
    def subscribe(self, topics: str, /) -> None:
        """A JSON array."""

    def publish(self, topic: str, data: object, /) -> None: ...

    def doubt(self) -> None: ...

    def close(self) -> None: ...


class RelaysGlue(Protocol):
    page: str
    hosts: Iterable[str]
    isOwn: bool

    def connect(
        self, delivered: Callable[..., None], statusIs: Callable[..., None], /
    ) -> RelayClientGlue: ...


class ShamirGlue(Protocol):
    def split(self, secret: object, shares: int, threshold: int, /) -> Iterable[Any]: ...

    def combine(self, shares: object, /) -> Any: ...


class LinkingGlue(Protocol):
    peers: PeersGlue
    camera: CameraGlue
    carrier: CodeCarrierGlue
    relays: RelaysGlue
    shamir: ShamirGlue

    def wakings(self) -> int: ...

    def loadSodium(self) -> Awaitable[Any]:
        """libsodium.js itself."""
