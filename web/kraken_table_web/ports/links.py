"""What linking phones needs from a browser. The adapters provide it; tests provide fakes."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from kraken_table.table.crypto import Crypto

from .relays import Relays

LATE_SECONDS = 2


class Pulse(NamedTuple):
    ours: bytes
    theirs: bytes
    quiet: float  # seconds since the link was last heard


class LinkListener(Protocol):
    def opened(self, link: int) -> None: ...

    def received(self, link: int, data: bytes) -> None: ...

    def closed(self, link: int) -> None:
        """The other end hung up. A phone that just vanishes is never reported."""


class Network(Protocol):
    """Peer connections, each with one data channel. Whatever goes wrong raises Setback."""

    @property
    def fingerprint(self) -> bytes:
        """Of the certificate that all of them use, which outlasts a reload."""

    @property
    def takes_credentials(self) -> bool:
        """Whether answer() may be told its ICE user and password."""

    @property
    def nearby_refused(self) -> bool:
        """Whether the browser is known to keep this page off the local network."""

    def create(self, listener: LinkListener, *, stun: bool = False) -> int:
        """A positive number that no link has had before. Only with `stun` is a server asked."""

    async def offer(self, link: int) -> str:
        """This end's SDP, with its candidates."""

    async def answer(
        self, link: int, offer: str, credentials: tuple[str, str] | None = None
    ) -> str: ...

    async def accept(self, link: int, answer: str) -> None:
        """Until the link opens, a later answer replaces an earlier one."""

    def is_answered(self, link: int) -> bool:
        """Whether its other end is there and in reach, even if that has yet to accept it."""

    def knock(self, link: int) -> None:
        """If a link has given up on opening, let it try again. Never fails."""

    def send(self, link: int, data: bytes) -> None:
        """Never fails: what cannot be sent is dropped."""

    def repeat(
        self, pulses: Mapping[int, Pulse], seconds: float, alarm: Callable[[], None]
    ) -> None:
        """Send each link's beat now and every second, and keep its answering one from the listener.

        `alarm` rings with a beat, once `seconds` are up or a link has been quiet for LATE_SECONDS.
        """

    def stop_repeating(self) -> Mapping[int, float]:
        """By link, for how many seconds it has been quiet."""

    def close(self, link: int) -> None:
        """The listener hears no more of it."""


class Camera(Protocol):
    async def open(self, *, front: bool) -> None:
        """May wait for as long as the browser asks its owner. Raises Setback."""

    def watch(
        self, seen: Callable[[str], None], lost: Callable[[], None], blank: Callable[[], None]
    ) -> None:
        """Show the picture in #viewfinder, and report each QR code in it, again and again."""

    def close(self) -> None:
        """Release the camera, even if open() is still waiting."""


class CodeCarrier(Protocol):
    """The ways in which a code leaves a phone, or reaches it without a camera."""

    def draw(self, text: str) -> str:
        """A QR code, as the address of an image."""

    def pick_picture(self, read: Callable[[str | None], object]) -> None:
        """Ask for an image file and report the QR code in it, if any. Cancelling is silent."""

    async def copy(self, text: str) -> bool: ...

    def share(self, link: str) -> bool:
        """Open the system's own sheet for that. Returns whether there is one."""


class Clock(Protocol):
    def now(self) -> float:
        """Seconds, never going back."""

    def wakings(self) -> int:
        """How often the app has come back to the front or to a network, perhaps with no sockets."""

    def after(self, seconds: float, callback: Callable[[], None]) -> None:
        """Unlike App.after(), this draws nothing."""


@dataclass(frozen=True, slots=True)
class LinkPorts:
    network: Network
    camera: Camera
    carrier: CodeCarrier
    clock: Clock
    crypto: Crypto
    relays: Relays | None = None  # without them, there are no rooms
    is_secure: bool = True  # over plain http there is no camera


# Loads the libraries, which one shared phone never needs. Raises Setback.
FetchLinkPorts = Callable[[], Awaitable[LinkPorts]]
