"""Solo behaves the same in both games."""

from random import Random

import pytest

from tests.web.feed_the_kraken.loner import act
from tests.web.handset import Handset
from tests.web.kraken_wind.test_solo import until

GAMES = ["feed-the-kraken", "kraken-wind"]
each_game = pytest.mark.parametrize("game", GAMES)


def solo(phone, game):
    return phone.do(phone.app.go_home).do(phone.app.refresh).from_home(f"solo-{game}")


def crew(phone):
    return phone.app.screen.saved.table.names


def begun(game):
    phone = solo(Handset(), game)
    if game == "kraken-wind":
        return until(until(phone, "unguided").tap("unguided"), "hint").tap("main")
    return act(phone, Random(0))


def left_to_the_bots(phone):
    """At the ending, which the bots have played to."""
    screen = phone.app.screen
    for seat in screen.phone.seats:
        screen.phone.hand_to_bot(seat, "easy")
    phone.do(screen.pacer.rush).do(phone.app.refresh)
    while phone.look != "ending":
        phone.wait(0.1)
    return phone.tap(*phone.available("all"))


@each_game
def test_the_player_is_nobody_from_the_last_crew(game):
    phone = Handset()
    phone.app.storage.crew.names = ["Ana", "Ben"]
    assert crew(solo(phone, game))[0] == "Matey"


def test_a_name_given_in_either_game_is_used_in_both():
    phone = solo(Handset(), "kraken-wind").tap("rivals").type("name", " Zoe ").tap("main")
    assert crew(phone)[0] == crew(solo(phone.restarted(), "feed-the-kraken"))[0] == "Zoe"
    solo(phone, "feed-the-kraken").tap("options").type("name", "Yan").tap("deal")
    assert crew(phone)[0] == crew(solo(phone.restarted(), "kraken-wind"))[0] == "Yan"


@each_game
def test_a_name_that_the_release_stored_is_kept(game):
    phone = Handset()
    phone.app.storage.crew.choices["feed-the-kraken/solo"] = {"name": "Zoe"}
    assert crew(solo(phone, game))[0] == "Zoe"


@each_game
def test_a_new_game_replaces_only_one_of_its_kind_that_was_never_begun(game):
    phone = begun(game)
    played = phone.app.screen.saved.id
    for _ in range(3):
        for other in GAMES:
            solo(phone, other)
    games = phone.restarted().app.storage.games
    assert played in games
    assert sorted(saved.table.terms.game for saved in games.values()) == sorted([game, *GAMES])


def test_a_second_tap_does_not_cost_the_first_game_its_guide():
    assert until(solo(solo(Handset(), "kraken-wind"), "kraken-wind"), "unguided")


@each_game
def test_whoever_let_the_bots_finish_is_dealt_in_again(game):
    table = left_to_the_bots(begun(game)).tap("main").app.screen.saved.table
    assert (table.names[0], table.bots.count(""), table.bots[0]) == ("Matey", 1, "")


@each_game
def test_a_friend_who_joined_a_solo_game_is_in_its_rematch(game):
    phone = begun(game)
    phone.app.screen.phone.take_back(1)
    phone.app.screen.phone.rename(1, "Zoe", newcomer=True)
    saved = left_to_the_bots(phone).tap("main").app.screen.saved
    assert saved.table.names[:2] == ("Matey", "Zoe")
    assert saved.table.bots.count("") == 2
    assert "solo" not in saved.preferences
