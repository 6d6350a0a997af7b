"""Taking back a slip, by the screens alone."""

from random import Random

import pytest

from kraken_table.core.referee import agree_terms
from kraken_table.games import GAMES
from kraken_table.table.local.game_runner import GameRunner
from kraken_table.table.local.phone import Phone
from kraken_table_web.feed_the_kraken.assistant.screen import AssistantScreen
from kraken_table_web.feed_the_kraken.screen import VoyageScreen
from kraken_table_web.kraken_wind.assistant.screen import AssistantScreen as WindAssistantScreen
from kraken_table_web.kraken_wind.screen import WindScreen
from tests.conformance.games import random_move
from tests.table.seating import PHONE, table_record
from tests.web.feed_the_kraken.crew import briefed
from tests.web.handset import Handset


def at_the_first_cover():
    phone = briefed()
    for _officer in range(2):
        phone.tap(phone.available("seat-")[-1 - _officer])
    while phone.look != "cover":
        phone.tap("main")
    return phone


def undo_to_the_vote(phone):
    assert "No guns shown" in phone.tap("undo").text
    assert "Taken back: the show of fists." in phone.text


def test_a_draw_can_be_taken_back_from_its_first_cover():
    undo_to_the_vote(at_the_first_cover())


def test_a_draw_can_be_taken_back_after_a_restart():
    undo_to_the_vote(at_the_first_cover().restarted())


def test_a_draw_stands_once_its_first_cover_has_been_opened():
    phone = at_the_first_cover().long_press("pad").tap("hide")
    assert (phone.look, phone.available("undo")) == ("cover", [])
    assert phone.restarted().available("undo") == []


def test_a_draw_stands_once_a_notebook_has_been_opened():
    phone = at_the_first_cover().tap("notebooks", "notebook-0").long_press("pad").tap("main")
    assert (phone.look, phone.available("undo")) == ("cover", [])


def kraken_wind(*choices):
    phone = Handset().from_home("play-kraken-wind").type("name-0", "Ana,Ben")
    return phone.tap("main", "teach", *choices, "main", "main", "main")


def test_a_table_can_switch_last_call_off_and_it_is_remembered():
    phone = kraken_wind("last-call")
    assert phone.app.screen.saved.table.terms.options["last_call"] is False
    phone.tap("menu", "leave").from_home("play-kraken-wind", "main")
    assert 'data-control="last-call" role="switch" aria-checked="false"' in phone.html


def test_the_end_of_a_turn_is_taken_back_by_name_and_the_log_keeps_that():
    phone = kraken_wind()
    while phone.scene != "wind-turn":
        phone.tap("main")
    sight = phone.app.screen.phone.sight()
    told = f"Taken back: the end of {sight.names[sight.view.turn.seat]}’s turn."
    assert told in phone.tap("main", "undo").text
    assert told in phone.wait(10).tap("log").text


SCREENS = VoyageScreen, WindScreen, AssistantScreen, WindAssistantScreen


@pytest.mark.parametrize(("game", "screen"), [*zip(GAMES, SCREENS, strict=True)])
def test_every_move_that_can_be_taken_back_has_a_name(game, screen):
    rules, named = GAMES[game], set()
    for seed in range(2 if game == "kraken-wind" else 12):
        runner, random = (
            GameRunner(rules, table_record(agree_terms(rules, 6, seed, {}))),
            Random(seed),
        )
        while not runner.referee.outcome:
            Phone(runner, PHONE).play(*(move := random_move(runner.referee, random)))
            if runner.can_undo:
                assert screen.what_it_was(runner.names, *move), move
                named.add(move[1].type)
    assert len(named) >= 5
