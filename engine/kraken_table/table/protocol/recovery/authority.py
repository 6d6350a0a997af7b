"""Whose word a phone takes: the newest dealer that it can trace back to the table's opener."""

from ...crypto import Crypto
from ...events import Reason, Rejected
from ..lobby import OUR_VERSIONS, carries, check_seating
from ..messages import Roster, Term
from ..signing import Signed
from .messages import Consent, Mandate, Succession
from .motions import Motions, who_agreed


class Authority:
    def __init__(self, crypto: Crypto, table: str, motions: Motions) -> None:
        self._crypto, self._motions = crypto, motions
        self._disputed: dict[str, Succession] = {}  # by the dealer that it leads to
        self._first = Term(0, table)
        self.settled = Succession(())  # to the newest roster that we know
        self.promised = Succession(())  # to the newest dealer, which may not have sent one yet

    @property
    def term(self) -> Term:
        return self._end_of(self.promised)

    @property
    def roster(self) -> Roster | None:
        return self.settled.roster.message if self.settled.roster else None

    @property
    def in_office(self) -> bool:
        return self.roster is not None and self.roster.term == self.term

    def news(self) -> list[Succession]:
        """All that another phone needs to know what we know."""
        return [*[self.settled] * bool(self.roster), *[self.promised] * (not self.in_office)]

    def claim(self, consent: Consent) -> None:
        assert self.settled.roster is not None
        self.hear(Succession((*self.settled.line, Mandate(self.settled.roster, consent))))

    def hear_dealer(self, roster: Signed[Roster]) -> None:
        if roster.message.term != self.term:
            raise Rejected(Reason.STALE)
        self.hear(Succession(self.promised.line, roster))

    def reconsider(self) -> bool:
        """Follow a disputed dealer if our own voters have now agreed to it. Returns whether so."""
        for dealer, news in [*self._disputed.items()]:
            if news.line[-1].term <= self.term:
                del self._disputed[dealer]
            elif self.roster and self._motions.is_carried(
                news.line[-1].consent.proposal, self.roster
            ):
                self._adopt(self._disputed.pop(dealer))
                return True
        return False

    def hear(self, news: Succession) -> None:
        term, ours = self._end_of(news), self.roster
        newer = news.roster and (ours is None or news.roster.message.rank > ours.rank)
        if not (newer or term > self.term):
            return
        if news.roster:
            self._check_roster(news.roster, term)
        if news.line in (self.promised.line, self.settled.line) or self._binds_us(news.line):
            self._adopt(news)
        elif ours and term > self.term and term.dealer in ours.voters:
            # Its voters were not ours, as when a phone sat down meanwhile: ask those who are.
            self._disputed[term.dealer] = news
            self._motions.reopen(self._crypto, news.line[-1].consent)
        else:
            raise Rejected(Reason.STALE)

    def _adopt(self, news: Succession) -> None:
        ours = self.roster
        if self._end_of(news) > self.term:
            self.promised = Succession(news.line)
        if news.roster and (ours is None or news.roster.message.rank > ours.rank):
            self.settled = news
        elif news.line and (ours is None or news.line[-1].roster.message.rank > ours.rank):
            self.settled = Succession(news.line[:-1], news.line[-1].roster)

    def _binds_us(self, line: tuple[Mandate, ...]) -> bool:
        """Raises Rejected unless each mandate is sound by its own roster."""
        term, ours = self._first, self.roster
        ours_too = ours is None or ours.term == (line[-1].term if line else term)
        for mandate in line:
            self._check_roster(mandate.roster, term)
            roster, ayes = mandate.roster.message, who_agreed(self._crypto, mandate.consent)
            stood = mandate.term.dealer in ayes and mandate.term.dealer in roster.voters
            if mandate.consent.proposal.seats or mandate.term <= term or not stood:
                raise Rejected(Reason.MALFORMED)
            if not carries(roster.voters, ayes):
                raise Rejected(Reason.FORGED)
            term = mandate.term
            # An old roster may have few voters, and a deposed dealer can sign any that it likes.
            if ours and term > ours.term:
                follows = roster.term == ours.term and roster.serial >= ours.serial
                ours_too |= follows or carries(ours.voters, ayes)
        return ours_too

    def _check_roster(self, signed: Signed[Roster], term: Term) -> None:
        roster = signed.message
        check_seating(roster.phones, roster.seats)
        if roster.term != term or term.dealer not in roster.keys:
            raise Rejected(Reason.MALFORMED)
        if not {*roster.versions.protocols} & {*OUR_VERSIONS.protocols}:
            raise Rejected(Reason.UNEXPECTED)
        if not signed.is_by(self._crypto, roster.keys[term.dealer]):
            raise Rejected(Reason.FORGED)

    def _end_of(self, succession: Succession) -> Term:
        return succession.line[-1].term if succession.line else self._first
