"""Seeded mishaps to known phones, and proof that they can fail."""

import pytest

from kraken_table_web.linking.known import recall
from kraken_table_web.linking.known.calls import Calls
from kraken_table_web.linking.known.listeners import Listeners
from tests.web import first_taps, gallery

from .simulation import Schedule


@pytest.fixture(autouse=True)
def _no_exhibits(monkeypatch):
    """The sweeps take their screens from scripted tests."""
    monkeypatch.setattr(gallery, "FOLDER", None)
    monkeypatch.setattr(first_taps, "FOLDER", None)


def run(seeds):
    for seed in seeds:
        try:
            Schedule(seed).run()
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise


@pytest.mark.parametrize("seeds", [range(5), pytest.param(range(5, 35), marks=pytest.mark.long)])
def test_the_table_is_whole_again_within_its_scans(seeds):
    """To see one again: python -m tests.web.linking.simulation SEED 1"""
    run(seeds)


@pytest.mark.parametrize(
    ("owner", "name", "plant", "complaint"),
    [
        (recall, "MAX_LISTENERS", 1, "allowed"),
        (Listeners, "doubt", lambda _self: None, "allowed"),
        (Calls, "_give_up", lambda self, listener: self._calls.pop(listener, None), "pile up"),
    ],
)
def test_a_planted_bug_is_caught(owner, name, plant, complaint, monkeypatch):
    monkeypatch.setattr(owner, name, plant)
    with pytest.raises(AssertionError, match=complaint):
        run(range(100))
