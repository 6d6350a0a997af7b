"""A player is told each cause in their own language, whatever the error's English says."""

from dataclasses import replace
from functools import partial

import pytest

from kraken_table.core.codec import from_json
from kraken_table.core.errors import BadRecord, Flaw
from kraken_table.feed_the_kraken.pieces import Journey
from kraken_table.table.member import Member
from kraken_table.table.messages.lobby import OUR_VERSIONS
from kraken_table_web.text.refusals import in_words
from tests.web.linking.air import Air


def test_each_kind_has_words_of_its_own():
    assert len({in_words(BadRecord(kind=kind)) for kind in Flaw}) == len(Flaw)


def test_a_value_that_an_error_quotes_does_not_change_its_cause():
    with pytest.raises(BadRecord, match="newer Kraken Table") as caught:
        from_json("newer Kraken Table", Journey)
    assert in_words(caught.value) == "it is damaged"


def test_an_option_that_an_older_phone_lacks_is_refused_with_that_cause(monkeypatch):
    older = replace(OUR_VERSIONS, protocols=(1,), rules=dict.fromkeys(OUR_VERSIONS.rules, 1))
    monkeypatch.setattr(Member, "guest", partial(Member.guest, versions=older))
    air = Air()
    host, ben = air.table(["Anna"], ["Ben"])
    assert "has an older app" in host.tap("game-kraken-wind", "main", "last-call", "main").text
    host.tap("main", "last-call", "main")
    air.wait(3)
    assert ben.client.playing
