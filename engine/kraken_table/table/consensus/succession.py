"""Whose word a phone takes: the newest dealer that it can trace back to the table's opener."""

from collections.abc import Callable

from kraken_table.core.ids import NOBODY, PhoneId

from ..crypto import Crypto
from ..events import Reason, Rejected
from ..messages.lobby import OUR_VERSIONS, carries, check_seating
from ..messages.recovery import Consent, Mandate, Succession
from ..messages.signing import Signed
from ..messages.types import Epoch, Roster
from ..storage.pages import KeptTable, unzip
from .motions import Motions, who_agreed


class DealerChain:
    def __init__(
        self, crypto: Crypto, table: Callable[[], PhoneId | None], motions: Motions
    ) -> None:
        """`table` is the opener's id, which a guest learns from its first link."""
        self._crypto, self._table, self._motions = crypto, table, motions
        self._disputed: dict[PhoneId, Succession] = {}  # by the dealer that it leads to
        self.settled = Succession(())  # to the newest roster that we know
        self.promised = Succession(())  # to the newest dealer, which may not have sent one yet

    @property
    def epoch(self) -> Epoch:
        return self._end_of(self.promised)

    @property
    def roster(self) -> Roster | None:
        return self.settled.roster.message if self.settled.roster else None

    @property
    def is_settled(self) -> bool:
        """The newest dealer has sent a roster."""
        return self.roster is not None and self.roster.epoch == self.epoch

    def restore(self, snapshot: KeptTable) -> None:
        if snapshot.settled and snapshot.promised:
            self.settled = unzip(snapshot.settled, Succession)
            self.promised = unzip(snapshot.promised, Succession)

    def news(self) -> list[Succession]:
        """All that another phone needs to know what we know."""
        return [*[self.settled] * bool(self.roster), *[self.promised] * (not self.is_settled)]

    def claim(self, consent: Consent) -> None:
        assert self.settled.roster is not None
        self.hear(Succession((*self.settled.line, Mandate(self.settled.roster, consent))))

    def hear_dealer(self, roster: Signed[Roster]) -> None:
        if roster.message.epoch != self.epoch:
            raise Rejected(Reason.STALE)
        self.hear(Succession(self.promised.line, roster))

    def settle_a_dispute(self) -> Succession | None:
        """The line to a disputed dealer that our own voters have now agreed to, to be adopted."""
        for dealer, news in [*self._disputed.items()]:
            if news.line[-1].epoch <= self.epoch:
                del self._disputed[dealer]
            elif self.roster and self._motions.is_carried(
                news.line[-1].consent.proposal, self.roster
            ):
                return self._disputed.pop(dealer)
        return None

    def hear(self, news: Succession) -> None:
        epoch, ours = self._end_of(news), self.roster
        newer = news.roster and (ours is None or news.roster.message.rank > ours.rank)
        if not (newer or epoch > self.epoch):
            return
        if news.roster:
            self._check_roster(news.roster, epoch)
        if news.line in (self.promised.line, self.settled.line) or self._binds_us(news.line):
            self.adopt(news)
        elif ours and epoch > self.epoch and epoch.dealer in ours.keys:
            # Its voters were not ours, as when a seat changed hands meanwhile: ask those who are.
            self._disputed[epoch.dealer] = news
            self._motions.reopen(self._crypto, news.line[-1].consent)
        else:
            raise Rejected(Reason.STALE)

    def adopt(self, news: Succession) -> None:
        ours = self.roster
        if self._end_of(news) > self.epoch:
            self.promised = Succession(news.line)
        if news.roster and (ours is None or news.roster.message.rank > ours.rank):
            self.settled = news
        elif news.line and (ours is None or news.line[-1].roster.message.rank > ours.rank):
            self.settled = Succession(news.line[:-1], news.line[-1].roster)

    def _binds_us(self, line: tuple[Mandate, ...]) -> bool:
        """Raises Rejected unless each mandate is sound by its own roster."""
        epoch, ours = self._end_of(Succession(())), self.roster
        ours_too = ours is None or ours.epoch == (line[-1].epoch if line else epoch)
        for mandate in line:
            self._check_roster(mandate.roster, epoch)
            roster, ayes = mandate.roster.message, who_agreed(self._crypto, mandate.consent)
            stood = mandate.epoch.dealer in ayes and mandate.epoch.dealer in roster.voters
            if mandate.consent.proposal.seats or mandate.epoch <= epoch or not stood:
                raise Rejected(Reason.MALFORMED)
            if not carries(roster.voters, ayes):
                raise Rejected(Reason.FORGED)
            epoch = mandate.epoch
            # An old roster may have few voters, and a deposed dealer can sign any that it likes.
            if ours and epoch > ours.epoch:
                follows = roster.epoch == ours.epoch and roster.serial >= ours.serial
                ours_too |= follows or carries(ours.voters, ayes)
        return ours_too

    def _check_roster(self, signed: Signed[Roster], epoch: Epoch) -> None:
        roster = signed.message
        check_seating(roster.phones, roster.seats)
        if roster.epoch != epoch or epoch.dealer not in roster.keys:
            raise Rejected(Reason.MALFORMED)
        if not {*roster.versions.protocols} & {*OUR_VERSIONS.protocols}:
            raise Rejected(Reason.UNEXPECTED)
        if not signed.is_by(self._crypto, roster.keys[epoch.dealer]):
            raise Rejected(Reason.FORGED)

    def _end_of(self, succession: Succession) -> Epoch:
        return succession.line[-1].epoch if succession.line else Epoch(0, self._table() or NOBODY)
