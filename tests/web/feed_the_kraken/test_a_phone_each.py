"""The game's screens on several linked phones."""

import re
from random import Random
from unittest.mock import PropertyMock, patch

import pytest

from kraken_table.table.game.audit import AuditFailed, Fault
from kraken_table.table.peer.linked_game import LinkedGame
from kraken_table_cli.sodium import Sodium
from kraken_table_web.feed_the_kraken.public.prompts.waiting import RITUAL_STEPS
from tests.web.linking.air import Air
from tests.web.linking.traders import agree

from .crew import view


def words(phone):
    """Whatever a first game and a rematch may differ in is left out."""
    return set(phone.text.split()) - {"Your", "move"}


class Table:
    """A seatless dealer, a phone with two seats, and three phones with one."""

    def __init__(self, *choices):
        self.air, self._random = Air(), Random(1)
        self.board, *self.players = self.phones = self.air.table(
            [], ["Ana", "Ben"], ["Cleo"], ["Dev"], ["Eli"]
        )
        self.board.tap("game-feed-the-kraken", "main", *choices, "main")
        self.air.wait(1)
        self.musters = [*map(words, self.phones)]
        while reading := [phone for phone in self.phones if phone.look != "deck"]:
            self.step(reading[0])
            self.air.wait(0.5)

    def step(self, phone):
        if phone.look == "cover":
            phone.long_press("pad")
        elif phone.look == "private" and not phone.available("main"):
            phone.tap("pad", self._random.choice(phone.available("(?:card|pick)-") or ["pad"]))
        elif phone.look != "ending" and phone.available("main"):
            is_hold = re.search('data-control="main"[^>]*data-hold', phone.html)
            phone.key(*["main"] * (2 if is_hold else 1))
        elif 'data-control="main"' in phone.html and phone.look == "deck":
            phone.tap(self._random.choice(phone.available("seat-")))
        self.air.settle()

    def play_until(self, done):
        for _ in range(2000):
            for phone in self.players:
                if done():
                    return self
                self.step(phone)
            self.air.wait(0.5)
        raise AssertionError([phone.text for phone in self.phones])

    @property
    def due(self):
        (phone,) = (phone for phone in self.players if "Your move" in phone.text)
        return phone


@pytest.fixture(autouse=True)
def same_deal_every_time():
    with patch.object(Sodium, "random", staticmethod(Random(2).randbytes)):
        yield


def test_it_is_plain_whose_move_it_is_and_only_that_phone_rings():
    table = Table()
    captain = table.due
    name = captain.app.screen.phone.sight().names[view(captain).captain]
    for phone in table.phones:
        assert bool(phone.device.rings) == (phone is captain)
        assert (f"Waiting for {name}" in phone.text) == (phone is not captain)


def test_a_phone_of_ones_own_needs_no_cover_and_a_look_is_not_listed():
    table = Table()
    shared, own, *_ = table.players
    assert own.tap("notebooks").press("pad").shows_a_secret
    assert shared.tap("notebooks", "notebook-1").look == "cover"
    shared.long_press("pad")
    table.air.settle()
    assert table.board.app.screen.phone.sight().notices == ()


@pytest.mark.parametrize(("phones", "put_away"), [(slice(1, None), "main"), (slice(1), "close")])
def test_a_window_closes_after_a_countdown_that_anybody_can_hold_open(phones, put_away):
    table = Table("characters")
    table.play_until(lambda: "Last call for characters" in table.board.text)
    holder = table.players[phones][-1]
    holder.tap("hold")
    table.air.wait(20)
    assert view(table.board).step == "appoint"
    for phone in set(table.phones) - {holder}:
        assert "Somebody holds the window open" in phone.text
        assert bool(phone.available("nudge")) == (phone is not table.board)
    holder.tap(put_away)
    table.air.wait(2)
    assert view(table.board).step == "appoint"
    table.air.wait(2)
    assert view(table.board).step == "appointed"


def test_no_window_closes_on_somebody_who_is_still_reading_their_role():
    table = Table("characters")
    slow = next(phone for phone in table.players if phone is not table.due)
    slow.app.screen.saved.briefed = 0
    table.players.remove(slow)
    table.play_until(lambda: "holds the window open" in table.board.text).air.wait(20)
    assert view(table.board).step == "appoint"
    assert "The table waits" in slow.text


def test_bids_are_made_at_once_and_open_together():
    table = Table()
    table.play_until(lambda: view(table.board).step == "vote")
    bidders = [phone for phone in table.players[1:] if phone.look == "private"]
    assert len(bidders) >= 2
    bidders[-1].tap("pick-3", "main")
    table.air.settle()
    assert table.board.html.count("Has bid") == 1
    assert "Shows" not in table.board.html


def test_a_private_screen_that_an_undo_took_away_comes_back_under_its_cover():
    table = Table()
    captain, shared = table.due, table.players[0]
    table.play_until(lambda: view(table.board).step == "vote")
    scene = shared.long_press("pad").scene
    captain.app.screen.phone.undo()
    table.air.wait(1)
    while view(table.board).step != "vote":
        table.step(captain)
    assert (shared.scene, shared.look) == (scene, "cover")


def test_in_a_ritual_nobody_learns_who_is_done_and_a_nudge_reaches_all():
    table = Table()
    table.play_until(lambda: view(table.board).step in RITUAL_STEPS)
    table.air.wait(30)  # the news moves on by itself
    shared, first, *rest = table.players
    before = [phone.html for phone in (table.board, shared, *rest)]
    while first.look == "private":
        table.step(first)
    table.air.wait(1)
    assert [phone.html for phone in (table.board, shared, *rest)] == before
    assert "The ritual goes on" in first.text
    first.tap("nudge")
    table.air.wait(0.5)
    assert all("The table is waiting" in phone.text for phone in (shared, *rest))
    assert "your move" not in table.board.text


