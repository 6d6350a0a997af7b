"""Phones of the first release and of this one at one table, each with its own engine."""

from functools import partial

import pytest

from kraken_table import BadOptions, IllegalAction
from kraken_table.table.member import Member
from tests.table.linked.network import Network

from . import player
from .tables import MixedTable, RemoteMember, ask

pytestmark = pytest.mark.long
GAMES = pytest.mark.parametrize("game", ["feed-the-kraken", "kraken-wind"])


@GAMES
@pytest.mark.parametrize("builds", [("other", "this"), ("this", "other")], ids="-".join)
def test_either_deals_a_game_to_a_verified_end(released, builds, game, tmp_path):
    table = MixedTable(released, builds, game)
    table.verified_end(tmp_path / "game.json")
    assert not table.complaints


@GAMES
@pytest.mark.parametrize(
    "builds", [("other", "this", "other"), ("this", "other", "this")], ids="-".join
)
def test_either_takes_over_from_the_other_and_its_seats_move(released, builds, game, tmp_path):
    table = MixedTable(released, builds, game)
    dead, heir, third = table.members
    table.play(8)
    table.kill(dead)
    table.settle(10)
    heir.propose_dealer()
    table.carry(lambda: ask(heir, player.is_dealer))
    third.propose_seats({0: heir.id, 1: third.id})
    table.carry(lambda: ask(third, player.public)[-1][:2] == [heir.id, third.id])
    table.verified_end(tmp_path / "game.json")


@GAMES
def test_a_released_dealer_is_updated_in_the_middle_of_a_game(released, game, tmp_path):
    table = MixedTable(released, ("other", "other"), game)
    table.play(8)
    table.reload(table.host, via=table.members[1])
    assert isinstance(table.host, Member)
    table.settle(5)
    table.verified_end(tmp_path / "game.json")


@pytest.mark.parametrize("builds", [("other", "this"), ("this", "other")], ids="-".join)
def test_no_seat_goes_to_a_medium_bot_and_the_game_goes_on(released, builds, tmp_path):
    table = MixedTable(released, builds, "feed-the-kraken")
    ours = table.members[builds.index("this")]
    phone = ours.game.phone
    with pytest.raises(IllegalAction, match="too old for medium"):
        phone.hand_to_bot(phone.seats[0], "medium")
    with pytest.raises(BadOptions, match="too old for medium"):
        ours.propose_bot(phone.seats[0], "medium")
    table.verified_end(tmp_path / "game.json")
    assert not table.complaints


def test_a_medium_bot_holds_up_the_deal_once_a_released_phone_has_joined(released):
    table = Network.seated((["Ana"],))
    table.host.add_bot("Rowbot", "medium")
    guest = table.join(make=partial(RemoteMember, released, "guest"))
    table.settle()
    guest.take_seats(["Ben"])
    table.until(lambda: ask(guest, player.seats) == ["Ana", "Rowbot", "Ben"])
    with pytest.raises(BadOptions, match="too old for medium"):
        table.host.start("kraken-wind", {})
    table.host.remove_bot(1)
    with pytest.raises(BadOptions, match="too old for medium"):
        table.host.add_bot("Rowbot", "medium")
    table.host.add_bot("Rowbot", "hard")
    table.host.start("kraken-wind", {})
    table.until(lambda: ask(guest, player.public))
