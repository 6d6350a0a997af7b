"""One phone at a table of several: bytes and ticks in, bytes and events out."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from kraken_table.bots.levels import LEVELS
from kraken_table.core.codec import to_json
from kraken_table.core.errors import BadOptions
from kraken_table.core.rules import Seat

from .crypto import Crypto
from .events import Event, Forget, Send, Store
from .journal import TableRecord
from .protocol import messages as say
from .protocol.courier import Courier
from .protocol.deal import charter_for
from .protocol.game import LinkedGame
from .protocol.host import Host
from .protocol.letters import Letter, fits
from .protocol.lobby import (
    MAX_NAME,
    MAX_SEATS,
    OUR_VERSIONS,
    Lobby,
    Presence,
    in_common,
    is_name,
)
from .protocol.proposals import transfers
from .protocol.recovery.messages import Farewell, Proposal, Vote
from .protocol.recovery.motions import Motion
from .protocol.shipmate import Shipmate
from .wire.identity import Identity
from .wire.mesh import Health


@dataclass(frozen=True, slots=True)
class Branch:
    """A game that its dealer has taken away to finish on one phone. It never merges back."""

    id: str
    parent: str
    record: TableRecord


class Member:
    """Call `drain` after anything else. A peer's mistake is an event; the caller's is raised."""

    def __init__(self, courier: Courier) -> None:
        self._courier, self._me, self._mesh = courier, courier.me, courier.mesh
        self.id = self._me.id
        self._links_seen: object = None
        self._lobby: tuple[object, Lobby] | None = None
        self._clock: float | None = None

    @classmethod
    def host(cls, crypto: Crypto, versions: say.Versions = OUR_VERSIONS) -> Self:
        me = Identity(crypto)
        courier = Courier(me, versions, me.id)
        assert courier.mate is not None
        courier.mate.open_table()
        courier.post()
        return cls(courier)

    @classmethod
    def guest(cls, crypto: Crypto, versions: say.Versions = OUR_VERSIONS) -> Self:
        return cls(Courier(Identity(crypto), versions, None))

    @classmethod
    def restore(
        cls, crypto: Crypto, texts: Mapping[str, str], versions: say.Versions = OUR_VERSIONS
    ) -> Self:
        """From the texts of its `Store` events, by key. Raises BadRecord."""
        return cls(Courier.restore(crypto, texts, versions))

    @classmethod
    def spread(cls, crypto: Crypto, record: TableRecord) -> Self:
        """The dealer of a game that was begun on one phone. It holds every seat, to begin with."""
        member = cls.host(crypto)
        member._as_dealer().start(charter_for(record, member._me.keys), record)
        member._courier.post()
        return member

    # The transport's side

    def link_up(self, link: int) -> None:
        self._mesh.link_up(link)
        self._note_links()

    def link_down(self, link: int) -> None:
        self._mesh.link_down(link)
        self._note_links()

    def receive(self, link: int, data: bytes) -> None:
        self._courier.receive(link, data)
        self._note_links()

    def tick(self, now: float) -> None:
        """In seconds, from any origin."""
        self._mesh.tick(0 if self._clock is None else max(0, now - self._clock))
        self._clock = now
        if self._mate and self._mate.office:
            # Not with the last move, so that every screen shows the ending before the audit's work.
            self._open_books()
        elif self._mate and self._mate.motions.proposals:
            self._courier.post()  # the phone that ours waits for may now be lost
        self._note_links()

    def drain(self) -> list[Store | Forget | Send | Event]:
        return self._courier.drain()

    def is_direct(self, phone: str) -> bool:
        return phone in self._mesh.direct

    def phone_on(self, link: int) -> str | None:
        """None until the phone at the other end has proved who it is."""
        return self._mesh.phone_on(link)

    # What screens read

    @property
    def table(self) -> str | None:
        return self._mesh.table

    @property
    def is_dealer(self) -> bool:
        return bool(self._mate and self._mate.host)

    @property
    def lobby(self) -> Lobby | None:
        if not (self._mate and (roster := self._mate.roster)):
            return None
        moment = self._courier.rounds, self._links_seen
        if self._lobby is None or self._lobby[0] != moment:  # a screen asks many times
            self._lobby = moment, self._survey(self._mate, roster)
        return self._lobby[1]

    @property
    def game(self) -> LinkedGame | None:
        game = self._mate.games.current if self._mate else None
        return game if game and game.begun else None

    @property
    def last_game(self) -> LinkedGame | None:
        return self._mate.games.last if self._mate else None

    @property
    def motions(self) -> tuple[Motion, ...]:
        mate = self._mate
        return tuple(mate.motions.shown(mate.roster)) if mate and mate.roster else ()

    # Any phone

    def take_seats(self, names: Sequence[str]) -> None:
        if len(names) > MAX_SEATS or not all(map(is_name, names)):
            raise BadOptions(f"give at most {MAX_SEATS} names, of 1 to {MAX_NAME} characters")
        (self._mate or self._courier).wanted = request = say.TakeSeats(tuple(names))
        if self._mate and self._mate.has_hailed:
            self._mate.tell_dealer(request)

    def signal(self, data: Any) -> None:
        self._pass_on((phone for phone in self._ids if phone != self.id), say.Signal(to_json(data)))

    def whisper(self, phone: str, data: bytes) -> None:
        """Nothing is sent to a phone that is not at the table."""
        self._pass_on({phone}.intersection(self._ids), say.Whisper(data))

    def propose_dealer(self) -> None:
        """That this phone deal from now on."""
        mate, roster = self._seated()
        if self.is_dealer or self.id not in roster.voters:
            raise BadOptions("only a guest that holds a person's seat can offer to deal")
        self._vote(Proposal(self._new_id(), self.id, mate.authority.term.number + 1))

    def propose_seats(self, phones: Mapping[Seat, str]) -> None:
        """That people play these seats on these phones."""
        self._propose_moves({seat: (phone, "") for seat, phone in phones.items()})

    def propose_bot(self, seat: Seat, level: str) -> None:
        """That a bot play a seat whose phone cannot hand it over. That phone may take it back."""
        game = self.game
        if not (game and level in LEVELS.get(game.name, {})):
            raise BadOptions(f"no bot of level {level!r} can take a seat here")
        self._propose_moves({seat: (None, level)})

    def vote(self, motion: str, agree: bool) -> None:
        """Nothing is sent if the motion has closed."""
        for proposal in self._mate.motions.proposals if self._mate else ():
            if proposal.id == motion:
                self._vote(proposal, agrees=agree)

    def withdraw(self) -> None:
        for motion in self.motions:
            if motion.proposer == self.id:
                self.vote(motion.id, agree=False)

    def leave(self) -> None:
        """For good. Drain once more, to tell the others and to empty the store."""
        self._leave(branched=False)

    # The dealer's phone

    def arrange(self, order: Sequence[int]) -> None:
        """The present seat numbers, in their new order."""
        self._as_dealer().arrange(order)
        self._courier.post()

    def add_bot(self, name: str, level: str) -> None:
        self._as_dealer().add_bot(name, level)
        self._courier.post()

    def remove_bot(self, seat: Seat) -> None:
        self._as_dealer().remove_bot(seat)
        self._courier.post()

    def dismiss(self, phone: str) -> None:
        self._open_books()
        self._as_dealer().dismiss(phone)
        self._courier.post()

    def start(self, game: str, options: Mapping[str, Any]) -> None:
        lost = [phone for phone in self._ids if self._mesh.health(phone) is Health.LOST]
        charter = self._as_dealer().charter(game, options, lost)
        # Deals that we began while cut off are not in the table's count.
        while charter.digest in self._seated()[0].games.dealt:
            charter = replace(charter, number=charter.number + 1)
        self._open_books()
        self._as_dealer().start(charter)
        self._courier.post()

    def end_game(self) -> None:
        self._open_books()
        self._as_dealer().end_game()
        self._courier.post()

    def finish_alone(self) -> Branch:
        """Leave with every seat. Save the branch before draining, which empties the store."""
        session = self._as_dealer().session
        if session is None or session.is_over:
            raise BadOptions("no game is in progress")
        record = session.croupier.dealer.record()
        self._leave(branched=True)
        gathered = replace(record, holders=(self.id,) * len(record.names))
        return Branch(self._new_id(), session.charter.digest.hex(), gathered)

    @property
    def _mate(self) -> Shipmate | None:
        return self._courier.mate

    @property
    def _ids(self) -> list[str]:
        return [*self._mate.roster.keys] if self._mate and self._mate.roster else []

    def _survey(self, mate: Shipmate, roster: say.Roster) -> Lobby:
        game = mate.games.current
        dealer, farewells = mate.authority.term.dealer, mate.papers.farewells
        phones = tuple(
            Presence(
                id=phone,
                is_dealer=phone == dealer,
                health=self._mesh.health(phone),
                votes=phone in roster.voters,
                left=phone in farewells or phone in roster.left,
                branched=phone in farewells and farewells[phone].message.branched,
            )
            for phone in roster.keys
        )
        return Lobby(
            phones=phones,
            seats=roster.seats,
            games=tuple(in_common([roster.versions]).rules),
            dealing=roster.playing and not (game and game.begun),
            dealer=dealer,
            playing=roster.playing,
            taking_over=not mate.authority.in_office,
        )

    def _seated(self) -> tuple[Shipmate, say.Roster]:
        if not (self._mate and self._mate.roster):
            raise BadOptions("this phone is not at a table")
        return self._mate, self._mate.roster

    def _as_dealer(self) -> Host:
        if not (self._mate and self._mate.host):
            raise BadOptions("only the dealer's phone can do that")
        return self._mate.host

    def _open_books(self) -> None:
        if self._mate and self._mate.host and self._mate.host.session:
            self._mate.host.session.open_books()
        self._courier.post()

    def _pass_on(self, phones: Iterable[str], message: say.Signal | say.Whisper) -> None:
        if not fits(message):
            raise ValueError(f"too long for a {message.type}")
        self._courier.post(Letter(tuple(phones), message))

    def _propose_moves(self, moves: Mapping[Seat, tuple[str | None, str]]) -> None:
        game, lobby = self.game, self.lobby
        if not (game and lobby and lobby.playing and moves):
            raise BadOptions("seats are moved during a game, and at least one at a time")
        seats = tuple(transfers(game, lobby, moves))
        self._vote(Proposal(self._new_id(), self.id, 0, game.charter.digest, seats))

    def _vote(self, proposal: Proposal, *, agrees: bool = True) -> None:
        # With our roster, since the dealer may have died before it told everybody who votes.
        news = self._seated()[0].authority.news() if not proposal.seats else []
        others = [phone for phone in self._ids if phone != self.id]
        vote = Letter(self._ids, Vote(self._me.keys, proposal, agrees))
        self._courier.post(*(Letter(others, each) for each in news), vote)

    def _leave(self, *, branched: bool) -> None:
        self._open_books()
        others = [phone for phone in self._ids if phone != self.id]
        self._courier.leave(Letter(others, Farewell(self.id, branched)))

    def _new_id(self) -> str:
        return self._me.crypto.random(16).hex()

    def _note_links(self) -> None:
        links = [*self._mesh.direct], [*map(self._mesh.health, self._ids)]
        self._courier.changed |= links != self._links_seen
        self._links_seen = links
