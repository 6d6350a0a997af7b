"""Every word on screen passes through gettext here, and so does the punctuation between them."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar, cast
from unicodedata import east_asian_width

from markupsafe import Markup, escape

from .catalogues import LANGUAGES as LANGUAGES
from .catalogues import catalogue
from .tags import best_of

F = TypeVar("F", bound=Callable[..., object])


class _Spoken:
    code = "en"
    words = catalogue(code)


_forgetters: list[Callable[[], None]] = []


def current() -> str:
    return _Spoken.code


def speak(*wishes: str) -> None:
    """Take the language that best meets these tags, by the rule in `tags.best_of`."""
    _Spoken.code = best_of(LANGUAGES, wishes)
    _Spoken.words = catalogue(_Spoken.code)
    for forget in _forgetters:
        forget()


def worded_once(function: F) -> F:
    """A cache for what holds words. It is emptied when the language changes."""
    kept = lru_cache(maxsize=256, typed=True)(function)  # or text could pass for equal Markup
    _forgetters.append(kept.cache_clear)
    return cast(F, kept)


def _(message: str) -> str:
    return _Spoken.words.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _Spoken.words.ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    return _Spoken.words.pgettext(context, message)


def npgettext(context: str, one: str, many: str, count: int) -> str:
    return _Spoken.words.npgettext(context, one, many, count)


def say(sentence: str, **parts: object) -> Markup:
    """Fill in a translated sentence. Parts stay text, unless they are Markup already."""
    return escape(sentence).format(**parts)


def named(name: str) -> Markup:
    """A player's name, which neither reorders a sentence nor is translated by the browser."""
    return Markup(f'<bdi translate="no">{escape(name)}</bdi>')


def joined(pair: str, parts: Iterable[str | None]) -> str:
    """Those that are not empty, parted as `pair` parts its {first} from its {second}.

    It is Markup only if a part is, so that plain text can still go into an attribute.
    """
    kept, between = [*filter(None, parts)], pair.format(first="", second="")
    has_markup = any(isinstance(part, Markup) for part in kept)
    return (escape(between) if has_markup else between).join(kept)


def prose(*sentences: str | None) -> str:
    # Translators: Only what stands between the two is used. In Chinese, that is nothing.
    return joined(pgettext("between sentences", "{first} {second}"), sentences)


def titled(*parts: str | None) -> str:
    """As prose, where all but the last lack a full stop."""
    # Translators: Only what stands between the two is used: a full stop, and any space after it.
    return joined(pgettext("after a title", "{first}. {second}"), parts)


def remarks(parts: Iterable[str | None]) -> str:
    # Translators: Only what stands between the two is used, as in “3 goods sold, never hit”.
    return joined(pgettext("between remarks", "{first}, {second}"), parts)


def series(items: Iterable[str]) -> str:
    # Translators: Only what stands between the two is used, as in “Ana, Ben, Chloe”.
    return joined(pgettext("between the items of a list", "{first}, {second}"), items)


def listed(items: Iterable[str]) -> Markup:
    *first, last = [*items] or [""]
    if not first:
        return escape(last)
    if re.match("h?[ií](?![ae])|i", plain(last), re.IGNORECASE):
        # Translators: Spanish has “Ana e Irene”. Most languages say the same as for any list.
        pattern = pgettext("before the sound of i", "{first} and {last}")
    else:
        # Translators: The end of any list, of names or of things.
        pattern = _("{first} and {last}")
    return say(pattern, first=series(first), last=last)


def labelled(label: str, value: str = "") -> str:
    """With no value, it ends with the gap in which one would follow."""
    pattern = _("{label}: {value}")
    is_markup = isinstance(label, Markup) or isinstance(value, Markup)
    return (escape(pattern) if is_markup else pattern).format(label=label, value=value)


def as_sentence(title: str) -> str:
    # Translators: Gives a title its full stop.
    pattern = _("{title}.")
    return (escape(pattern) if isinstance(title, Markup) else pattern).format(title=title)


def plain(text: str) -> str:
    """A sentence without its markup, for a label or the live region."""
    return text.striptags() if isinstance(text, Markup) else text


def reading_length(text: str) -> int:
    """In letters. A Chinese character takes about as long to read or say as three of those."""
    text = plain(text)
    return len(text) + 2 * sum(east_asian_width(it) == "W" for it in text)
