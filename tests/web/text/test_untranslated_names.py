"""A browser that translates the page would turn Rose, Bill or Mark into other words."""

import re
from random import Random

from tests.web.feed_the_kraken import crew
from tests.web.handset import Handset


def exposed(phone):
    """The names in text that is not marked translate="no"."""
    rest = re.sub(r'<(\w+)[^>]* translate="no".*?</\1>|<[^>]*>', " ", phone.html)
    return re.findall(rf"\b(?:{'|'.join(crew.NAMES)}|Rowbot)\b", rest)


def test_in_a_whole_game_of_feed_the_kraken():
    phone = crew.briefed(5)
    for now in crew.screens(phone, Random(1)):
        assert not exposed(now), now.scene
    assert "Chloe" in phone.text
    assert not exposed(phone)


def test_in_the_crew_and_in_kraken_wind():
    phone = Handset().from_home("play-kraken-wind").type("name-0", "Ana,Chloe").tap("add-bot")
    assert not exposed(phone)
    assert "Chloe" in phone.tap("main", "main", "skip").text
    assert not exposed(phone)
