"""The home screen asks one question at a time, and keeps the last thing played one tap away."""

import time
from dataclasses import replace
from random import Random

import pytest

from kraken_table_web.games import GAME_ENTRIES
from kraken_table_web.storage.last_game import LastGame
from tests.web.feed_the_kraken.crew import briefed, play_out
from tests.web.handset import Handset
from tests.web.linking.air import Air
from tests.web.reader import missing_art

WIND = "kraken-wind"
FIRST_SCREEN = [
    *("history", "settings", "harbour", "one-phone", "phones", "solo", "assistant"),
    *("invite-crew", "saved", "about"),
]


def at_home(phone):
    return phone.do(phone.app.go_home).do(phone.app.refresh)


def with_wind_begun(phone):
    phone.from_home(f"play-{WIND}", "main", "main")
    return phone.app.storage.settings.open_game


def having_finished(phone, game, way, at=1):
    phone.do(LastGame(game, way, at).remember, phone.app.storage)
    return phone.do(phone.app.refresh)


def test_a_new_game_adds_no_control_to_the_first_screen(monkeypatch):
    monkeypatch.setitem(GAME_ENTRIES, "chess", replace(GAME_ENTRIES[WIND], solo=None))
    phone = Air().phone()
    assert phone.available() == FIRST_SCREEN
    assert "play-chess" in phone.tap("one-phone").available()
    assert "solo-chess" not in phone.tap("back", "solo").available()


@pytest.mark.parametrize(
    ("way", "pattern"),
    [("one-phone", "play-{}"), ("solo", "solo-{}"), ("assistant", "play-{}-assistant")],
)
def test_each_way_offers_its_games_with_their_rules(way, pattern):
    phone = Handset()
    assert not missing_art(phone.html)
    games = [pattern.format(game) for game in ("feed-the-kraken", WIND)]
    assert phone.tap(way).available()[1::2] == games
    assert not missing_art(phone.html)
    assert "Search the rules" in phone.tap(phone.available("rules-")[1]).html


@pytest.mark.parametrize(
    "game", [WIND, "feed-the-kraken", f"{WIND}-assistant", "feed-the-kraken-assistant"]
)
def test_back_goes_one_question_back(game):
    phone = Handset().from_home(f"play-{game}")
    assert f"play-{game}" in phone.do(phone.app.back).available()
    assert phone.do(phone.app.back).scene == "home"


def test_the_latest_game_is_on_the_first_screen_and_the_others_are_a_tap_further(monkeypatch):
    phone = Handset()
    older = with_wind_begun(phone)
    later = time.time() + 60
    monkeypatch.setattr(time, "time", lambda: later)
    newer = with_wind_begun(at_home(phone))
    assert at_home(phone).available("resume-") == [f"resume-{newer}"]
    assert "Saved games (2)" in phone.text
    assert phone.tap("saved").available("resume-") == [f"resume-{newer}", f"resume-{older}"]
    assert phone.tap(f"resume-{older}").app.screen.saved.id == older


def test_a_finished_game_is_offered_again_with_its_crew_until_another_is_begun():
    phone = briefed()
    names = phone.app.screen.phone.sight().names
    phone = at_home(play_out(phone, Random(0))).restarted()
    assert "Play again Feed the Kraken One phone" in phone.text
    phone.tap("play-again", "main", "main")
    assert phone.app.screen.phone.sight().names == names
    assert "play-again" not in at_home(phone).available()
    assert "Carry on Feed the Kraken" in phone.text


def test_a_game_that_ended_later_comes_before_an_unfinished_one():
    phone = Handset()
    with_wind_begun(phone)
    having_finished(at_home(phone), WIND, "solo", int(time.time()) + 1)
    assert not phone.available("resume-")
    assert phone.tap("play-again").app.screen.session.as_last_game().way == "solo"


def test_an_assistant_is_offered_again_beside_the_real_board():
    phone = having_finished(Handset(), "feed-the-kraken-assistant", "one-phone")
    assert "Play again Feed the Kraken Real board" in phone.text
    assert phone.tap("play-again").scene == "assistant-menu"


def test_a_game_with_a_phone_each_is_the_one_that_the_next_lobby_offers():
    air = Air()
    host = having_finished(air.phone(), f"{WIND}-assistant", "phones")
    assert "host" in host.tap("play-again").available()
    host.tap("host").type("name-0", "Ana,Ben").tap("main")
    assert f'data-control="game-{WIND}-assistant" role="radio" aria-checked="true"' in host.html


@pytest.mark.parametrize(("game", "way"), [("chess", "solo"), (WIND, "phones")])
def test_what_this_phone_cannot_play_is_not_offered_again(game, way):
    assert "play-again" not in having_finished(Handset(), game, way).available()


@pytest.mark.parametrize(
    ("name", "control"),
    [("one-phone", f"play-{WIND}"), ("solo", f"solo-{WIND}"), ("phones", "join"), ("?", "main")],
)
def test_a_shortcut_answers_the_first_question_and_keeps_the_open_game(name, control, monkeypatch):
    air = Air()
    phone = air.phone()
    begun = with_wind_begun(phone)
    monkeypatch.setattr(Handset, "shortcut", name)
    phone = air.restart(phone)
    assert control in phone.available()
    assert f"resume-{begun}" in at_home(phone).available()
