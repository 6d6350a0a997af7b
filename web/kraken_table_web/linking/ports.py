"""What linking phones needs from a browser. The adapters provide it; tests provide fakes."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Protocol

from kraken_table.table.crypto import Crypto


class LinkListener(Protocol):
    def opened(self, link: int) -> None: ...

    def received(self, link: int, data: bytes) -> None: ...

    def closed(self, link: int) -> None:
        """The other end hung up. A phone that just vanishes is never reported."""


class Network(Protocol):
    """Peer connections, each with one data channel. Whatever goes wrong raises Setback."""

    def create(self, listener: LinkListener) -> int:
        """A number that no link has had before."""

    async def offer(self, link: int) -> str:
        """This end's SDP, with its candidates."""

    async def answer(self, link: int, offer: str) -> str: ...

    async def accept(self, link: int, answer: str) -> None: ...

    def knock(self, link: int) -> None:
        """If an accepted link has given up on opening, let it try again. Never fails."""

    def send(self, link: int, data: bytes) -> None:
        """Never fails: what cannot be sent is dropped."""

    def close(self, link: int) -> None:
        """The listener hears no more of it."""


class Camera(Protocol):
    async def open(self) -> None:
        """May wait for as long as the browser asks its owner. Raises Setback."""

    def watch(self, seen: Callable[[str], None], lost: Callable[[], None]) -> None:
        """Show the picture in #viewfinder, and report each QR code in it, again and again."""

    def close(self) -> None:
        """Release the camera, even if open() is still waiting."""


class Courier(Protocol):
    """The ways in which a code leaves a phone, or reaches it without a camera."""

    def draw(self, text: str) -> str:
        """A QR code, as the address of an image."""

    def pick_picture(self, read: Callable[[str | None], None]) -> None:
        """Ask for an image file and report the QR code in it, if any. Cancelling is silent."""

    async def copy(self, text: str) -> bool: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds, never going back."""

    def after(self, seconds: float, callback: Callable[[], None]) -> None:
        """Unlike App.after(), this draws nothing."""


@dataclass(frozen=True, slots=True)
class Tackle:
    network: Network
    camera: Camera
    courier: Courier
    clock: Clock
    crypto: Crypto


# Loads the libraries, which one shared phone never needs. Raises Setback.
FetchTackle = Callable[[], Awaitable[Tackle]]
