"""What the app needs from a browser. The adapters provide it; tests provide fakes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, Protocol

from .voice import Voice

if TYPE_CHECKING:
    from .checkup.ports import Surveyor


class StoreError(Exception):
    """The browser would not read or write."""

    def __init__(self, *, full: bool) -> None:
        super().__init__("the store is full" if full else "the store was refused")
        self.full = full


class Store(Protocol):
    """Text by key. Each call ends within seconds: durably done, or with a StoreError."""

    async def read_all(self) -> dict[str, str]: ...

    async def write(self, key: str, text: str) -> None: ...

    async def delete(self, key: str) -> None: ...


@dataclass(frozen=True, slots=True)
class Seaworthiness:
    """How far this phone is from playing with no network."""

    cache: Literal["checking", "ready", "incomplete", "unsupported"]
    files_verified: int
    files: int
    persistent: bool  # the browser has promised not to evict our storage
    installed: bool
    can_prompt: bool  # the browser offers its own install dialog
    system: Literal["android", "ios", "other"]
    update: Literal["none", "waiting", "blocked"] = "none"  # blocked by another tab


class Device(Protocol):
    @property
    def voice(self) -> Voice: ...

    @property
    def surveyor(self) -> "Surveyor": ...

    def seaworthiness(self) -> Seaworthiness: ...

    def on_change(self, callback: Callable[[], None]) -> None:
        """Call back whenever seaworthiness() would answer differently."""

    def stow(self) -> None:
        """Fetch whatever the offline cache lacks, and verify it again."""

    def take_update(self) -> None:
        """Restart as the version that is waiting."""

    def install(self) -> None:
        """Open the browser's own install dialog."""

    def keep_storage(self) -> None:
        """Ask the browser not to evict our storage."""

    def keep_awake(self, awake: bool) -> None:
        """Hold the screen on, also after the app returns to the front."""

    def save_file(self, name: str, text: str) -> None:
        """Offer a JSON file to keep."""

    def pick_file(self, most_bytes: int, picked: Callable[[bytes | None], None]) -> None:
        """Ask for a file. None means that it cannot be read; cancelling is silent."""

    async def claim_tab(self) -> bool:
        """Become the one tab that plays, unless another is. One that loses its claim restarts."""

    def queue_tab(self, granted: Callable[[], None]) -> None:
        """Call back once the tab that plays has closed, or after take_over()."""

    def take_over(self) -> None: ...

    def languages(self) -> list[str]:
        """The browser's, the most wanted first."""

    def set_language(self, code: str) -> None:
        """Tell the page, and the next start's first screen."""

    def ring(self) -> None:
        """Strike the ship's bell and buzz once."""


class Display(Protocol):
    def show(self, html: str) -> None: ...

    def hide_secrets(self) -> None:
        """Take every secret out of the page, without drawing anything new."""

    def announce(self, text: str) -> None:
        """Say a public event through the live region."""

    def report(self, fault: Exception) -> None:
        """Note a fault of our own, for developers."""

    def after(self, seconds: float, callback: Callable[[], None]) -> None: ...
