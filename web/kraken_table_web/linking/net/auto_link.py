"""Keeps this phone linked to the table, with no further scan.

Each guest keeps a link to the dealer and to its neighbours in the list of phones, so that the
table outlives any one of them. The two codes of a pairing cross the links that are already there,
sealed and signed.

Two known phones find each other again by calling (known/recall.py). Where neither can, as with the
first release, each end of a link holds a *spare*: a pairing that is complete but for applying the
answer. It opens after an outage that has killed every link, but not after a reload.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from kraken_table.core.ids import PhoneId
from kraken_table.table.member import Member
from kraken_table.table.messages.lobby import Lobby
from kraken_table.table.wire.mesh import Health

from .attempts import Attempt
from .codes import Code
from .links import Links, in_background, is_relayed
from .sdp import Endpoint
from .setbacks import Setback

GRACE_SECONDS = 2  # a link that is only slow needs no replacing
# Where two phones cannot reach each other a longer way still works, so trying again is in no hurry.
RETRY_SECONDS = 10
STRANGER_SECONDS = 15  # by then, the dealer has let it in or turned it away

_LINK, _SPARE = b"link", b"spare"


@dataclass(slots=True)
class _Peer:
    met_at: float = 0.0
    offers: dict[bytes, Attempt] = field(
        default_factory=lambda: {it: Attempt(RETRY_SECONDS) for it in (_LINK, _SPARE)}
    )
    answers: dict[bytes, int] = field(default_factory=dict)  # our ends of its offers
    spare: Endpoint | None = None  # its answer, held back
    spent: bool = False  # that answer has been applied
    newest: int | None = None  # the last link to it that opened


def neighbours(lobby: Lobby, me: PhoneId) -> set[PhoneId]:
    """Those in reach that this phone keeps a link to. They choose it in turn."""
    in_reach = [it for it in lobby.phones if it.in_reach]
    guests = [phone.id for phone in in_reach if not phone.is_dealer]
    dealers = {phone.id for phone in in_reach if phone.is_dealer}
    if me not in guests:
        return set(guests)
    # With the dealer away, no one guest may be all that joins two halves of the table.
    place, reach = guests.index(me), 1 if dealers else 2
    return {*dealers, *guests[max(0, place - reach) : place + reach + 1]} - {me}


def direct_links(member: Member, links: Links) -> dict[PhoneId, list[int]]:
    """By phone that is heard with no relay and no other phone between, in the order of opening."""
    found: dict[PhoneId, list[int]] = {}
    for link in links.open_links:
        if not is_relayed(link) and (phone := member.phone_on(link)) and member.is_direct(phone):
            found.setdefault(phone, []).append(link)
    return {phone: each for phone, each in found.items() if any(map(links.is_live, each))}


class AutoLink:
    def __init__(
        self,
        member: Member,
        links: Links,
        pump: Callable[[], None],
        can_recall: Callable[[PhoneId], bool],
    ) -> None:
        self._member = member
        self._links = links
        self._pump, self._can_recall = pump, can_recall
        self._peers: dict[PhoneId, _Peer] = {}
        self._strangers: dict[int, float] = {}  # by link, since when

    def tend(self, now: float, *, in_a_rush: bool) -> None:
        """`in_a_rush`, it offers only a link to the dealer, and no spare."""
        lobby = self._member.lobby
        if lobby is None:
            return
        health = {phone.id: phone.health for phone in lobby.others(self._member.id)}
        for phone in self._peers.keys() - health.keys():
            self._forget(self._peers.pop(phone))
        wanted = neighbours(lobby, self._member.id)
        if in_a_rush and not self._member.is_dealer:
            wanted &= {lobby.dealer}
        self._turn_strangers_out(lobby, now)
        direct = direct_links(self._member, self._links)
        for phone, state in health.items():
            peer = self._peers.setdefault(phone, _Peer(now))
            if in_a_rush:
                peer.met_at = now  # cards come first, and most make a spare needless
            if phone in direct:
                self._keep_one(phone, peer, direct[phone])
                peer.offers[_LINK].rest(now + GRACE_SECONDS)
                if self._can_recall(phone):
                    self._drop_spare(peer)
                    self._links.abandon(peer.answers.pop(_SPARE, None))
                elif phone in wanted and not peer.spare and now >= peer.met_at + GRACE_SECONDS:
                    self._offer(phone, _SPARE, now)
            elif state is Health.GOOD:
                if phone in wanted and self._member.id < phone:
                    self._offer(phone, _LINK, now)
            else:
                peer.offers[_LINK].rest(now)
                if state is Health.LOST:
                    self._use_spare(peer)

    def heard(self, phone: PhoneId, data: bytes) -> None:
        purpose, _space, code = data.partition(b" ")
        if purpose in (_LINK, _SPARE):
            in_background(self._respond(phone, purpose, code.decode(errors="replace")))

    def restarted(self, phone: PhoneId) -> None:
        """Whatever was on its way to it is lost, and so is its end of every spare."""
        if peer := self._peers.get(phone):
            self._drop_spare(peer)
            peer.offers[_LINK].rest(0)

    def _turn_strangers_out(self, lobby: Lobby, now: float) -> None:
        """Without the dealer, our list may be behind, so then only a silent one goes."""
        listed = {phone.id for phone in lobby.others(self._member.id)}
        is_current = lobby.hears_dealer
        links = (it for it in self._links.open_links if self._member.phone_on(it) not in listed)
        self._strangers = {it: self._strangers.get(it, now) if is_current else now for it in links}
        for link, since in self._strangers.items():
            if self._links.is_silent(link) or now > since + STRANGER_SECONDS:
                self._links.hang_up(link)

    def _keep_one(self, phone: PhoneId, peer: _Peer, links: list[int]) -> None:
        """`links` is in the order of opening."""
        # Whatever took the last link, a reload or a new address, may have taken the spare too.
        if links[-1] != peer.newest or peer.spent:
            peer.newest = links[-1]
            self._drop_spare(peer)
        working = [link for link in links if not self._links.is_silent(link)]
        # Of two that work, each end might close the other's choice: so only one end chooses.
        kept = working[-1:] if self._member.id < phone else working
        for link in links:
            if kept and link not in kept:
                self._links.hang_up(link)

    def _use_spare(self, peer: _Peer) -> None:
        link = peer.offers[_SPARE].link
        if peer.spare is None or link is None:
            return
        if peer.spent:
            self._links.knock(link)
        else:
            peer.spent = True
            in_background(self._accept(link, peer.spare))

    def _drop_spare(self, peer: _Peer) -> None:
        self._links.abandon(peer.offers[_SPARE].link)
        peer.offers[_SPARE], peer.spare, peer.spent = Attempt(RETRY_SECONDS), None, False

    def _forget(self, peer: _Peer) -> None:
        for link in (*peer.answers.values(), *(offer.link for offer in peer.offers.values())):
            self._links.abandon(link)

    def _offer(self, phone: PhoneId, purpose: bytes, now: float) -> None:
        attempt = self._peers[phone].offers[purpose]

        async def invite() -> None:
            with suppress(Setback):
                link, code = await self._links.invite(far=purpose == _LINK)
                peer = self._peers.get(phone)
                if peer and peer.offers[purpose] is attempt:
                    self._links.abandon(attempt.link)
                    attempt.link = link
                    self._whisper(phone, purpose, code)
                else:
                    self._links.abandon(link)

        if attempt.is_due(now):
            in_background(invite())

    async def _respond(self, phone: PhoneId, purpose: bytes, text: str) -> None:
        links, peer = self._links, self._peers.setdefault(phone, _Peer())
        with suppress(Setback):
            code = links.read(text)
            if isinstance(code, Code) and code.answers is None:
                link, reply = await links.reply(code.endpoint, far=purpose == _LINK)
                links.abandon(peer.answers.get(purpose))
                peer.answers[purpose] = link
                self._whisper(phone, purpose, reply)
                return
            link, other = links.awaiting(code)
            if link == peer.offers[_SPARE].link:
                peer.spare = other
            elif link == peer.offers[_LINK].link:
                await links.accept(link, other)

    async def _accept(self, link: int, other: Endpoint) -> None:
        with suppress(Setback):
            await self._links.accept(link, other)

    def _whisper(self, phone: PhoneId, purpose: bytes, code: str) -> None:
        self._member.whisper(phone, b" ".join((purpose, code.encode())))
        self._pump()
