"""Phones in a room, where every gesture is a step: counted, noted, watched and checked."""

import asyncio
import secrets
import signal
import time
from collections import Counter, deque
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from kraken_table_web.linking.table.connection import TICK_SECONDS
from kraken_table_web.play import pacer
from kraken_table_web.play.table_screen import TableScreen
from kraken_table_web.text import language
from tests.table.linked.network import SeededSodium
from tests.web.linking.air import Air, Phone

from .controls import controls

WATCHDOG_SECONDS = 60  # of this process's CPU, so that a busy machine does not matter
_ALWAYS_CHECKED = 5
_EPOCH = 1_800_000_000
# Screens and sheets that count as a mode of their own, by a part of their module's name.
_MODES = {
    "reference": "rules",
    "teach": "teach",
    "narrator": "narrator",
    "settings": "settings",
    "logbook": "logbook",
    "replay": "replay",
    "checkup": "check-up",
}


class Failure(BaseException):
    """Not an Exception, which the app would catch."""

    def __init__(self, kind, detail):
        super().__init__(f"{kind}: {detail}")
        self.kind = kind


def set_watchdog():
    signal.setitimer(signal.ITIMER_PROF, WATCHDOG_SECONDS, 1)


class WatchedPhone(Phone):
    def __init__(self, room, store, refuses):
        self.room, self.number = room, len(room.phones)
        self.languages = room.languages
        self.drawn_in = None  # the language of a drawing that has yet to be repeated
        self.slept_at = None
        super().__init__(room, store, refuses)
        self.device.save_file = lambda _name, text: room.files.append(text.encode())
        self.device.pick_file = lambda _most, picked: picked(room.random.choice(room.files))

    async def _fetch(self):
        asyncio.get_running_loop().set_exception_handler(self._unhandled)
        crypto = SeededSodium(self.room.random.random())
        return replace(await super()._fetch(), crypto=crypto)

    def _unhandled(self, _loop, context):
        if fault := context.get("exception"):
            self.report(fault)

    def report(self, fault):
        self.room.faults.append(fault)

    def show(self, html):
        if html != self.html:
            self.drawn_in = language.current()
        super().show(html)

    @property
    def game_screen(self):
        return self.app.screen if isinstance(self.app.screen, TableScreen) else None


