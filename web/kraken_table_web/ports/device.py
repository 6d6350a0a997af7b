"""What the app needs from a browser. The adapters provide it; tests provide fakes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from .printer import Printer
from .probe import DeviceProbe
from .sharing import Sharing
from .sounds import Sounds
from .voice import Voice


class StoreError(Exception):
    """The browser would not read or write."""

    def __init__(self, *, full: bool) -> None:
        super().__init__("the store is full" if full else "the store was refused")
        self.full = full


class Store(Protocol):
    """Text by key. Each call ends within seconds: durably done, or with a StoreError."""

    async def keys(self) -> list[str]: ...

    async def read(self, keys: Sequence[str]) -> dict[str, str]:
        """Leaves out a key that holds nothing."""

    async def write(self, key: str, text: str) -> None: ...

    async def delete(self, key: str) -> None: ...


@dataclass(frozen=True, slots=True)
class OfflineStatus:
    """How far this phone is from playing with no network."""

    cache: Literal["checking", "ready", "incomplete", "unsupported"]
    files_verified: int
    files: int
    persistent: bool  # the browser has promised not to evict our storage
    installed: bool
    can_prompt: bool  # the browser offers its own install dialog
    system: Literal["android", "ios", "other"]
    update: Literal["none", "waiting", "blocked"] = "none"  # blocked by another tab

    @property
    def fleeting(self) -> bool:
        """iOS clears a site that is not installed after seven idle days."""
        return self.system == "ios" and not self.installed


class Device(Protocol):
    @property
    def voice(self) -> Voice: ...

    @property
    def sounds(self) -> Sounds: ...

    @property
    def device_probe(self) -> DeviceProbe: ...

    @property
    def printer(self) -> Printer: ...

    @property
    def sharing(self) -> Sharing: ...

    @property
    def store(self) -> Store:
        """The one that the games are kept in."""

    def offline_status(self) -> OfflineStatus: ...

    def on_change(self, callback: Callable[[], None]) -> None:
        """Call back whenever offline_status() or screen_may_lock() would answer differently."""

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

    def screen_may_lock(self) -> bool:
        """The screen should be held on, and this browser cannot do it, even after a tap."""

    def save_file(self, name: str, text: str) -> None:
        """Offer a JSON file to keep."""

    def pick_file(self, most_bytes: int, picked: Callable[[bytes | None], None]) -> None:
        """Ask for a file. None means that it cannot be read; cancelling is silent."""

    async def claim_tab(self) -> bool:
        """Become the one tab that plays, unless another is. One that loses its claim restarts."""

    def queue_tab(self, granted: Callable[[], None]) -> None:
        """Call back once the tab that plays has closed, or after take_over()."""

    def take_over(self) -> None: ...

    def shortcut(self) -> str:
        """The name of the icon's shortcut that opened the app, or "". A reload has none."""

    def room_link(self) -> str:
        """The link or short code by which this tab is entering a room, or ""."""

    def keep_room_link(self, link: str) -> None:
        """Across a reload. One that the app is opened by is kept without asking."""

    def languages(self) -> list[str]:
        """The browser's, the most wanted first."""

    def translations(self) -> list[str]:
        """The codes of the site's catalogues, whether or not this phone has them."""

    async def fetch_catalogue(self, code: str) -> bytes | None:
        """Its .mo file, from the offline cache or else the site. None if neither gives it."""

    def set_language(self, code: str, tag: str) -> None:
        """Tell the page and the next start, and keep its files for offline play from now on.

        The tag has the phone's region.
        """

    def write_days(self, first: int, last: int) -> str:
        """As that language and region would: one day, or a range. Both are seconds since 1970."""

    def write_moment(self, when: int) -> str:
        """The day and the time."""

    def ring(self) -> None:
        """Strike the ship's bell and buzz once."""


class Display(Protocol):
    def show(self, html: str) -> None: ...

    def meaning(self, control: str) -> str:
        """Differs whenever what is shown gives that control's name another job."""

    def hide_secrets(self) -> None:
        """Take every secret out of the page, without drawing anything new."""

    def announce(self, text: str) -> None:
        """Say a public event through the live region, with the next `show`."""

    def report(self, fault: Exception) -> None:
        """Note a fault of our own, for developers."""

    def after(self, seconds: float, callback: Callable[[], None]) -> None: ...
