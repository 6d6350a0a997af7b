"""The screens round a linked game only draw."""

import pytest
from htpy import div

from kraken_table_web.ui.drawing import Ui
from kraken_table_web.ui.gestures import Gestures

from .traders import begin


def draw_again(air, phone):
    """Without the app's loop, which would also update. Nothing may come of it."""

    def world():
        app = phone.app
        return app.screen, app.sheet, app.storage.changed, len(air.in_flight), phone.lens.running

    def forbidden(*arguments):
        pytest.fail(f"drawing started something: {arguments}")

    def draw():
        ui = Ui(Gestures(forbidden), forbidden, list)
        drawn.append((phone.app.sheet or phone.app.screen.page)(ui).body)

    drawn, before, stored = [], world(), dict(phone.store.texts)
    phone.after = forbidden
    phone.do(draw).do(draw)
    del phone.after
    first, second = (str(div[body]) for body in drawn)
    assert first == second
    assert (world(), phone.store.texts) == (before, stored)


def test_the_way_to_the_lobby(air):
    host, guest = air.phone().enter("host", ["Anna", "Ben"]), air.phone()
    for way in ("phones", "join"):
        draw_again(air, guest.tap(way))
    draw_again(air, guest.type("name-0", "Cleo").tap("main"))
    for way in (["invite"], ["as-text"], ["close", "flip"], ["paste"]):
        draw_again(air, host.tap(*way))
    air.pair(host.tap("close", "back"), guest)
    for way in (["order", "next-1"], ["close", "seat-2"], ["close", "back"], ["stay"]):
        draw_again(air, host.tap(*way))


def test_the_sheets_of_a_table_in_trouble(air):
    host, ben, cleo = begin(air, ["Anna"], ["Ben"], ["Cleo"])
    air.kill(cleo)
    air.wait(15)
    for way in (["menu", "phones"], ["move"], ["close", "remedy"], ["move-2"]):
        draw_again(air, ben.tap(*way))
    ben.tap("to-1")
    air.wait(1)
    assert host.available("aye")
    draw_again(air, host)
