"""This phone's links, and whoever speaks over them. A direct one is made from pairing codes."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf
from typing import Any, Protocol

from kraken_table.table.wire.mesh import SILENT_SECONDS as QUIET_SECONDS
from kraken_table_web.ports.links import LATE_SECONDS, Clock, LinkListener, Network, Pulse

from . import codes, sdp
from .codes import Code, CrewCode
from .contact import Contact
from .diagnosis import likely_cause
from .sdp import Endpoint
from .setbacks import Setback, SetbackKind

SILENT_SECONDS = 10  # a link carries a heartbeat every second

_tasks: set[asyncio.Task[None]] = set()


def in_background(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    task = asyncio.ensure_future(work)
    _tasks.add(task)  # the loop itself holds it only weakly
    task.add_done_callback(_tasks.discard)
    return task


def is_relayed(link: int) -> bool:
    """A room's relays number their links downwards, and the network numbers its own upwards."""
    return link < 0


class Carrier(Protocol):
    def send(self, link: int, data: bytes) -> None: ...

    def close(self, link: int) -> None: ...


@dataclass(slots=True)
class _Ends:
    """What is known so far of a link's two ends."""

    own: Endpoint | None = None
    other: Endpoint | None = None
    only_for: bytes | None = None  # the fingerprint of the one phone that may answer


