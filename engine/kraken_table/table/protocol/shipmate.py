"""One phone's part at the table: whose letters it heeds, and what it answers.

Nothing relies on a letter arriving. Whenever the dealer or either phone's channel is new, a phone
hails the dealer with what it has, and says again whatever is unanswered.
"""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ..events import (
    DealerChanged,
    Event,
    Failed,
    Left,
    Reason,
    Rejected,
    Signalled,
    Whispered,
)
from ..stand_ins import BotMove, ponder
from ..wire.identity import Identity, Keys
from ..wire.mesh import Health, Mesh
from . import messages as say
from .game import LinkedGame
from .games_at_hand import GamesAtHand
from .host import Host
from .letters import Letter
from .office import Office
from .papers import Papers
from .proposals import is_current
from .recovery import messages as recovery
from .recovery.authority import Authority
from .recovery.motions import Motions
from .recovery.store import KeptTable, unzip
from .recovery.vault import open_shard
from .session import Session
from .signing import Message, Signed

_EARLY_LETTERS = 64  # from phones that the dealer has yet to tell us of
_FROM_ANYBODY = say.Signal, say.Whisper, say.Verdict, say.Evidence, recovery.Vote, recovery.Farewell
_FOR_THE_DEALER = (
    *(say.Join, say.TakeSeats, say.Pledge, say.Share, say.Intent),
    *(recovery.Hail, recovery.Stored, recovery.Unsealed, recovery.Leaves),
)


