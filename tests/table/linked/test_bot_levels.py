"""A phone of protocol 1 has no medium bots, so its table has none."""

from dataclasses import replace

import pytest

from kraken_table import BadOptions, IllegalAction
from kraken_table.table.events import Reason, Rejected
from kraken_table.table.game.fair_deal import check_charter
from kraken_table.table.messages.lobby import OUR_VERSIONS
from kraken_table.table.messages.types import Wish

from .network import Network
from .tables import intent, refusals, say

OLDER = replace(OUR_VERSIONS, protocols=(1,))


def test_a_medium_bot_plays_at_a_table_of_this_protocol_and_in_no_charter_of_the_first():
    net = Network.seated((["A"], ["B"]))
    net.host.add_bot("Rowbot", "medium")
    net.start("kraken-wind")
    net.phone_of(1).hand_to_bot(1, "medium")
    net.settle()
    assert net.sight(0).bots == {1: "medium", 2: "medium"}
    check_charter(charter := net.host.game.charter)
    with pytest.raises(Rejected):
        check_charter(replace(charter, protocol=1))


def test_a_dealer_refuses_a_hand_over_that_an_older_phone_could_not_audit():
    net = Network.seated((["A"], ["B"]))
    net.join(versions=OLDER).take_seats(["C"])
    net.link_all()
    net.start("kraken-wind")
    guest = net.members[1]
    with pytest.raises(IllegalAction, match="too old for medium"):
        guest.game.phone.hand_to_bot(1, "medium")
    with pytest.raises(BadOptions, match="too old for medium"):
        guest.propose_bot(2, "medium")
    say(guest, net.host, intent(net, 1, "medium", wish=Wish.HAND_OVER))
    net.deliver()
    assert refusals(net, guest) == [Reason.ILLEGAL]
    assert not net.sight(0).bots
