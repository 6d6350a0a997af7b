"""The Wi-Fi that this phone shows a code for. It is no part of any table or game."""

import re
from dataclasses import dataclass

from kraken_table.core.errors import BadRecord
from kraken_table.core.formats import Format

WIFI = Format("kraken-table/wifi")

# Wi-Fi's own limits, in bytes.
MAX_NAME = 32
MIN_PASSWORD, MAX_PASSWORD = 8, 63

UNTYPABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")  # controls, and half characters


@dataclass(frozen=True, slots=True, kw_only=True)
class Wifi:
    format: str = WIFI.name
    version: int = WIFI.version
    name: str
    password: str  # empty for an open network

    @staticmethod
    def read(text: str) -> "Wifi":
        """Raises BadRecord."""
        wifi = WIFI.parse(text, Wifi)
        if UNTYPABLE.search(wifi.name + wifi.password) or not wifi.fits:
            raise BadRecord("no Wi-Fi could have this name and password")
        return wifi

    @property
    def name_is_too_long(self) -> bool:
        return len(self.name.encode()) > MAX_NAME

    @property
    def password_is_too_long(self) -> bool:
        return len(self.password.encode()) > MAX_PASSWORD

    @property
    def password_is_too_short(self) -> bool:
        return 0 < len(self.password.encode()) < MIN_PASSWORD

    @property
    def fits(self) -> bool:
        flaws = self.name_is_too_long, self.password_is_too_long, self.password_is_too_short
        return bool(self.name) and not any(flaws)