class Shipmate:
    def __init__(
        self,
        me: Identity,
        mesh: Mesh,
        table: str,
        versions: say.Versions,
        post: Callable[..., None],
        emit: Callable[[Event], None],
    ) -> None:
        self._me, self._mesh, self._table, self._versions = me, mesh, table, versions
        self._post, self._emit = post, emit
        self.motions = Motions(me.id, self._is_current, self._in_reach)
        self.authority = Authority(me.crypto, table, self.motions)
        self.papers = Papers()
        self.games = GamesAtHand(me, self, post, emit)
        self.office: Office | None = None
        self.admitted = False
        self.gone = False  # turned away, or left
        self.wanted: say.TakeSeats | None = None  # asked of each dealer, until refused or dealt
        self._early: deque[tuple[Keys, Signed[Any]]] = deque(maxlen=_EARLY_LETTERS)
        self._hailed: tuple[object, LinkedGame | None] = None, None
        self._term = self.authority.term
        self._dealing = False

    @property
    def roster(self) -> say.Roster | None:
        return self.authority.roster if self.admitted and not self.gone else None

    @property
    def host(self) -> Host | None:
        return self.office.host if self.office else None

    @property
    def has_hailed(self) -> bool:
        return self._hailed[0] is not None

    def open_table(self) -> None:
        self.office = Office(self._me, self.authority, self.papers)
        self.office.open_table(self._versions)

    def keep(self) -> KeptTable:
        game = self.games.current
        return replace(
            self.papers.keep(),
            name=self._table,
            settled=self.authority.settled.zipped,
            promised=self.authority.promised.zipped,
            admitted=self.admitted,
            dealt=self.games.dealt,
            game=game.keep() if game else None,
            last_game=self.games.keep_last(),
        )

    def restore(self, kept: KeptTable) -> None:
        authority, self.papers = self.authority, Papers.restore(kept)
        if kept.settled and kept.promised:
            authority.settled = unzip(kept.settled, recovery.Succession)
            authority.promised = unzip(kept.promised, recovery.Succession)
        self.admitted, self._term = kept.admitted, authority.term
        self.games.restore(kept)
        if self._term.dealer == self._me.id:
            self.office, game = Office(self._me, authority, self.papers), self.games.current
            if authority.roster and authority.in_office:
                self.office.resume(authority.roster, game.charter if game else None)

    # As the phone's desk

    def tell_dealer(self, message: Message) -> None:
        self._post(Letter(() if self.gone else (self._term.dealer,), message))

    def ponder(self, game: bytes) -> Iterator[BotMove | None]:
        session = self._session(game)
        return ponder(session.croupier.dealer) if session else iter(())

    def play_bot(self, game: bytes, move: BotMove) -> None:
        if session := self._session(game):
            session.play_bot(move)
            self._post()

    # Letters

    def meet(self, phone: str) -> None:
        """We have a new channel to it, and it may have missed anything."""
        self.motions.forget(phone)
        if self.host:
            self.host.forget(phone)
        self._tell_succession(phone)
        self._post(*(Letter((phone,), vote) for vote in self.motions.ours()))
        if self.games.current:
            self.games.current.testify(phone)

    def open(self, keys: Keys, signed: Signed[Any]) -> bool:
        """Returns whether a screen may look different."""
        phone, message = keys.id, signed.message
        match message:
            case recovery.Succession():
                self.authority.hear(message)
                self._follow_authority()
            case _ if isinstance(message, _FROM_ANYBODY):
                return self._from_anybody(keys, signed)
            case _ if self.office and isinstance(message, _FOR_THE_DEALER):
                self.office.receive(keys, signed)
                return False
            case _ if phone == self._term.dealer:
                return self._from_dealer(signed)
            case _:
                raise Rejected(Reason.UNEXPECTED)
        return True

    def settle(self) -> None:
        """Do whatever the letters so far call for."""
        if roster := self.roster:
            for defeat in self.motions.drop_the_defeated(roster):
                self._emit(defeat)
            for proposal in self.motions.proposals:
                if proposal.proposer != self._me.id:
                    continue
                if self.motions.is_blocked(proposal, roster):
                    withdrawal = recovery.Vote(self._me.keys, proposal, agrees=False)
                    self._post(Letter(roster.keys, withdrawal))
                elif not proposal.seats and self.motions.is_carried(proposal, roster):
                    self.authority.claim(self.motions.consent(proposal, roster.voters))
                    self._follow_authority()
            if self.authority.reconsider():
                self._follow_authority()
        if self.office:
            self._post(*self.office.letters(self.motions, self._in_reach))
        self._hail()

    def _from_anybody(self, keys: Keys, signed: Signed[Any]) -> bool:
        phone = keys.id
        if not (self.roster and phone in self.roster.keys):
            self._early.append((keys, signed))
            return False
        match signed.message:
            case say.Signal(content):
                self._emit(Signalled(phone, content))
            case say.Whisper(content):
                self._emit(Whispered(phone, content))
            case say.Verdict(game) | say.Evidence(game):
                self.games.from_peer(phone, game, signed)
            case recovery.Vote():
                self.motions.hear(phone, signed)
            case recovery.Farewell(leaver) if leaver == phone:
                self.papers.farewells[phone] = signed
                self.motions.forget(phone)
                self._emit(Left(phone))
            case _:
                raise Rejected(Reason.FORGED)
        return not isinstance(signed.message, say.Signal | say.Whisper)

    def _from_dealer(self, signed: Signed[Any]) -> bool:
        roster, vault, term = self.roster, self.papers.vault, self._term
        match signed.message:
            case say.Roster(phones):
                if self._me.keys not in phones:
                    raise Rejected(Reason.MALFORMED)
                self.authority.hear_dealer(signed)
                self._follow_authority()
            case say.TurnedAway(cause):
                self.games.follow(None)
                self.gone = True
                self._emit(Failed(cause))
            case recovery.Leaves(sent_in, game) if roster and (sent_in, game) == (
                term,
                roster.game,
            ):
                length, keyring = vault.take(signed.message), vault.last_keyring()
                if keyring and any(self._me.id in voters for voters in keyring[1].quorums):
                    self.tell_dealer(recovery.Stored(term, game, length))
                return False
            case recovery.Fetch(asked_in, start) if asked_in == term and start >= 0:
                self._post(*vault.letters(term, (term.dealer,), start))
            case recovery.Unseal(asked_in, game, by, box) if roster and asked_in == term:
                if game != roster.game:  # the old dealer has told us of a later one
                    raise Rejected(Reason.STALE)
                self.tell_dealer(recovery.Unsealed(open_shard(self._me, game, by, box)))
            case message if roster:
                if (
                    self.wanted
                    and isinstance(message, say.Refusal)
                    and message.request == self.wanted.digest
                ):
                    self.wanted = None
                self.games.from_dealer(roster, signed)
                if isinstance(message, say.Update) and message.number == 0:
                    self.wanted = None
            case _:
                raise Rejected(Reason.UNEXPECTED)
        return True

    def _follow_authority(self) -> None:
        old, term = self._term, self.authority.term
        if term != old:
            self._term, self.papers.vault.key = term, None
            ours = term.dealer == self._me.id
            self.office = Office(self._me, self.authority, self.papers) if ours else None
            if self.admitted and term.dealer != old.dealer:
                self._emit(DealerChanged(old.dealer, term.dealer))
            self._tell_succession(*self._mesh.boots)
        if (roster := self.authority.roster) is None:
            return
        was_dealing, self._dealing = self._dealing, bool(self.office) and self.authority.in_office
        if self._dealing and not was_dealing:  # phones that wait to join get no roster
            self._tell_succession(*(it for it in self._mesh.boots if it not in roster.keys))
        self.admitted |= self._me.id in roster.keys
        self.games.follow(roster.game)
        for _ in range(len(self._early)):
            with suppress(Rejected):
                self._from_anybody(*self._early.popleft())

    def _tell_succession(self, *phones: str) -> None:
        others = [phone for phone in phones if phone != self._me.id]
        if self._term.number:
            self._post(*(Letter(others, news) for news in self.authority.news()))

    def _hail(self) -> None:
        term, game, vault = self._term, self.games.current, self.papers.vault
        self._mesh.favour(term.dealer)
        boot = self._mesh.boots.get(term.dealer)
        # A dealer that is taking over admits nobody, so it is hailed again once it deals.
        office = term, boot, self.authority.in_office or not term.number
        if boot is None or (office, game) == self._hailed:
            return
        if office != self._hailed[0]:
            self.tell_dealer(say.Join(self._versions))
        self._hailed = office, game
        hail = recovery.Hail(
            term,
            game.charter.digest if game else None,
            game.phone.updates if game else 0,
            game.has_books if game else False,
            vault.game,
            vault.runs,
        )
        for message in (hail, self.wanted, *(game.unanswered() if game else ())):
            if message:
                self.tell_dealer(message)

    def _is_current(self, proposal: recovery.Proposal) -> bool:
        roster = self.roster
        return roster is not None and is_current(proposal, roster, self._term, self.games.current)

    def _in_reach(self, phone: str) -> bool:
        return self._mesh.health(phone) is not Health.LOST

    def _session(self, game: bytes) -> Session | None:
        session = self.host.session if self.host and not self.gone else None
        return session if session and session.charter.digest == game else None
