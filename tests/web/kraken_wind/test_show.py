import re

import pytest

from kraken_table.core import referee
from kraken_table.kraken_wind.pieces import Good
from tests.kraken_wind.rig import COAST, SE, E
from tests.web.handset import Handset
from tests.web.linking.air import Air
from tests.web.reader import missing_art

from .player import at_the_helm, view

LADEN = {0: {"cargo": (Good.CRATE, Good.BASKET)}}
IN_THE_WAY = """
       T   .   .   Cb
     .   .   0   .   .
   .   .   .   .   .   .
 .   .   .   P   .   .   .
   .   .   .   .   .   .
     .   .   .   .   .
       .   .   .   .
"""


@pytest.fixture(autouse=True)
def _the_same_deal(monkeypatch):
    monkeypatch.setattr(referee.secrets, "randbits", lambda _bits: 3)


def is_playing(phone):
    return bool(re.search('<main[^>]* playing[ "]', phone.html))


def heard(phone):
    return phone.device.sounds.names


def test_a_roll_that_hits_is_staged_with_the_victim_and_what_was_lost():
    phone = at_the_helm(IN_THE_WAY, [SE, E], ships={0: {"gold": 2}}).tap("main", "main")
    assert is_playing(phone)
    assert "east Ana is hit! − 2" in phone.text
    assert not missing_art(phone.html)
    assert not is_playing(phone.wait(5))
    assert heard(phone) == ["roll", "hit"]
    assert "wind-stage" not in phone.html
    assert "Ana is hit and swept to port" in phone.text


def test_a_tap_on_the_chart_skips_a_roll_and_its_sounds_but_leaves_its_result():
    phone = at_the_helm(IN_THE_WAY, [SE, E]).tap("main", "main", "tile-0,0")
    assert not is_playing(phone)
    assert heard(phone) == ["roll"]
    assert "Ana is hit and swept to port" in phone.text


def test_a_sale_and_a_banking_are_staged_and_cost_no_tap():
    phone = at_the_helm(COAST, ships=LADEN).tap("trade-basket")
    assert "Ana sells +1" in phone.text
    assert "Ana banks 1" in phone.wait(1).tap("bank").text
    assert not is_playing(phone.wait(2))
    assert heard(phone) == ["sale", "bank"]


def test_an_undo_stages_nothing_but_a_sale_made_again_is_staged_again():
    phone = at_the_helm(COAST, ships=LADEN).tap("trade-basket").wait(2)
    assert not is_playing(phone.tap("sail-0,1", "undo"))
    assert not is_playing(phone.tap("undo"))
    assert is_playing(phone.tap("trade-basket"))


def test_the_last_sale_opens_the_landfall_which_can_be_skipped():
    phone = at_the_helm(COAST, stock=0, ships={0: {"cargo": (Good.CRATE,)}}).tap("trade-crate")
    assert (phone.scene, heard(phone)) == ("wind-ending", ["sale", "tune-wind"])
    assert "Ana sells +1" in phone.text
    assert not is_playing(phone.tap("skip-show"))
    assert "Ana wins" in phone.text
    assert not is_playing(phone.tap("scores", "close"))


def test_a_big_screen_stages_a_bots_game_unasked_and_is_the_only_one_heard():
    air = Air()
    ana, screen = air.table(["Ana"], [])
    ana.tap("add-easy", "game-kraken-wind", "main", "main")
    air.wait(1)
    ana.app.storage.settings.sound = True
    ana.tap("menu", "to-bot", "level-easy")
    staged = {ana: set(), screen: set()}
    while not any("deed" in it for it in staged[screen]):
        air.wait(0.5)
        for phone, seen in staged.items():
            seen.update(re.findall('id="wind-stage-([^"]*)', phone.html))
        assert not {"main", "nudge", "hurry"} & {*screen.available()}
        assert "Tap" not in screen.text
    assert staged[ana] == staged[screen]
    assert {"roll", "sale"} <= {*heard(screen)}
    assert not heard(ana)
    assert "wind-deeds" in screen.html
    assert "wind-deeds" not in ana.html


def test_everybody_keeps_one_face_from_the_berths_to_the_fleet():
    def faces(phone):
        return sorted(re.findall('#art-(face-[0-9]+)"', phone.html))

    phone = Handset().from_home("play-kraken-wind").type("name-0", "Ana,Ben,Cleo").tap("main")
    berths = faces(phone)
    assert len({*berths}) == 3
    assert faces(phone.tap("teach", "main")) == berths


def head_start(phone, names, *choices):
    """Whether a game of these players has one."""
    phone.app.storage.crew.names = [*names]
    phone.from_home("play-kraken-wind", "main", *choices, "main")
    if "skip" in phone.available():
        phone.tap("skip")
    banked = any(ship.banked for ship in view(phone).ships)
    phone.tap("menu", "leave")
    return banked


def test_fair_start_follows_the_suggestion_until_the_players_choose():
    phone = Handset()
    assert [head_start(phone, names) for names in ("ABC", "ABCD", "ABC")] == [False, True, False]
    assert not head_start(phone, "ABCD", "fair-start")
    assert not head_start(phone.restarted(), "ABCDE")


@pytest.mark.parametrize(("stored", "names"), [(True, "ABC"), (False, "ABCD")])
def test_of_an_earlier_releases_fair_start_only_on_counts_as_a_choice(stored, names):
    phone = Handset()
    phone.app.storage.crew.choices["kraken-wind"] = {"fair_start": stored}
    assert head_start(phone, names)
