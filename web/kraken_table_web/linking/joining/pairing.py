"""The codes that link a phone to one at the table, whatever carries them across.

Inviting, at the table      PREPARE  SHOW ---------------- LINK
Joining                              SCAN  PREPARE  SHOW   LINK

Summoning, at the table     PREPARE  SHOW ----------------------
Joining, as a known phone            SCAN  PREPARE         LINK
"""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Protocol

from kraken_table.table.room_link import is_link
from kraken_table_web.ports.links import Clock

from ..net.codes import Code, CrewCode
from ..net.contact import Contact
from ..net.links import Links, in_background
from ..net.setbacks import Setback, SetbackKind

# On one network a link opens in well under a second.
PATIENCE_SECONDS = 8

_CODES_KEPT = 3  # one that was remade may be on its way as text, and its sockets alive after all


class Step(Enum):
    PREPARE = auto()
    SHOW = auto()
    SCAN = auto()
    LINK = auto()
    STUCK = auto()


class CodeSource(Protocol):
    """Where the other phone's code comes from."""

    async def start(self, take: Callable[[str], bool]) -> None:
        """Comes before a code is made. `take` returns whether a code was wanted just then."""

    def stop(self) -> None: ...


@dataclass(eq=False)
class Pairing(ABC):
    _links: Links
    _clock: Clock
    _source: CodeSource
    _changed: Callable[[], None]
    _contacts: Callable[[], Sequence[Contact]] = list  # the known phones that it is for
    _room_link: Callable[[str], None] | None = None

    def __post_init__(self) -> None:
        self._task: asyncio.Task[None] | None = None
        self._deadline = 0.0
        self._paused = False
        self._wakings = self._clock.wakings()
        self._made: list[list[int]] = []  # the links of each code, the newest last
        self.step = Step.PREPARE
        self.link: int | None = None  # the one that it waits for
        self.code = ""
        self.cause: SetbackKind | None = None  # why it is stuck, or why the last code was no good

    @abstractmethod
    def begin(self) -> None:
        """Start, or start again."""

    @abstractmethod
    def _remake(self) -> None:
        """The code on show may lead to sockets that are closed."""

    @abstractmethod
    def _use(self, code: Code | CrewCode) -> None:
        """Raises Setback if this is not a code to scan."""

    @abstractmethod
    def _mind_the_code(self) -> None:
        """On each tick, while one is on show."""

    def owns(self, link: int) -> bool:
        return link == self.link or any(link in links for links in self._made)

    def look(self) -> None:
        async def start() -> None:
            await self._source.start(self.take)
            self._changed()

        in_background(start())

    def take(self, text: str | None) -> bool:
        """A code from the source or the clipboard, or whatever a picture held."""
        if self.step not in (Step.SCAN, Step.SHOW):
            return False
        try:
            if text is None:
                raise Setback(SetbackKind.NO_CODE_IN_PICTURE)
            if self._room_link and is_link(text):
                self._room_link(text)
            else:
                self._use(self._links.read(text))
        except Setback as setback:
            self.cause = setback.cause
        self._changed()
        return True

    def tick(self, *, watching: bool) -> None:
        before = self.step, self.cause
        woke, self._wakings = self._clock.wakings() != self._wakings, self._clock.wakings()
        at_work = self.step in (Step.SCAN, Step.SHOW)
        if not watching or (woke and at_work):
            self._source.stop()
        if woke and self.step is Step.SHOW:
            self._remake()
        elif self.step is Step.SHOW:
            self._mind_the_code()
        if watching and self.step in (Step.SCAN, Step.SHOW) and (woke or self._paused):
            self.look()
        self._paused = not watching
        self._links.knock(self.link)
        if self.step is Step.LINK and self._clock.now() >= self._deadline:
            # The link stays as it is: a prompt for permission may be all that holds it up.
            opened = self._links.is_open(self.link)
            self._stick(SetbackKind.NO_WELCOME if opened else self._links.why_unreached(self.link))
        if (self.step, self.cause) != before:
            self._changed()

    def end(self) -> None:
        self._source.stop()
        self._drop_links()

    def _drop_links(self) -> None:
        if self._task:
            self._task.cancel()
        self._keep_codes(0)
        self.link = None

    def _keep_codes(self, count: int) -> None:
        while len(self._made) > count:
            for link in self._made.pop(0):
                self._links.abandon(link)

    def _new_code(self) -> list[int]:
        """To be filled with its links."""
        self._keep_codes(_CODES_KEPT - 1)
        self._made.append([])
        return self._made[-1]

    def _go(self, step: Step, work: Callable[[], Awaitable[None]] | None = None) -> None:
        async def run(work: Callable[[], Awaitable[None]]) -> None:
            try:
                await work()
            except Setback as setback:
                self._stick(setback.cause)
            self._changed()

        if self._task:
            self._task.cancel()
        self._enter(step)
        self._task = in_background(run(work)) if work else None

    def _enter(self, step: Step) -> None:
        self.step, self.cause = step, None
        self._deadline = self._clock.now() + PATIENCE_SECONDS

    def _stick(self, cause: SetbackKind) -> None:
        self._source.stop()
        self.step, self.cause = Step.STUCK, cause

    def _accept(self, reply: Code | CrewCode, step: Step) -> None:
        """It may answer any listener of this phone's, and not only a code that was shown."""
        self.link, other = self._links.awaiting(reply)
        self._go(step, partial(self._links.accept, self.link, other))
