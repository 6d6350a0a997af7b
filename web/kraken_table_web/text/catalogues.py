"""Which languages there are, and the only place that reads their catalogues.

A checkout has them all beside it. The wheel has none: the page fetches each that it needs.
"""

from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

# Each by its tag, under its own name.
NAMES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "pl": "Polski",
    "zh-Hans": "简体中文",
}


def folder(code: str) -> Path:
    return Path(__file__).parents[1] / "locale" / code.replace("-", "_")


def compiled(code: str) -> Path:
    return folder(code) / "LC_MESSAGES" / "kraken_table.mo"


# Those that can be spoken now.
LANGUAGES = {code: NAMES[code] for code in NAMES if code == "en" or compiled(code).exists()}
_read = {"en": NullTranslations()}


def learn(code: str, mo: bytes) -> None:
    if code not in _read:
        _read[code], LANGUAGES[code] = GNUTranslations(BytesIO(mo)), NAMES[code]


def catalogue(code: str) -> NullTranslations:
    if code not in _read:
        learn(code, compiled(code).read_bytes())
    return _read[code]
