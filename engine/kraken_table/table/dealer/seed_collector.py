"""The dealer collects every phone's pledge, and then its secret. Each may be sent again."""

from kraken_table.core.ids import PhoneId

from ..events import Reason, Rejected
from ..game import fair_deal
from ..local.journal import TableRecord
from ..messages.encoding import Envelope
from ..messages.signing import Signed
from ..messages.types import Charter, Pledge, Pledges, SeedShare, Transcript


class SeedCollector:
    def __init__(self, charter: Charter, begun_as: TableRecord | None = None) -> None:
        self.charter, self._begun_as = charter, begun_as
        self._pledged: dict[PhoneId, Signed[Pledge]] = {}
        self._pledges = Pledges(())
        self._shares: dict[PhoneId, Signed[SeedShare]] = {}

    @property
    def transcript(self) -> Transcript | None:
        """With no step in them yet."""
        if len(self._shares) < len(self.charter.phones):
            return None
        shares = tuple(self._shares[phone] for phone in self.charter.keys)
        return Transcript(self.charter, self._pledges, shares, (), self._begun_as)

    def on_pledge(self, phone: PhoneId, signed: Signed[Pledge]) -> list[Envelope]:
        if signed.message.game != self.charter.id:
            raise Rejected(Reason.STALE)
        if len(signed.message.commitment) != len(self.charter.digest):
            raise Rejected(Reason.MALFORMED)
        if self._pledged.setdefault(phone, signed).message != signed.message:
            raise Rejected(Reason.REPLAYED)
        if self._pledges.pledges:
            return [Envelope((phone,), self._pledges)]
        if len(self._pledged) < len(self.charter.phones):
            return []
        self._pledges = Pledges(tuple(self._pledged[each] for each in self.charter.keys))
        return [Envelope(self.charter.keys, self._pledges)]

    def on_share(self, phone: PhoneId, signed: Signed[SeedShare]) -> None:
        if not self._pledges.pledges or signed.message.pledges != self._pledges.digest:
            raise Rejected(Reason.STALE)
        if not fair_deal.honours(self.charter, self._pledges, phone, signed.message):
            raise Rejected(Reason.FORGED)
        self._shares[phone] = signed
