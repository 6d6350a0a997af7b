"""The home screen that is kept for the next start."""

from kraken_table_web.launch import still
from tests.web.handset import Handset
from tests.web.linking.air import Air


def test_it_is_what_the_next_start_draws_whatever_is_on_screen():
    phone = Handset().from_home("solo-kraken-wind", "main", "menu", "leave")
    before = phone.tap("settings").effects()
    kept = still(phone.app)
    assert phone.effects() == before
    again = phone.restarted()
    assert kept == again.do(again.device.change_status, cache="checking").html
    assert "Carry on" in kept


def test_there_is_none_while_a_game_is_open():
    assert still(Handset().from_home("solo-feed-the-kraken", "main").app) == ""


def test_there_is_none_while_a_table_is_kept_that_a_later_start_would_wipe():
    host, _guest = Air().table(["Ana"], ["Ben"])
    host.do(host.app.go_home).do(host.app.refresh)
    assert host.available("table-")
    assert still(host.app) == ""
