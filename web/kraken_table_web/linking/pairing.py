"""The two scans that link a new phone to one at the table, as each of the two goes through them.

at the table    PREPARE  SHOW  SCAN                 LINK
new phone                SCAN  PREPARE  SHOW        LINK
"""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from functools import partial

from .codes import Code
from .ports import Tackle
from .setbacks import Cause, Setback
from .switchboard import Switchboard, in_background

# On one network a link opens in well under a second.
PATIENCE_SECONDS = 8


class Step(Enum):
    PREPARE = auto()
    SHOW = auto()
    SCAN = auto()
    LINK = auto()
    STUCK = auto()


class Pairing(ABC):
    def __init__(self, tackle: Tackle, board: Switchboard, redraw: Callable[[], None]) -> None:
        self._tackle = tackle
        self._board = board
        self._redraw = redraw
        self._task: asyncio.Task[None] | None = None
        self._deadline = 0.0
        self._paused = False
        self._had_camera = False
        self.step = Step.PREPARE
        self.link: int | None = None
        self.code = ""
        self.cause: Cause | None = None  # why it is stuck, or why the last code was no good
        self.camera_trouble: Cause | None = None

    @abstractmethod
    def begin(self) -> None:
        """Start, or start again."""

    @abstractmethod
    def _use(self, text: str) -> None:
        """Raises Setback if this is not the code to scan."""

    @property
    def linked(self) -> bool:
        return self._board.is_open(self.link)

    def scan(self) -> None:
        self._go(Step.SCAN, self._watch)

    def take(self, text: str | None) -> None:
        """A code from the camera or the clipboard, or whatever a picture held."""
        if self.step is not Step.SCAN:
            return
        try:
            if text is None:
                raise Setback(Cause.NO_CODE_IN_PICTURE)
            self._use(text)
        except Setback as setback:
            # The camera sees the same wrong code ten times a second.
            if self.cause is setback.cause:
                return
            self.cause = setback.cause
        self._redraw()

    def tick(self, *, on_screen: bool) -> None:
        if self.step is Step.SCAN and on_screen == self._paused:
            if on_screen:
                self.scan()
            else:
                self._rest()
            self._paused = not on_screen
        if self.step is Step.LINK and self._tackle.clock.now() >= self._deadline:
            self._stick(Cause.NO_WELCOME if self.linked else Cause.ISOLATED)
            self._redraw()

    def end(self) -> None:
        self._rest()
        self._board.abandon(self.link)
        self.link = None

    def _go(self, step: Step, work: Callable[[], Awaitable[None]] | None = None) -> None:
        async def run(work: Callable[[], Awaitable[None]]) -> None:
            try:
                await work()
            except Setback as setback:
                self._task = None
                self._stick(setback.cause)
            self._redraw()

        if self._task:
            self._task.cancel()
        self.step, self.cause = step, None
        self._deadline = self._tackle.clock.now() + PATIENCE_SECONDS
        self._task = in_background(run(work)) if work else None

    def _rest(self) -> None:
        if self._task:
            self._task.cancel()
        self._tackle.camera.close()

    def _stick(self, cause: Cause) -> None:
        self.end()
        unseen = cause is Cause.NO_NETWORK and not self._had_camera
        self.step, self.cause = Step.STUCK, Cause.NO_NETWORK_SEEN if unseen else cause

    async def _open_camera(self) -> None:
        self.camera_trouble = None
        try:
            await self._tackle.camera.open()
            self._had_camera = True
        except Setback as setback:
            self.camera_trouble = setback.cause

    async def _watch(self) -> None:
        await self._open_camera()
        if not self.camera_trouble:
            self._tackle.camera.watch(self.take, self._camera_lost)

    def _camera_lost(self) -> None:
        self._tackle.camera.close()
        self.camera_trouble = Cause.NO_CAMERA
        self._redraw()

    def _show(self, link: int, code: str) -> None:
        # Only now: some browsers tell their address just while the camera runs.
        self._tackle.camera.close()
        self.step, self.link, self.code = Step.SHOW, link, code


class Inviting(Pairing):
    def begin(self, *, with_camera: bool = True) -> None:
        async def invite() -> None:
            if with_camera:
                await self._open_camera()
            self._show(*await self._board.invite())

        self.end()
        self._go(Step.PREPARE, invite)

    def show_again(self) -> None:
        self._tackle.camera.close()
        self._go(Step.SHOW)

    def _use(self, text: str) -> None:
        assert self.link is not None
        reply = self._board.read_reply(text, self.link)
        self._tackle.camera.close()
        self._go(Step.LINK, partial(self._board.accept, reply, self.link))


class Joining(Pairing):
    def begin(self) -> None:
        self.end()
        self.scan()

    def await_welcome(self) -> None:
        self._go(Step.LINK)

    def _use(self, text: str) -> None:
        async def reply(invitation: Code) -> None:
            self._show(*await self._board.reply(invitation))

        self._go(Step.PREPARE, partial(reply, self._board.read_invitation(text)))
