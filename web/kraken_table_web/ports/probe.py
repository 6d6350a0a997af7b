"""What the check needs from a browser, beyond what the rest of the app has."""

from dataclasses import dataclass
from typing import Literal, Protocol, TypeAlias

Sighted: TypeAlias = Literal["picture", "no-picture", "refused", "none", "insecure"]
WakeLock: TypeAlias = Literal["held", "refused", "missing"]


@dataclass(frozen=True, slots=True)
class Particulars:
    user_agent: str
    build: str  # names this release of the app
    width: int
    height: int
    secure: bool
    free_megabytes: int | None


class DeviceProbe(Protocol):
    async def particulars(self) -> Particulars: ...

    async def try_wake_lock(self) -> WakeLock:
        """Take one and let it go. Only just after a tap."""

    async def open_camera(self) -> Sighted:
        """Ask for it and wait for a frame, which is not kept. It runs until close_camera()."""

    def close_camera(self) -> None:
        """Release it, even if open_camera() is still waiting."""

    async def copy(self, text: str) -> bool: ...
