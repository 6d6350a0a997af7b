"""Which languages there are, and the only place that reads their catalogues."""

from gettext import GNUTranslations, NullTranslations
from pathlib import Path

# Each by its tag, under its own name.
_NAMES = {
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


def _read(code: str) -> NullTranslations | None:
    if code == "en":
        return NullTranslations()
    try:
        with (folder(code) / "LC_MESSAGES" / "kraken_table.mo").open("rb") as file:
            return GNUTranslations(file)
    except FileNotFoundError:
        return None


# Read at import, so that a snapshot holds them.
_CATALOGUES = {code: found for code in _NAMES if (found := _read(code))}
LANGUAGES = {code: _NAMES[code] for code in _CATALOGUES}


def catalogue(code: str) -> NullTranslations:
    return _CATALOGUES[code]
