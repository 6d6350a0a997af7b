"""Keeps each kind of screen that any test draws, for tests/browser/test_every_screen.py."""

import hashlib
import os
import re
from functools import cache
from pathlib import Path

from kraken_table_web import language

FOLDER = os.environ.get("KRAKEN_GALLERY")
_LANGUAGE = os.environ.get("KRAKEN_GALLERY_LANGUAGE")
seen = set()


def traits(html):
    """What sets one layout apart from another: its classes, roles and kinds of control."""
    page, overlay, sheet = html.partition('class="overlay"')
    look = "sheet" if overlay else re.search('class="screen ?([^ "]*)', page)[1]
    found = re.findall('(?:class|role|data-control)="([^"]*)"', sheet or page)
    words = {re.split(r"-[a-f]*\d|_", word)[0] for value in set(found) for word in value.split()}
    crowd = page.count('data-control="seat-') > 8
    return {(look, crowd, word) for word in words}


def hang(html, redraw=None):
    """`redraw` gives the same screen again, in whichever language is spoken."""
    if not FOLDER or not html or (found := traits(html)) <= seen:
        return
    seen.update(found)
    if _LANGUAGE and redraw:
        spoken = language.current()
        language.speak(_LANGUAGE)
        html = redraw()
        language.speak(spoken)
        redraw()
    name = hashlib.sha256(html.encode()).hexdigest()[:8]
    Path(FOLDER).mkdir(parents=True, exist_ok=True)
    Path(FOLDER, f"{name}.html").write_text(html, encoding="utf-8")


@cache
def exhibits(folder):
    """The fewest screens that still show every trait, by name."""
    screens = {
        file.stem: file.read_text(encoding="utf-8") for file in sorted(folder.glob("*.html"))
    }
    left = {name: traits(html) for name, html in screens.items()}
    chosen = {}
    while left:
        best = max(left, key=lambda name: len(left[name]))
        chosen[f"{min(left[best])[0]}-{best}"] = screens[best]
        left = {name: rest for name, own in left.items() if (rest := own - left[best])}
    return dict(sorted(chosen.items()))
