"""Passing the app itself on to other phones."""

from collections.abc import Awaitable
from typing import Literal, Protocol, TypeAlias

Sent: TypeAlias = Literal["shared", "copied", "refused"]  # cancelling counts as shared


class Sharing(Protocol):
    def address(self) -> str:
        """Of the app's folder, with no query and no fragment."""

    def draw(self, text: str, /) -> Awaitable[str]:
        """A QR code, as the address of an image; "" if the library cannot be loaded."""

    def send(self, text: str, /) -> Awaitable[Sent]:
        """Opens the share sheet at once, as that takes a tap. With none, it copies the text."""
