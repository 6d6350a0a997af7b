"""A hard bot remembers the cards that it saw go."""

from collections import Counter

import pytest

import kraken_table as kt
from kraken_table.bots.feed_the_kraken.discards import remembered
from kraken_table.bots.feed_the_kraken.outlook import Outlook
from kraken_table.feed_the_kraken import actions as do
from kraken_table_cli.simulation import play_out
from tests.feed_the_kraken.rig import BLUE_DRUNK, DISARMED, MERMAID, RED_DRUNK, UPRISING, Rig

from .asking import GAME, hand, say


def gone(rig, seat, believes=lambda _seat: False):
    return dict(remembered(rig.view(seat), rig.view(seat).me, believes))


def sailed_blue():
    rig = Rig(deck=[DISARMED, DISARMED, BLUE_DRUNK, UPRISING]).deal((1, 2))
    return rig.everybody({1: do.Keep(BLUE_DRUNK)}).act(do.Keep(DISARMED)).act(do.Reveal())


def test_each_post_remembers_what_it_saw_that_did_not_sail():
    rig = sailed_blue()
    assert [gone(rig, seat) for seat in range(4)] == [{"blue": 1}, {"yellow": 1}, {"blue": 1}, {}]


def test_it_adds_the_hands_of_the_officers_whom_it_believes():
    rig = say(sailed_blue(), {0: hand("blue", "blue"), 1: hand("blue", "yellow")})
    assert gone(rig, 3, lambda _seat: True) == {"blue": 2, "yellow": 1}
    assert gone(rig, 3, lambda seat: seat == 0) == {"blue": 1}


def test_the_mermaid_shows_all_three():
    rig = Rig(deck=[MERMAID, DISARMED, RED_DRUNK, UPRISING]).deal((4, 5))
    rig.everybody({0: do.Keep(MERMAID), 4: do.Keep(RED_DRUNK)}).act(do.Keep(MERMAID))
    rig.act(do.Reveal()).act(do.ShowMermaid(1))
    assert gone(rig, 1) == {"red": 1, "blue": 1, "yellow": 1}


def test_it_expects_fewer_of_the_cards_that_are_gone():
    rig = sailed_blue()
    captain, bystander = (Outlook(rig.view(it), rig.view(it).me).waters.left for it in (0, 3))
    assert (captain, bystander) == ((3, 9, 5), (4, 9, 5))


@pytest.mark.parametrize("players", [5, 8])
def test_what_it_remembers_is_among_the_discards_through_every_shuffle(players):
    counts = []
    for seed in range(5):
        game, bot = kt.new_game(GAME, players, seed), kt.bot(GAME, "easy", seed)

        def check(_seat, view, game=game, bot=bot):
            if view.step == "vote":
                cards = remembered(view, view.me, lambda _seat: False)
                discards = game._referee.play.voyage.piles.discards
                assert cards <= Counter(card.color for card in discards)
                counts.append(cards.total())
            return bot

        play_out(game, players, check)
    assert max(counts) > 2
