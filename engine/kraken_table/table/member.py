"""One phone at a table of several: bytes and ticks in, bytes and events out."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Self

from kraken_table.bots.levels import LEVELS
from kraken_table.core.codec import to_json
from kraken_table.core.errors import BadOptions
from kraken_table.core.ids import MotionId, PhoneId
from kraken_table.core.rules import Seat

from .consensus.motions import Motion
from .crypto import Crypto
from .dealer.roster import RosterKeeper
from .events import Event, Forget, Rejected, Send, Store
from .game.fair_deal import charter_for
from .local.journal import TableRecord
from .messages import types as say
from .messages.encoding import BLOCK, PUBLIC_BLOCK, Envelope, fits
from .messages.lobby import (
    MAX_NAME,
    MAX_SEATS,
    OUR_VERSIONS,
    Lobby,
    Presence,
    check_level,
    in_common,
    is_name,
)
from .messages.recovery import Farewell, Proposal, Vote
from .peer.linked_game import LinkedGame
from .peer.mailbox import Mailbox
from .peer.proposals import transfers
from .peer.roles import Role
from .wire.identity import Identity
from .wire.mesh import BEAT_SECONDS, Health


@dataclass(frozen=True, slots=True)
class Branch:
    """A game that its dealer has taken away to finish on one phone. It never merges back."""

    id: str
    parent: str
    record: TableRecord


class Member:
    """Call `drain` after anything else. A peer's mistake is an event; the caller's is raised."""

    def __init__(self, mailbox: Mailbox) -> None:
        self._mailbox, self._me, self._mesh = mailbox, mailbox.me, mailbox.mesh
        self._peer, self.id = mailbox.peer, self._me.id
        self._lobby: tuple[object, Lobby] | None = None
        self._clock: float | None = None

    @classmethod
    def host(cls, crypto: Crypto, versions: say.Versions = OUR_VERSIONS) -> Self:
        me = Identity(crypto)
        mailbox = Mailbox(me, versions, me.id)
        mailbox.peer.open_table()
        mailbox.post()
        return cls(mailbox)

    @classmethod
    def guest(cls, crypto: Crypto, versions: say.Versions = OUR_VERSIONS) -> Self:
        return cls(Mailbox(Identity(crypto), versions, None))

    @classmethod
    def restore(
        cls, crypto: Crypto, texts: Mapping[str, str], versions: say.Versions = OUR_VERSIONS
    ) -> Self:
        """From the texts of its `Store` events, by key. Raises BadRecord."""
        return cls(Mailbox.restore(crypto, texts, versions))

    @classmethod
    def spread(cls, crypto: Crypto, record: TableRecord) -> Self:
        """The dealer of a game that was begun on one phone. It holds every seat, to begin with."""
        member = cls.host(crypto)
        member._as_dealer().start(charter_for(record, member._me.keys), record)
        member._mailbox.post()
        return member

    # The transport's side

    def link_up(self, link: int) -> None:
        self._mesh.link_up(link)
        self._mailbox.note_links()

    def link_down(self, link: int) -> None:
        self._mesh.link_down(link)
        self._mailbox.note_links()

    def receive(self, link: int, data: bytes) -> None:
        self._mailbox.receive(link, data)

    def tick(self, now: float) -> None:
        """In seconds, from any origin."""
        self._mesh.tick(0 if self._clock is None else max(0, now - self._clock))
        self._clock = now
        # Not with the last move, so that every screen shows the ending before the audit's work.
        self._open_transcript()
        if self._peer.role is Role.CANDIDATE or self._peer.motions.proposals:
            self._mailbox.post()  # the phone that ours waits for may now be lost
        self._mailbox.note_links()

    @property
    def moment(self) -> object:
        """It stays the same while no message is read or sent, and no link changes."""
        return self._mailbox.moment

    def steady_beats(self) -> dict[int, tuple[bytes, bytes]]:
        """For each link that has nothing else to carry, the beat that it takes and that it brings.

        A transport may send the first in place of ticking, and swallow the second.
        """
        return self._mesh.steady_beats()

    def catch_up(self, now: float, heard: Mapping[int, float]) -> None:
        """The first tick after that, with the time of each link's last beat."""
        for link, at in heard.items():
            self._mesh.heard(link, at - (self._clock or 0))
        # First to a time when all was well, or a silent phone would be lost before it was slow.
        self.tick(min([now, *(at + 2 * BEAT_SECONDS for at in heard.values())]))
        self.tick(now)

    def drain(self) -> list[Store | Forget | Send | Event]:
        return self._mailbox.drain()

    def is_direct(self, phone: PhoneId) -> bool:
        return phone in self._mesh.direct

    def are_linked(self, one: PhoneId, other: PhoneId) -> bool:
        """Whether both say that they have a link to each other."""
        return self._mesh.are_linked(one, other)

    def phone_on(self, link: int) -> PhoneId | None:
        """None until the phone at the other end has proved who it is."""
        return self._mesh.phone_on(link)

    def secret_with(self, phone: PhoneId) -> bytes | None:
        """One that only that phone and this one can work out. None unless it is at the table."""
        roster = self._peer.roster
        with suppress(Rejected):
            if roster and phone in roster.keys:
                return self._me.secret_with(roster.keys[phone])
        return None

    # What screens read

    @property
    def table(self) -> PhoneId | None:
        return self._mesh.table

    @property
    def is_dealer(self) -> bool:
        return self._peer.roster_keeper is not None

    @property
    def lobby(self) -> Lobby | None:
        if not (roster := self._peer.roster):
            return None
        moment = self._mailbox.moment
        if self._lobby is None or self._lobby[0] != moment:  # a screen asks many times
            self._lobby = moment, self._survey(roster)
        return self._lobby[1]

    @property
    def game(self) -> LinkedGame | None:
        game = self._peer.games.current
        return game if game and game.begun else None

    @property
    def last_game(self) -> LinkedGame | None:
        return self._peer.games.last

    @property
    def motions(self) -> tuple[Motion, ...]:
        roster = self._peer.roster
        return tuple(self._peer.motions.shown(roster)) if roster else ()

    @property
    def awaits_majority(self) -> bool:
        """This phone deals, and has played a step that no screen shows yet."""
        session = self._peer.session
        return session is not None and not session.is_confirmed

    # Any phone

    def take_seats(self, names: Sequence[str]) -> None:
        if len(names) > MAX_SEATS or not all(map(is_name, names)):
            raise BadOptions(f"give at most {MAX_SEATS} names, of 1 to {MAX_NAME} characters")
        self._peer.ask_for_seats(say.TakeSeats(tuple(names)))

    def signal(self, data: Any) -> None:
        self._pass_on(self._others, say.Signal(to_json(data)), PUBLIC_BLOCK)

    def whisper(self, phone: PhoneId, data: bytes) -> None:
        """Nothing is sent to a phone that is not at the table."""
        self._pass_on({phone}.intersection(self._ids), say.Whisper(data), BLOCK)

    def propose_dealer(self) -> None:
        """That this phone deal from now on."""
        if self.id not in self._seated().voters or self.is_dealer:
            raise BadOptions("only a guest that holds a person's seat can offer to deal")
        self._vote(Proposal(MotionId(self._new_id()), self.id, self._peer.chain.epoch.number + 1))

    def propose_seats(self, phones: Mapping[Seat, PhoneId]) -> None:
        """That people play these seats on these phones."""
        self._propose_moves({seat: (phone, "") for seat, phone in phones.items()})

    def propose_bot(self, seat: Seat, level: str) -> None:
        """That a bot play a seat whose phone cannot hand it over. That phone may take it back."""
        game = self.game
        if not (game and level in LEVELS.get(game.name, {})):
            raise BadOptions(f"no bot of level {level!r} can take a seat here")
        check_level(game.charter.protocol, level, BadOptions)
        self._propose_moves({seat: (None, level)})

    def vote(self, motion: MotionId, agree: bool) -> None:
        """Nothing is sent if the motion has closed."""
        for proposal in self._peer.motions.proposals:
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
        self._mailbox.post()

    def add_bot(self, name: str, level: str) -> None:
        self._as_dealer().add_bot(name, level)
        self._mailbox.post()

    def rename_bot(self, seat: Seat, name: str) -> None:
        self._as_dealer().rename_bot(seat, name)
        self._mailbox.post()

    def remove_bot(self, seat: Seat) -> None:
        self._as_dealer().remove_bot(seat)
        self._mailbox.post()

    def dismiss(self, phone: PhoneId) -> None:
        self._open_transcript()
        self._as_dealer().dismiss(phone)
        self._mailbox.post()

    def start(self, game: str, options: Mapping[str, Any]) -> None:
        lost = [phone for phone in self._ids if self._mesh.health(phone) is Health.LOST]
        charter = self._as_dealer().charter(game, options, lost)
        # Deals that we began while cut off are not in the table's count.
        while charter.id in self._peer.games.dealt:
            charter = replace(charter, number=charter.number + 1)
        self._open_transcript()
        self._as_dealer().start(charter)
        self._mailbox.post()

    def end_game(self) -> None:
        self._open_transcript()
        self._as_dealer().end_game()
        self._mailbox.post()

    def finish_alone(self) -> Branch:
        """Leave with every seat. Save the branch before draining, which empties the store."""
        session = self._as_dealer().session
        if session is None or session.is_over:
            raise BadOptions("no game is in progress")
        record = session.update_writer.runner.record()
        self._leave(branched=True)
        gathered = replace(record, holders=(self.id,) * len(record.names))
        return Branch(self._new_id(), session.charter.id.hex(), gathered)

    @property
    def _ids(self) -> list[PhoneId]:
        return [*self._peer.roster.keys] if self._peer.roster else []

    @property
    def _others(self) -> list[PhoneId]:
        return [phone for phone in self._ids if phone != self.id]

    def _survey(self, roster: say.Roster) -> Lobby:
        peer, game = self._peer, self.game
        dealer, farewells = peer.chain.epoch.dealer, peer.dealer_state.farewells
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
            dealing=roster.playing and game is None,
            dealer=dealer,
            playing=roster.playing,
            taking_over=not peer.chain.is_settled,
            protocol=game.charter.protocol
            if game and roster.playing
            else max(roster.versions.protocols),
        )

    def _seated(self) -> say.Roster:
        if not self._peer.roster:
            raise BadOptions("this phone is not at a table")
        return self._peer.roster

    def _as_dealer(self) -> RosterKeeper:
        if not self._peer.roster_keeper:
            raise BadOptions("only the dealer's phone can do that")
        return self._peer.roster_keeper

    def _open_transcript(self) -> None:
        if (session := self._peer.session) and session.open_transcript():
            self._mailbox.post()

    def _pass_on(
        self, phones: Iterable[PhoneId], message: say.Signal | say.Whisper, size: int
    ) -> None:
        if not fits(message):
            raise ValueError(f"too long for a {message.type}")
        self._mailbox.post(Envelope(tuple(phones), message, size))

    def _propose_moves(self, moves: Mapping[Seat, tuple[PhoneId | None, str]]) -> None:
        game, lobby = self.game, self.lobby
        if not (game and lobby and lobby.playing and moves):
            raise BadOptions("seats are moved during a game, and at least one at a time")
        seats = tuple(transfers(game, lobby, moves))
        self._vote(Proposal(MotionId(self._new_id()), self.id, 0, game.charter.id, seats))

    def _vote(self, proposal: Proposal, *, agrees: bool = True) -> None:
        # With our roster, since the dealer may have died before it told everybody who votes.
        news = [] if proposal.seats else self._peer.chain.news()
        vote = Envelope(self._ids, Vote(self._me.keys, proposal, agrees))
        self._mailbox.post(*(Envelope(self._others, each) for each in news), vote)

    def _leave(self, *, branched: bool) -> None:
        self._open_transcript()
        self._mailbox.leave(Envelope(self._others, Farewell(self.id, branched)))

    def _new_id(self) -> str:
        return self._me.crypto.random(16).hex()
