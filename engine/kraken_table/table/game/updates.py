"""Steps in, updates out. It is a pure function of the deal, so the audit runs it again."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from kraken_table.bots.levels import LEVELS
from kraken_table.core.codec import canonical, from_json, to_json
from kraken_table.core.errors import BadRecord, IllegalAction
from kraken_table.core.ids import PhoneId
from kraken_table.core.rules import Action, Outcome, Seat, Terms
from kraken_table.games import GAMES

from ..events import Reason, Rejected, SeatMoved
from ..local.game_runner import GameRunner
from ..local.journal import Handed, Notice, Peeked, PinReset, Renamed, TableRecord
from ..messages.encoding import Question
from ..messages.lobby import check_level
from ..messages.patches import diff
from ..messages.recovery import Appointed, Boarded, Farewell, Reseated, Transfer
from ..messages.signing import Message
from ..messages.types import BotPlayed, Charter, Intent, NewName, Place, Update, Wish
from .allowance import Allowance
from .participants import Participants

T = TypeVar("T")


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


class UpdateWriter:
    def __init__(
        self,
        charter: Charter,
        seed: str,
        begun_as: TableRecord | None = None,
        only: Collection[PhoneId | None] | None = None,
    ) -> None:
        """It writes updates for every phone, or `only` for these. A bad record is a BadRecord."""
        self._charter, self._only = charter, only
        self._rules = GAMES[charter.game]
        terms = Terms(charter.game, charter.rules, len(charter.seats), charter.options, seed)
        bots = tuple(place.bot for place in charter.seats)
        fresh = TableRecord(terms, charter.names, charter.holders, (), bots if any(bots) else ())
        self.runner = GameRunner(self._rules, begun_as or fresh)
        self.runner.uncover()  # a draw that was begun on one phone now goes to its seats' phones
        if tuple(self.runner.bots.get(seat, "") for seat in range(len(self.runner.names))) != bots:
            raise BadRecord("the record's seats are not the charter's")
        self.participants = Participants(charter)
        self._prompt = 0
        self._played: set[tuple[Seat, int, int]] = set()
        self._allowance = Allowance(charter.protocol)
        self._public = Public()
        self._private: dict[PhoneId, dict[Seat, Private]] = {}  # what it was last told
        self._chains: dict[PhoneId, tuple[int, bytes]] = {}  # next number and last digest
        for phone in charter.keys:
            self._follow(phone)

    def question(self, phone: PhoneId) -> Question:
        """The one that the last updates have led to."""
        ask, seats = self.runner.referee.ask, self._private[phone]
        is_asked = any(seat in self._public.waiting_on for seat in seats)
        return Question(ask.step if ask else "", is_asked)

    def deal(self) -> list[Update]:
        return self._tell_all()

    def has_played(self, intent: Intent) -> bool:
        return intent.counter < 1 or (intent.seat, intent.tenure, intent.counter) in self._played

    def is_hushed_answer(self, intent: Intent) -> bool:
        """Raises Rejected if it is one, but cannot be played."""
        referee, ask = self.runner.referee, self.runner.referee.ask
        if not (intent.wish is Wish.PLAY and ask and ask.hushed and intent.seat in ask.due):
            return False
        self._check(intent)
        try:
            action = _read(intent.action, self._rules.actions)
            return referee.check(intent.seat, action) in ask.due[intent.seat]
        except (BadRecord, IllegalAction) as error:
            raise Rejected(Reason.ILLEGAL) from error

    def take(self, step: Message) -> list[Update]:
        """The caller has checked that it is authentic. If it is Rejected, nothing has changed."""
        if self.runner.referee.outcome:
            raise Rejected(Reason.STALE)
        try:
            return self._take(step)
        except (BadRecord, IllegalAction) as error:
            raise Rejected(Reason.ILLEGAL) from error

    def _take(self, step: Message) -> list[Update]:
        ours = self._charter.id
        match step:
            case Intent():
                return self._grant(step)
            case BotPlayed(game, seat, action) if game == ours and seat in self.runner.bots:
                hushed = self._play(seat, action)
                return [] if hushed else self._tell_all()
            case Reseated(consent) if consent.proposal.game == ours:
                self._allow(*(aye.message for aye in consent.ayes))
                self._reseat(consent.proposal.seats)
                return self._tell_all()
            case Boarded(game, keys) if game == ours:
                self.participants.add_phone(keys)
                self._follow(keys.id)
                return self._tell([keys.id], diff(Public(), self._public))
            case Appointed(game, consent) if game == ours:
                self.participants.appoint(consent.proposal.proposer)
            case Farewell(phone):
                self._allow(step)
                self.participants.note_left(phone)
                self._chains.pop(phone, None)
            case _:
                raise Rejected(Reason.ILLEGAL)
        return []

    def _allow(self, *messages: Message) -> None:
        if not self._charter.allows(*messages):
            raise Rejected(Reason.ILLEGAL)

    def _check(self, intent: Intent) -> None:
        self._allow(intent)
        if intent.game != self._charter.id:
            raise Rejected(Reason.STALE)
        if self.has_played(intent):
            raise Rejected(Reason.REPLAYED)
        if intent.wish in (Wish.PLAY, Wish.UNDO) and intent.prompt != self._prompt:
            raise Rejected(Reason.STALE)
        # Its phone has dropped the PIN already, so the table must hear of it whoever plays now.
        reset = intent.wish is Wish.RESET_PIN and self._charter.protocol >= 2
        if intent.seat in self.runner.bots and not (reset or intent.wish is Wish.HAND_OVER):
            raise Rejected(Reason.STALE)

    def _grant(self, intent: Intent) -> list[Update]:
        self._check(intent)
        hushed = False
        if intent.wish is Wish.PLAY:
            hushed = self._play(intent.seat, intent.action)
        else:
            self._announce(intent)
        self._played.add((intent.seat, intent.tenure, intent.counter))
        if hushed:
            return self._tell([self.participants.seats[intent.seat].phone], None, intent)
        return self._tell_all(intent)

    def _play(self, seat: Seat, data: Any) -> bool:
        """Returns whether a hushed step is still open, so that no other phone may hear of it."""
        action, ask = _read(data, self._rules.actions), self.runner.referee.ask
        self.runner.play({seat: action})
        if self.runner.referee.ask is not ask and not action.aside:
            self._prompt += 1
        return ask is not None and ask.hushed and ask is self.runner.referee.ask

    def _announce(self, intent: Intent) -> None:
        seat, level, undo = intent.seat, intent.action, intent.wish is Wish.UNDO
        if not self._allowance.left(seat, undo=undo):
            raise IllegalAction("the transcript has no room for it")
        if intent.wish is Wish.HAND_OVER and isinstance(level, str):
            check_level(self._charter.protocol, level, IllegalAction)
            self.runner.announce(Handed(seat, level))
            self.participants.seat(seat, self.participants.seats[seat].phone, level)
        elif level is None and intent.wish in (Wish.PEEK, Wish.RESET_PIN):
            self.runner.announce(Peeked(seat) if intent.wish is Wish.PEEK else PinReset(seat))
        elif intent.wish is Wish.RENAME and self._charter.allows_renaming:
            self._rename(seat, _read(intent.action, NewName))
        elif level is None and undo and seat == self._public.undoer:
            self.runner.undo()
            self._prompt += 1
        else:
            raise IllegalAction("that seat may not wish for that")
        self._allowance.spend(seat, undo=undo)

    def _rename(self, seat: Seat, new: NewName) -> None:
        self.participants.rename(seat, new.name)
        name, former = self.participants.seats[seat].name, self.runner.names[seat]
        self.runner.announce(Renamed(seat, name, former, new.newcomer))

    def _reseat(self, moves: Sequence[Transfer]) -> None:
        if not 0 < len(moves) == len({move.seat for move in moves}):
            raise IllegalAction("each seat moves once")
        for move in moves:
            self.participants.check(move)
            playing = self.runner.bots.get(move.seat)
            levels = (playing,) if playing else LEVELS.get(self._charter.game, {})
            if move.bot and move.bot not in levels:
                raise IllegalAction("no such bot can take that seat")
            check_level(self._charter.protocol, move.bot, IllegalAction)
        for move in moves:
            notices = len(self.runner.notices) if self._charter.protocol >= 2 else 0
            if move.bot != self.runner.bots.get(move.seat, ""):
                self.runner.announce(Handed(move.seat, move.bot))
            self.participants.transfer(move, notices)

    def _follow(self, phone: PhoneId) -> None:
        if self._only is None or phone in self._only:
            self._chains[phone] = 0, self._charter.id

    def _tell_all(self, intent: Intent | None = None) -> list[Update]:
        old, self._public = self._public, self._in_public()
        return self._tell([*self._chains], diff(old, self._public), intent)

    def _tell(
        self, phones: Sequence[PhoneId], news: Any, intent: Intent | None = None
    ) -> list[Update]:
        return [self._update(phone, news, intent) for phone in phones if phone in self._chains]

    def _update(self, phone: PhoneId, news: Any, intent: Intent | None) -> Update:
        old = self._private.get(phone, {})
        seats = self.participants.played_on(phone)
        new = self._private[phone] = {seat: self._in_private(seat) for seat in seats}
        private = tuple(diff(old.get(seat, Private()), new[seat]) for seat in seats)
        holder = intent and self.participants.seats[intent.seat].phone
        receipt = intent.digest if intent and holder == phone else None
        number, last = self._chains[phone]
        update = Update(self._charter.id, phone, number, last, news, private, receipt)
        self._chains[phone] = number + 1, update.digest
        return update

    def _in_public(self) -> Public:
        referee = self.runner.referee
        hushed = referee.ask if referee.ask and referee.ask.hushed else None
        return Public(
            view=referee.view(None),
            prompt=self._prompt,
            waiting_on=tuple(sorted(hushed.due) if hushed else referee.waiting_on()),
            notices=self.runner.notices,
            undoer=None if hushed else self.runner.undoer,
            outcome=referee.outcome,
            seats=self.participants.seats,
            tenures=self.participants.tenures,
            changes=self.participants.changes,
        )

    def _in_private(self, seat: Seat) -> Private:
        referee, field = self.runner.referee, self._rules.own_field
        return Private(field and getattr(referee.view(seat), field), referee.legal_actions(seat))


def _read(data: Any, kind: type[T]) -> T:
    action = from_json(data, kind)
    if canonical(to_json(action)) != canonical(data):
        raise IllegalAction("nothing may ride into the transcript beside an action")
    return action
