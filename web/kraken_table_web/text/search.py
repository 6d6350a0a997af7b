"""Word search that forgives case, accents, punctuation, word order, small words and spelling."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

from .language import _

_WORD = re.compile(r"\w+")
_SHORTEST_GUESS = 4  # letters; anything shorter is a near miss of too much
_NEAR = 0.8  # one wrong letter in five


@dataclass(frozen=True, slots=True)
class Document:
    title: str
    keywords: str
    text: str


@dataclass(frozen=True, slots=True)
class Found:
    places: Sequence[int]  # in the list of documents, best first
    terms: Sequence[str]  # what was looked for in the end, to be marked


@lru_cache(maxsize=4096)  # the same rules are searched again at every keystroke
def search_words(text: str) -> tuple[str, ...]:
    letters = unicodedata.normalize("NFKD", text).casefold()
    return tuple(_WORD.findall("".join(c for c in letters if not unicodedata.combining(c))))


def hits(terms: Sequence[str], text: str) -> int:
    """How many terms begin a word. Only beginnings count, or "red" would find "shared"."""
    words = search_words(text)
    return sum(any(word.startswith(term) for word in words) for term in terms)


def search(query: str, documents: Sequence[Document]) -> Found:
    """The documents with every word that matters or, failing that, with any of them."""
    asked = search_words(query)
    texts = [f"{each.title} {each.keywords} {each.text}" for each in documents]
    terms = [_respelt(term, texts) for term in _telling(asked)]
    counts = [hits(terms, text) for text in texts]
    if len(terms) not in counts:
        terms = [term for term in terms if len(term) > 2]  # or a stray letter would find it all
        counts = [hits(terms, text) for text in texts]
    needed = len(terms) if terms and len(terms) in counts else 1

    def merit(place: int) -> tuple[int, ...]:
        title, keywords = documents[place].title, documents[place].keywords
        return (
            search_words(title) in (asked, tuple(terms)),
            counts[place],
            _whole(terms, title),
            _whole(terms, keywords),
            _whole(terms, texts[place]),
            hits(terms, title),
            hits(terms, keywords),
        )

    places = (place for place, count in enumerate(counts) if count >= needed)
    return Found(sorted(places, key=merit, reverse=True), terms)


def _telling(words: Sequence[str]) -> Sequence[str]:
    """Without the small words of a question, unless there is nothing else."""
    small = search_words(
        _(
            "a an the i me my we you your it its s is are am be do does did can could should how"
            " what when where which who why if of to in on at for with and or get happens"
        )
    )
    return [word for word in words if word not in small] or words


def _respelt(term: str, texts: Sequence[str]) -> str:
    """A term that finds nothing gives way to the nearest word that would."""
    if len(term) < _SHORTEST_GUESS or any(hits([term], text) for text in texts):
        return term
    # Few slips are in the first letter, and difflib is slow on a whole vocabulary.
    known = {word for text in texts for word in search_words(text) if word[0] == term[0]}
    return next(iter(get_close_matches(term, known, n=1, cutoff=_NEAR)), term)


def _whole(terms: Sequence[str], text: str) -> int:
    """How many terms are a word of the text, or its singular."""
    words = search_words(text)
    return sum(term in words or f"{term}s" in words for term in terms)


def pieces(terms: Sequence[str], text: str) -> Iterator[tuple[str, bool]]:
    """The text in order, cut around the words that were hit, which come with True."""
    wanted, start = tuple(terms), 0
    for word in _WORD.finditer(text) if wanted else ():
        if "".join(search_words(word[0])).startswith(wanted):
            yield text[start : word.start()], False
            yield word[0], True
            start = word.end()
    yield text[start:], False
