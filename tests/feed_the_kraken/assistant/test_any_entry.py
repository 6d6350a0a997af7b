"""Nothing blocks: whatever is entered in whatever order, the assistant goes on."""

from random import Random

import pytest

from kraken_table.core.codec import from_json, to_json
from kraken_table.core.records import read_record, write_record
from kraken_table.core.referee import Referee, agree_terms
from kraken_table.feed_the_kraken.assistant.entries import GoOn, Name, PlaceShip, Sail
from kraken_table.feed_the_kraken.assistant.game import RULES
from kraken_table.feed_the_kraken.pieces import Post, Team
from kraken_table.games import GAMES
from kraken_table.table.game.updates import UpdateWriter
from kraken_table.table.messages.encoding import pack
from kraken_table.table.messages.signing import Signed
from kraken_table.table.messages.types import Charter, Intent, Place, Wish
from tests.feed_the_kraken.rig import RED_DRUNK
from tests.table.linked.tables import addressed

from .table import Table, any_move

PARTS = ({"keeper": False}, {"tracker": False}, {})


@pytest.mark.parametrize("parts", PARTS, ids=str)
def test_random_entries_keep_a_captain_aboard_and_survive_saving(parts):
    for seed in range(7):
        game, random = Referee(RULES, agree_terms(RULES, 5 + seed % 7, seed, parts)), Random(seed)
        while game.outcome is None:
            game.apply(*any_move(game, random, ending=len(game.moves) > 150))
            view, offered = game.view(0), game.legal_actions(0)
            assert len(set(offered)) == len(offered) < 300
            assert view.seats[view.captain].aboard
            team = Team(view.captain, view.lieutenant, view.navigator).members
            assert len(set(team)) == len(team)
        assert from_json(to_json(view), RULES.view) == view
        assert read_record(write_record(game), GAMES).view(0) == view


def test_more_navigations_than_the_deck_has_cards_for():
    table = Table(keeper=False)
    table.enter(Name(Post.CAPTAIN, 0))
    for _ in range(30):
        view = table.enter(Sail(RED_DRUNK), PlaceShip("0,0"))
    assert (view.round, view.draw_pile + view.discards) == (31, 6)
    assert GoOn() not in table.legal_actions(0)


@pytest.mark.parametrize("holders", ["ABCDEFGHIJK", "AABBBCCCCCC", "AAAAAAAAAAA"])
def test_no_update_outgrows_its_padding(holders):
    seats = tuple(Place(str(seat), holder) for seat, holder in enumerate(holders))
    charter = Charter(1, "A", 1, (), seats, RULES.name, 1, RULES.settle(11, {}))
    vars(charter)["keys"] = dict.fromkeys(holders)
    update_writer, random = UpdateWriter(charter, "1", only={"A", holders[-1]}), Random(holders)
    game, updates = update_writer.runner.referee, update_writer.deal()
    while game.outcome is None:
        for envelope in addressed(updates, charter, update_writer):
            assert len(pack(Signed(envelope.message, bytes(64)), envelope.size)) == envelope.size
        seat, action = any_move(game, random, ending=len(game.moves) > 70)
        place = seat, update_writer._prompt, len(game.moves) + 1
        updates = update_writer.take(Intent(charter.digest, *place, Wish.PLAY, to_json(action)))
