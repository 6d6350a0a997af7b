from unittest.mock import Mock

import pytest

from kraken_table_web.learn.teach import Slide, Teach
from tests.web.handset import Handset
from tests.web.reader import Reader

SLIDES = [Slide(f"Title {number}", f"Text {number}", None) for number in (1, 2, 3)]


@pytest.fixture
def done():
    return Mock()


@pytest.fixture
def reader(done):
    reader = Reader()
    reader.app.go(Teach(reader.app, SLIDES, done, done.rules))
    return reader


def test_each_slide_is_shown_and_announced_and_the_last_one_ends_it(reader, done):
    for number in (1, 2, 3):
        assert f"Title {number}" in reader.text
        assert f"Page {number} of 3" in reader.html
        reader.display.announce.assert_called_with(f"Text {number}")
        done.assert_not_called()
        reader.tap("main")
    done.assert_called_once_with()


def test_nothing_runs_on_a_timer(reader):
    reader.tap("main")
    reader.display.after.assert_not_called()


def test_the_rules_are_one_tap_away(reader, done):
    reader.tap("rules")
    done.rules.assert_called_once_with()


def test_it_can_be_skipped(reader, done):
    reader.tap("skip")
    done.assert_called_once_with()


def test_back_turns_back_and_then_leaves_without_finishing(reader, done):
    reader.tap("main")
    reader.tap("back")
    assert "Title 1" in reader.text
    reader.app.back()
    assert reader.app.screen is reader.lobby
    done.assert_not_called()


def test_the_screen_left_behind_puts_its_secrets_away(reader):
    assert reader.lobby.covered


def test_kraken_winds_slides_survive_back_the_rules_and_leaving_the_app():
    phone = Handset().from_home("play-kraken-wind").type("name-0", "Ana,Ben").tap("main", "main")
    for _slide in range(4):
        slide = phone.tap("main").html
        assert phone.tap("back", "main").html == slide
        assert phone.tap("rules").do(phone.app.back).html == slide
        assert phone.do(phone.app.left_the_front).html == slide
    assert phone.scene == "teach-5"
