"""Seeded schedules of faults, and proof that their invariants can fail."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from kraken_table.table.consensus import replication
from kraken_table.table.consensus.takeover import Takeover
from kraken_table.table.dealer.session import DealerSession
from kraken_table.table.game.updates import UpdateWriter
from kraken_table.table.messages.recovery import LogEntries, Succession
from kraken_table.table.peer.linked_game import LinkedGame
from kraken_table.table.peer.mailbox import Mailbox
from kraken_table.table.peer.peer import Peer
from kraken_table.table.storage.dealer_state import DealerState
from kraken_table.table.storage.sealed_log import SealedLog

from .simulation import witness
from .simulation.schedule import Schedule
from .simulation.world import ThriftySodium

pytestmark = pytest.mark.usefixtures("skiff_game")

BATCH = 20


@pytest.mark.parametrize(
    "first", [2, 22, *(pytest.param(it, marks=pytest.mark.long) for it in range(42, 202, BATCH))]
)
def test_the_invariants_hold(first):
    """To see one again: python -m tests.table.linked.simulation SEED 1"""
    for seed in range(first, first + BATCH):
        try:
            Schedule(seed).run()
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise


def confirm_without_a_majority(monkeypatch):
    monkeypatch.setattr(replication, "carries", lambda *_: True)


def tell_before_confirming(monkeypatch):
    honest = DealerSession.envelopes

    def envelopes(self):
        due, real = [*honest(self)], self.replicator
        self.replicator = SimpleNamespace(confirmed=real.length, advance=len, envelopes=tuple)
        early = [it for it in honest(self) if it.message.type == "update"]
        self.replicator = real
        return [*due, *early]

    monkeypatch.setattr(DealerSession, "envelopes", envelopes)


def let_a_deposed_dealer_go_on(monkeypatch):
    honest = Peer.open

    def heed_anybody(self, keys, signed):
        message, promised = signed.message, self.chain.promised
        if isinstance(message, Succession) and self.roster_keeper:
            return False
        if not isinstance(message, LogEntries):
            return honest(self, keys, signed)
        earlier = tuple(it for it in promised.line if it.epoch <= message.epoch)
        self.chain.promised = Succession(earlier)
        try:
            return honest(self, keys, signed)
        finally:
            self.chain.promised = promised

    monkeypatch.setattr(Peer, "open", heed_anybody)


def take_over_with_the_oldest_log(monkeypatch):
    monkeypatch.setattr(f"{Takeover.__module__}.max", min, raising=False)


def leave_the_log_out_of_the_store(monkeypatch):
    honest = DealerState.snapshot

    def snapshot(self):
        return (
            honest(self) if self.sealed_log.key else replace(honest(self), sealed_log=SealedLog())
        )

    monkeypatch.setattr(DealerState, "snapshot", snapshot)


def play_an_intent_each_time_it_arrives(monkeypatch):
    monkeypatch.setattr(UpdateWriter, "has_played", lambda *_: False)


def leave_the_log_unsealed(monkeypatch):
    honest = SealedLog.write

    def write(self, crypto, *log_entry):
        crypto = ThriftySodium(len(self.log_entries))
        crypto.box = lambda text, *_: text
        honest(self, crypto, *log_entry)

    monkeypatch.setattr(SealedLog, "write", write)


def keep_the_key_on_stepping_down(monkeypatch):
    honest = SealedLog.use_key
    monkeypatch.setattr(SealedLog, "use_key", lambda self, key: honest(self, key or self.key))


def never_send_a_move_again(monkeypatch):
    honest = LinkedGame.unanswered
    monkeypatch.setattr(LinkedGame, "unanswered", lambda it: () if it.begun else honest(it))


def send_before_storing(monkeypatch):
    honest = Mailbox.drain

    def drain(self):
        return sorted(honest(self), key=lambda item: type(item).__name__ != "Send")

    monkeypatch.setattr(Mailbox, "drain", drain)


# Each with a seed that shows it, so that the test is quick. If the protocol or the schedules
# change, the search goes on from there.
PLANTS = [
    (let_a_deposed_dealer_go_on, witness.ONE_DEALER, 75),
    (confirm_without_a_majority, witness.NOTHING_LOST, 2),
    (tell_before_confirming, witness.NOTHING_LOST, 2),
    (take_over_with_the_oldest_log, witness.NOTHING_LOST, 2),
    (leave_the_log_out_of_the_store, witness.NOTHING_LOST, 2),
    (send_before_storing, witness.NOTHING_LOST, 44),
    (play_an_intent_each_time_it_arrives, witness.NOTHING_TWICE, 14),
    (leave_the_log_unsealed, witness.NO_SECRETS, 2),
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
