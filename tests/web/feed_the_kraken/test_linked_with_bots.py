"""Bots at a table of linked phones, where the dealer's screen paces them."""

import re
from random import Random
from unittest.mock import patch

import pytest

from kraken_table.feed_the_kraken import events
from kraken_table_cli.sodium import Sodium
from tests.web.linking.air import Air
from tests.web.linking.traders import agree

from .crew import view
from .test_a_phone_each import Table


class TableWithBots(Table):
    """Three phones with a seat each, and two bots."""

    def __init__(self, *choices):
        self.air, self._random, self.seen = Air(), Random(1), {}
        self.players = self.phones = self.air.table(["Ana"], ["Ben"], ["Cleo"])
        self.host = self.phones[0].tap("add-easy", "add-hard")
        self.air.wait(1)
        self.host.tap("game-feed-the-kraken", "main", *choices, "main")
        self.air.wait(1)

    def step(self, phone):
        self.seen.setdefault(phone, set()).add(phone.text)
        if phone.available("hurry"):
            phone.tap("hurry")
        super().step(phone)

    def heard(self, phone):
        said = (re.search(r"\w+bot speaks (.*) Continue", text) for text in self.seen[phone])
        return {speech[1] for speech in said if speech}


@pytest.fixture(autouse=True)
def same_deal_every_time():
    with patch.object(Sodium, "random", staticmethod(Random(2).randbytes)):
        yield


def test_a_game_ends_verified_and_every_phone_hears_the_same_speeches():
    table = TableWithBots()
    table.play_until(lambda: all(phone.look == "ending" for phone in table.phones))
    table.air.wait(1)
    host, *guests = table.phones
    assert table.heard(host)
    for guest in guests:
        assert table.heard(guest) == table.heard(host)
        assert not any("Hurry" in text for text in table.seen[guest])
        assert guest.app.screen.saved.verified


def test_a_bot_that_takes_over_as_captain_gives_the_last_call_and_its_seat_back():
    table = TableWithBots("characters")
    table.play_until(lambda: all(phone.look == "deck" for phone in table.phones))
    table.play_until(lambda: view(table.host).step == "appoint" and view(table.host).captain < 3)
    sleeper = table.phones[view(table.host).captain]
    watcher = next(phone for phone in table.phones if phone is not sleeper)
    sleeper.tap("menu", "to-bot", "level-easy")
    before = len(view(watcher).log)
    for _ in range(200):
        table.air.wait(0.5)
        if "Last call for characters" in watcher.text:
            break
    assert not any(isinstance(event, events.Appointed) for event in view(watcher).log[before:])
    table.air.wait(5)
    assert any(isinstance(event, events.Appointed) for event in view(watcher).log[before:])
    assert not sleeper.available("notebooks")

    sleeper.tap("menu", "from-bot")
    if sleeper.available("whose-"):
        sleeper.tap("whose-0")
    sleeper.long_press("sure")
    table.air.wait(1)
    assert len(watcher.app.screen.phone.sight().bots) == 2
    assert "seat over from its bot" in watcher.tap("log").text


class SharedPhone(Table):
    """Ben and Cleo share the second phone."""

    def __init__(self):
        self.air = Air()
        self.phones = self.air.table(["Ana"], ["Ben", "Cleo"], ["Dev"], ["Eli"])
        self.host, self.shared, *self.others = self.phones
        self.host.tap("game-feed-the-kraken", "main", "main")
        self.air.wait(1)
        self._random = Random(1)
        self.players = self.phones

    def open_the_vote(self):
        """Returns the seats that have a bid to choose."""
        self.play_until(lambda: all(phone.look == "deck" for phone in self.phones))
        self.play_until(lambda: view(self.host).step == "vote")
        self.air.wait(20)
        now = view(self.host)
        return {seat for seat, mate in enumerate(now.seats) if mate.guns and seat != now.captain}


@pytest.mark.parametrize("to", ["bot", "phone"])
def test_the_seat_that_is_left_on_a_shared_phone_starts_covered(to):
    table = next(it for it in iter(SharedPhone, None) if it.open_the_vote() >= {1, 2})
    shared = table.shared
    seat = shared.scene.split("-")[1]
    if to == "bot":
        shared.tap("menu", "to-bot", f"whose-{seat}", "level-easy")
    else:
        shared.long_press("pad").press("pad")
        table.host.tap("menu", "phones", "move", f"move-{seat}", "to-0")
        agree(table.air, *table.others)
    table.air.wait(2)
    assert len(shared.app.screen.phone.seats) == 1
    assert (shared.look, shared.shows_a_secret) == ("cover", False)
    shared = table.air.reload(shared)
    assert shared.look == "cover"
