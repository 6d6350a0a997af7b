"""Word search that forgives case, accents, punctuation and word order."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

_WORD = re.compile(r"\w+")


@lru_cache(maxsize=4096)  # the same rules are searched again at every keystroke
def search_words(text: str) -> tuple[str, ...]:
    letters = unicodedata.normalize("NFKD", text).casefold()
    return tuple(_WORD.findall("".join(c for c in letters if not unicodedata.combining(c))))


def hits(terms: Sequence[str], text: str) -> int:
    """How many terms begin a word. Only beginnings count, or "red" would find "shared"."""
    words = search_words(text)
    return sum(any(word.startswith(term) for word in words) for term in terms)


def pieces(terms: Sequence[str], text: str) -> Iterator[tuple[str, bool]]:
    """The text in order, cut around the words that were hit, which come with True."""
    wanted, start = tuple(terms), 0
    for word in _WORD.finditer(text) if wanted else ():
        if "".join(search_words(word[0])).startswith(wanted):
            yield text[start : word.start()], False
            yield word[0], True
            start = word.end()
    yield text[start:], False
