"""Change what a seat has not seen, and nothing that the keeper lets it have may change."""

from dataclasses import replace
from itertools import product

import pytest

from kraken_table.feed_the_kraken import rituals
from kraken_table.feed_the_kraken.assistant.game import Assistant
from kraken_table.feed_the_kraken.pieces import Faction, Ritual
from kraken_table.table.local.phone import Phone
from tests.table.linked.test_wire_leaks import leave_out_the_padding, wiretap
from tests.table.seating import PHONE

from .table import L, P, S
from .twins import assortment, positions


def sights_differ(twins):
    """Views, legal actions, whom the table waits for, and the undo button."""
    seats = {twins[0].seat, None}
    for dealers in positions(twins):
        left, right = ([Phone(dealer, PHONE).sight(seat) for seat in seats] for dealer in dealers)
        if left != right:
            return True
    return False


def test_twins_look_the_same_from_their_seat_and_to_a_spectator():
    assert [twins for twins in assortment() if sights_differ(twins)] == []


def test_the_twins_differ_in_every_kind_of_secret():
    def differ(secret):
        return sum(secret(left) != secret(right) for left, right in assortment())

    assert differ(lambda story: story.chips.index(L)) > 10
    assert differ(lambda story: story.chips.count(P)) > 5
    assert differ(lambda story: story.touched) > 10
    assert differ(lambda story: story.chips[4] is L) > 5
    watchers = [left for left, _right in assortment() if left.seat is not None]
    assert {story.bag(story.seat) for story in watchers} >= {
        (S, True),
        *product((S, P, L), [False]),
    }


def leak_into_the_view(secret):
    def plant(monkeypatch):
        honest = Assistant.view

        def view(self, *arguments):
            told = honest(self, *arguments)
            return replace(told, draw_pile=secret(self.secrets)) if self.secrets else told

        monkeypatch.setattr(Assistant, "view", view)

    return plant


NAME_THE_LEADER = leak_into_the_view(lambda secrets: secrets.leader)


def allow_undo_when_no_leader_searched(monkeypatch):
    def hold(secrets, ritual):
        before, script = secrets.disclosures, rituals.hold_ritual(secrets, ritual)
        if ritual is Ritual.CULT_SEARCH and not secrets.board.seats[secrets.leader].aboard:
            ask, secrets.disclosures = next(script), before
            yield ask
        yield from script

    monkeypatch.setattr("kraken_table.feed_the_kraken.assistant.game.hold_ritual", hold)


@pytest.mark.parametrize(
    "plant",
    [
        NAME_THE_LEADER,
        leak_into_the_view(lambda secrets: len(secrets.members(Faction.PIRATE))),
        leak_into_the_view(lambda secrets: secrets.disclosures),
        allow_undo_when_no_leader_searched,
    ],
)
def test_a_planted_leak_is_caught(plant, monkeypatch):
    plant(monkeypatch)
    assert any(map(sights_differ, assortment()))


def wires_differ(monkeypatch):
    for twins in assortment()[:6]:
        left, right = (wiretap(story, story.seat, monkeypatch) for story in twins)
        yield left != right


def test_twins_look_the_same_on_the_wire(monkeypatch):
    assert not any(wires_differ(monkeypatch))


@pytest.mark.parametrize("plant", [NAME_THE_LEADER, leave_out_the_padding])
def test_a_leak_planted_on_the_wire_is_caught(plant, monkeypatch):
    plant(monkeypatch)
    assert any(wires_differ(monkeypatch))
