"""Steps in, updates out. It is a pure function of the deal, so the audit runs it again."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from kraken_table.bots.levels import LEVELS
from kraken_table.core.codec import from_json, to_json
from kraken_table.core.errors import BadRecord, IllegalAction
from kraken_table.core.rules import Action, Outcome, Seat, Terms
from kraken_table.games import GAMES

from ..dealer import Dealer
from ..events import Reason, Rejected, SeatMoved
from ..journal import Handed, Notice, Peeked, PinReset, TableRecord, Undone
from .crew import Crew
from .messages import BotPlayed, Charter, Intent, Place, Update, Wish
from .patches import diff
from .recovery.messages import Appointed, Boarded, Farewell, Reseated, Transfer
from .signing import Message, canonical

MAX_NOTICES = 200  # undos, peeks and the like by one seat, which could else swell the books


@dataclass(frozen=True, slots=True)
class Public:
    """What every phone is told."""

    view: Any = None
    prompt: int = 0  # counts the questions that the game has put
    waiting_on: tuple[Seat, ...] = ()
    notices: tuple[Notice, ...] = ()
    undoer: Seat | None = None
    outcome: Outcome | None = None
    seats: tuple[Place, ...] = ()
    tenures: tuple[int, ...] = ()
    changes: tuple[SeatMoved, ...] = ()


@dataclass(frozen=True, slots=True)
class Private:
    """What only a seat's own phone is told."""

    own: Any = None
    legal: tuple[Action, ...] = ()


