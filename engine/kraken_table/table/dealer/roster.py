"""The dealer's side of the table: it keeps the roster, and sees each game through."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from kraken_table.bots.levels import LEVELS
from kraken_table.core.errors import BadOptions
from kraken_table.core.ids import PhoneId
from kraken_table.core.rules import Seat
from kraken_table.games import GAMES, rules_named

from ..consensus.motions import Motions
from ..events import Cause, Reason, Rejected
from ..local.journal import TableRecord
from ..messages import lobby
from ..messages import types as say
from ..messages.encoding import Envelope, refuse
from ..messages.recovery import Stored, SyncState
from ..messages.signing import Signed
from ..storage.dealer_state import DealerState
from ..wire.identity import Identity, Keys
from .seed_collector import SeedCollector
from .session import DealerSession

Stage: TypeAlias = SeedCollector | DealerSession | None  # the deal, the play, or the lobby


class RosterKeeper:
    """Call `envelopes` after anything else."""

    def __init__(
        self,
        me: Identity,
        roster: say.Roster,
        state: DealerState,
        stage: Stage = None,
        *,
        published: bool = False,
    ) -> None:
        self._me, self._state, self.stage = me, state, stage
        self._roster = roster
        self._published = roster if published else None
        self._versions = dict.fromkeys(roster.keys, roster.versions)
        self._out: list[Envelope] = []
        self._outside: set[PhoneId] = set()  # phones that have yet to be sent the charter
        self._sync_states: dict[PhoneId, SyncState] = {}  # during the deal

    @property
    def session(self) -> DealerSession | None:
        return self.stage if isinstance(self.stage, DealerSession) else None

    def has_admitted(self, phone: PhoneId) -> bool:
        return phone in self._roster.keys

    def receive(self, keys: Keys, signed: Signed[Any]) -> None:
        phone = keys.id
        match signed.message, self.stage:
            case say.Join(versions), _:
                self._admit(keys, versions)
            case SyncState() as theirs, _:
                self._on_sync_state(phone, theirs)
            case say.TakeSeats() as request, _:
                self._seat(phone, request)
            case say.Pledge(), SeedCollector() as seeds if phone in seeds.charter.keys:
                self._out += seeds.on_pledge(phone, signed)
            case say.SeedShare(), SeedCollector() as seeds if phone in seeds.charter.keys:
                seeds.on_share(phone, signed)
                self._begin(seeds)
            case say.Intent(), DealerSession() as session:
                session.on_intent(phone, signed)
            case Stored() as stored, DealerSession() as session:
                session.replicator.on_stored(phone, stored)
            case _:
                raise Rejected(Reason.UNEXPECTED)

    def forget(self, phone: PhoneId) -> None:
        """It has reloaded or gone, so what we sent it may be lost."""
        self._outside.discard(phone)
        self._sync_states.pop(phone, None)
        if self.session:
            self.session.forget(phone)

    def envelopes(self, motions: Motions) -> list[Envelope]:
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
        seats = (*self._between_games().seats, say.Place(name, self._me.id, level))
        if not any(level in levels for levels in LEVELS.values()):
            raise BadOptions(f"there is no bot of level {level!r}")
        lobby.check_level(max(self._roster.versions.protocols), level, BadOptions)
        self._seat_bot(seats)

    def rename_bot(self, seat: Seat, name: str) -> None:
        seats = self._with_a_bot_in(seat)
        self._seat_bot((*seats[:seat], replace(seats[seat], name=name), *seats[seat + 1 :]))

    def remove_bot(self, seat: Seat) -> None:
        seats = self._with_a_bot_in(seat)
        self._amend(seats=seats[:seat] + seats[seat + 1 :])

    def dismiss(self, phone: PhoneId) -> None:
        if phone == self._me.id or phone not in self._roster.keys:
            raise BadOptions("only a guest at this table can be dismissed")
        if self._is_needed(phone):
            raise BadOptions("a game is in progress: end it first, or move that phone's seats")
        self._drop(phone)
        self._turn_away(phone, Cause.REMOVED)

    def charter(
        self, game: str, options: Mapping[str, Any], lost: Collection[PhoneId]
    ) -> say.Charter:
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
        for place in roster.seats:  # an older phone may have joined since a bot did
            lobby.check_level(max(roster.versions.protocols), place.bot, BadOptions)
        return say.Charter(
            protocol=max(roster.versions.protocols),
            dealer=self._me.id,
            number=roster.deals + 1,
            phones=tuple(keys for keys in roster.phones if keys.id not in away),
            seats=tuple(self._without(away.__contains__)),
            game=rules.name,
            rules=roster.versions.rules[rules.name],
            options=rules.settle_for(roster.versions.rules[rules.name], len(roster.seats), options),
        )

    def start(self, charter: say.Charter, begun_as: TableRecord | None = None) -> None:
        self.end_game()
        self.stage, self._outside = SeedCollector(charter, begun_as), set(self._roster.keys)
        voters = lobby.voters_among(charter.seats, self._me.id)
        self._amend(seats=charter.seats, voters=voters, deals=charter.number)
        self._amend(game=charter.id, playing=True)

    def end_game(self) -> None:
        self.stage = None
        self._sync_states.clear()
        self._amend(game=None, playing=False)

    def _begin(self, seeds: SeedCollector) -> None:
        if opening := seeds.transcript:
            self.stage = DealerSession.begin(self._me, self._roster.epoch, self._state, opening)
            for phone, sync_state in self._sync_states.items():
                self.stage.on_sync_state(phone, sync_state)

    def _on_sync_state(self, phone: PhoneId, sync_state: SyncState) -> None:
        if sync_state.epoch != self._roster.epoch:
            return  # it will send its sync state again once it knows of us
        if sync_state.game != self._roster.game:
            self._outside.add(phone)
        elif self.session:
            self.session.on_sync_state(phone, sync_state)
        else:
            self._sync_states[phone] = sync_state

    def _run(self, session: DealerSession, motions: Motions) -> Iterator[Envelope]:
        for keys in self._roster.phones:
            session.record_arrival(keys)
        for farewell in self._state.farewells.values():
            session.record_farewell(farewell)
        for proposal in motions.proposals:
            if proposal.seats:
                session.reseat(motions.consent(proposal, session.participants.voters))
        yield from session.envelopes()
        self._amend(voters=session.replicator.voters or self._roster.voters)
        if self._roster.playing and session.seats:
            # A seat may have gone to a phone that the last dealer admitted, or we dismissed.
            holders = {it.phone: session.participants.keys[it.phone] for it in session.seats}
            phones = tuple({**self._roster.keys, **holders}.values())
            self._amend(phones=phones, seats=session.seats, playing=not session.is_over)

    def _tidy(self) -> None:
        left = {*self._state.farewells, *(self.session.participants.left if self.session else ())}
        for phone in left.union(self._roster.left).intersection(self._roster.keys):
            self.forget(phone)
            if not self._is_needed(phone):
                self._drop(phone)
            elif phone not in self._roster.left:
                self._amend(left=(*self._roster.left, phone))
        if self._roster.game is None:
            self._amend(voters=lobby.voters_among(self._roster.seats, self._me.id))

    def _publish(self) -> Iterator[Envelope]:
        if self._roster is not self._published:
            self._published = self._roster = replace(self._roster, serial=self._roster.serial + 1)
            yield Envelope(self._roster.keys, self._roster)

    def _charters(self) -> Iterator[Envelope]:
        if game := self.stage:
            in_the_game = self.session.participants if self.session else game.charter
            if phones := sorted(self._outside.intersection(in_the_game.keys)):
                self._outside -= set(phones)
                yield Envelope(phones, game.charter)

    def _admit(self, keys: Keys, versions: say.Versions) -> None:
        roster, phone = self._roster, keys.id
        shared = lobby.in_common([roster.versions, versions])
        can_play = not self.stage or lobby.has_versions(shared, self.stage.charter)
        most_phones = lobby.MAX_PHONES + lobby.SPARE_PHONES * roster.playing
        if phone in self._state.shut_out:
            self._turn_away(phone, Cause.REMOVED)
        elif not (shared.protocols and shared.rules and can_play):
            self._turn_away(phone, Cause.NO_COMMON_VERSION)
        elif phone in roster.keys or len(roster.phones) < most_phones:
            self._versions[phone] = versions
            self._amend(phones=tuple({**roster.keys, phone: keys}.values()))
            self._amend(versions=lobby.in_common(self._versions.values()))
            if self._roster is self._published:
                self._out.append(Envelope((phone,), self._roster))
        else:
            self._turn_away(phone, Cause.TABLE_FULL)

    def _seat(self, phone: PhoneId, request: say.TakeSeats) -> None:
        seats = lobby.reseated(self._roster.seats, phone, request.names)
        try:
            if self._roster.playing and seats != self._roster.seats:
                raise Rejected(Reason.GAME_IN_PROGRESS)
            self._reseat(seats)
        except Rejected as rejected:
            self._out.append(refuse(phone, request, rejected.reason))

    def _seat_bot(self, seats: tuple[say.Place, ...]) -> None:
        try:
            self._reseat(seats)
        except Rejected as rejected:
            raise BadOptions(f"that bot cannot be seated: {rejected.reason}") from rejected

    def _reseat(self, seats: tuple[say.Place, ...]) -> None:
        lobby.check_seating(self._roster.phones, seats)
        lobby.check_new_names(self._roster.seats, seats)
        self._amend(seats=seats)

    def _with_a_bot_in(self, seat: Seat) -> tuple[say.Place, ...]:
        seats = self._between_games().seats
        if not (0 <= seat < len(seats) and seats[seat].bot):
            raise BadOptions(f"no bot sits in seat {seat}")
        return seats

    def _is_needed(self, phone: PhoneId) -> bool:
        seats = (*self._roster.seats, *(self.session.participants.seats if self.session else ()))
        in_the_deal = isinstance(self.stage, SeedCollector) and phone in self.stage.charter.keys
        return in_the_deal or (self._roster.playing and any(it.phone == phone for it in seats))

    def _drop(self, phone: PhoneId) -> None:
        self.forget(phone)
        self._versions.pop(phone, None)
        self._amend(
            phones=tuple(keys for keys in self._roster.phones if keys.id != phone),
            seats=tuple(self._without(phone.__eq__)),
            versions=lobby.in_common(self._versions.values()),
            left=tuple(other for other in self._roster.left if other != phone),
        )

    def _without(self, gone: Callable[[PhoneId], bool]) -> Iterator[say.Place]:
        """The seats, when these phones have gone. Their bots stay with the dealer."""
        for place in self._roster.seats:
            if not gone(place.phone):
                yield place
            elif place.bot:
                yield replace(place, phone=self._me.id)

    def _turn_away(self, phone: PhoneId, cause: Cause) -> None:
        self._state.shut(phone)
        self._out.append(Envelope((phone,), say.TurnedAway(cause)))

    def _amend(self, **changes: Any) -> None:
        if any(getattr(self._roster, name) != value for name, value in changes.items()):
            self._roster = replace(self._roster, **changes)

    def _between_games(self) -> say.Roster:
        if self._roster.playing:
            raise BadOptions("a game is in progress: end it first")
        return self._roster
