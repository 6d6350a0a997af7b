"""The text of a Wi-Fi QR code, as camera apps read it."""

import re

from kraken_table_web.storage.wifi import Wifi

_SPECIAL = re.compile(r'[\\;,:"]')


def wifi_text(wifi: Wifi) -> str:
    name, password = (_SPECIAL.sub(r"\\\g<0>", it) for it in (wifi.name, wifi.password))
    return f"WIFI:T:WPA;S:{name};P:{password};;" if password else f"WIFI:T:nopass;S:{name};;"
