"""Plays the bots' moves at a pace that people can follow, and that says nothing of their sides."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Protocol

from kraken_table.table.local.bot_moves import BotMove

from .session import GameSession

THINK_SECONDS = 0.3  # comes before every pause, so that a bot's real thinking time is hidden in it
_SLICE_SECONDS = 0.05  # of work, before the page is given a turn
_RUSH_SLICE_SECONDS = 0.25
_POLL_SECONDS = 0.5  # some steps are confirmed with no update, and so with no drawing


class Stage(Protocol):
    """The screen that the bots play on."""

    @property
    def session(self) -> GameSession[Any]: ...

    def position(self) -> object: ...

    def bot_pause(self, move: BotMove) -> float | None: ...

    def play_bot(self, move: BotMove) -> None: ...

    def skipped(self) -> None: ...

    def save(self) -> None: ...


class Pacer:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._session = stage, stage.session
        self._app, self._phone = stage.session.app, stage.session.phone
        self._position: object = None
        self._thoughts: Iterator[BotMove | None] | None = None  # None once they are at an end
        self._move: BotMove | None = None
        self._masked = False  # THINK_SECONDS have yet to pass
        self._timers: dict[str, object] = {}
        self._halted = False
        self._wanted: tuple[str, float, Callable[[], object]] | None = None
        self._lingering: tuple[str, object] | None = None  # a scene, and its timer's token
        self.rushing = False

    def linger(self, scene: str, seconds: float, onward: Callable[[], object]) -> None:
        """While picking a scene: have it move on by itself. The wait starts again after a halt."""
        if self._wanted is None or seconds < self._wanted[1]:
            self._wanted = scene, seconds, onward

    def follow(self, *, halted: bool) -> None:
        """Ends each update. While `halted`, bots do only what nobody would see."""
        self._halted = halted
        self._follow_the_scene()
        sight = self._phone.sight()
        if sight.outcome or not sight.bots:
            self.rushing = False
            return
        self._catch_up()
        if self._session.is_ahead:
            self._start("poll", _POLL_SECONDS, lambda: None)
        if self.rushing and not self._session.is_ahead:
            self._start("rush", 0, self._rush)
        elif self._thoughts or (self._move and self._pause(self._move) == 0):
            self._start("think", 0, self._think)
        elif self._move and not self._masked and (pause := self._pause(self._move)):
            self._start("pause", pause, self._paused)
        else:
            self._timers.pop("pause", None)

    def decide(self) -> BotMove | None:
        """Finish thinking now. Bots' unseen answers are entered on the way."""
        self._catch_up()
        answered = False
        while self._thoughts or (self._move and self._move.unseen):
            answered |= self._advance()
        if answered:
            self._session.send()
        return self._move

    def hurry(self) -> bool:
        """Play the next move now. Returns whether there was one that could be played."""
        if (move := self.decide()) is None or self._session.is_ahead:
            return False
        self._play(move)
        return True

    def rush(self) -> None:
        """Play on with no pauses, for as long as only bots are due."""
        self.rushing = True

    def _follow_the_scene(self) -> None:
        wanted, self._wanted = self._wanted, None
        if wanted is None or self._halted:
            self._lingering = None
            return
        scene, seconds, onward = wanted

        def move_on() -> None:
            self._lingering = None
            if self._on_screen:
                onward()

        if self._lingering is None or self._lingering[0] != scene:
            self._lingering = timer = scene, object()
            self._app.after(seconds, move_on, lambda: self._lingering is timer)

    @property
    def _on_screen(self) -> bool:
        stage: object = self._stage
        return self._app.screen is stage

    def _catch_up(self) -> None:
        if (now := self._stage.position()) != self._position:
            self._position, self._masked = now, True
            self._timers.clear()
            self._ponder()
            self._start("mask", THINK_SECONDS, partial(setattr, self, "_masked", False))

    def _ponder(self) -> None:
        self._thoughts, self._move = self._phone.ponder(), None

    def _pause(self, move: BotMove) -> float | None:
        if move.unseen:
            return 0
        return None if self._halted or self._session.is_ahead else self._stage.bot_pause(move)

    def _advance(self) -> bool:
        """One bot's thought, or one unseen answer. Returns whether it was an answer."""
        if self._move:
            self._phone.play_bot(self._move)
            self._ponder()
            if self._position != self._stage.position():  # other phones have yet to confirm it
                self._position = self._thoughts = None
            return True
        try:
            self._move = next(self._thoughts or iter(()))
        except StopIteration:
            self._thoughts = None
        if self._move:
            self._thoughts = None
        return False

    def _think(self) -> None:
        deadline, answered = time.monotonic() + _SLICE_SECONDS, False
        while self._thoughts or (self._move and self._move.unseen):
            answered |= self._advance()
            if time.monotonic() > deadline:
                break
        if self._move and not self._move.unseen and self._pause(self._move) == 0:
            self._play(self._move)
        elif answered:
            self._session.send()

    def _paused(self) -> None:
        if self._move and self._pause(self._move) is not None:
            self._play(self._move)

    def _play(self, move: BotMove) -> None:
        self._position = self._move = None
        self._stage.play_bot(move)

    def _rush(self) -> None:
        phone, deadline = self._phone, time.monotonic() + _RUSH_SLICE_SECONDS
        while self.rushing and not self._session.is_ahead and time.monotonic() < deadline:
            if move := next(filter(None, phone.ponder()), None):
                phone.play_bot(move)
            else:
                self.rushing = False
        self._position = None
        self._stage.skipped()
        self._stage.save()

    def _start(self, name: str, seconds: float, then: Callable[[], None]) -> None:
        """One timer of each name runs at a time. It lapses if the game has moved meanwhile."""

        def run() -> None:
            if self._timers.get(name) is not token:
                return
            del self._timers[name]
            if self._on_screen and self._position == self._stage.position():
                then()
            else:
                self._position = None

        if name not in self._timers:
            self._timers[name] = token = object()
            self._app.after(seconds, run)
