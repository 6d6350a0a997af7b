"""What this release does with fields and messages that it has never heard of."""

import json
from contextlib import closing
from dataclasses import dataclass, replace

import pytest

from kraken_table.core.codec import from_json, to_json
from kraken_table.feed_the_kraken.actions import Bid
from kraken_table.table.events import Reason
from kraken_table.table.messages.lobby import OUR_VERSIONS
from kraken_table.table.messages.signing import Message
from tests.table.linked.tables import (
    bidder,
    everything_shown,
    holder,
    intent,
    lobby,
    refusals,
    say,
    voyage,
)
from tooling.project import ROOT

from . import player
from .tables import MixedTable, RemoteEngine


@pytest.fixture(scope="module")
def later():
    with closing(RemoteEngine(ROOT)) as engine:
        engine("add_fields")
        yield engine


@pytest.mark.parametrize("builds", [("other", "this"), ("this", "other")], ids="-".join)
def test_unknown_fields_outlast_a_reload_and_the_game_verifies(later, builds, tmp_path):
    table = MixedTable(later, builds, "feed-the-kraken")
    table.play(8)
    assert not table.complaints
    ours, theirs = (table.members[builds.index(build)] for build in ("this", "other"))
    ours = table.reload(ours, via=theirs)
    table.settle(5)
    table.verified_end(tmp_path / "game.json")
    steps = json.loads(player.export(ours))["books"]["message"]["intents"]
    assert {"novelty" in step["message"] for step in steps} == {True, False}


def test_an_unknown_message_is_dropped_and_the_game_goes_on():
    @dataclass(frozen=True)
    class _Novelty(Message):
        type = "novelty"

    net = voyage("vote")
    before, guest = everything_shown(net), net.members[1]
    say(guest, net.host, _Novelty())
    say(net.host, guest, _Novelty())
    net.deliver()
    assert refusals(net, guest) == refusals(net, net.host) == [Reason.MALFORMED]
    assert everything_shown(net) == before
    net.finish()
    assert not guest.game.audit.unconfirmed


def test_an_unknown_field_stays_out_of_a_game_that_the_first_release_must_audit():
    net = lobby()
    net.join(versions=replace(OUR_VERSIONS, protocols=(1,)))
    net.settle(2)
    net.start(characters=False)
    net.play_to("vote")
    novel = {**to_json(intent(net, seat := bidder(net), Bid(0))), "novelty": 1}
    say(holder(net, seat), net.host, from_json(novel, Message))
    net.settle()
    assert seat in net.sight(0).waiting_on
    assert refusals(net, holder(net, seat)) == [Reason.ILLEGAL]
