"""The dealer's side of the table: it keeps the roster, and sees each game through."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from kraken_table.bots.levels import LEVELS
from kraken_table.core.errors import BadOptions
from kraken_table.core.rules import Seat
from kraken_table.games import GAMES, rules_named

from ..events import Cause, Reason, Rejected
from ..journal import TableRecord
from ..wire.identity import Identity, Keys
from .dealing import Dealing
from .letters import Letter, refuse
from .lobby import MAX_PHONES, SPARE_PHONES, check_seating, in_common, reseated, voters_among
from .messages import (
    Charter,
    Intent,
    Join,
    Place,
    Pledge,
    Roster,
    Share,
    TakeSeats,
    TurnedAway,
    Versions,
)
from .papers import Papers
from .recovery.messages import Hail, Stored
from .recovery.motions import Motions
from .session import Session
from .signing import Signed


class Host:
    """Call `letters` after anything else."""

    def __init__(self, me: Identity, roster: Roster, papers: Papers, *, published: bool) -> None:
        self._me, self._papers = me, papers
        self._roster = roster
        self._published = roster if published else None
        self._versions = dict.fromkeys(roster.keys, roster.versions)
        self._out: list[Letter] = []
        self._outside: set[str] = set()  # phones that have yet to be sent the charter
        self._hails: dict[str, Hail] = {}  # during the deal
        self.dealing: Dealing | None = None
        self.session: Session | None = None

    def receive(self, keys: Keys, signed: Signed[Any]) -> None:
        phone, session, dealing = keys.id, self.session, self.dealing
        match signed.message:
            case Join(versions):
                self._admit(keys, versions)
            case Hail() if phone in self._papers.shut_out:
                pass
            case _ if phone not in self._roster.keys:
                raise Rejected(Reason.UNEXPECTED)
            case Hail() as hail:
                self._hailed(phone, hail)
            case TakeSeats() as request:
                self._seat(phone, request)
            case Pledge() if dealing and phone in dealing.charter.keys:
                self._out += dealing.on_pledge(phone, signed)
            case Share() if dealing and phone in dealing.charter.keys:
                dealing.on_share(phone, signed)
                self._begin(dealing)
            case Pledge() | Share() if session:
                pass  # sent again, by a phone that has yet to hear that the game is on
            case Intent() if session:
                session.on_intent(phone, signed)
            case Stored() as stored if session:
                session.scribe.on_stored(phone, stored)
            case Stored():
                pass  # of a game that we have left
            case _:
                raise Rejected(Reason.UNEXPECTED)

    def forget(self, phone: str) -> None:
        """It has reloaded or gone, so what we sent it may be lost."""
        self._outside.discard(phone)
        self._hails.pop(phone, None)
        if self.session:
            self.session.forget(phone)

    def letters(self, motions: Motions) -> list[Letter]:
        told = [*self._run(self.session, motions)] if self.session else []
        self._tidy()
        out, self._out = self._out, []
        return [*self._publish(), *out, *self._charters(), *told]

    def arrange(self, order: Sequence[int]) -> None:
        seats = self._between_games().seats
        if sorted(order) != list(range(len(seats))):
            raise BadOptions("the order must name each seat once")
        self._amend(seats=tuple(seats[seat] for seat in order))

    def add_bot(self, name: str, level: str) -> None:
        seats = (*self._between_games().seats, Place(name, self._me.id, level))
        if not any(level in levels for levels in LEVELS.values()):
            raise BadOptions(f"there is no bot of level {level!r}")
        try:
            check_seating(self._roster.phones, seats)
        except Rejected as rejected:
            raise BadOptions(f"that bot cannot be seated: {rejected.reason}") from rejected
        self._amend(seats=seats)

    def remove_bot(self, seat: Seat) -> None:
        seats = self._between_games().seats
        if not (0 <= seat < len(seats) and seats[seat].bot):
            raise BadOptions(f"no bot sits in seat {seat}")
        self._amend(seats=seats[:seat] + seats[seat + 1 :])

    def dismiss(self, phone: str) -> None:
        if phone == self._me.id or phone not in self._roster.keys:
            raise BadOptions("only a guest at this table can be dismissed")
        if self._is_needed(phone):
            raise BadOptions("a game is in progress: end it first, or move that phone's seats")
        self._drop(phone)
        self._turn_away(phone, Cause.REMOVED)

    def charter(self, game: str, options: Mapping[str, Any], lost: Collection[str]) -> Charter:
        """For the next game. A phone that is lost joins it later, if it holds no person's seat."""
        roster, rules = self._roster, rules_named(game, GAMES)
        away = {*lost, *roster.left}
        if any(place.phone in away and not place.bot for place in roster.seats):
            raise BadOptions(
                "every phone takes part in the deal: wait for the lost one, or dismiss it"
            )
        if rules.name not in roster.versions.rules:
            raise BadOptions(f"not every phone has {rules.name}")
        if any(it.bot and it.bot not in LEVELS.get(rules.name, {}) for it in roster.seats):
            raise BadOptions(f"{rules.name} has no such bots: remove them first")
        return Charter(
            protocol=max(roster.versions.protocols),
            dealer=self._me.id,
            number=roster.deals + 1,
            phones=tuple(keys for keys in roster.phones if keys.id not in away),
            seats=tuple(self._without(away.__contains__)),
            game=rules.name,
            rules=roster.versions.rules[rules.name],
            options=rules.settle(len(roster.seats), options),
        )

    def start(self, charter: Charter, begun_as: TableRecord | None = None) -> None:
        self.end_game()
        self.dealing, self._outside = Dealing(charter, begun_as), set(self._roster.keys)
        voters = voters_among(charter.seats, self._me.id)
        self._amend(seats=charter.seats, voters=voters, deals=charter.number)
        self._amend(game=charter.digest, playing=True)

    def end_game(self) -> None:
        self.dealing = self.session = None
        self._hails.clear()
        self._amend(game=None, playing=False)

    def _begin(self, dealing: Dealing) -> None:
        if books := dealing.books:
            papers, self.dealing = self._papers, None
            papers.refused.clear()
            term = self._roster.term
            self.session = Session.begin(self._me, term, papers.vault, books, papers.refused)
            for phone, hail in self._hails.items():
                self.session.hailed(phone, hail)

    def _hailed(self, phone: str, hail: Hail) -> None:
        if hail.term != self._roster.term:
            return  # it will hail again once it knows of us
        if hail.game != self._roster.game:
            self._outside.add(phone)
        elif self.session:
            self.session.hailed(phone, hail)
        else:
            self._hails[phone] = hail

    def _run(self, session: Session, motions: Motions) -> Iterator[Letter]:
        for keys in self._roster.phones:
            session.board(keys)
        for farewell in self._papers.farewells.values():
            session.see_off(farewell)
        for proposal in motions.proposals:
            if proposal.seats:
                session.reseat(motions.consent(proposal, session.crew.voters))
        yield from session.letters()
        self._amend(voters=session.scribe.voters or self._roster.voters)
        if self._roster.playing and session.seats:
            # A seat may have gone to a phone that the last dealer admitted, or we dismissed.
            holders = {place.phone: session.crew.keys[place.phone] for place in session.seats}
            phones = tuple({**self._roster.keys, **holders}.values())
            self._amend(phones=phones, seats=session.seats, playing=not session.is_over)

    def _tidy(self) -> None:
        left = {*self._papers.farewells, *(self.session.crew.left if self.session else ())}
        for phone in left.union(self._roster.left).intersection(self._roster.keys):
            self.forget(phone)
            if not self._is_needed(phone):
                self._drop(phone)
            elif phone not in self._roster.left:
                self._amend(left=(*self._roster.left, phone))
        if self._roster.game is None:
            self._amend(voters=voters_among(self._roster.seats, self._me.id))

    def _publish(self) -> Iterator[Letter]:
        if self._roster is not self._published:
            self._published = self._roster = replace(self._roster, serial=self._roster.serial + 1)
            yield Letter(self._roster.keys, self._roster)

    def _charters(self) -> Iterator[Letter]:
        if game := self.dealing or self.session:
            aboard = game.crew.keys if isinstance(game, Session) else game.charter.keys
            if phones := sorted(self._outside.intersection(aboard)):
                self._outside -= set(phones)
                yield Letter(phones, game.charter)

    def _admit(self, keys: Keys, versions: Versions) -> None:
        roster, phone = self._roster, keys.id
        shared = in_common([roster.versions, versions])
        game = self.dealing or self.session
        can_play = not game or game.charter.rules <= shared.rules.get(game.charter.game, 0)
        if phone in self._papers.shut_out:
            self._turn_away(phone, Cause.REMOVED)
        elif not (shared.protocols and shared.rules and can_play):
            self._turn_away(phone, Cause.NO_COMMON_VERSION)
        elif (
            phone in roster.keys or len(roster.phones) < MAX_PHONES + SPARE_PHONES * roster.playing
        ):
            self._versions[phone] = versions
            self._amend(phones=tuple({**roster.keys, phone: keys}.values()))
            self._amend(versions=in_common(self._versions.values()))
            if self._roster is self._published:
                self._out.append(Letter((phone,), self._roster))
        else:
            self._turn_away(phone, Cause.TABLE_FULL)

    def _seat(self, phone: str, request: TakeSeats) -> None:
        seats = reseated(self._roster.seats, phone, request.names)
        try:
            if self._roster.playing and seats != self._roster.seats:
                raise Rejected(Reason.GAME_IN_PROGRESS)
            check_seating(self._roster.phones, seats)
        except Rejected as rejected:
            self._out.append(refuse(phone, request, rejected.reason))
        else:
            self._amend(seats=seats)

    def _is_needed(self, phone: str) -> bool:
        seats = (*self._roster.seats, *(self.session.crew.seats if self.session else ()))
        in_the_deal = self.dealing is not None and phone in self.dealing.charter.keys
        return in_the_deal or (self._roster.playing and any(it.phone == phone for it in seats))

    def _drop(self, phone: str) -> None:
        self.forget(phone)
        self._versions.pop(phone, None)
        self._amend(
            phones=tuple(keys for keys in self._roster.phones if keys.id != phone),
            seats=tuple(self._without(phone.__eq__)),
            versions=in_common(self._versions.values()),
            left=tuple(other for other in self._roster.left if other != phone),
        )

    def _without(self, gone: Callable[[str], bool]) -> Iterator[Place]:
        """The seats, when these phones have gone. Their bots stay with the dealer."""
        for place in self._roster.seats:
            if not gone(place.phone):
                yield place
            elif place.bot:
                yield replace(place, phone=self._me.id)

    def _turn_away(self, phone: str, cause: Cause) -> None:
        self._papers.shut_out.add(phone)
        self._out.append(Letter((phone,), TurnedAway(cause)))

    def _amend(self, **changes: Any) -> None:
        if any(getattr(self._roster, name) != value for name, value in changes.items()):
            self._roster = replace(self._roster, **changes)

    def _between_games(self) -> Roster:
        if self._roster.playing:
            raise BadOptions("a game is in progress: end it first")
        return self._roster
