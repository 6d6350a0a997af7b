"""The Surveyor port."""

from kraken_table_web.checkup.ports import Particulars

ANDROID = (
    "Mozilla/5.0 (Linux; Android 14; Annas-Pixel) AppleWebKit/537.36 (KHTML, like Gecko)"
    " Chrome/131.0.6778.39 Mobile Safari/537.36"
)


class FakeSurveyor:
    def __init__(self, store):
        self.store = store
        self.sighted = "picture"
        self.filming = False
        self.may_copy = True
        self.clipboard = None

    async def particulars(self):
        return Particulars(ANDROID, "abc", 360, 640, secure=True, wake_lock=True, free_megabytes=9)

    async def open_camera(self):
        self.filming = self.sighted == "picture"
        return self.sighted

    def close_camera(self):
        self.filming = False

    async def copy(self, text):
        self.clipboard = text if self.may_copy else None
        return self.may_copy
