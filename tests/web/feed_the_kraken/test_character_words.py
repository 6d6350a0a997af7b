import re

import pytest

from kraken_table.feed_the_kraken.characters.cast import CAST
from kraken_table_web.feed_the_kraken.text.character_words import cast, character, emblem
from tests.web.reader import ART


def test_there_are_words_for_the_captain_and_for_each_card_that_the_engine_plays():
    assert cast().keys() == {"captain", *CAST}
    assert len({words.name for words in cast().values()}) == 22


def test_two_characters_share_a_phrase_exactly_when_they_share_a_window():
    pairs = {(card.window, character(key).when) for key, card in CAST.items()}
    windows, phrases = zip(*pairs, strict=True)
    assert len(pairs) == len(set(windows)) == len(set(phrases))


@pytest.mark.parametrize("key", cast())
def test_the_effect_fits_on_a_card(key):
    effect = character(key).effect
    assert len(effect) <= 130
    assert effect.count(".") in (1, 2)


@pytest.mark.parametrize("key", cast())
def test_the_emblem_is_small_and_takes_its_colour_from_the_card(key):
    svg = ART[emblem(key)].read_text(encoding="utf-8")
    assert len(svg) < 4096
    assert 'viewBox="0 0 100 100"' in svg
    assert set(re.findall(r'(?:fill|stroke)="([^"]+)"', svg)) == {"currentColor"}
