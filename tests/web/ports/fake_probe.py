"""The Device probe port."""

from kraken_table_web.ports.probe import Particulars, Sighted, WakeLock

ANDROID = (
    "Mozilla/5.0 (Linux; Android 14; Annas-Pixel) AppleWebKit/537.36 (KHTML, like Gecko)"
    " Chrome/131.0.6778.39 Mobile Safari/537.36"
)


class FakeDeviceProbe:
    def __init__(self) -> None:
        self.sighted: Sighted = "picture"
        self.wake_lock: WakeLock = "held"
        self.filming = False
        self.may_copy = True
        self.clipboard: str | None = None

    async def particulars(self) -> Particulars:
        return Particulars(ANDROID, "abc", 360, 640, secure=True, free_megabytes=9)

    async def try_wake_lock(self) -> WakeLock:
        return self.wake_lock

    async def open_camera(self) -> Sighted:
        self.filming = self.sighted == "picture"
        return self.sighted

    def close_camera(self) -> None:
        self.filming = False

    async def copy(self, text: str) -> bool:
        self.clipboard = text if self.may_copy else None
        return self.may_copy
