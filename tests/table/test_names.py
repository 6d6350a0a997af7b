import sys
from unicodedata import category, name

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kraken_table.table.names import likeness, tidy

# The format characters that are drawn, or that lay hieroglyphs out.
DRAWN = ("ARABIC", "SYRIAC", "KAITHI", "EGYPTIAN")
UNSEEN = [
    *(
        envelope
        for envelope in map(chr, range(sys.maxunicode))
        if category(envelope) in ("Cc", "Cf", "Zs") and not name(envelope, "").startswith(DRAWN)
    ),
    *"\u061c\u034f\u115f\u1160\u180b\u2800\u3164\ufe0f\uffa0\ud800\U000e0100",
]
SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
WALES = "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


def test_what_cannot_be_seen_makes_no_name_and_no_difference():
    for mark in UNSEEN:
        assert not tidy(f"{mark} {mark}{mark}"), ascii(mark)
        assert likeness(f"{mark}Ana {mark} Lee{mark}") == likeness("Ana Lee"), ascii(mark)


@pytest.mark.parametrize(
    "twin", ["Zo\u200eë", "Z\xadoë", "Zo\u200bë", "Z\u200doë", "Zoe\u034f\u0308", "\uff3aOË"]
)
def test_names_that_look_the_same_are_alike(twin):
    assert likeness(twin) == likeness("Zoë")


@pytest.mark.parametrize(
    "whole",
    [
        "\U0001f469\u200d\U0001f680",  # an astronaut
        "\U0001f3f4\u200d\u2620\ufe0f",  # the Jolly Roger
        SCOTLAND,
        "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627",  # Alireza, in Persian
        "\u0dc1\u0dca\u200d\u0dbb\u0dd3",  # Sri, in Sinhala
        "\u0d05\u0d35\u0d28\u0d4d\u200d",  # Malayalam may end a word on a joiner
        "\u845b\U000e0100\u57ce",  # a Japanese surname's own form of a character
    ],
)
def test_joiners_and_selectors_that_shape_a_name_are_kept(whole):
    assert tidy(f"\u200e{whole} ") == whole


@pytest.mark.parametrize(("one", "other"), [("Zoe", "Zoë"), ("Al Ex", "Alex"), (SCOTLAND, WALES)])
def test_names_that_look_different_are_not_alike(one, other):
    assert likeness(one) != likeness(other)


@given(st.text(st.characters() | st.sampled_from(UNSEEN)))
def test_tidying_is_done_in_one_go_and_keeps_the_likeness(typed):
    assert tidy(tidy(typed)) == tidy(typed)
    assert likeness(tidy(typed)) == likeness(typed)
