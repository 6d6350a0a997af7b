"""Keeps this phone linked to the table, with no further scan.

Each guest keeps a link to the dealer and to its neighbours in the list of phones, so that the
table outlives any one of them. The two codes of a pairing cross the links that are already there,
sealed and signed.

Beside each such link, each end holds a *spare*: a pairing that is complete but for applying the
answer. It has no timer to run out, so it still opens after an outage that has killed every link.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from kraken_table.table.member import Member
from kraken_table.table.protocol.lobby import Lobby
from kraken_table.table.wire.mesh import Health

from . import codes
from .codes import Code
from .setbacks import Setback
from .switchboard import Switchboard, in_background

GRACE_SECONDS = 2  # a link that is only slow needs no replacing
# Where two phones cannot reach each other the relay still works, so trying again is in no hurry.
RETRY_SECONDS = 10
MAX_RETRY_SECONDS = 160

_LINK, _SPARE = b"link", b"spare"


@dataclass(slots=True)
class _Attempt:
    """A link that this phone offers, again and again until it has one."""

    link: int | None = None
    due: float = 0.0
    pause: float = RETRY_SECONDS

    def is_due(self, now: float) -> bool:
        if due := now >= self.due:
            self.due, self.pause = now + self.pause, min(2 * self.pause, MAX_RETRY_SECONDS)
        return due

    def rest(self, until: float) -> None:
        self.due, self.pause = until, RETRY_SECONDS


@dataclass(slots=True)
class _Peer:
    offers: dict[bytes, _Attempt] = field(
        default_factory=lambda: {_LINK: _Attempt(), _SPARE: _Attempt()}
    )
    answers: dict[bytes, int] = field(default_factory=dict)  # our ends of its offers
    spare: Code | None = None  # its answer, held back
    spent: bool = False  # that answer has been applied
    newest: int | None = None  # the last link to it that opened


def neighbours(lobby: Lobby, me: str) -> set[str]:
    """Those in reach that this phone keeps a link to. They choose it in turn."""
    in_reach = [it for it in lobby.phones if it.in_reach]
    guests = [phone.id for phone in in_reach if not phone.is_dealer]
    dealers = {phone.id for phone in in_reach if phone.is_dealer}
    if me not in guests:
        return set(guests)
    # With the dealer away, no one guest may be all that joins two halves of the table.
    place, reach = guests.index(me), 1 if dealers else 2
    return {*dealers, *guests[max(0, place - reach) : place + reach + 1]} - {me}


class Rigging:
    def __init__(self, member: Member, board: Switchboard, pump: Callable[[], None]) -> None:
        self._member = member
        self._board = board
        self._pump = pump
        self._peers: dict[str, _Peer] = {}

    def tend(self, now: float) -> None:
        lobby = self._member.lobby
        if lobby is None:
            return
        health = {phone.id: phone.health for phone in lobby.others(self._member.id)}
        for phone in self._peers.keys() - health.keys():
            self._forget(self._peers.pop(phone))
        wanted = neighbours(lobby, self._member.id)
        links: dict[str | None, list[int]] = {}
        for link in self._board.open_links:
            links.setdefault(self._member.phone_on(link), []).append(link)
        for stranger in links.keys() - health.keys():
            for link in filter(self._board.is_silent, links[stranger]):
                self._board.hang_up(link)
        for phone, state in health.items():
            peer = self._peers.setdefault(phone, _Peer())
            if self._member.is_direct(phone):
                self._keep_one(phone, peer, links[phone])
                peer.offers[_LINK].rest(now + GRACE_SECONDS)
                if phone in wanted and not peer.spare:
                    self._offer(phone, _SPARE, now)
            elif state is Health.GOOD:
                if phone in wanted and self._member.id < phone:
                    self._offer(phone, _LINK, now)
            else:
                peer.offers[_LINK].rest(now)
                if state is Health.LOST:
                    self._use_spare(peer)

    def heard(self, phone: str, data: bytes) -> None:
        purpose, _space, code = data.partition(b" ")
        if purpose in (_LINK, _SPARE):
            in_background(self._respond(phone, purpose, code.decode(errors="replace")))

    def restarted(self, phone: str) -> None:
        """Whatever was on its way to it is lost, and so is its end of every spare."""
        if peer := self._peers.get(phone):
            self._drop_spare(peer)
            peer.offers[_LINK].rest(0)

    def _keep_one(self, phone: str, peer: _Peer, links: list[int]) -> None:
        """`links` is in the order of opening."""
        # Whatever took the last link, a reload or a new address, may have taken the spare too.
        if links[-1] != peer.newest or peer.spent:
            peer.newest = links[-1]
            self._drop_spare(peer)
        working = [link for link in links if not self._board.is_silent(link)]
        # Of two that work, each end might close the other's choice: so only one end chooses.
        kept = working[-1:] if self._member.id < phone else working
        for link in links:
            if kept and link not in kept:
                self._board.hang_up(link)

    def _use_spare(self, peer: _Peer) -> None:
        link = peer.offers[_SPARE].link
        if peer.spare is None or link is None:
            return
        if peer.spent:
            self._board.knock(link)
        else:
            peer.spent = True
            in_background(self._accept(peer.spare, link))

    def _drop_spare(self, peer: _Peer) -> None:
        self._board.abandon(peer.offers[_SPARE].link)
        peer.offers[_SPARE], peer.spare, peer.spent = _Attempt(), None, False

    def _forget(self, peer: _Peer) -> None:
        for link in (*peer.answers.values(), *(offer.link for offer in peer.offers.values())):
            self._board.abandon(link)

    def _offer(self, phone: str, purpose: bytes, now: float) -> None:
        attempt = self._peers[phone].offers[purpose]

        async def invite() -> None:
            with suppress(Setback):
                link, code = await self._board.invite()
                peer = self._peers.get(phone)
                if peer and peer.offers[purpose] is attempt:
                    self._board.abandon(attempt.link)
                    attempt.link = link
                    self._whisper(phone, purpose, code)
                else:
                    self._board.abandon(link)

        if attempt.is_due(now):
            in_background(invite())

    async def _respond(self, phone: str, purpose: bytes, text: str) -> None:
        board, peer = self._board, self._peers.setdefault(phone, _Peer())
        with suppress(Setback):
            if codes.read(text).answers is None:
                link, code = await board.reply(board.read_invitation(text))
                board.abandon(peer.answers.get(purpose))
                peer.answers[purpose] = link
                self._whisper(phone, purpose, code)
            elif (ours := peer.offers[purpose].link) is not None:
                reply = board.read_reply(text, ours)
                if purpose == _SPARE:
                    peer.spare = reply
                else:
                    await board.accept(reply, ours)

    async def _accept(self, reply: Code, link: int) -> None:
        with suppress(Setback):
            await self._board.accept(reply, link)

    def _whisper(self, phone: str, purpose: bytes, code: str) -> None:
        self._member.whisper(phone, b" ".join((purpose, code.encode())))
        self._pump()
