"""The short cuts give what htpy itself gives."""

import subprocess
import sys

import pytest
from htpy import div, span

from kraken_table_web.quick_html import take_short_cuts

# Run in a Python of its own, as the short cuts cannot be taken back.
_COMPARE = """
from enum import StrEnum
from random import Random
from htpy import br, div, fragment, span
from markupsafe import Markup
from kraken_table_web.quick_html import take_short_cuts

Word = StrEnum("Word", {"tag": "<b>"})
VALUES = ["", "<b>", "a & 'b' \\"c\\"", Markup("<b>"), Word.tag, 0, 1, True, False, None]

def node(random, depth):
    value = lambda: random.choice(VALUES)
    if not depth:
        return value()
    children = [node(random, random.randrange(depth)) for _ in range(3)]
    return random.choice([
        children, tuple(children), iter(children), (child for child in children),
        fragment[children], lambda: children, br(title=value()),
        div("#a.b", {"data-c": value()}, aria_label=value())[children],
        span(class_=[value() and "<d>", {"e": value()}], for_=value())[children[0]],
    ])

pages = lambda: [str(div[node(Random(seed), 4)]) for seed in range(500)]
slow = pages()
take_short_cuts()
assert pages() == slow
print(len(set(slow)))
"""


def test_random_pages_come_out_the_same():
    different_pages = subprocess.check_output([sys.executable, "-c", _COMPARE])
    assert int(different_pages) > 400


def test_what_cannot_be_drawn_is_still_refused():
    take_short_cuts()
    with pytest.raises(TypeError, match="not a valid child"):
        div[[span, b"bytes"]]
    with pytest.raises(TypeError, match="must be a string"):
        div(title=0.5)
