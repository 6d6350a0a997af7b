"""A tap that somebody else's move overtakes: it is being saved, or is drawn under the finger."""

import pytest

from kraken_table_web.ui.drawing import Page, Screen, Sheet
from kraken_table_web.ui.widgets import actions, heading, top_bar
from tests.web.handset import Handset


class OneButton(Screen):
    def __init__(self):
        self.scene, self.label, self.taps = "turn", "Hurry", []

    def back(self):
        pass

    def page(self, ui):
        button = ui.main(self.label, lambda: self.taps.append(self.label))
        bar = top_bar(ui.icon_button("menu", "menu", "Menu", lambda: self.taps.append("Menu")))
        return Page(self.scene, "form", [bar, heading("A turn"), actions(button)])


@pytest.mark.parametrize(("label", "taps"), [("Hurry", ["Hurry"]), ("End turn", [])])
def test_it_counts_only_if_its_control_is_still_the_same(label, taps):
    phone, screen = Handset(), OneButton()
    app = phone.do(phone.app.go, screen).do(phone.app.refresh).app

    def move_and_tap():
        screen.label = label
        app.storage.keep_settings()
        app.refresh()
        app.press(1, "main")
        app.release(1)
        app.tap("main", by_pointer=True)

    phone.do(move_and_tap)
    assert screen.taps == taps


def test_on_a_sheet_it_counts_though_the_game_has_moved_on_beneath():
    phone, screen, taps = Handset(), OneButton(), []

    def sheet(ui):
        return Sheet("Menu", "", ui.button("leave", "Leave", lambda: taps.append("leave")))

    app = phone.do(phone.app.go, screen).do(phone.app.open, sheet).do(phone.app.refresh).app

    def move_and_tap():
        screen.scene = "next-turn"
        app.storage.keep_settings()
        app.refresh()
        app.tap("leave", by_pointer=False)

    phone.do(move_and_tap)
    assert taps == ["leave"]


@pytest.mark.parametrize(("name", "taps"), [("menu", ["Menu"]), ("main", [])])
@pytest.mark.parametrize(
    "order",
    [
        "move key saved",
        "move press lift saved",
        "move press saved lift",
        "press move lift saved",
        "press move saved lift",
    ],
)
def test_a_new_scene_spares_a_tap_on_the_bar_and_no_other(order, name, taps):
    phone, screen = Handset(), OneButton()
    app = phone.do(phone.app.go, screen).do(phone.app.refresh).app

    def take(steps):
        for step in steps.split():
            if step == "move":
                screen.scene = "next-turn"
                app.storage.keep_settings()
                app.refresh()
            elif step == "press":
                app.press(1, name)
            else:
                app.release(1)
                app.tap(name, by_pointer=step == "lift")

    for steps in order.split("saved"):
        phone.do(take, steps)
    assert (phone.scene, screen.taps) == ("next-turn", taps)
