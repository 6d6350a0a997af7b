"""A name can be corrected in every game and assistant."""

import pytest

from tests.web.feed_the_kraken.assistant.crew import keeper, tracker
from tests.web.feed_the_kraken.crew import briefed
from tests.web.handset import Handset
from tests.web.kraken_wind.test_assistant import under_way


def kraken_wind():
    phone = Handset().from_home("play-kraken-wind").type("name-0", "Ana,Ben")
    return phone.tap("main", "teach", "main")


@pytest.mark.parametrize("begin", [briefed, tracker, lambda: keeper()[0], kraken_wind, under_way])
def test_the_old_name_is_gone_from_the_screen_and_the_saved_games(begin):
    phone = begin()
    assert "Ana" in phone.html
    phone.tap("menu", "rename", "whose-0").type("name", "Zoe").long_press("sure").wait(5)
    assert ("Ana" in phone.html, "Zoe" in phone.html) == (False, True)
    assert "Ana is now called Zoe." in phone.restarted().tap("log").text
    assert "Zoe" in phone.tap("menu", "leave").text
