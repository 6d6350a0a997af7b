"""The dealer collects every phone's pledge, and then its secret. Each may be sent again."""

from ..events import Reason, Rejected
from ..journal import TableRecord
from . import deal
from .letters import Letter
from .messages import Books, Charter, Pledge, Pledges, Share
from .signing import Signed


class Dealing:
    def __init__(self, charter: Charter, begun_as: TableRecord | None = None) -> None:
        self.charter, self._begun_as = charter, begun_as
        self._pledged: dict[str, Signed[Pledge]] = {}
        self._pledges = Pledges(())
        self._shares: dict[str, Signed[Share]] = {}

    @property
    def books(self) -> Books | None:
        """With no step in them yet."""
        if len(self._shares) < len(self.charter.phones):
            return None
        shares = tuple(self._shares[phone] for phone in self.charter.keys)
        return Books(self.charter, self._pledges, shares, (), self._begun_as)

    def on_pledge(self, phone: str, signed: Signed[Pledge]) -> list[Letter]:
        if signed.message.game != self.charter.digest:
            raise Rejected(Reason.STALE)
        if len(signed.message.commitment) != len(self.charter.digest):
            raise Rejected(Reason.MALFORMED)
        if self._pledged.setdefault(phone, signed).message != signed.message:
            raise Rejected(Reason.REPLAYED)
        if self._pledges.pledges:
            return [Letter((phone,), self._pledges)]
        if len(self._pledged) < len(self.charter.phones):
            return []
        self._pledges = Pledges(tuple(self._pledged[each] for each in self.charter.keys))
        return [Letter(self.charter.keys, self._pledges)]

    def on_share(self, phone: str, signed: Signed[Share]) -> None:
        if not self._pledges.pledges or signed.message.pledges != self._pledges.digest:
            raise Rejected(Reason.STALE)
        if not deal.honours(self.charter, self._pledges, phone, signed.message):
            raise Rejected(Reason.FORGED)
        self._shares[phone] = signed
