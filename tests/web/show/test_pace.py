"""A round takes few presses, the talk can have an hourglass, and a crowd shuts its eyes."""

import re
from random import Random
from unittest.mock import patch

import pytest

from kraken_table.feed_the_kraken import events, setup
from kraken_table.feed_the_kraken.characters.cast import CAST
from kraken_table.feed_the_kraken.pieces import Window
from kraken_table_cli.sodium import Sodium
from tests.web.feed_the_kraken.crew import NAMES, briefed, play_to, view
from tests.web.feed_the_kraken.test_a_phone_each import Table
from tests.web.handset import Handset


@pytest.fixture(autouse=True)
def same_deal_every_time():
    with patch.object(Sodium, "random", staticmethod(Random(2).randbytes)):
        yield


def bid_nothing(table):
    for phone in table.players:
        while phone.look in ("cover", "private"):
            if phone.look == "cover":
                phone.long_press("pad")
            phone.tap("pick-0", "main")
            table.air.settle()


def name_a_team(table):
    captain = table.due
    captain.tap(*captain.available("seat-")[:2], "main")
    table.air.wait(0.5)
    return captain


def test_a_round_without_a_character_takes_two_presses_and_two_countdowns():
    table = Table("characters")
    captain, presses, counts = name_a_team(table), 1, []
    while view(table.board).step != "officers_choose":
        counts.append(re.findall(r"Last call for characters: (\d)", table.board.text))
        if view(table.board).step == "vote":
            bid_nothing(table)
        elif captain.available("main"):
            assert view(captain).step == "guns_shown"
            assert "Waiting for" not in table.board.text
            captain.tap("main")
            presses += 1
        table.air.wait(0.5)
    shown = "".join(count[0] if count else " " for count in counts).split()
    assert (presses, ["".join(dict.fromkeys(it)) for it in shown]) == (2, ["321", "321"])


def test_the_countdown_shows_every_phone_the_team_that_is_about_to_be_named():
    table = Table("characters")
    name_a_team(table)
    assert view(table.board).lieutenant is None
    assert all(re.search(r"\. Lieutenant\.", phone.text) for phone in table.phones)


@pytest.mark.parametrize("window", [Window.APPOINTED, Window.DRAW])
def test_a_character_of_the_second_window_is_asked_for_in_the_countdown_of_the_first(window):
    def left_out(_players):
        return sorted(CAST, key=lambda card: CAST[card].window is not window)[5:]

    with patch.object(setup, "usually_left_out", left_out):
        table = Table("characters")
    captain = name_a_team(table)
    if window is Window.DRAW:
        table.air.wait(6)
        bid_nothing(table)
        captain.tap("main")
        table.air.wait(0.5)
    player = next(
        phone
        for phone in table.players[1:]
        if CAST[view(phone, *phone.app.screen.phone.seats).me.character].window is window
    )
    others = [phone for phone in table.phones if phone is not player]
    assert "You can play it now" in player.tap("hold").press("pad").text
    table.air.wait(1)
    held = [phone.text for phone in others]
    player.lift().long_press("play")
    assert not any(isinstance(it, events.CharacterPlayed) for it in view(player).log)
    assert all("Somebody holds" in text for text in held)
    table.air.wait(6)
    [played] = (it for it in view(table.board).log if isinstance(it, events.CharacterPlayed))
    assert (played.seat, CAST[played.character].window) == (*player.app.screen.phone.seats, window)
    assert view(table.board).step not in ("vote", "officers_choose")


def test_a_vote_that_is_taken_back_is_not_called_again_by_itself():
    table = Table("characters")
    captain = name_a_team(table)
    table.air.wait(6)
    assert view(captain).step == "vote"
    captain.tap("undo")
    table.air.wait(20)
    assert view(captain).step == "appointed"


def test_the_hourglass_runs_on_every_phone_and_rings_on_one_and_decides_nothing():
    table = Table()
    rings = [phone.device.rings for phone in table.phones]
    table.players[1].tap("menu", "hourglass", "minutes-1")
    before = view(table.board)
    table.air.wait(20)
    assert all(re.search("0:4[01]", phone.text) for phone in table.phones)
    table.air.wait(41)
    assert all("The sand has run out" in phone.text for phone in table.phones)
    rung = [phone.device.rings - was for phone, was in zip(table.phones, rings, strict=True)]
    assert (rung, view(table.board)) == ([1, 0, 0, 0, 0], before)


@pytest.mark.parametrize("way", [("sand", "no-sand"), ("menu", "leave")])
def test_an_hourglass_that_is_put_away_or_left_behind_does_not_ring(way):
    phone = briefed().tap("menu", "hourglass", "minutes-1", *way)
    for _second in range(70):
        phone.wait(1)
    assert not phone.device.rings


@pytest.mark.parametrize(("players", "suggested"), [(7, False), (8, True)])
def test_eyes_shut_is_suggested_and_chosen_from_eight_players(players, suggested):
    phone = Handset().from_home("play-feed-the-kraken").type("name-0", ",".join(NAMES[:players]))
    assert ("Suggested" in phone.tap("main").text) == suggested
    assert phone.tap("main").app.screen.saved.preferences["eyes_shut"] == suggested


def test_a_table_switches_its_way_for_rituals_in_the_middle_of_a_game():
    phone = play_to(briefed(), Random(0), "turn-.-(conversion|guns_stash|cult_search)-")
    assert phone.tap("menu", "eyes-shut", "close").scene == "eyes-shut"
    assert phone.restarted().scene == "eyes-shut"
    assert phone.tap("menu", "eyes-shut", "close").look == "cover"
