"""A device that shows the board: how it joins, what it shows, and that nobody need touch it."""

import re
from random import Random
from unittest.mock import patch

import pytest

from kraken_table_cli.sodium import Sodium
from tests.web.feed_the_kraken.crew import talk, view
from tests.web.feed_the_kraken.test_a_phone_each import Table
from tests.web.linking.air import Air
from tests.web.linking.rooms import agree, code_on, follow, link_on, open_room
from tests.web.story.test_playing import scenes

from .test_moments import is_playing

FOR_A_PHONE = re.compile(r"(?i)\b(tap|press|hold to|nudge|continue|your move|lay the phone)\b")


@pytest.fixture(autouse=True)
def same_deal_every_time():
    with patch.object(Sodium, "random", staticmethod(Random(2).randbytes)):
        yield


class Lounge(Table):
    """Two phones in a room, and a TV that has joined by its remote."""

    def __init__(self):
        self.air, self._random = air, _random = Air(), Random(1)
        host = open_room(air, "Ana, Ben").tap("done")
        self.players = [host, follow(air, link_on(host), "Cleo, Dev, Eli")]
        self.code = code_on(host)
        self.board = air.phone().tap("phones", "big-screen", "type-code")
        agree(self.board.key(*(f"letter-{it}" for it in self.code.replace(" ", ""))))
        air.wait(2)
        host.tap(host.available()[0], "let-in")
        air.wait(4)
        self.phones = [self.board, *self.players]

    def begin(self, *choices):
        self.players[0].tap("game-feed-the-kraken", "main", *choices, "main")
        self.air.wait(1)
        return self


def test_it_joins_by_a_code_with_no_name_and_shows_the_way_in():
    table = Lounge()
    tv = table.board
    assert 'class="screen lobby big"' in tv.html
    assert tv.seats == ["Ana", "Ben", "Cleo", "Dev", "Eli"]
    assert table.code in tv.text
    assert 'id="qr"' in tv.html
    assert " big" not in table.players[0].html


def test_it_follows_a_whole_game_and_the_way_back_to_the_lobby_untouched():
    table = Lounge().begin("characters")
    tv, random, shown = table.board, Random(1), set()

    def watch():
        shown.add(tv.text)
        if (speaker := table.players[1]).available("claim") and random.random() < 0.05:
            talk(speaker, random)
        return all(phone.look == "ending" for phone in table.players)

    table.play_until(watch)
    for _second in range(300):  # it lingers over the news, which the players tap away
        if tv.look != "ending":
            table.air.wait(1)
            watch()
    for seat in range(5):
        table.players[0].tap("main")
        table.air.wait(1)
        assert tv.html.count('id="unmasked-') == seat + 1  # even if it was behind with the news
        watch()
    assert [text for text in shown if FOR_A_PHONE.search(text)] == []
    assert any("Last round" in text for text in shown)
    assert any("Held" in text for text in shown)
    assert (tv.scene, "Cult Leader" in tv.text) == ("unmasked", True)
    assert f"tune-{view(tv).log[-1].faction}" in tv.device.sounds.names
    assert scenes(table.air, tv, 5) == ["unmasked"]  # the Cult Leader has its time
    assert scenes(table.air, tv, 55) == ["unmasked", "story", "unmasked"]
    table.players[0].tap("menu", "leave")
    table.air.wait(1)
    assert tv.scene == "lobby"


def test_it_alone_plays_the_sound_and_the_host_takes_over_when_it_is_gone():
    table = Lounge()
    for phone in table.players:
        phone.app.storage.settings.sound = True

    def sounding():
        return [phone.device.sounds.has_sea for phone in table.phones]

    table.begin()
    assert sounding() == [True, False, False]
    assert [bool(phone.available("sound")) for phone in table.phones] == [True, False, False]
    table.air.kill(table.board)
    table.air.wait(15)
    assert sounding()[1:] == [True, False]


def test_every_device_acts_out_the_same_moments():
    table = Lounge().begin()
    staged = {phone: [] for phone in table.phones}

    def watch():
        for phone, seen in staged.items():
            if is_playing(phone) and phone.scene not in seen:
                seen.append(phone.scene)
        return False

    while len(view(table.board).wake) < 3:
        for phone in table.players:
            if not (watch() or is_playing(phone)):
                table.step(phone)
        table.air.wait(0.5)
    for _ in range(60):
        watch()
        table.air.wait(0.5)
    tv, host, guest = staged.values()
    assert len(tv) >= 6
    assert tv == host == guest


def test_a_device_that_takes_a_seat_is_a_phone_again():
    table = Lounge()
    table.board.tap("phone-2", "main").type("name-0", "Fay").tap("main")
    table.air.wait(2)
    assert " big" not in table.board.html
    assert table.players[0].client.looks.big_screens == []
