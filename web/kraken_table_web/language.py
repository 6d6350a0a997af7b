"""Every word on screen passes through gettext here."""

import gettext
from collections.abc import Iterable

from markupsafe import Markup, escape

_translations = gettext.translation("kraken_table", fallback=True)
_ = _translations.gettext
ngettext = _translations.ngettext


def say(sentence: str, **parts: object) -> Markup:
    """Fill in a translated sentence. Parts stay text, unless they are Markup already."""
    return escape(sentence).format(**parts)


def named(name: str) -> Markup:
    """A player's name, isolated so that right-to-left text cannot reorder the sentence."""
    return Markup("<bdi>{}</bdi>").format(name)


def listed(parts: Iterable[str]) -> Markup:
    *first, last = [*parts] or [""]
    if not first:
        return escape(last)
    return say(_("{first} and {last}"), first=Markup(", ").join(first), last=last)


def plain(text: str) -> str:
    """A sentence without its markup, for a label or the live region."""
    return text.striptags() if isinstance(text, Markup) else text
