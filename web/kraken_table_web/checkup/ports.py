"""What the check needs from a browser, beyond what the rest of the app has."""

from dataclasses import dataclass
from typing import Literal, Protocol, TypeAlias

from kraken_table_web.ports import Store

Sighted: TypeAlias = Literal["picture", "no-picture", "refused", "none", "insecure"]


@dataclass(frozen=True, slots=True)
class Particulars:
    user_agent: str
    build: str  # names this release of the app
    width: int
    height: int
    secure: bool
    wake_lock: bool
    free_megabytes: int | None


class Surveyor(Protocol):
    @property
    def store(self) -> Store:
        """The one that the games are kept in."""

    async def particulars(self) -> Particulars: ...

    async def open_camera(self) -> Sighted:
        """Ask for it and wait for a frame, which is not kept. It runs until close_camera()."""

    def close_camera(self) -> None:
        """Release it, even if open_camera() is still waiting."""

    async def copy(self, text: str) -> bool: ...
