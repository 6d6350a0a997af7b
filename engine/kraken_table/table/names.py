"""When a name shows as nothing, and when two look the same. Screens and the lobby share this."""

import re
from functools import lru_cache
from unicodedata import normalize

# Spelled out, as phones whose Pythons know different versions of Unicode must still agree.
# Controls, half characters, and letters and symbols that are drawn as a gap.
_BLANK = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2800\u3164\uffa0\ufffc\U0001d159]")
# The rest of Unicode's default-ignorable characters are of two kinds. These only steer the
# direction or the breaking of a line, or have no use yet.
_INERT = re.compile(
    "[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff\ufff0-\ufffb"
    "\U0001d173-\U0001d17a\U000e0000-\U000e001f\U000e0080-\U000e00ff\U000e01f0-\U000e0fff]"
)
# These shape their neighbours: joiners, variation selectors, Hangul's fillers and flags' tags.
_SHAPING = (
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200c\u200d\ufe00-\ufe0f"
    "\U0001bca0-\U0001bca3\U000e0020-\U000e007f\U000e0100-\U000e01ef]"
)
# Only its tags tell the flag of Scotland from that of Wales.
_SHAPING_BUT_FLAGS = re.compile(f"(\U0001f3f4[\U000e0020-\U000e007e]+\U000e007f)|{_SHAPING}")


def _unshaped(text: str) -> str:
    return _SHAPING_BUT_FLAGS.sub(r"\1", text)


def tidy(name: str) -> str:
    """The name as it shows, with single spaces. Empty if it shows as nothing."""
    words = _INERT.sub("", _BLANK.sub(" ", name)).split()
    return " ".join(filter(_unshaped, words))


@lru_cache(maxsize=256)  # every drawing asks for every player
def likeness(name: str) -> str:
    """Equal for names that differ only in case, spacing, encoding or what cannot be seen."""
    folded = normalize("NFKD", _unshaped(tidy(name))).casefold()
    return normalize("NFKC", folded)
