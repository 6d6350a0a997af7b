"""Seeded schedules of faults, and proof that their invariants can fail."""

from dataclasses import replace

import pytest

from kraken_table.table.protocol import session
from kraken_table.table.protocol.courier import Courier
from kraken_table.table.protocol.croupier import Croupier
from kraken_table.table.protocol.game import LinkedGame
from kraken_table.table.protocol.papers import Papers
from kraken_table.table.protocol.recovery import scribe
from kraken_table.table.protocol.recovery.claim import Claim
from kraken_table.table.protocol.recovery.vault import Vault
from kraken_table.table.protocol.shipmate import Shipmate

from .simulation import witness
from .simulation.schedule import Schedule
from .simulation.world import ThriftySodium

pytestmark = pytest.mark.usefixtures("skiff_game")

BATCH = 20


@pytest.mark.parametrize("first", range(2, 202, BATCH))
def test_the_invariants_hold(first):
    """To see one again: python -m tests.table.protocol.simulation SEED 1"""
    for seed in range(first, first + BATCH):
        try:
            Schedule(seed).run()
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise


def test_a_rematch_is_dealt_after_a_phone_has_lost_its_only_seat():
    assert Schedule(299).run()["game: skiff"] == 1


def test_a_voter_that_has_heard_of_a_later_game_takes_an_old_shard_for_stale_not_forged():
    assert Schedule(9064).run()["game: skiff"] == 1


def test_phones_that_were_waiting_to_join_are_admitted_by_a_new_dealer():
    assert Schedule(9344).run()["game: skiff"] == 1


def test_pledges_from_a_dealers_earlier_term_are_stale_not_forged():
    assert Schedule(4527).run()["game: skiff"] == 1


def test_a_dealer_that_left_a_finished_game_and_reloaded_sees_its_ending_again():
    assert Schedule(6231).run()["game: skiff"] == 1


def confirm_without_a_majority(monkeypatch):
    monkeypatch.setattr(scribe, "carries", lambda *_: True)


def tell_before_confirming(monkeypatch):
    honest = session.Session._await
    monkeypatch.setattr(
        session.Session, "_await", lambda self, _, updates: honest(self, 0, updates)
    )


def let_a_deposed_dealer_go_on(monkeypatch):
    honest = Shipmate.open

    def heed_anybody(self, keys, signed):
        if signed.message.type == "succession" and self.host:
            return False
        if signed.message.type == "leaves" and signed.message.term < self._term:
            self._term, term = signed.message.term, self._term
            try:
                return self._from_dealer(signed)
            finally:
                self._term = term
        return honest(self, keys, signed)

    monkeypatch.setattr(Shipmate, "open", heed_anybody)


def take_over_with_the_oldest_journal(monkeypatch):
    monkeypatch.setattr(f"{Claim.__module__}.max", min, raising=False)


def leave_the_journal_out_of_the_store(monkeypatch):
    honest = Papers.keep

    def keep(self):
        return honest(self) if self.vault.key else replace(honest(self), vault=Vault())

    monkeypatch.setattr(Papers, "keep", keep)


def play_an_intent_each_time_it_arrives(monkeypatch):
    monkeypatch.setattr(Croupier, "has_played", lambda *_: False)


def leave_the_journal_unsealed(monkeypatch):
    honest = Vault.write

    def write(self, crypto, *leaf):
        crypto = ThriftySodium(len(self.leaves))
        crypto.box = lambda text, *_: text
        honest(self, crypto, *leaf)

    monkeypatch.setattr(Vault, "write", write)


def keep_the_key_on_stepping_down(monkeypatch):
    honest = Shipmate._follow_authority

    def follow(self):
        key = self.papers.vault.key
        honest(self)
        self.papers.vault.key = key

    monkeypatch.setattr(Shipmate, "_follow_authority", follow)


def never_send_a_move_again(monkeypatch):
    honest = LinkedGame.unanswered
    monkeypatch.setattr(LinkedGame, "unanswered", lambda it: () if it.begun else honest(it))


def send_before_storing(monkeypatch):
    honest = Courier.drain

    def drain(self):
        return sorted(honest(self), key=lambda item: type(item).__name__ != "Send")

    monkeypatch.setattr(Courier, "drain", drain)


# Each with a seed that shows it, so that the test is quick. If the protocol or the schedules
# change, the search goes on from there.
PLANTS = [
    (let_a_deposed_dealer_go_on, witness.ONE_DEALER, 75),
    (confirm_without_a_majority, witness.NOTHING_LOST, 2),
    (tell_before_confirming, witness.NOTHING_LOST, 2),
    (take_over_with_the_oldest_journal, witness.NOTHING_LOST, 2),
    (leave_the_journal_out_of_the_store, witness.NOTHING_LOST, 2),
    (send_before_storing, witness.NOTHING_LOST, 44),
    (play_an_intent_each_time_it_arrives, witness.NOTHING_TWICE, 14),
    (leave_the_journal_unsealed, witness.NO_SECRETS, 2),
    (keep_the_key_on_stepping_down, witness.NO_SECRETS, 2),
    (never_send_a_move_again, witness.IT_ENDS, 4),
]


@pytest.mark.parametrize(("plant", "invariant", "first"), PLANTS)
def test_a_planted_bug_is_caught(plant, invariant, first, monkeypatch):
    plant(monkeypatch)
    for seed in range(first, first + 150):
        try:
            Schedule(seed).run()
        except witness.Broken as broken:
            if broken.invariant == invariant:
                return
    pytest.fail("no schedule caught it")
