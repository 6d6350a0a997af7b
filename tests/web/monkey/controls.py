"""What a finger can reach, read from the page alone."""

import re
from functools import lru_cache
from typing import NamedTuple

_TAG = re.compile(r'<(button|textarea|input)\b([^>]*\bdata-control="([^"]*)"[^>]*)>')
_BAR = re.compile(r'<header class="bar\b.*?</header>')


class Control(NamedTuple):
    name: str
    gesture: str  # tap, hold or type
    enabled: bool
    in_bar: bool

    @property
    def family(self):
        """The same for all of a row: seat-0, seat-1 and so on."""
        return re.sub(r"-[-a-f]*\d.*", "", self.name)


def has_sheet(html):
    return 'class="overlay"' in html


@lru_cache(maxsize=32)
def controls(html):
    """Those of the top layer."""
    layer = html.partition('class="overlay"')[2] or html
    bar = _BAR.search(layer)
    return [
        Control(
            name=tag[3],
            gesture="type" if tag[1] != "button" else "hold" if "data-hold" in tag[2] else "tap",
            enabled="aria-disabled" not in tag[2],
            in_bar=bool(bar and bar.start() < tag.start() < bar.end()),
        )
        for tag in _TAG.finditer(layer)
    ]
