"""What a phone does when the table has made it the dealer: it takes over, and then it deals."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from kraken_table.core.errors import BadRecord

from ..events import Reason, Rejected
from ..wire.identity import Identity, Keys
from .dealing import Dealing
from .host import Host
from .letters import Letter
from .messages import Charter, Roster, Term, Versions
from .papers import Papers
from .recovery.authority import Authority
from .recovery.claim import Claim
from .recovery.messages import Hail, Leaves, Unsealed
from .recovery.motions import Motions
from .recovery.vault import Vault
from .session import Session
from .signing import Signed


class Office:
    """It lasts for one term."""

    def __init__(self, me: Identity, authority: Authority, papers: Papers) -> None:
        self._me, self._authority, self._papers = me, authority, papers
        self.term: Term = authority.term
        self._claim = Claim(me.crypto, self.term, papers.vault)
        self.host: Host | None = None

    def open_table(self, versions: Versions) -> None:
        roster = Roster((self._me.keys,), (), versions, self.term)
        self.host = Host(self._me, roster, self._papers, published=False)

    def resume(self, roster: Roster, charter: Charter | None) -> None:
        """After a reload. Raises BadRecord or Rejected if the journal is damaged."""
        self.host = Host(self._me, roster, self._papers, published=True)
        if roster.game == self._papers.vault.game:
            self.host.session = self._session(self._papers.vault, again=True)
        elif roster.game and charter:
            self.host.dealing = Dealing(charter)

    def receive(self, keys: Keys, signed: Signed[Any]) -> None:
        if self.host:
            if not isinstance(signed.message, Leaves | Unsealed):  # or it is late for the takeover
                self.host.receive(keys, signed)
            return
        match signed.message:
            case Hail() as hail:
                self._claim.hailed(keys.id, hail)
            case Leaves() as leaves:
                self._claim.on_leaves(keys.id, leaves)
            case Unsealed(share):
                self._claim.on_share(keys.id, share)
        # Anything else will be said again once we deal.

    def letters(self, motions: Motions, in_reach: Callable[[str], bool]) -> list[Letter]:
        letters: list[Letter] = []
        if not self.host and (roster := self._authority.roster):
            letters += self._claim.press(roster, in_reach)
            if self._claim.won:
                self._take_over(roster, self._claim.won)
        return [*letters, *(self.host.letters(motions) if self.host else ())]

    def _take_over(self, roster: Roster, won: Vault) -> None:
        try:
            session = self._session(won, again=False) if won.leaves else None
        except (BadRecord, Rejected) as error:  # the last dealer wrote nonsense
            self._claim = Claim(self._me.crypto, self.term, self._papers.vault)
            raise Rejected(Reason.MALFORMED) from error
        phones = tuple({**roster.keys, self._me.id: self._me.keys}.values())
        roster = replace(roster, phones=phones, term=self.term, serial=0)
        self.host = Host(self._me, roster, self._papers, published=False)
        if session:
            self.host.session, self._papers.vault = session, won
        else:
            self.host.end_game()

    def _session(self, vault: Vault, *, again: bool) -> Session:
        session = Session.resume(self._me, self.term, vault, self._papers.refused)
        if line := self._authority.promised.line:
            session.take_office(line[-1].consent, again=again)
        return session
