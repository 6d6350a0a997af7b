"""One phone at a table: the role that it is in, and what it answers. roles.py has the theory."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from kraken_table.core.ids import GameId, PhoneId

from ..consensus.motions import Motions
from ..consensus.succession import DealerChain
from ..dealer.appointment import Appointment
from ..dealer.roster import RosterKeeper
from ..dealer.seed_collector import SeedCollector
from ..dealer.session import DealerSession
from ..events import DealerChanged, Event, Failed, Left, Reason, Rejected, Signalled, Whispered
from ..local.bot_moves import BotMove, ponder
from ..messages import recovery
from ..messages import types as say
from ..messages.encoding import Envelope
from ..messages.signing import Message, Signed
from ..storage.dealer_state import DealerState
from ..storage.pages import KeptTable
from ..storage.sealed_log import open_key_share
from ..wire.identity import Identity, Keys
from ..wire.mesh import Health, Mesh
from .current_games import CurrentGames
from .linked_game import LinkedGame
from .proposals import is_current
from .roles import Role, Route, Sender, route

_HELD_ENVELOPES = 64  # from phones that the dealer has yet to tell us of


class Peer:
    def __init__(
        self,
        me: Identity,
        mesh: Mesh,
        versions: say.Versions,
        post: Callable[..., None],
        emit: Callable[[Event], None],
    ) -> None:
        self._me, self._mesh, self._versions = me, mesh, versions
        self._post, self._emit = post, emit
        self.motions = Motions(me.id, self._is_current, self._in_reach)
        self.chain = DealerChain(me.crypto, lambda: mesh.table, self.motions)
        self.dealer_state = DealerState()
        self.games = CurrentGames(me, self, post, emit)
        # A role that has work of its own is held as the object that does it.
        self._state: Role | Appointment | RosterKeeper = Role.JOINING
        self._wanted: say.TakeSeats | None = None  # asked of each dealer, until refused or dealt
        self._held: deque[tuple[Keys, Signed[Any]]] = deque(maxlen=_HELD_ENVELOPES)
        self._synced: tuple[object, LinkedGame | None] = None, None  # with whom, and of what
        self._announced: say.Epoch | None = None  # our own, to the phones that wait to join

    @property
    def role(self) -> Role:
        match self._state:
            case Role() as role:
                return role
            case Appointment():
                return Role.CANDIDATE
            case RosterKeeper(stage=SeedCollector()):
                return Role.DEALING
            case RosterKeeper(stage=DealerSession()):
                return Role.PLAYING
        return Role.DEALER_IN_LOBBY

    @property
    def roster(self) -> say.Roster | None:
        return None if self._state in (Role.JOINING, Role.GONE) else self.chain.roster

    @property
    def roster_keeper(self) -> RosterKeeper | None:
        return self._state if isinstance(self._state, RosterKeeper) else None

    @property
    def session(self) -> DealerSession | None:
        return self.roster_keeper.session if self.roster_keeper else None

    def open_table(self) -> None:
        self._state = self._appointment().open_table(self._versions)

    def leave(self) -> None:
        self._state = Role.GONE

    def ask_for_seats(self, request: say.TakeSeats) -> None:
        self._wanted = request
        if self._synced[0]:  # or it goes with our first sync state
            self.tell_dealer(request)

    def snapshot(self) -> KeptTable:
        if self._mesh.table is None:
            return KeptTable()
        game = self.games.current
        return replace(
            self.dealer_state.snapshot(),
            name=self._mesh.table,
            settled=self.chain.settled.zipped,
            promised=self.chain.promised.zipped,
            admitted=self.role is not Role.JOINING,
            dealt=self.games.dealt,
            game=game.snapshot() if game else None,
            last_game=self.games.last_snapshot(),
        )

    def restore(self, snapshot: KeptTable) -> None:
        self.dealer_state = DealerState.restore(snapshot)
        self.chain.restore(snapshot)
        self.games.restore(snapshot)
        roster, game = self.chain.roster, self.games.current
        if self.chain.epoch.dealer != self._me.id:
            self._state = Role.GUEST if snapshot.admitted else Role.JOINING
        elif roster and self.chain.is_settled:
            self._state = self._appointment().resume(roster, game.charter if game else None)
        else:
            self._state = self._appointment()

    # As a DealerLine

    def tell_dealer(self, message: Message) -> None:
        self._post(Envelope(() if self.role is Role.GONE else (self.chain.epoch.dealer,), message))

    def ponder(self, game: GameId) -> Iterator[BotMove | None]:
        session = self._session(game)
        return ponder(session.update_writer.runner) if session else iter(())

    def play_bot(self, game: GameId, move: BotMove) -> None:
        if session := self._session(game):
            session.play_bot(move)
            self._post()

    # Envelopes

    def meet(self, phone: PhoneId) -> None:
        """We have a new channel to it, and it may have missed anything."""
        self.motions.forget(phone)
        if self.roster_keeper:
            self.roster_keeper.forget(phone)
        self._tell_succession(phone)
        self._post(*(Envelope((phone,), vote) for vote in self.motions.ours()))
        if self.games.current:
            self.games.current.testify(phone)

    def open(self, keys: Keys, signed: Signed[Any]) -> bool:
        """Returns whether a screen may look different."""
        match route(self.role, signed.message, [*self._what_is(keys.id)]):
            case Route.SUCCESSION:
                with self._following_the_chain():
                    self.chain.hear(signed.message)
                return True
            case Route.FROM_PEER:
                return self._from_peer(keys.id, signed)
            case Route.FROM_DEALER:
                return self._from_dealer(signed)
            case Route.TO_DEALER if not isinstance(self._state, Role):
                self._state.receive(keys, signed)
            case Route.HOLD:
                self._held.append((keys, signed))
        return False

    def settle(self) -> None:
        """Do whatever the envelopes so far call for."""
        if roster := self.roster:
            for defeat in self.motions.drop_the_defeated(roster):
                self._emit(defeat)
            for proposal in self.motions.proposals:
                if proposal.proposer != self._me.id:
                    continue
                if self.motions.is_blocked(proposal, roster):
                    withdrawal = recovery.Vote(self._me.keys, proposal, agrees=False)
                    self._post(Envelope(roster.keys, withdrawal))
                elif not proposal.seats and self.motions.is_carried(proposal, roster):
                    with self._following_the_chain():
                        self.chain.claim(self.motions.consent(proposal, roster.voters))
            if news := self.chain.settle_a_dispute():
                with self._following_the_chain():
                    self.chain.adopt(news)
        if isinstance(appointment := self._state, Appointment):
            requests = [*appointment.requests(self._in_reach)]
            self._state = appointment.take_over() or appointment
            self._post(*requests)
        if self.roster_keeper:
            self._post(*self.roster_keeper.envelopes(self.motions))
        self._send_sync_state()

    def _what_is(self, phone: PhoneId) -> Iterator[Sender]:
        yield Sender.ANYBODY
        if self.roster and phone in self.roster.keys:
            yield Sender.LISTED
        if phone == self.chain.epoch.dealer:
            yield Sender.DEALER
        if self.roster_keeper and self.roster_keeper.has_admitted(phone):
            yield Sender.ADMITTED
        if phone in self.dealer_state.shut_out:
            yield Sender.SHUT_OUT

    def _from_peer(self, phone: PhoneId, signed: Signed[Any]) -> bool:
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
                self.dealer_state.note_farewell(signed)
                self.motions.forget(phone)
                self._emit(Left(phone))
            case _:
                raise Rejected(Reason.FORGED)
        return not isinstance(signed.message, say.Signal | say.Whisper)

    def _from_dealer(self, signed: Signed[Any]) -> bool:
        roster, sealed_log, epoch = self.roster, self.dealer_state.sealed_log, self.chain.epoch
        match signed.message:
            case say.Roster(phones):
                if self._me.keys not in phones:
                    raise Rejected(Reason.MALFORMED)
                with self._following_the_chain():
                    self.chain.hear_dealer(signed)
            case say.TurnedAway(cause):
                self.games.follow(None)
                self.leave()
                self._emit(Failed(cause))
            case recovery.LogEntries(at, game) if roster and (at, game) == (epoch, roster.game):
                length, keyring = sealed_log.take(signed.message), sealed_log.last_keyring()
                if keyring and any(self._me.id in voters for voters in keyring[1].quorums):
                    self.tell_dealer(recovery.Stored(epoch, game, length))
                return False
            case recovery.Fetch(at, start) if at == epoch and start >= 0:
                self._post(*sealed_log.envelopes(epoch, (epoch.dealer,), start))
            case recovery.Unseal(at, game, by, box) if roster and at == epoch:
                if game != roster.game:  # the old dealer has told us of a later one
                    raise Rejected(Reason.STALE)
                self.tell_dealer(recovery.Unsealed(open_key_share(self._me, game, by, box)))
            case message if roster:
                wanted = self._wanted and self._wanted.digest
                if isinstance(message, say.Refusal) and message.request == wanted:
                    self._wanted = None
                self.games.from_dealer(roster, signed)
                if isinstance(message, say.Update) and message.number == 0:
                    self._wanted = None
            case _:
                raise Rejected(Reason.UNEXPECTED)
        return True

    @contextmanager
    def _following_the_chain(self) -> Iterator[None]:
        """Round whatever may bring a new epoch or roster: our role follows from those."""
        old = self.chain.epoch
        yield
        epoch, roster = self.chain.epoch, self.chain.roster
        if epoch != old:
            self.dealer_state.sealed_log.use_key(None)
            if self.role is not Role.JOINING:
                self._state = self._appointment() if epoch.dealer == self._me.id else Role.GUEST
                if epoch.dealer != old.dealer:
                    self._emit(DealerChanged(old.dealer, epoch.dealer))
            self._tell_succession(*self._mesh.boots)
        if roster is None:
            return
        if self.roster_keeper and self.chain.is_settled and self._announced != epoch:
            self._announced = epoch  # phones that wait to join get no roster
            self._tell_succession(*(it for it in self._mesh.boots if it not in roster.keys))
        if self.role is Role.JOINING and self._me.id in roster.keys:
            self._state = Role.GUEST
        self.games.follow(roster.game)
        for _ in range(len(self._held)):
            with suppress(Rejected):
                self.open(*self._held.popleft())

    def _appointment(self) -> Appointment:
        return Appointment(self._me, self.chain, self.dealer_state)

    def _tell_succession(self, *phones: PhoneId) -> None:
        others = [phone for phone in phones if phone != self._me.id]
        if self.chain.epoch.number:
            self._post(*(Envelope(others, news) for news in self.chain.news()))

    def _send_sync_state(self) -> None:
        epoch, game, sealed_log = self.chain.epoch, self.games.current, self.dealer_state.sealed_log
        self._mesh.favour(epoch.dealer)
        boot = self._mesh.boots.get(epoch.dealer)
        # A candidate admits nobody, so it is told again once it deals.
        dealer = epoch, boot, self.chain.is_settled or not epoch.number
        if boot is None or (dealer, game) == self._synced:
            return
        if dealer != self._synced[0]:
            self.tell_dealer(say.Join(self._versions))
        self._synced = dealer, game
        sync_state = recovery.SyncState(
            epoch,
            game.charter.id if game else None,
            game.phone.updates if game else 0,
            game.has_transcript if game else False,
            sealed_log.game,
            sealed_log.runs,
        )
        for message in (sync_state, self._wanted, *(game.unanswered() if game else ())):
            if message:
                self.tell_dealer(message)

    def _is_current(self, proposal: recovery.Proposal, reopened: bool) -> bool:
        roster = self.roster
        return roster is not None and is_current(
            proposal, roster, self.chain.epoch, self.games.current, reopened=reopened
        )

    def _in_reach(self, phone: PhoneId) -> bool:
        return self._mesh.health(phone) is not Health.LOST

    def _session(self, game: GameId) -> DealerSession | None:
        session = self.session
        return session if session and session.charter.id == game else None
