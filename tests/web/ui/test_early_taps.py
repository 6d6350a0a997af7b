"""A tap that comes while somebody else's move is being saved, and so is not yet on screen."""

import pytest

from kraken_table_web.ui.drawing import Page, Screen, Sheet
from kraken_table_web.ui.widgets import actions, heading
from tests.web.handset import Handset


class OneButton(Screen):
    def __init__(self):
        self.scene, self.label, self.taps = "turn", "Hurry", []

    def back(self):
        pass

    def page(self, ui):
        button = ui.main(self.label, lambda: self.taps.append(self.label))
        return Page(self.scene, "form", [heading("A turn"), actions(button)])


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
