"""Feed the Kraken through relays: what they can tell of it, and what players on a call are told."""

from random import Random
from unittest.mock import patch

import pytest

from kraken_table.core import referee
from kraken_table.feed_the_kraken import events
from kraken_table.table.messages.encoding import pack
from kraken_table.table.peer import mailbox
from kraken_table_cli.sodium import Sodium
from kraken_table_web.feed_the_kraken import apart
from kraken_table_web.feed_the_kraken.public.news import News
from kraken_table_web.feed_the_kraken.scenes import Report
from kraken_table_web.linking.routing.router import Router
from tests.feed_the_kraken.twins import make_twins
from tests.table.linked.network import SeededSodium
from tests.web.linking.air import Air
from tests.web.linking.rooms import room_of

from .crew import view
from .test_a_phone_each import Table

NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eli"]


def relayed(story, monkeypatch):
    """All that a relay sees of a game: who sends how much to which topic, in order."""
    monkeypatch.setattr(referee, "SeededChance", lambda _seed: story.chance())
    monkeypatch.setattr("tests.web.linking.air.Sodium", lambda: crypto)
    monkeypatch.setattr(Router, "_begin", lambda _router: None)  # screens make moves of their own
    air, crypto = Air(), SeededSodium(0)
    phones = room_of(air, *NAMES, udp=False)
    phones[0].do(phones[0].app.table.start, story.terms.game, story.terms.options)
    air.wait(1)
    log = air.brokers[0].log
    log.clear()
    for number, (seat, action) in enumerate(story.moves):
        phone = phones[seat]
        phone.do(phone.client.member.game.phone.play, seat, action).do(phone.client.pump)
        air.settle()
        air.wait(0.5 * (number % 10 == 0))
    assert len(log) > 5 * len(story.moves)
    return [(phones.index(phone), topic, len(data)) for phone, topic, data in log]


def test_twins_look_the_same_to_a_relay_but_not_without_the_padding(monkeypatch):
    twins = make_twins(5, None, 1, 0.3)
    assert twins.left.draws != twins.right.draws
    assert relayed(twins.left, monkeypatch) == relayed(twins.right, monkeypatch)
    monkeypatch.setattr(mailbox, "pack", lambda signed, _size: pack(signed, 1))
    assert relayed(twins.left, monkeypatch) != relayed(twins.right, monkeypatch)


class Apart(Table):
    def __init__(self):
        self.air, self._random = Air(), Random(1)
        self.players = self.phones = room_of(self.air, *NAMES)
        self.phones[0].tap("game-feed-the-kraken", "main", "main")
        self.air.wait(1)


@pytest.fixture
def table():
    with patch.object(Sodium, "random", staticmethod(Random(2).randbytes)):
        yield Apart()


def test_players_apart_are_told_of_the_circle_and_of_silence_on_the_call(table):
    assert all("clockwise means next" in phone.text for phone in table.phones)
    ana = table.phones[0]
    table.play_until(lambda: view(ana).step == "navigator_chooses")
    assert all("the team stays muted" in phone.text for phone in table.phones)


@pytest.mark.parametrize(
    ("event", "told"),
    [(events.TongueCut(0, 1), "no words from"), (events.Fed(0, 1), "stays muted from now on")],
)
def test_and_of_whoever_may_no_longer_speak(table, event, told):
    sight = table.phones[0].app.screen.phone.sight()
    line = str(apart.reminder(sight, Report("news", News(event, [event], 0, 1), None)))
    assert told in line
    assert "Ben" in line
