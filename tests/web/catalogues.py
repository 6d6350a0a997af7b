"""The translations as their translators keep them, so that nothing has to be compiled first."""

from functools import cache
from gettext import c2py
from pathlib import Path
from string import Formatter

from babel.messages.pofile import read_po

import kraken_table_web

SOURCE = Path(kraken_table_web.__file__).parent
_FILES = {
    file.parents[1].name.replace("_", "-"): file
    for file in sorted(SOURCE.glob("locale/*/LC_MESSAGES/kraken_table.po"))
}
TRANSLATIONS = [*_FILES]


@cache
def _read(code):
    with _FILES[code].open("rb") as file:
        return read_po(file, abort_invalid=True)


@cache
def messages(code):
    """By context and English, which is a pair where it has a plural."""
    return {(it.context, it.id): it for it in _read(code) if it.id}


@cache
def plural_rule(code):
    """From a count to the number of its form."""
    return c2py(_read(code).plural_expr)


def forms(text):
    return [text] if isinstance(text, str) else [*text]


def parts(*texts):
    return {name for text in texts for _, name, *_rest in Formatter().parse(text) if name}
