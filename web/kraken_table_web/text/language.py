"""Every word on screen passes through gettext here."""

import gettext
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path
from typing import TypeVar, cast

from markupsafe import Markup, escape

LANGUAGES = {"en": "English", "de": "Deutsch"}

# Read at import, so that a snapshot holds them.
_CATALOGUES = {
    code: gettext.translation(
        "kraken_table", Path(__file__).parents[1] / "locale", [code], fallback=True
    )
    for code in LANGUAGES
}
_spoken = ["en"]
_forgetters: list[Callable[[], None]] = []

F = TypeVar("F", bound=Callable[..., object])


def current() -> str:
    return _spoken[0]


def speak(*wishes: str) -> None:
    """Take the first of these language tags that the app has, or else English."""
    codes = (wish.partition("-")[0].lower() for wish in wishes)
    _spoken[0] = next((code for code in codes if code in LANGUAGES), "en")
    for forget in _forgetters:
        forget()


def worded_once(function: F) -> F:
    """A cache for what holds words. It is emptied when the language changes."""
    kept = lru_cache(maxsize=256, typed=True)(function)  # or text could pass for equal Markup
    _forgetters.append(kept.cache_clear)
    return cast(F, kept)


def _(message: str) -> str:
    return _CATALOGUES[_spoken[0]].gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _CATALOGUES[_spoken[0]].ngettext(one, many, count)


def say(sentence: str, **parts: object) -> Markup:
    """Fill in a translated sentence. Parts stay text, unless they are Markup already."""
    return escape(sentence).format(**parts)


def named(name: str) -> Markup:
    """A player's name, which neither reorders a sentence nor is translated by the browser."""
    return Markup(f'<bdi translate="no">{escape(name)}</bdi>')


def listed(parts: Iterable[str]) -> Markup:
    *first, last = [*parts] or [""]
    if not first:
        return escape(last)
    return say(_("{first} and {last}"), first=Markup(", ").join(first), last=last)


def plain(text: str) -> str:
    """A sentence without its markup, for a label or the live region."""
    return text.striptags() if isinstance(text, Markup) else text
