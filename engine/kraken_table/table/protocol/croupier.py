"""Intents in, updates out. It is a pure function of the deal, so the audit runs it again."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from kraken_table.core.codec import from_json, to_json
from kraken_table.core.errors import BadRecord, IllegalAction
from kraken_table.core.rules import Action, Outcome, Seat, Terms
from kraken_table.games import GAMES

from ..dealer import Dealer
from ..events import Reason, Rejected
from ..journal import Notice, Peeked, PinReset, TableRecord, Undone
from .messages import Charter, Intent, Update, Wish, canonical
from .patches import diff

MAX_NOTICES = 200  # undos, peeks and PIN resets by one seat, which could else swell the books


@dataclass(frozen=True, slots=True)
class Public:
    """What every phone is told."""

    view: Any = None
    prompt: int = 0  # counts the questions that the game has put
    waiting_on: tuple[Seat, ...] = ()
    notices: tuple[Notice, ...] = ()
    undoer: Seat | None = None
    outcome: Outcome | None = None


@dataclass(frozen=True, slots=True)
class Private:
    """What only a seat's own phone is told."""

    own: Any = None
    legal: tuple[Action, ...] = ()


class Croupier:
    def __init__(self, charter: Charter, seed: str, phones: Iterable[str]) -> None:
        """It writes updates for these phones only."""
        self._charter = charter
        self._rules = GAMES[charter.game]
        terms = Terms(charter.game, charter.rules, len(charter.seats), charter.options, seed)
        self.dealer = Dealer(self._rules, TableRecord(terms, charter.names, charter.holders, ()))
        self._prompt = 0
        self._counters: Counter[Seat] = Counter()
        self._notices: Counter[Seat] = Counter()
        self._public = Public()
        self._private = [Private()] * len(charter.seats)
        self._chains = dict.fromkeys(phones, (0, charter.digest))  # next number, last digest

    def deal(self) -> list[Update]:
        return self._tell_all(None)

    def take(self, intent: Intent) -> list[Update]:
        """The caller has checked that the seat's holder signed it."""
        if intent.game != self._charter.digest or self.dealer.referee.outcome:
            raise Rejected(Reason.STALE)
        if intent.counter <= self._counters[intent.seat]:
            raise Rejected(Reason.REPLAYED)
        if intent.wish in (Wish.PLAY, Wish.UNDO) and intent.prompt != self._prompt:
            raise Rejected(Reason.STALE)
        ask = self.dealer.referee.ask
        try:
            (self._play if intent.wish is Wish.PLAY else self._announce)(intent)
        except (BadRecord, IllegalAction) as error:
            raise Rejected(Reason.ILLEGAL) from error
        self._counters[intent.seat] = intent.counter
        if intent.wish is Wish.PLAY and ask and ask.hushed and ask is self.dealer.referee.ask:
            holder = self._charter.holders[intent.seat]
            return [self._tell(holder, None, intent)] if holder in self._chains else []
        return self._tell_all(intent)

    def _play(self, intent: Intent) -> None:
        action, ask = from_json(intent.action, self._rules.actions), self.dealer.referee.ask
        if canonical(to_json(action)) != canonical(intent.action):
            raise IllegalAction("nothing may ride into the books beside an action")
        self.dealer.play({intent.seat: action})
        if self.dealer.referee.ask is not ask and not action.aside:
            self._prompt += 1

    def _announce(self, intent: Intent) -> None:
        seat = intent.seat
        if intent.action is not None or self._notices[seat] == MAX_NOTICES:
            raise IllegalAction("the books have no room for it")
        if intent.wish is not Wish.UNDO:
            self.dealer.announce(Peeked(seat) if intent.wish is Wish.PEEK else PinReset(seat))
        elif seat == self._public.undoer:
            self.dealer.announce(Undone())
            self._prompt += 1
        else:
            raise IllegalAction("only the seat that made a move may take it back")
        self._notices[seat] += 1

    def _tell_all(self, intent: Intent | None) -> list[Update]:
        old, self._public = self._public, self._in_public()
        news = diff(old, self._public)
        return [self._tell(phone, news, intent) for phone in self._chains]

    def _tell(self, phone: str, news: Any, intent: Intent | None) -> Update:
        seats, private = self._charter.seats_of(phone), []
        for seat in seats:
            old, self._private[seat] = self._private[seat], self._in_private(seat)
            private.append(diff(old, self._private[seat]))
        receipt = intent.digest if intent and intent.seat in seats else None
        number, last = self._chains[phone]
        update = Update(self._charter.digest, phone, number, last, news, tuple(private), receipt)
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
            undoer=referee.moves[-1][0] if self.dealer.can_undo and not hushed else None,
            outcome=referee.outcome,
        )

    def _in_private(self, seat: Seat) -> Private:
        referee, field = self.dealer.referee, self._rules.own_field
        return Private(field and getattr(referee.view(seat), field), referee.legal_actions(seat))
