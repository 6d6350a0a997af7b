"""The three ways that a phone comes to deal: it opens the table, it reloads, or it takes over."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from kraken_table.core.errors import BadRecord
from kraken_table.core.ids import PhoneId

from ..consensus.succession import DealerChain
from ..consensus.takeover import Takeover
from ..events import Reason, Rejected
from ..messages.encoding import Envelope
from ..messages.recovery import LogEntries, SyncState, Unsealed
from ..messages.signing import Signed
from ..messages.types import Charter, Roster, Versions
from ..storage.dealer_state import DealerState
from ..storage.sealed_log import SealedLog
from ..wire.identity import Identity, Keys
from .roster import RosterKeeper, Stage
from .seed_collector import SeedCollector
from .session import DealerSession


class Appointment:
    """This phone is the dealer of the chain's epoch, but keeps no roster yet."""

    def __init__(self, me: Identity, chain: DealerChain, state: DealerState) -> None:
        self._me, self._chain, self._state = me, chain, state
        self._takeover = Takeover(me.crypto, chain.epoch, state.sealed_log)

    def open_table(self, versions: Versions) -> RosterKeeper:
        roster = Roster((self._me.keys,), (), versions, self._chain.epoch)
        return RosterKeeper(self._me, roster, self._state)

    def resume(self, roster: Roster, charter: Charter | None) -> RosterKeeper:
        """After a reload. Raises BadRecord or Rejected if the log is damaged."""
        stage: Stage = None
        if roster.game == self._state.sealed_log.game:
            stage = self._session(self._state.sealed_log, again=True)
        elif roster.game and charter:
            stage = SeedCollector(charter)
        return RosterKeeper(self._me, roster, self._state, stage, published=True)

    def receive(self, keys: Keys, signed: Signed[Any]) -> None:
        match signed.message:
            case SyncState() as theirs:
                self._takeover.on_sync_state(keys.id, theirs)
            case LogEntries() as entries:
                self._takeover.on_log_entries(keys.id, entries)
            case Unsealed(share):
                self._takeover.on_share(keys.id, share)

    def requests(self, in_reach: Callable[[PhoneId], bool]) -> Iterable[Envelope]:
        roster = self._chain.roster
        return self._takeover.requests(roster, in_reach) if roster else ()

    def take_over(self) -> RosterKeeper | None:
        """None until the requests have all been answered."""
        roster, won, epoch = self._chain.roster, self._takeover.won, self._chain.epoch
        if not (roster and won):
            return None
        try:
            session = self._session(won, again=False) if won.log_entries else None
        except (BadRecord, Rejected) as error:  # the last dealer wrote nonsense
            self._takeover = Takeover(self._me.crypto, epoch, self._state.sealed_log)
            raise Rejected(Reason.MALFORMED) from error
        phones = tuple({**roster.keys, self._me.id: self._me.keys}.values())
        roster = replace(roster, phones=phones, epoch=epoch, serial=0)
        keeper = RosterKeeper(self._me, roster, self._state, session)
        if session:
            self._state.adopt(won)
        else:
            keeper.end_game()
        return keeper

    def _session(self, sealed_log: SealedLog, *, again: bool) -> DealerSession:
        session = DealerSession.resume(self._me, self._chain.epoch, sealed_log, self._state)
        if line := self._chain.promised.line:
            session.record_appointment(line[-1].consent, again=again)
        return session
