"""The story and the replay as they play: by themselves, by hand, and on a big screen."""

import re

import pytest

from kraken_table_web.feed_the_kraken.recap.slides import script
from tests.web.linking.air import Air
from tests.web.reader import missing_art

from .witness import VOYAGE, WIND, lines, witnessed

LONG_NAMES = ("Bartholomew-Jack", "<i>Wilhelmina</i>", "Maximiliane Anna", "Konstantinos II", "Eli")


def part(phone):
    return int(re.search(r"Part (\d) of", phone.html)[1])


def step(phone):
    return int(re.search(r"Replay: (\d+) of", phone.text)[1])


@pytest.fixture
def game():
    return witnessed(VOYAGE, 0)


@pytest.fixture
def phone(game):
    return game.opened()


def test_there_is_no_story_until_every_seat_is_turned(game):
    phone = game.opened(finished=False).tap("main")
    assert not phone.available("story")
    assert phone.tap("all", "story").scene == "story"


def test_it_reaches_the_awards_within_thirty_seconds_and_each_line_is_announced(game, phone):
    phone.tap("story")
    for _second in range(30):
        phone.wait(1)
    told = [f"{title}. {text}" for _round, title, text in lines(script(game.sight, game.saved))]
    *said, awards = phone.announced[-len(told) - 1 :]
    assert said == told
    assert "Best detective: " in awards
    assert "story-awards" in phone.wait(60).html
    assert phone.tap("main").scene == "unmasked"


def test_it_can_be_paused_stepped_and_left(phone):
    assert part(phone.tap("story", "pause").wait(60)) == 1
    assert part(phone.key("pause").wait(7)) == 2
    assert part(phone.key("main").wait(60)) == 3
    assert part(phone.key("earlier", "earlier", "earlier")) == 1
    assert phone.tap("back").wait(60).scene == "unmasked"
    assert phone.tap("story").do(phone.app.back).wait(60).scene == "unmasked"


def test_it_waits_once_the_app_has_left_the_front(phone):
    assert part(phone.tap("story").do(phone.app.left_the_front).wait(60)) == 1


@pytest.mark.parametrize(("name", "seed"), [(VOYAGE, 2), (VOYAGE, 5), (WIND, 1)])
def test_names_stay_text_and_no_art_is_missing(name, seed):
    phone, seen = witnessed(name, seed, names=LONG_NAMES).opened().tap("story"), ""
    while phone.scene == "story":
        assert "<i>" not in phone.html
        assert not missing_art(phone.html)
        seen += phone.text
        phone.tap("main")
    assert "<i>Wilhelmina</i>" in seen


def test_the_replay_plays_to_its_end_and_can_start_again(phone):
    phone.tap("replay")
    steps = [step(phone.wait(4)) for _step in range(len(phone.app.screen.frames) + 1)]
    last = len(phone.app.screen.frames)
    assert steps == [*range(2, last + 1), last, last]
    assert step(phone.tap("pause")) == 1
    assert step(phone.wait(4)) == 2


def test_the_replay_waits_under_a_sheet_and_after_a_step_by_hand(phone):
    phone.tap("replay").do(phone.app.open, phone.app.screen._opener._menu).wait(60)
    assert step(phone.do(phone.app.back)) == 1
    assert step(phone.wait(4).tap("main").wait(60)) == 3


@pytest.mark.parametrize("name", [VOYAGE, WIND])
def test_the_scrubber_goes_to_each_round(name):
    game = witnessed(name, 0)
    phone, last = game.opened().tap("replay"), game.sight.view.round
    for number in (last, 2, last - 1, 1):
        phone.type("scrub", str(number)).wait(60)
        assert f"{number}/{last}" in phone.text
        frame = phone.app.screen.frames[step(phone) - 1]
        assert (frame.after if name == WIND else frame.view).round == number
    for text, number in (("", 1), ("two", 1), ("999", last), ("9" * 5000, last)):
        assert f"{number}/{last}" in phone.type("scrub", text).text


def scenes(air, phone, seconds):
    seen = [phone.scene]
    for _second in range(seconds):
        air.wait(1)
        seen += [phone.scene] * (phone.scene != seen[-1])
    return seen


def test_a_big_screen_tells_kraken_winds_unasked_and_leaves_it_for_a_rematch():
    air = Air()
    host, tv = air.table(["Ana", "Ben"], [])
    host.tap("game-kraken-wind-assistant", "main")
    air.wait(2)
    host.tap("main", "main", "main")
    air.wait(1)
    host.tap("menu", "finish").long_press("sure")
    assert scenes(air, tv, 60)[-3:] == ["wind-ending", "story", "wind-ending"]
    assert host.scene == "wind-ending"
    tv.key("story")
    host.tap("main")
    assert "wind-ending" not in scenes(air, tv, 40)
