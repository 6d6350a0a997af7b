"""A screen in no language yet, which can be put into any one later, without the app.

Each message is left as a mark that holds its key and its parts. Marks are made of private-use
characters, which pass through escaping and searching unchanged.
"""

import json
import re
from contextlib import contextmanager
from functools import cache
from gettext import NullTranslations
from html import escape, unescape
from unittest.mock import patch

from kraken_table_web.text import language
from tests.web.catalogues import forms, messages, parts, plural_rule

_OPEN, _PART, _CLOSE, _BYTES = "\ue000", "\ue001", "\ue002", 0xE100
_INNERMOST = re.compile(f"{_OPEN}([^{_OPEN}{_CLOSE}]*){_CLOSE}")
_TEXT = re.compile('(?<=>)(?<!translate="no">)[^<]+')
_NAMES = "Player {number}", "Matey"  # they become players' names, which are checked as such
_TITLE = "Feed the Kraken"  # the game keeps it, though a map action of that name does not


def _mark(context, english, count=None):
    key = "".join(chr(_BYTES + it) for it in json.dumps([context, english, count]).encode())
    blanks = (f"{_PART}{{{name}}}" for name in sorted(parts(*forms(english))))
    return "".join([_OPEN, key, *blanks, _CLOSE])


class _Tracer(NullTranslations):
    def gettext(self, message):
        return message if message in _NAMES else _mark(None, message)

    def pgettext(self, context, message):
        return _mark(context, message)

    def ngettext(self, one, many, count):
        return _mark(None, [one, many], count)

    def npgettext(self, context, one, many, count):
        return _mark(context, [one, many], count)


@contextmanager
def traced():
    """Meanwhile, whatever the app draws has marks for words."""
    try:
        with patch.object(language, "catalogue", lambda _code: _Tracer()):
            language.speak("en")
            yield
    finally:
        language.speak("en")


def _translation(code, context, english, count):
    """The English, for a message that the catalogue lacks."""
    key = context, english if count is None else tuple(english)
    if code != "en" and (found := messages(code).get(key)) and all(forms(found.string)):
        return found.string if count is None else found.string[plural_rule(code)(count)]
    return english if count is None else english[count != 1]


@cache
def _paragraphs(code):
    return {
        before: after
        for (_context, english), found in (messages(code).items() if code != "en" else ())
        if isinstance(english, str) and english not in (*_NAMES, _TITLE)
        for before, after in zip(english.splitlines(), found.string.splitlines(), strict=False)
    }


def worded(traced, code):
    """The HTML in that language."""

    def reword(text):
        """Words that a screen chose when it was opened, such as a slide's, left no mark."""
        found = _paragraphs(code).get(unescape(text[0]))
        return escape(found) if found else text[0]

    def fill(mark):
        key, *values = mark[1].split(_PART)
        context, english, count = json.loads(bytes(ord(it) - _BYTES for it in key))
        text = escape(_translation(code, context, english, count)).replace("\n", "</p><p>")
        return text.format(**dict(zip(sorted(parts(*forms(english))), values, strict=True)))

    html, found = _TEXT.sub(reword, traced), True
    while found:
        html, found = _INNERMOST.subn(fill, html)
    return html
