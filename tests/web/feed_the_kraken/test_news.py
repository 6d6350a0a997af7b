from random import Random

import pytest

from kraken_table.feed_the_kraken import events
from tests.web.feed_the_kraken.crew import NAMES, briefed, screens, view


def test_the_table_is_told_of_a_drunk_captain_after_a_cabin_search():
    phone = briefed(seed=1)
    for _ in screens(phone, Random(1)):
        match view(phone).log[-4:]:
            case [events.CabinSearched(), events.CaptainChanged(old, new, "drunk"), *_]:
                assert f"{NAMES[old]} is drunk, and {NAMES[new]} is now captain." in phone.text
                return
    pytest.fail("this voyage has no such round")
