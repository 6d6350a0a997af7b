"""Keeps each kind of screen that any test draws, for test_every_screen.py.

A screen is kept as NAME.html in English, and as NAME.traced for every other language.
"""

import gc
import hashlib
import os
import re
import traceback
from functools import cache, lru_cache
from pathlib import Path

from kraken_table_web.text import language
from tests.web import tracing

FOLDER = os.environ.get("KRAKEN_GALLERY")
seen = set()  # by the test that is running
_fullest = {}  # for each trait, the rank of the fullest screen that this process has kept

# What cannot scroll is always shown at its fullest.
_MUST_FIT = {"role-friends", "role-character", "finding", "note", "wind-report"}
_BUTTON = re.compile('<button[^>]*class="(?:button|wind-tool)[^>]*>(.*?)</button>', re.DOTALL)
_NAME_OR_TAG = re.compile("<bdi.*?</bdi>|<[^>]*>")


def _top_layer(html):
    return html.partition('class="overlay"')[2] or html


def _look(html):
    return "sheet" if 'class="overlay"' in html else re.search('class="screen ?([^ "]*)', html)[1]


@cache
def _stems(value):
    return {re.split(r"-[a-f]*\d|_", word)[0] for word in value.split()}


def _structure(html):
    found = re.findall(' (?:class|role|data-control)="([^"]*)"', _top_layer(html))
    words = set().union(*map(_stems, set(found)))
    look, crowd = _look(html), html.count('data-control="seat-') > 8
    return {(look, crowd, word) for word in words}


@lru_cache(maxsize=32)  # most steps of a test leave most screens as they were
def traits(html):
    """What sets one layout apart from another: its classes, roles, controls and their labels."""
    look, labels = _look(html), _BUTTON.findall(_top_layer(html))
    # Of a number, only its width matters, and whether it is nothing.
    shapes = {re.sub(r"[1-9]|(?<=\d)0", "9", _NAME_OR_TAG.sub("", label)) for label in labels}
    return _structure(html) | {(look, False, shape) for shape in shapes}


def _rank(html):
    """The screen with the most to say is the likeliest to overflow."""
    said = len(re.sub("<[^>]*>", "", _top_layer(html)))
    return said, hashlib.sha256(html.encode()).hexdigest()[:8]


def hang(html, redraw):
    """`redraw` gives the same screen again, in whichever language is spoken."""
    if not FOLDER or not html or language.current() != "en" or (found := traits(html)) <= seen:
        return
    seen.update(found)
    rank = _rank(html)
    if won := [trait for trait in found if rank > _fullest.get(trait, ())]:
        _fullest.update(dict.fromkeys(won, rank))
        Path(FOLDER).mkdir(parents=True, exist_ok=True)
        Path(FOLDER, f"{rank[1]}.html").write_text(html, encoding="utf-8")
        _keep_traced(Path(FOLDER, f"{rank[1]}.traced"), redraw)


def _keep_traced(file, redraw):
    """In a copy of this process, so that the test sees no drawing that it did not ask for."""
    if not hasattr(os, "fork"):
        return
    if child := os.fork():
        assert os.waitpid(child, 0)[1] == 0, "the screen cannot be drawn in every language"
        return
    try:
        gc.disable()  # it would copy every page of the parent's memory
        with tracing.traced():
            file.write_text(redraw(), encoding="utf-8")
        os._exit(0)
    except BaseException:
        traceback.print_exc()
        os._exit(1)


@cache
def exhibits(folder):
    """Few screens that still show every trait, by name. The order of the tests plays no part."""
    screens = {file.stem: file.read_text(encoding="utf-8") for file in folder.glob("*.html")}
    # A test's own stand-in for a screen has neither a look nor a heading.
    screens = {name: html for name, html in screens.items() if _look(html) or "<h1" in html}
    fullest = {}  # any of the others may be missing from another run's folder
    for name in sorted(screens, key=lambda name: _rank(screens[name])):
        fullest |= dict.fromkeys(traits(screens[name]), f"{_look(screens[name])}-{name}")
    screens = {name: screens[name.rpartition("-")[2]] for name in sorted(set(fullest.values()))}
    musts = {name for trait, name in fullest.items() if trait[2] in _MUST_FIT}
    return _fewest(screens, traits, sorted(musts))


def translated(folder, code):
    """The exhibits in that language, from its catalogue as it is now."""
    files = {name: folder / f"{name.rpartition('-')[2]}.traced" for name in exhibits(folder)}
    return {name: tracing.worded(file.read_text("utf-8"), code) for name, file in files.items()}


def layouts(folder):
    """Fewer still: those that show every class, role and control."""
    return _fewest(exhibits(folder), _structure, [])


def _fewest(screens, traits_of, musts):
    left, chosen = {name: traits_of(html) for name, html in screens.items()}, []
    while left or musts:
        chosen.append(musts.pop() if musts else max(left, key=lambda name: len(left[name])))
        shown = traits_of(screens[chosen[-1]])
        left = {name: rest for name, own in left.items() if (rest := own - shown)}
    return {name: screens[name] for name in sorted(chosen)}
