"""Word search that forgives case, accents, endings, word order, small words and spelling.

Chinese has no spaces, so there every two neighbouring characters count as a word.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

from .language import pgettext, reading_length, worded_once

_HAN = r"\u3400-\u9fff"
_IS_HAN = re.compile(f"[{_HAN}]").match
_RUN = re.compile(rf"[{_HAN}]+|[^\W{_HAN}]+")
# Letters that Unicode does not take apart, and that people type without their stroke or tie.
_PLAINER = str.maketrans({"ł": "l", "đ": "d", "ø": "o", "œ": "oe", "æ": "ae"})
_SHORTEST_STEM = 3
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


def _runs(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAINER)
    return _RUN.findall("".join(c for c in letters if not unicodedata.combining(c)))


def _words_in(run: str) -> list[str]:
    return [run[at : at + 2] for at in range(len(run) - 1 or 1)] if _IS_HAN(run) else [run]


@lru_cache(maxsize=4096)  # the same rules are searched again at every keystroke
def search_words(text: str) -> tuple[str, ...]:
    return tuple(word for run in _runs(text) for word in _words_in(run))


def hits(terms: Sequence[str], text: str) -> int:
    """How many terms begin a word, or "red" would find "shared". A character may lie anywhere."""
    words = search_words(text)
    return sum(
        term in text if _IS_HAN(term) else any(word.startswith(term) for word in words)
        for term in terms
    )


def search(query: str, documents: Sequence[Document]) -> Found:
    """The documents with every word that matters or, failing that, with any of them."""
    asked = search_words(query)
    texts = [f"{each.title} {each.keywords} {each.text}" for each in documents]
    terms = [_term(word, texts) for word in _telling(query) or asked]
    counts = [hits(terms, text) for text in texts]
    if len(terms) not in counts:
        terms = [it for it in terms if reading_length(it) > 2]  # or a stray letter finds it all
        counts = [hits(terms, text) for text in texts]
    needed = len(terms) if terms and len(terms) in counts else 1

    def merit(place: int) -> tuple[int, ...]:
        title, keywords = documents[place].title, documents[place].keywords
        return (
            search_words(title) == asked,
            [*map(_stem, search_words(title))] == terms,
            counts[place],
            _whole(terms, title),
            _whole(terms, keywords),
            _whole(terms, texts[place]),
            hits(terms, title),
            hits(terms, keywords),
        )

    places = (place for place, count in enumerate(counts) if count >= needed)
    return Found(sorted(places, key=merit, reverse=True), terms)


def _telling(query: str) -> Sequence[str]:
    """Its words, without the small ones of a question."""
    # Translators: Not a sentence. Your own language’s small words, which a search of the rules
    # ignores, with spaces between them.
    listing = pgettext(
        "small words",
        "a an the i me my we you your it its s is are am be do does did can could should how"
        " what when where which who why if of to in on at for with and or get happens",
    )
    small = _runs(listing)
    for word in sorted(filter(_IS_HAN, small), key=len, reverse=True):
        query = query.replace(word, " ")
    return [word for word in search_words(query) if word not in small]


@worded_once
def _endings() -> Sequence[str]:
    # Translators: Your own language’s endings for plurals, cases and verbs, with spaces between
    # them. A search takes the longest off each word, so that “guns” finds “gun”. For none, put -.
    return ["", *sorted(_runs(pgettext("word endings", "s")), key=len)]


def _stem(word: str) -> str:
    stems = (word.removesuffix(ending) for ending in _endings())
    return min((it for it in stems if len(it) >= _SHORTEST_STEM), key=len, default=word)


def _term(word: str, texts: Sequence[str]) -> str:
    """Its stem. A word that finds nothing gives way to the nearest that would."""
    stem = _stem(word)
    if len(word) < _SHORTEST_GUESS or any(hits([stem], text) for text in texts):
        return stem
    # Few slips are in the first letter, and difflib is slow on a whole vocabulary.
    known = {it for text in texts for it in search_words(text) if it[0] == word[0]}
    return _stem(next(iter(get_close_matches(word, known, n=1, cutoff=_NEAR)), word))


def _whole(terms: Sequence[str], text: str) -> int:
    """How many terms are a word of the text, with or without an ending."""
    words, endings = set(search_words(text)), _endings()
    return sum(any(term + ending in words for ending in endings) for term in terms)


def _marks(terms: tuple[str, ...], text: str) -> Iterator[tuple[int, int]]:
    for run in _RUN.finditer(text):
        if _IS_HAN(run[0]):
            for at in range(*run.span()):
                yield from ((at, at + len(it)) for it in terms if text.startswith(it, at))
        elif "".join(search_words(run[0])).startswith(terms):
            yield run.span()


def pieces(terms: Sequence[str], text: str) -> Iterator[tuple[str, bool]]:
    """The text in order, cut around the words that were hit, which come with True."""
    done = 0
    for start, end in _marks(tuple(terms), text) if terms else ():
        if start > done:
            yield text[done:start], False
        if end > done:  # pairs of characters overlap
            yield text[max(start, done) : end], True
            done = end
    yield text[done:], False