def test_a_lost_phone_is_named_on_the_others():
    table = Table()
    table.players[-1].asleep = True
    table.air.wait(10)
    assert re.search('class="trouble".*?Eli', table.board.html)


def enter_pin(phone):
    return phone.tap("key-1", "key-2", "key-3", "key-4")


def mark_with_a_pin(shared):
    """Ben's notebook gets a PIN, and a mark on Eli."""
    enter_pin(enter_pin(shared.tap("notebooks", "notebook-1").long_press("pad").tap("pin")))
    return shared.tap("tab-suspicions", "pick-4", "main")


def test_a_reload_comes_back_to_the_same_cover_with_its_pin_and_its_marks():
    table = Table()
    marks = [*mark_with_a_pin(table.players[0]).app.screen.saved.suspicions[1]]
    assert marks[4]
    table.play_until(lambda: view(table.board).step == "vote")
    table.air.wait(30)
    before = table.players[0].scene
    back = table.air.reload(table.players[0].keep_finger_on("pad"))
    assert (back.scene, back.look, back.shows_a_secret) == (before, "cover", False)
    assert back.tap("notebooks", "notebook-1").long_press("pad").look == "keypad-screen"
    assert enter_pin(back).press("pad").shows_a_secret
    assert back.app.screen.saved.suspicions[1] == marks


def test_a_seat_that_moves_takes_its_marks_and_leaves_no_secret_behind():
    table = Table()
    shared, cleo, *others = table.players
    marks = [*mark_with_a_pin(shared).app.screen.saved.suspicions[1]]
    enter_pin(shared.tap("notebooks", "notebook-1").long_press("pad"))
    cleo.tap("menu", "phones", "move", "move-1", "to-2")
    agree(table.air, *others)
    assert (cleo.scene, cleo.look) == ("briefing-1", "cover")
    assert cleo.long_press("pad").look == "keypad-screen"
    assert cleo.app.screen.saved.suspicions[1] == marks
    assert (shared.look, shared.app.sheet) == ("deck", None)
    notes = shared.app.screen.saved
    assert not any([notes.pins[1], *notes.suspicions[1]])


def test_a_game_that_is_finished_alone_from_its_start_shows_everybody_their_role():
    air = Air()
    host, _guest = air.table(["Ana"], ["Ben", "Cleo", "Dev", "Eli"])
    host.tap("game-feed-the-kraken", "main", "main")
    air.wait(1)
    host.tap("menu", "phones", "alone").long_press("sure").tap("main")
    assert (host.scene, host.look) == ("briefing-0", "cover")


def test_a_phone_that_dies_holding_a_window_open_lets_it_close():
    table = Table("characters")
    table.play_until(lambda: "Last call for characters" in table.board.text)
    holder = next(phone for phone in table.players[1:] if "Your move" not in phone.text)
    holder.tap("hold")
    table.air.wait(1)
    table.air.kill(holder)
    table.air.wait(12)
    assert view(table.board).step == "vote"


def test_every_phone_shows_the_audit_and_keeps_the_game_and_a_rematch_needs_no_pairing():
    table = Table("characters")
    table.play_until(lambda: len(view(table.board).wake) > 4)
    assert not [key for key in table.board.store.texts if key.startswith("game/")]
    table.play_until(lambda: all(phone.look == "ending" for phone in table.phones))
    guest = table.players[1]
    table.air.wait(2)
    assert [key for key in guest.store.texts if key.startswith("game/")]
    assert not any(phone.available("poster") for phone in table.phones)
    table.players[0].tap("all")
    table.air.wait(2)
    assert all("Verified: 5 of 5 phones agree" in phone.text for phone in table.phones)
    [poster] = guest.tap("poster").wait(0.2).tap("close").device.printer.drawn
    assert len([it for it in (*poster.winners.figures, *poster.others.figures) if it.note]) == 5

    later = guest.restarted().tap("history")
    assert "Verified" in later.tap(*later.available("resume-")).text
    assert len(later.tap("trust", "main").device.saved_files) == 1
    assert "Replay: 1 of" in later.tap("close", "replay").text

    failed = PropertyMock(return_value=AuditFailed(7, Fault.FALSE_SECRET))
    with patch.object(LinkedGame, "audit", failed):
        assert "Audit failed at move 7 A phone was shown a secret" in guest.tap("trust").text

    # A rematch finds one phone in the replay, one with a sheet open and one with marks and a PIN.
    table.players[2].tap("replay")
    notes = table.players[0].app.screen.saved
    notes.pins[0], notes.suspicions[0][1] = "1234", "pirate"
    table.board.tap("main")
    table.air.wait(2)
    for phone, first in zip(table.phones, table.musters, strict=True):
        assert phone.scene == "muster"
        assert words(phone) <= first
        notes = phone.app.screen.saved
        assert not any([notes.briefed, notes.signed, *notes.pins[1:], *notes.suspicions[0]])
        assert notes.pins[0] == ("1234" if phone is table.players[0] else "")


def test_a_newcomer_on_a_players_own_phone_is_shown_the_role_behind_a_new_cover():
    cleo = Table().players[1]
    cleo.tap("menu", "rename", "newcomer").type("name", "Zoe").long_press("sure")
    assert (cleo.scene, cleo.look) == ("briefing-2", "cover")


@pytest.mark.parametrize("look", ["key", "press"])
def test_a_request_for_consent_never_opens_over_a_secret(look):
    table = Table()
    _shared, own, other, _last = table.players
    assert getattr(own.tap("notebooks"), look)("pad").shows_a_secret
    other.do(other.client.member.propose_dealer).do(other.client.pump)
    table.air.settle()
    assert own.available("aye")
    assert not own.shows_a_secret
