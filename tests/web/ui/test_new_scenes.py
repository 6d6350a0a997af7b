"""Nothing that a finger began on one scene shows on the next."""

import pytest

from kraken_table_web.ui.drawing import Page, Screen
from tests.web.handset import Handset


class Stoppable(Screen):
    scene = "first"

    def page(self, ui):
        return Page(self.scene, "form", ui.hold("stop", "Stop", lambda: None, "danger"))

    def back(self):
        pass


@pytest.mark.parametrize("begin", [Handset.key, Handset.press, Handset.tap])
def test_a_long_press_that_was_begun_looks_untouched(begin, monkeypatch):
    for sweep in ("gallery", "first_taps"):  # it is no screen of the app's
        monkeypatch.setattr(f"tests.web.{sweep}.FOLDER", None)
    phone, screen = Handset(), Stoppable()
    untouched = phone.do(phone.app.go, screen).do(phone.app.refresh).html
    assert begin(phone, "stop").html != untouched
    screen.scene = "second"
    assert phone.do(phone.app.refresh).html == untouched.replace("first", "second")
