"""A short run of the monkey, and a fault of each kind for it to catch."""

import subprocess
import sys
from os import environ

import pytest

from kraken_table_web.kraken_wind.screen import WindScreen
from tooling.project import ROOT

from . import first_taps, gallery
from .monkey import episode, room
from .monkey.openings import OPENINGS


@pytest.fixture(autouse=True)
def _no_exhibits(monkeypatch):
    """The sweeps take their screens from scripted tests."""
    monkeypatch.setattr(gallery, "FOLDER", None)
    monkeypatch.setattr(first_taps, "FOLDER", None)


def first_failure(mode, steps):
    """Not of a fixed seed, which would go another way with every change to a screen."""
    results = (episode.run(seed, mode, steps) for seed in range(40))
    return next(result for result in results if result.failure)


@pytest.mark.parametrize("mode", OPENINGS)
def test_a_short_run(mode):
    result = episode.run(1, mode, steps=100)
    assert not result.failure, result.report


def test_it_gets_to_an_ending_and_a_rematch():
    result = episode.run(1, "Kraken Wind assistant", steps=1000)
    assert not result.failure, result.report
    assert result.finished.total() > 1


@pytest.mark.long
@pytest.mark.parametrize("mode", OPENINGS)
def test_a_whole_episode(mode):
    result = episode.run(2, mode)
    assert not result.failure, result.report


@pytest.mark.long
def test_a_seed_replays_in_another_process():
    def output(hash_seed):
        mode = "Feed the Kraken, linked, characters"
        command = [sys.executable, "-m", "tests.web.monkey", "--seed", "3", "--mode", mode]
        env = {**environ, "PYTHONHASHSEED": hash_seed}
        return subprocess.check_output(command, cwd=ROOT, env=env).splitlines()[:-1]

    assert output("1") == output("2")


def test_it_catches_a_crash_and_its_seed_replays_it(monkeypatch):
    monkeypatch.setattr(WindScreen, "undone", lambda _screen: 1 / 0)
    result = first_failure("Kraken Wind, one phone", 300)
    assert result.failure == "crash"
    assert "ZeroDivisionError" in result.report
    assert episode.run(result.seed, "Kraken Wind, one phone", 300).report == result.report


def test_it_catches_a_hang(monkeypatch):
    def spin(screen):
        monkeypatch.setattr(room, "WATCHDOG_SECONDS", 0.1)
        room.set_watchdog()
        while move := screen.pacer.decide():
            assert move

    monkeypatch.setattr(WindScreen, "hurry", spin)
    result = first_failure("Kraken Wind, solo", 200)
    assert result.failure == "hang"
    assert "in spin" in result.report


def test_it_catches_a_game_that_has_stopped(monkeypatch):
    monkeypatch.setattr(WindScreen, "bot_pause", lambda _screen, _move: None)
    assert first_failure("Kraken Wind, solo", 200).failure == "no way on"


def test_it_catches_a_screen_that_cannot_be_drawn_twice(monkeypatch):
    kept = (letter for letter in "ab")
    monkeypatch.setattr(WindScreen, "bar", lambda *_parts: kept)
    result = first_failure("Kraken Wind, one phone", 20)
    assert result.failure == "drawn twice"
    assert "already been consumed" in result.report
