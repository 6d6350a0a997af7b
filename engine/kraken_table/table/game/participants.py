"""Who is in a game, step by step: its phones, its dealer, and who holds each seat."""

from dataclasses import replace

from kraken_table.core.ids import NOBODY, PhoneId
from kraken_table.core.rules import Seat

from ..consensus.motions import who_agreed
from ..crypto import Crypto
from ..events import Reason, Rejected, SeatMoved
from ..messages.lobby import carries, check_new_names, check_seating, voters_among
from ..messages.recovery import Appointed, Boarded, Farewell, Reseated, Transfer
from ..messages.signing import Message, Signed
from ..messages.types import BotPlayed, Charter, Intent, Place
from ..wire.identity import Keys
from ..wire.topology import MAX_KNOWN


class Participants:
    def __init__(self, charter: Charter) -> None:
        self._charter = charter
        self.keys = dict(charter.keys)
        self.dealers = [charter.dealer]
        self.seats = charter.seats
        self.tenures = (0,) * len(charter.seats)
        self.changes: tuple[SeatMoved, ...] = ()
        self.left: set[PhoneId] = set()
        self._electorates: set[tuple[PhoneId, ...]] = set()
        self.voters: tuple[PhoneId, ...] = ()
        self._recount()

    @property
    def dealer(self) -> PhoneId:
        return self.dealers[-1]

    @property
    def witnesses(self) -> list[PhoneId]:
        """The phones whose verdict is awaited: not those that have gone, or only looked in."""
        holders = {place.phone for place in self.seats if not place.bot} | {self.dealer}
        relieved = {change.old for change in self.changes} | set(self.dealers)
        wanted = holders | (self._charter.keys.keys() - relieved)
        return [phone for phone in self.keys if phone in wanted - self.left]

    def played_on(self, phone: PhoneId) -> list[Seat]:
        return [seat for seat, it in enumerate(self.seats) if it.phone == phone and not it.bot]

    def author(self, step: Message) -> PhoneId | None:
        """The phone that must have signed this."""
        match step:
            case Intent(seat=seat, tenure=tenure) if 0 <= seat < len(self.seats):
                return self.seats[seat].phone if tenure == self.tenures[seat] else None
            case BotPlayed() | Boarded() | Reseated():
                return self.dealer
            case Appointed(_, consent):
                return consent.proposal.proposer
            case Farewell(phone):
                return phone
        return None

    def is_authentic(self, crypto: Crypto, signed: Signed[Message]) -> bool:
        keys = self.keys.get(self.author(signed.message) or NOBODY)
        if not (keys and signed.is_by(crypto, keys)):
            return False
        match signed.message:
            case Reseated(consent):
                return carries(self.voters, who_agreed(crypto, consent), self.dealer)
            case Appointed(_, consent):
                # Phones agree by the last roster that they had, which may be some steps old.
                ayes = who_agreed(crypto, consent)
                agreed = any(carries(voters, ayes) for voters in self._electorates)
                return agreed and not consent.proposal.seats
        return True

    def add_phone(self, keys: Keys) -> None:
        if keys.id in self.keys or len(self.keys) == MAX_KNOWN:
            raise Rejected(Reason.ILLEGAL)
        self.keys[keys.id] = keys

    def appoint(self, phone: PhoneId) -> None:
        self.dealers.append(phone)
        self._recount()

    def note_left(self, phone: PhoneId) -> None:
        if phone in self.left:
            raise Rejected(Reason.REPLAYED)
        self.left.add(phone)
        self._recount()

    def check(self, move: Transfer) -> None:
        if not 0 <= move.seat < len(self.seats) or move.tenure != self.tenures[move.seat]:
            raise Rejected(Reason.STALE)
        # Whoever holds a bot's seat may take it, so a vote for a bot must not change who does.
        able = {self.seats[move.seat].phone} if move.bot else self.keys.keys() - self.left
        if move.phone not in able:
            raise Rejected(Reason.ILLEGAL)

    def transfer(self, move: Transfer, notices: int) -> None:
        seat = move.seat
        self.changes += (SeatMoved(seat, self.seats[seat].phone, move.phone, move.bot, notices),)
        self.tenures = (*self.tenures[:seat], move.tenure + 1, *self.tenures[seat + 1 :])
        self.seat(seat, move.phone, move.bot)

    def seat(self, seat: Seat, phone: PhoneId, bot: str) -> None:
        self.seats = self._with(seat, replace(self.seats[seat], phone=phone, bot=bot))
        self._recount()

    def rename(self, seat: Seat, name: str) -> None:
        seats = self._with(seat, replace(self.seats[seat], name=name))
        check_seating([*self.keys.values()], seats)
        check_new_names(self.seats, seats)
        self.seats = seats

    def _with(self, seat: Seat, place: Place) -> tuple[Place, ...]:
        return (*self.seats[:seat], place, *self.seats[seat + 1 :])

    def _recount(self) -> None:
        self.voters = voters_among(self.seats, self.dealer, self.left)
        self._electorates.add(self.voters)
