"""One seed: a mode is opened, and then mischief and willing play take turns."""

import traceback
from collections import Counter
from dataclasses import dataclass
from random import Random

from .mischief import Mischief
from .openings import OPENINGS
from .players import Players
from .room import Failure, Room

EPISODE_STEPS = 4000  # or thereabouts, unless a game ends sooner
_AFTER_AN_ENDING = 250  # for the rematch
_MOST_GAMES = 3


@dataclass
class Result:
    seed: int
    steps: Counter  # by mode
    finished: Counter  # by game
    failure: str | None = None  # its kind
    report: str = ""


def mode_of(seed):
    return Random(f"mode {seed}").choices([*OPENINGS], [it[0] for it in OPENINGS.values()])[0]


def run(seed, mode=None, steps=EPISODE_STEPS):
    room = Room(seed, mode or mode_of(seed))
    kind, report = None, ""
    with room.seeded():
        try:
            OPENINGS[room.mode][1](room)
            _take_turns(room, steps)
        except Failure as failure:
            kind, report = failure.kind, _report(room, failure)
        except Exception as fault:  # in the monkey's own reading of the app
            kind, report = "crash", _report(room, fault)
    return Result(seed, room.steps, Counter(room.finished.values()), kind, report)


def _take_turns(room, steps):
    mischief, players = Mischief(room), Players(room)
    browsing = not any(phone.game_screen for phone in room.present)
    calm = room.random.choice((20, 80, 200))
    while room.steps.total() < steps and len(room.finished) < _MOST_GAMES:
        if room.finished:
            steps = min(steps, room.steps.total() + _AFTER_AN_ENDING)
        for _burst in range(10 if browsing else 1):
            mischief.burst()
        if not players.play(room.random.randrange(calm)):
            return


def _report(room, failure):
    screens = (f"phone {it.number} shows {it.scene}: {it.text[-400:]}" for it in room.present)
    trace = traceback.format_exception(failure.__cause__ or failure, limit=-12)
    lines = [*room.trail, *screens, *"".join(trace).splitlines()]
    title = f"seed {room.seed} ({room.mode}), step {room.steps.total()}: {failure}"
    return "\n    ".join([title, *lines])