class Links:
    def __init__(self, network: Network, clock: Clock, listener: LinkListener) -> None:
        self._network = network
        self._clock = clock
        self._listener = listener
        self._links: dict[int, _Ends] = {}
        self._open: dict[int, float] = {}  # in the order of opening, when each was last heard
        self._invitations: dict[bytes, int] = {}  # by tag, those that await a reply
        self._made: set[bytes] = set()  # the tag of every code that this phone has written
        self.fingerprint, self.can_call = network.fingerprint, network.takes_credentials
        self.last_heard = -inf  # on any link
        self.relay: Carrier | None = None  # while this phone is in an online room
        self._roused: Callable[[], None] | None = None  # while it rests

    # Making a link. Each step raises Setback.

    async def invite(self, *, far: bool = False) -> tuple[int, str]:
        """A phone that is `far` may be on another network, if this one is in an online room."""
        with self._new_link(_Ends(), far=far) as (link, ends):
            return link, codes.write(Code(await self._offer(link, ends)))

    async def listen(self, caller: Contact) -> tuple[int, Endpoint]:
        """An invitation for one known phone, whose reply is taken as read."""
        with self._new_link(_Ends(only_for=caller.fingerprint)) as (link, ends):
            own = await self._offer(link, ends)
            if caller.can_call:
                agreed = Endpoint(*caller.credentials(own.password), caller.fingerprint, ())
                await self._network.accept(link, sdp.as_answer(agreed))
            return link, own

    def read(self, text: str) -> Code | CrewCode:
        code = codes.read(text)
        if code.tag in self._made:
            raise Setback(SetbackKind.OWN_CODE)
        return code

    async def reply(
        self, to: Endpoint, known: Contact | None = None, *, far: bool = False
    ) -> tuple[int, str]:
        """The code is empty where a known phone's listener could be called, and needs none."""
        agreed = known.credentials(to.password) if known and self.can_call else None
        with self._new_link(_Ends(other=to), far=far) as (link, ends):
            ends.own = sdp.read(await self._network.answer(link, sdp.as_offer(to), agreed))
            code = Code(ends.own, Code(to).tag)
            self._made.add(code.tag)
            return link, "" if agreed else codes.write(code)

    def is_awaited(self, reply: Code) -> bool:
        return reply.answers in self._invitations

    def awaiting(self, reply: Code | CrewCode) -> tuple[int, Endpoint]:
        """The link that a reply is for, and its other end."""
        if isinstance(reply, CrewCode) or reply.answers is None:
            raise Setback(SetbackKind.NOT_A_REPLY)
        if (link := self._invitations.get(reply.answers)) is None:
            used = reply.answers in self._made
            raise Setback(SetbackKind.USED_CODE if used else SetbackKind.STRAY_REPLY)
        if self._links[link].only_for not in (None, reply.endpoint.fingerprint):
            raise Setback(SetbackKind.NOT_KNOWN)
        return link, reply.endpoint

    async def accept(self, link: int, other: Endpoint) -> None:
        self._withdraw(link)
        self._links.get(link, _Ends()).other = other
        await self._network.accept(link, sdp.as_answer(other))

    async def _offer(self, link: int, ends: _Ends) -> Endpoint:
        ends.own = sdp.read(await self._network.offer(link))
        if link not in self._links:
            raise Setback(SetbackKind.DEAD_CODE)
        self._made.add(tag := Code(ends.own).tag)
        self._invitations[tag] = link
        return ends.own

    @contextmanager
    def _new_link(self, ends: _Ends, *, far: bool = False) -> Iterator[tuple[int, _Ends]]:
        link = self._network.create(self, stun=far and self.relay is not None)
        self._links[link] = ends
        try:
            yield link, ends
        except (Setback, asyncio.CancelledError):
            self.abandon(link)
            raise

    def _withdraw(self, link: int) -> None:
        self._invitations = {tag: each for tag, each in self._invitations.items() if each != link}

    # While one has yet to open

    def knock(self, link: int | None) -> None:
        if link in self._links and link not in self._open:
            self._network.knock(link)

    def is_answered(self, link: int | None) -> bool:
        return link in self._links and self._network.is_answered(link)

    def why_unreached(self, link: int | None) -> SetbackKind:
        ends = self._links[link] if link in self._links else _Ends()
        if not (ends.own and ends.other):
            return SetbackKind.DEAD_CODE
        return likely_cause(ends.own, ends.other, nearby_refused=self._network.nearby_refused)

    # Using one

    def is_closed(self, link: int | None) -> bool:
        """For good, unlike one that has yet to open."""
        return link not in self._links

    def is_open(self, link: int | None) -> bool:
        return link in self._open

    @property
    def open_links(self) -> list[int]:
        return [*self._open]

    def heard_at(self, link: int) -> float:
        return self._open[link]

    def is_live(self, link: int) -> bool:
        """Otherwise the table routes round it."""
        return self._clock.now() - self._open[link] < QUIET_SECONDS

    def is_silent(self, link: int) -> bool:
        return self._clock.now() - self._open[link] > SILENT_SECONDS

    def send(self, link: int, data: bytes) -> None:
        if link in self._open:
            self._carrier(link).send(link, data)

    def rest(
        self, beats: Mapping[int, tuple[bytes, bytes]], seconds: float, roused: Callable[[], None]
    ) -> bool:
        """Leave these beats to the network, if every link is direct and well. Returns whether."""
        quiet = {link: self._clock.now() - heard for link, heard in self._open.items()}
        if self.relay or beats.keys() != quiet.keys():
            return False
        if max(quiet.values(), default=inf) >= LATE_SECONDS:
            return False
        self._roused = roused
        pulses = {link: Pulse(*beats[link], quiet[link]) for link in beats}
        self._network.repeat(pulses, seconds, self.rouse)
        return True

    def rouse(self) -> None:
        if roused := self._roused:
            self._roused, now = None, self._clock.now()
            self._open |= {it: now - quiet for it, quiet in self._network.stop_repeating().items()}
            self.last_heard = max(self._open.values())
            roused()

    def abandon(self, link: int | None) -> None:
        """Give up on a link, unless it has opened after all."""
        if link is not None and link not in self._open:
            self.close(link)

    def close(self, link: int) -> None:
        self.rouse()
        self._withdraw(link)
        self._links.pop(link, None)
        self._open.pop(link, None)
        self._carrier(link).close(link)

    def hang_up(self, link: int) -> None:
        """Close it, and tell the listener."""
        was_open = link in self._open
        self.close(link)
        if was_open:
            self._listener.closed(link)

    def close_all(self) -> None:
        for link in sorted({*self._links, *self._open}):
            self.close(link)

    def _carrier(self, link: int) -> Carrier:
        return self.relay if self.relay and is_relayed(link) else self._network

    # From the network and the relays

    def opened(self, link: int) -> None:
        self.rouse()
        if link not in self._open:
            self._withdraw(link)
            self._open[link] = self._clock.now()
            self._listener.opened(link)

    def received(self, link: int, data: bytes) -> None:
        self.opened(link)  # a first message can overtake the news
        if link in self._open:
            self._open[link] = self.last_heard = self._clock.now()
            self._listener.received(link, data)

    def closed(self, link: int) -> None:
        self.hang_up(link)
