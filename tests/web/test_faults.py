"""A fault of our own is reported, and the phone stays at its table."""

import pytest

from kraken_table_web.app import Screen
from kraken_table_web.kraken_wind.screen import WindScreen
from kraken_table_web.ui.drawing import Page
from kraken_table_web.ui.gestures import Control
from kraken_table_web.ui.widgets import actions, heading
from tests.web.handset import Handset, Memory
from tests.web.linking.air import Air
from tests.web.linking.traders import begin, one_phone, play, read_the_news


def fail(*_arguments):
    raise KeyError("a secret")


async def fail_later():
    fail()


class Undrawable(Screen):
    page = back = fail


class Brittle(Screen):
    back = cover = fail

    def page(self, ui):
        ui.control("field", Control(typed=fail))
        ui.press("pad", fail)
        buttons = actions(ui.main("Tap", fail), ui.hold("sure", "Hold", fail, ""))
        return Page("brittle", "form", [heading("Brittle"), buttons])


def show(phone, screen):
    return phone.do(phone.app.go, screen).do(phone.app.refresh)


FAULTS = {
    "screen": lambda phone: show(phone, Undrawable()),
    "sheet": lambda phone: phone.do(phone.app.open, fail).do(phone.app.refresh),
    "tap": lambda phone: show(phone, Brittle()).tap("main"),
    "press": lambda phone: show(phone, Brittle()).do(phone.app.press, 1, "pad"),
    "long press": lambda phone: show(phone, Brittle()).keep_finger_on("sure").lift(),
    "typing": lambda phone: show(phone, Brittle()).type("field", "A"),
    "back": lambda phone: show(phone, Brittle()).do(phone.app.back),
    "leaving": lambda phone: show(phone, Brittle()).do(phone.app.left_the_front),
    "timer": lambda phone: phone.do(phone.app.after, 0, fail).wait(0),
    "task": lambda phone: phone.do(phone.app.spawn, fail_later()),
}


@pytest.fixture
def reported(monkeypatch):
    faults = []

    def report(_phone, fault):
        faults.append(fault)
        if len(faults) > 20:
            pytest.fail("the fault loops")

    monkeypatch.setattr(Handset, "report", report)
    return faults


@pytest.fixture
def air():
    return Air()


@pytest.mark.parametrize("kind", FAULTS)
def test_on_one_phone_the_game_is_there_behind_the_report(air, reported, kind):
    phone = one_phone(air)
    game = phone.text
    FAULTS[kind](phone)
    assert len(reported) == 1
    assert "The app met a fault (KeyError)" in phone.text
    assert "a secret" not in phone.text
    assert phone.tap("main").text == game
    assert phone.restarted().text == game


@pytest.mark.parametrize("kind", ["screen", "sheet", "tap", "timer"])
def test_a_dealer_keeps_its_links_and_deals_on(air, reported, kind):
    host, ben = phones = begin(air, ["Anna"], ["Ben"])
    game = host.text
    FAULTS[kind](host)
    air.wait(8)
    assert "still at the table" in host.text
    assert host.tap("main").text == game
    assert (len(reported), air.links(host, ben), ben.banner) == (1, 1, None)
    play(air, phones, 2)


def test_a_dealer_that_cannot_draw_the_game_deals_on_for_the_others(air, reported, monkeypatch):
    host, ben = phones = begin(air, ["Anna"], ["Ben"])
    if not ben.available("main"):
        play(air, phones, 1)
    draw = WindScreen.draw
    with monkeypatch.context() as patch:
        patch.setattr(
            WindScreen, "draw", lambda it, *rest: fail() if it.app is host.app else draw(it, *rest)
        )
        host.do(host.app.refresh)
        ben.tap(ben.available("sail-")[0])
        air.wait(8)
        assert (host.scene, len(reported), ben.banner) == ("fault", 2, None)
        assert ben.available("undo")
        assert air.phone(Memory(host.store.texts)).available("table-")
    read_the_news([host.tap("main")])
    play(air, phones, 2)


def test_a_fault_before_a_game_keeps_what_was_typed(reported):
    phone = Handset().from_home("play-kraken-wind").type("name-0", "Anna")
    FAULTS["timer"](phone)
    assert "Run aground" in phone.text
    assert "Anna" in phone.tap("close").html


def test_a_game_that_is_never_drawn_does_not_come_back_at_every_start(air, reported, monkeypatch):
    texts = one_phone(air).store.texts
    with monkeypatch.context() as patch:
        patch.setattr(WindScreen, "draw", fail)
        phone = Handset(Memory(texts)).wait(60)
        assert (phone.scene, len(reported)) == ("fault", 2)
        assert phone.restarted().available("resume")
        assert phone.tap("main").scene == "fault"
        assert phone.restarted().scene == "home"
    assert phone.tap("main").scene == phone.restarted().scene == "wind-turn"


def test_a_timer_that_each_drawing_starts_does_not_loop(air, reported, monkeypatch):
    phone, draw = one_phone(air), WindScreen.draw
    monkeypatch.setattr(WindScreen, "draw", lambda it, ui: it.app.after(0, fail) or draw(it, ui))
    assert phone.do(phone.app.refresh).wait(60).scene == "fault"
    assert phone.tap("leave").available("resume")


def test_a_game_that_cannot_be_opened_leaves_a_way_home(air, reported, monkeypatch):
    texts = one_phone(air).store.texts
    monkeypatch.setattr(WindScreen, "__init__", fail)
    phone = Handset(Memory(texts))
    assert phone.restarted().scene == phone.tap("leave").scene == "home"


def test_with_no_game_open_a_screen_that_is_never_drawn_leads_home(reported):
    assert show(Handset(), Undrawable()).tap("main").scene == "home"
