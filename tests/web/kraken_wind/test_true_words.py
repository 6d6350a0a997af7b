"""What a screen says must hold in the position that it is said in."""

from dataclasses import replace

import pytest

from kraken_table.bots.kraken_wind.hints import Aim, Hint
from kraken_table.kraken_wind.actions import EndTurn
from kraken_table_web.kraken_wind.text.advice import advice
from tests.kraken_wind.rig import COAST, Game

from .player import Player

AT_THE_ISLAND = COAST.replace("Bc ", "Bc0")
AT_THE_EDGE = COAST.replace("Cb", "Cb0")


def test_the_hold_has_room_for_what_is_not_aboard():
    player = Player().sit_at(AT_THE_ISLAND)
    assert "room for two goods" in player.text
    player.tap("gather")
    assert "room for one more" in player.text


@pytest.mark.parametrize(
    ("drawing", "actions", "neighbours", "said"),
    [
        (AT_THE_ISLAND, 0, (), "Sailing on"),
        (AT_THE_EDGE, 1, (), "Sailing on"),
        (AT_THE_ISLAND, 0, ("2,0",), "nothing more that you can do"),
        (AT_THE_EDGE, 0, (), "nothing more that you can do"),
        (AT_THE_EDGE, 1, ("2,-3", "2,-2", "3,-2"), "You cannot sail"),
    ],
    ids=["the wind serves", "an action is left", "step blocked", "at the edge", "boxed in"],
)
def test_a_hint_speaks_of_sailing_only_if_the_ship_can(drawing, actions, neighbours, said):
    now = replace(Game(drawing).view, tentacles=neighbours)
    assert said in advice(Hint(EndTurn(), Aim.BANK), now, replace(now.turn, actions=actions))