class Room(Air):
    def __init__(self, seed, mode):
        super().__init__()
        self.seed, self.mode, self.random = seed, mode, Random(seed)
        self.languages = ("de-DE",) if self.random.random() < 0.15 else ("en-GB",)
        self.seconds = 0
        self.steps = Counter()  # by mode
        self._doing = "home and set-up"  # time that passes counts for the latest gesture's mode
        self.finished = {}  # by id, each game whose ending has been shown
        self.trail = deque(maxlen=40)
        self.faults = []
        self._checked = Counter()
        self.files = [b"{}"]
        self.present = []  # a phone that restarts takes the place of its old self

    def make_phone(self, store, refuses):
        return WatchedPhone(self, store, refuses)

    @property
    def awake(self):
        return [phone for phone in self.present if not phone.asleep]

    @contextmanager
    def seeded(self):
        """Chance and the clocks follow from the seed, and the watchdog is set."""
        chance, readings = Random(f"secrets {self.seed}"), count()

        def bark(_signal, _frame):
            raise Failure("hang", "one step has not ended")

        with ExitStack() as stack:
            for owner, name, stand_in in (
                (secrets, "randbits", chance.getrandbits),
                (secrets, "token_bytes", lambda size=None: chance.randbytes(size or 32)),
                (time, "time", lambda: _EPOCH + self.seconds),
                (pacer, "time", SimpleNamespace(monotonic=lambda: next(readings) / 50)),
            ):
                stack.enter_context(patch.object(owner, name, stand_in))
            stack.callback(signal.signal, signal.SIGPROF, signal.signal(signal.SIGPROF, bark))
            stack.callback(signal.setitimer, signal.ITIMER_PROF, 0)
            stack.callback(language.speak, "en")
            yield

    def step(self, phone, what, act, *, deliver=True):
        """Without `deliver`, what was sent or put off waits for the next step."""
        self._doing = _mode_of(phone) if phone else self._doing
        self.steps[self._doing] += 1
        noted = f"phone {phone.number} on {phone.scene}: {what}" if phone else what
        if phone or not self.trail or self.trail[-1] != noted:
            self.trail.append(noted)
        set_watchdog()
        try:
            result = act()
            if deliver:
                self._catch_up()
        except Exception as fault:
            self.faults.append(fault)
        self._raise_faults("crash")
        for each in self.awake:
            if deliver and each.drawn_in == language.current():
                self._check(each)
            each.drawn_in = None
        return result

    def _catch_up(self):
        """Messages arrive, and whatever was put off for no time at all is done."""
        while True:
            for phone in self.awake:
                phone.wait(0)
            if not (self.in_flight or self.on_relays):
                return
            self.settle()

    # Steps

    def arrive(self, link=""):
        new = partial(self.phone, refuses=self.random.random() < 0.2, link=link)
        self.present.append(self.step(None, "a phone arrives", new))
        return self.present[-1]

    def use(self, phone, control, text="", **how):
        act = {
            "tap": partial(phone.tap, control.name),
            "hold": partial(phone.long_press, control.name),
            "type": partial(phone.type, control.name, text),
        }[control.gesture]
        if control.gesture == "hold" and phone.app.storage.settings.taps_only:
            act = partial(phone.tap, control.name)
        self.step(
            phone, f"{control.gesture} {control.name} {text!r:.40}".removesuffix(" ''"), act, **how
        )

    def follow(self, phone, *names, text=""):
        """Use these controls in turn, passing over any that are not there."""
        for name in names:
            if found := next((it for it in controls(phone.html) if it.name == name), None):
                self.use(phone, found, text)

    def pick(self, phone, prefix):
        """Any one of the controls whose names begin so."""
        if names := [it.name for it in controls(phone.html) if it.name.startswith(prefix)]:
            self.follow(phone, self.random.choice(names))

    def back(self, phone):
        self.step(phone, "Back", partial(phone.do, phone.app.back))

    def pause(self, seconds):
        for _tick in range(round(seconds / TICK_SECONDS)):
            self.seconds += TICK_SECONDS
            self.step(None, "time passes", partial(self.wait, TICK_SECONDS))

    def scan(self, phone, other):
        """Whatever code the other phone shows, if this one's camera is on."""
        if phone.lens.running and phone.lens.seen and 'src="KT' in other.html:
            self.step(phone, f"scan phone {other.number}", partial(phone.sees, other.code))

    def reopen(self, phone):
        fresh = self.step(phone, "restart", partial(self.restart, phone))
        self.present[self.present.index(phone)] = fresh
        return fresh

    def lock(self, phone):
        self.step(phone, "lock", partial(phone.do, phone.app.left_the_front))
        self.kill(phone)
        if self.random.random() < 0.5:
            self.close_sockets(phone)
        phone.slept_at = self.seconds

    def wake(self, phone):
        phone.in_range = True
        if phone.asleep:
            super().wake(phone)
            self.step(phone, "wake", partial(phone.wait, self.seconds - phone.slept_at))

    # Checks

    def _raise_faults(self, kind):
        for fault in self.faults:
            if isinstance(fault, Failure):
                raise fault
            raise Failure(kind, repr(fault)) from fault

    def _check(self, phone):
        """Only for a phone that has just drawn, so that a missed drawing stays missed."""
        if phone.look == "ending" and (screen := phone.game_screen) and screen.saved.over:
            linked = not screen.session.whole_table
            game = screen.session.game.id if linked else screen.saved.id
            self.finished[game] = screen.rules.name + ", linked" * linked
        # A screen that offers the same controls as many before it is drawn again only at times.
        kind = phone.look, frozenset(it.family for it in controls(phone.html))
        self._checked[kind] += 1
        if self._checked[kind] > _ALWAYS_CHECKED and self._checked[kind] % _ALWAYS_CHECKED:
            return
        first = phone.html
        try:
            phone.do(phone.app.refresh)
        except Exception as fault:
            self.faults.append(fault)
        self._raise_faults("drawn twice")
        # A field asks for the focus only once.
        if first.replace(" data-focus", "") != phone.html.replace(" data-focus", ""):
            raise Failure("drawn twice", _difference(first, phone.html))


def _mode_of(phone):
    """By what is on its screen, wherever the episode began."""
    shown = phone.app.sheet or phone.app.screen
    module = getattr(shown, "func", shown).__module__
    if mode := next((mode for part, mode in _MODES.items() if part in module), None):
        return mode
    if not (screen := phone.game_screen):
        return "lobby and pairing" if "linking" in module else "home and set-up"
    sight = screen.phone.sight()
    if not screen.session.whole_table:
        phones = len(phone.client.lobby.phones) if phone.client else 1
        table = "three or more phones" if phones > 2 else "one or two linked phones"
    elif sight.bots:
        table = "solo" if len(sight.names) - len(sight.bots) == 1 else "with bots"
    else:
        table = "one phone"
    characters = ", characters" * bool(getattr(sight.view, "characters", None))
    return f"{screen.rules.name}, {table}{characters}"


def _difference(first, second):
    at = next((at for at, (a, b) in enumerate(zip(first, second, strict=False)) if a != b), 0)
    start = max(0, at - 80)
    return f"{first[start : at + 160]!r} became {second[start : at + 160]!r}"
