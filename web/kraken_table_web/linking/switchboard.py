"""This phone's links: made from pairing codes, and reported to whoever speaks over them."""

import asyncio
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

from . import codes, sdp
from .codes import Code
from .ports import Clock, LinkListener, Network
from .setbacks import Cause, Setback

SILENT_SECONDS = 10  # a link carries a heartbeat every second

_tasks: set[asyncio.Task[None]] = set()


def in_background(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    task = asyncio.ensure_future(work)
    _tasks.add(task)  # the loop itself holds it only weakly
    task.add_done_callback(_tasks.discard)
    return task


class Switchboard:
    def __init__(self, network: Network, clock: Clock, listener: LinkListener) -> None:
        self._network = network
        self._clock = clock
        self._listener = listener
        self._links: set[int] = set()
        self._open: dict[int, float] = {}  # in the order of opening, when each was last heard
        self._invitations: dict[bytes, int] = {}  # by tag, those that await a reply
        self._made: set[bytes] = set()  # the tag of every code that this phone has written

    # Making a link. Each step raises Setback.

    async def invite(self) -> tuple[int, str]:
        with self._new_link() as link:
            code = Code(sdp.read(await self._network.offer(link)))
            self._made.add(code.tag)
            self._invitations[code.tag] = link
            return link, codes.write(code)

    def read_invitation(self, text: str) -> Code:
        code = self._read(text)
        if code.answers is not None:
            raise Setback(Cause.NOT_AN_INVITATION)
        return code

    async def reply(self, invitation: Code) -> tuple[int, str]:
        with self._new_link() as link:
            answer = await self._network.answer(link, sdp.as_offer(invitation.endpoint))
            code = Code(sdp.read(answer), invitation.tag)
            self._made.add(code.tag)
            return link, codes.write(code)

    def read_reply(self, text: str, link: int) -> Code:
        code = self._read(text)
        if code.answers is None:
            raise Setback(Cause.NOT_A_REPLY)
        if self._invitations.get(code.answers) != link:
            raise Setback(Cause.USED_CODE if code.answers in self._made else Cause.STRAY_REPLY)
        return code

    async def accept(self, reply: Code, link: int) -> None:
        self._withdraw(link)
        await self._network.accept(link, sdp.as_answer(reply.endpoint))

    def knock(self, link: int) -> None:
        if link in self._links:
            self._network.knock(link)

    def _read(self, text: str) -> Code:
        code = codes.read(text)
        if code.tag in self._made:
            raise Setback(Cause.OWN_CODE)
        return code

    @contextmanager
    def _new_link(self) -> Iterator[int]:
        link = self._network.create(self)
        self._links.add(link)
        try:
            yield link
        except (Setback, asyncio.CancelledError):
            self.close(link)
            raise

    def _withdraw(self, link: int) -> None:
        self._invitations = {tag: each for tag, each in self._invitations.items() if each != link}

    # Using one

    def is_open(self, link: int | None) -> bool:
        return link in self._open

    @property
    def open_links(self) -> list[int]:
        return [*self._open]

    def is_silent(self, link: int) -> bool:
        return self._clock.now() - self._open[link] > SILENT_SECONDS

    def send(self, link: int, data: bytes) -> None:
        if link in self._open:
            self._network.send(link, data)

    def abandon(self, link: int | None) -> None:
        """Give up on a link, unless it has opened after all."""
        if link is not None and link not in self._open:
            self.close(link)

    def close(self, link: int) -> None:
        self._withdraw(link)
        self._links.discard(link)
        self._open.pop(link, None)
        self._network.close(link)

    def hang_up(self, link: int) -> None:
        """Close it, and tell the listener."""
        was_open = link in self._open
        self.close(link)
        if was_open:
            self._listener.closed(link)

    def close_all(self) -> None:
        for link in sorted(self._links):
            self.close(link)

    # From the network

    def opened(self, link: int) -> None:
        if link not in self._open:
            self._open[link] = self._clock.now()
            self._listener.opened(link)

    def received(self, link: int, data: bytes) -> None:
        self.opened(link)  # a first message can overtake the news
        if link in self._open:
            self._open[link] = self._clock.now()
            self._listener.received(link, data)

    def closed(self, link: int) -> None:
        self.hang_up(link)
