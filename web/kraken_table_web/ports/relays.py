"""What an online room needs from a browser: brokers that pass bytes from one topic to another."""

from collections.abc import Collection, Sequence
from typing import Literal, Protocol, TypeAlias

# It is "up" while any one relay is. Otherwise the phone has no network, has one that leads
# nowhere (as behind a sign-in page), or reaches the app's own host and still no relay.
Status: TypeAlias = Literal["connecting", "up", "offline", "portal", "down"]


class RelayListener(Protocol):
    def delivered(self, topic: str, data: bytes) -> None:
        """From anybody, and once through each relay."""

    def status_is(self, status: Status) -> None:
        """Says "up" again whenever one more relay is listening for our topics."""


class RelayClient(Protocol):
    """It keeps trying every relay until it is closed. Nothing here fails."""

    def subscribe(self, topics: Collection[str]) -> None:
        """In place of the earlier ones."""

    def publish(self, topic: str, data: bytes) -> None:
        """Through every relay that is up."""

    def doubt(self) -> None:
        """An answer is overdue: connect again to any relay that no longer responds."""

    def close(self) -> None: ...


class Relays(Protocol):
    @property
    def page(self) -> str:
        """The app's address, with which a link begins."""

    @property
    def hosts(self) -> Sequence[str]:
        """Of every relay and STUN server, all of which see this phone's address."""

    @property
    def is_own(self) -> bool:
        """The computer that serves the app is its only relay."""

    def connect(self, listener: RelayListener) -> RelayClient: ...
