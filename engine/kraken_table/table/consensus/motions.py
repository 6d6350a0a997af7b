"""What the table is being asked to agree to, and who has said what."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

from kraken_table.core.ids import MotionId, PhoneId

from ..crypto import Crypto
from ..events import Defeated, Reason, Rejected
from ..messages.lobby import carries, majority
from ..messages.recovery import Consent, Proposal, Transfer, Vote
from ..messages.signing import Signed
from ..messages.types import Roster

_VOTES_PER_PHONE = 32  # older ones are forgotten


@dataclass(frozen=True, slots=True)
class Motion:
    id: MotionId
    proposer: PhoneId
    seats: tuple[Transfer, ...]  # with none, the motion is that the proposer deal
    ayes: tuple[PhoneId, ...]  # of the voters only
    noes: tuple[PhoneId, ...]
    needed: int
    asks_us: bool


def who_agreed(crypto: Crypto, consent: Consent) -> Collection[PhoneId]:
    return {
        aye.message.by.id
        for aye in consent.ayes
        if aye.message == Vote(aye.message.by, consent.proposal, agrees=True)
        and aye.is_by(crypto, aye.message.by)
    }


def _can_pass(proposal: Proposal, roster: Roster, without: Collection[PhoneId]) -> bool:
    rest = [phone for phone in roster.voters if phone not in without]
    return carries(roster.voters, rest, roster.epoch.dealer if proposal.seats else None)


class Motions:
    """Nothing here is stored: a phone that reloads is told again, and its own motion lapses."""

    def __init__(
        self,
        me: PhoneId,
        is_current: Callable[[Proposal, bool], bool],
        in_reach: Callable[[PhoneId], bool],
    ) -> None:
        self._me, self._is_current, self._in_reach = me, is_current, in_reach
        self._proposed: dict[PhoneId, Proposal] = {}  # by proposer
        self._withdrawn: list[Proposal] = []  # since the defeated were last dropped
        self._votes: dict[PhoneId, dict[Proposal, Signed[Vote]]] = {}
        self._reopened: dict[PhoneId, Proposal] = {}  # other voters have carried these

    def hear(self, phone: PhoneId, signed: Signed[Vote]) -> None:
        vote, proposal = signed.message, signed.message.proposal
        if vote.by.id != phone:
            raise Rejected(Reason.FORGED)
        votes = self._votes.setdefault(phone, {})
        votes[proposal] = signed
        if len(votes) > _VOTES_PER_PHONE:
            del votes[next(iter(votes))]
        if phone == proposal.proposer and vote.agrees:
            self._proposed[phone] = proposal
        elif phone == proposal.proposer and self._proposed.get(phone) == proposal:
            self._withdrawn.append(self._proposed.pop(phone))

    def reopen(self, crypto: Crypto, consent: Consent) -> None:
        self._reopened[consent.proposal.proposer] = consent.proposal
        for aye in consent.ayes:
            if who_agreed(crypto, Consent(consent.proposal, (aye,))):
                self.hear(aye.message.by.id, aye)

    def is_carried(self, proposal: Proposal, roster: Roster) -> bool:
        """For a new dealer, which must be among the ayes."""
        ayes = self._said(proposal, roster.voters, agrees=True)
        stands = self._said(proposal, [proposal.proposer], agrees=True)
        return bool(stands) and carries(roster.voters, ayes)

    def forget(self, phone: PhoneId) -> None:
        self._proposed.pop(phone, None)

    @property
    def proposals(self) -> list[Proposal]:
        reopened = self._reopened.values()
        return [it for it in self._proposed.values() if self._is_current(it, it in reopened)]

    def ours(self) -> list[Vote]:
        votes = self._votes.get(self._me, {})
        return [votes[it].message for it in self._proposed.values() if it in votes]

    def consent(self, proposal: Proposal, voters: Collection[PhoneId]) -> Consent:
        return Consent(proposal, tuple(self._said(proposal, voters, agrees=True).values()))

    def shown(self, roster: Roster) -> Iterator[Motion]:
        voters = roster.voters
        for proposal in self.proposals:
            if not self._in_reach(proposal.proposer):
                continue  # nobody else can withdraw it, so it would stand in the way for good
            ayes, noes = (tuple(self._said(proposal, voters, agrees=it)) for it in (True, False))
            alone = len(voters) == 2 and proposal.seats  # then only the dealer's word counts
            asked = (roster.epoch.dealer,) if alone else voters
            asks_us = self._me in asked and self._me not in ayes + noes
            ayes = tuple(phone for phone in ayes if phone in asked)
            needed = majority(asked)
            yield Motion(
                proposal.id, proposal.proposer, proposal.seats, ayes, noes, needed, asks_us
            )

    def drop_the_defeated(self, roster: Roster) -> Iterator[Defeated]:
        while self._withdrawn:
            if self.is_blocked(proposal := self._withdrawn.pop(), roster):
                yield Defeated(proposal.id, proposal.proposer)
        for proposal in self.proposals:
            if not _can_pass(proposal, roster, self._said(proposal, roster.voters, agrees=False)):
                del self._proposed[proposal.proposer]
                yield Defeated(proposal.id, proposal.proposer)

    def is_blocked(self, proposal: Proposal, roster: Roster) -> bool:
        """Somebody has said no, and only a phone that is out of reach could outweigh that.

        Phones may differ on who is in reach, so the proposer's decides, and withdraws it.
        """
        others = [phone for phone in roster.voters if phone != proposal.proposer]
        ayes, noes = (self._said(proposal, others, agrees=it) for it in (True, False))
        away = [phone for phone in others if phone not in ayes and not self._in_reach(phone)]
        return bool(noes) and not _can_pass(proposal, roster, [*noes, *away])

    def _said(
        self, proposal: Proposal, voters: Collection[PhoneId], *, agrees: bool
    ) -> dict[PhoneId, Signed[Vote]]:
        votes = ((phone, self._votes.get(phone, {}).get(proposal)) for phone in voters)
        return {phone: vote for phone, vote in votes if vote and vote.message.agrees == agrees}