class Croupier:
    def __init__(
        self,
        charter: Charter,
        seed: str,
        begun_as: TableRecord | None = None,
        only: Collection[str | None] | None = None,
    ) -> None:
        """It writes updates for every phone, or `only` for these. A bad record is a BadRecord."""
        self._charter, self._only = charter, only
        self._rules = GAMES[charter.game]
        terms = Terms(charter.game, charter.rules, len(charter.seats), charter.options, seed)
        bots = tuple(place.bot for place in charter.seats)
        fresh = TableRecord(terms, charter.names, charter.holders, (), bots if any(bots) else ())
        self.dealer = Dealer(self._rules, begun_as or fresh)
        if tuple(self.dealer.bots.get(seat, "") for seat in range(len(self.dealer.names))) != bots:
            raise BadRecord("the record's seats are not the charter's")
        self.crew = Crew(charter)
        self._prompt = 0
        self._played: set[tuple[Seat, int, int]] = set()
        self._notices: Counter[Seat] = Counter()
        self._public = Public()
        self._private: dict[str, dict[Seat, Private]] = {}  # by phone, what it was last told
        self._chains: dict[str, tuple[int, bytes]] = {}  # by phone, next number and last digest
        for phone in charter.keys:
            self._follow(phone)

    def deal(self) -> list[Update]:
        return self._tell_all()

    def has_played(self, intent: Intent) -> bool:
        return intent.counter < 1 or (intent.seat, intent.tenure, intent.counter) in self._played

    def is_hushed_answer(self, intent: Intent) -> bool:
        """Raises Rejected if it is one, but cannot be played."""
        referee, ask = self.dealer.referee, self.dealer.referee.ask
        if not (intent.wish is Wish.PLAY and ask and ask.hushed and intent.seat in ask.due):
            return False
        self._check(intent)
        try:
            return referee.check(intent.seat, self._read(intent.action)) in ask.due[intent.seat]
        except (BadRecord, IllegalAction) as error:
            raise Rejected(Reason.ILLEGAL) from error

    def take(self, step: Message) -> list[Update]:
        """The caller has checked that it is authentic. If it is Rejected, nothing has changed."""
        if self.dealer.referee.outcome:
            raise Rejected(Reason.STALE)
        try:
            return self._take(step)
        except (BadRecord, IllegalAction) as error:
            raise Rejected(Reason.ILLEGAL) from error

    def _take(self, step: Message) -> list[Update]:
        ask, ours = self.dealer.referee.ask, self._charter.digest
        match step:
            case Intent():
                return self._grant(step)
            case BotPlayed(game, seat, action) if game == ours and seat in self.dealer.bots:
                self._play(seat, action)
                return (
                    []
                    if ask and ask.hushed and ask is self.dealer.referee.ask
                    else self._tell_all()
                )
            case Reseated(consent) if consent.proposal.game == ours:
                self._reseat(consent.proposal.seats)
                return self._tell_all()
            case Boarded(game, keys) if game == ours:
                self.crew.board(keys)
                self._follow(keys.id)
                return self._tell([keys.id], diff(Public(), self._public))
            case Appointed(game, consent) if game == ours:
                self.crew.appoint(consent.proposal.proposer)
            case Farewell(phone):
                self.crew.see_off(phone)
                self._chains.pop(phone, None)
            case _:
                raise Rejected(Reason.ILLEGAL)
        return []

    def _check(self, intent: Intent) -> None:
        if intent.game != self._charter.digest:
            raise Rejected(Reason.STALE)
        if self.has_played(intent):
            raise Rejected(Reason.REPLAYED)
        if intent.wish in (Wish.PLAY, Wish.UNDO) and intent.prompt != self._prompt:
            raise Rejected(Reason.STALE)
        if intent.seat in self.dealer.bots and intent.wish is not Wish.HAND_OVER:
            raise Rejected(Reason.STALE)

    def _grant(self, intent: Intent) -> list[Update]:
        self._check(intent)
        ask = self.dealer.referee.ask
        if intent.wish is Wish.PLAY:
            self._play(intent.seat, intent.action)
        else:
            self._announce(intent)
        self._played.add((intent.seat, intent.tenure, intent.counter))
        if intent.wish is Wish.PLAY and ask and ask.hushed and ask is self.dealer.referee.ask:
            return self._tell([self.crew.seats[intent.seat].phone], None, intent)
        return self._tell_all(intent)

    def _read(self, data: Any) -> Action:
        action = from_json(data, self._rules.actions)
        if canonical(to_json(action)) != canonical(data):
            raise IllegalAction("nothing may ride into the books beside an action")
        return action

    def _play(self, seat: Seat, data: Any) -> None:
        action, ask = self._read(data), self.dealer.referee.ask
        self.dealer.play({seat: action})
        if self.dealer.referee.ask is not ask and not action.aside:
            self._prompt += 1

    def _announce(self, intent: Intent) -> None:
        seat, level = intent.seat, intent.action
        if self._notices[seat] == MAX_NOTICES:
            raise IllegalAction("the books have no room for it")
        if intent.wish is Wish.HAND_OVER and isinstance(level, str):
            self.dealer.announce(Handed(seat, level))
            self.crew.seat(seat, self.crew.seats[seat].phone, level)
        elif level is None and intent.wish in (Wish.PEEK, Wish.RESET_PIN):
            self.dealer.announce(Peeked(seat) if intent.wish is Wish.PEEK else PinReset(seat))
        elif level is None and intent.wish is Wish.UNDO and seat == self._public.undoer:
            self.dealer.announce(Undone())
            self._prompt += 1
        else:
            raise IllegalAction("that seat may not wish for that")
        self._notices[seat] += 1

    def _reseat(self, moves: Sequence[Transfer]) -> None:
        if not 0 < len(moves) == len({move.seat for move in moves}):
            raise IllegalAction("each seat moves once")
        for move in moves:
            self.crew.check(move)
            playing = self.dealer.bots.get(move.seat)
            levels = (playing,) if playing else LEVELS.get(self._charter.game, {})
            if move.bot and move.bot not in levels:
                raise IllegalAction("no such bot can take that seat")
        for move in moves:
            if move.bot != self.dealer.bots.get(move.seat, ""):
                self.dealer.announce(Handed(move.seat, move.bot))
            self.crew.transfer(move)

    def _follow(self, phone: str) -> None:
        if self._only is None or phone in self._only:
            self._chains[phone] = 0, self._charter.digest

    def _tell_all(self, intent: Intent | None = None) -> list[Update]:
        old, self._public = self._public, self._in_public()
        return self._tell([*self._chains], diff(old, self._public), intent)

    def _tell(self, phones: Sequence[str], news: Any, intent: Intent | None = None) -> list[Update]:
        return [self._update(phone, news, intent) for phone in phones if phone in self._chains]

    def _update(self, phone: str, news: Any, intent: Intent | None) -> Update:
        old = self._private.get(phone, {})
        new = self._private[phone] = {it: self._in_private(it) for it in self.crew.played_on(phone)}
        private = tuple(diff(old.get(seat, Private()), new[seat]) for seat in new)
        receipt = intent.digest if intent and self.crew.seats[intent.seat].phone == phone else None
        number, last = self._chains[phone]
        update = Update(self._charter.digest, phone, number, last, news, private, receipt)
        self._chains[phone] = number + 1, update.digest
        return update

    def _in_public(self) -> Public:
        referee = self.dealer.referee
        hushed = referee.ask if referee.ask and referee.ask.hushed else None
        return Public(
            view=referee.view(None),
            prompt=self._prompt,
            waiting_on=tuple(sorted(hushed.due) if hushed else referee.waiting_on()),
            notices=self.dealer.notices,
            undoer=None if hushed else self.dealer.undoer,
            outcome=referee.outcome,
            seats=self.crew.seats,
            tenures=self.crew.tenures,
            changes=self.crew.changes,
        )

    def _in_private(self, seat: Seat) -> Private:
        referee, field = self.dealer.referee, self._rules.own_field
        return Private(field and getattr(referee.view(seat), field), referee.legal_actions(seat))
