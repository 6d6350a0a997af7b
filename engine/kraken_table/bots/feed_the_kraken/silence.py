"""Whether this is a table that says what it held.

The bots take a crew that does not for a simpler one, and read it and play it by other numbers.
"""

from typing import NamedTuple

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events as saw
from kraken_table.feed_the_kraken.pieces import Secret

from .fitted import Company

_QUIET_FROM = 2  # players: no one seat can change how the bots play by holding its tongue


class Silence(NamedTuple):
    """Who could have claimed a hand, and did not."""

    lapsed: frozenset[Seat] = frozenset()  # too late now
    owing: frozenset[Seat] = frozenset()  # of the last team to sail
    overdue: bool = False  # the next team is appointed, though a claim may still come
    unable: frozenset[Seat] = frozenset()

    @property
    def _silent(self) -> frozenset[Seat]:
        return self.lapsed | self.owing if self.overdue else self.lapsed

    @property
    def company(self) -> Company:
        return Company.QUIET if len(self._silent) >= _QUIET_FROM else Company.TALKING

    def after(self, event: saw.Event) -> "Silence":
        match event:
            case saw.Claimed(sighting) if sighting.of is Secret.HAND:
                return self._replace(owing=self.owing - {sighting.seat})
            case saw.Appointed():
                return self._replace(overdue=True)
            case saw.Sailed(team):
                owing = frozenset(team.members) - self.unable
                return Silence(self._silent, owing, unable=self.unable)
            case saw.TongueCut(_, seat) | saw.Fed(_, seat):
                return self._replace(owing=self.owing - {seat}, unable=self.unable | {seat})
        return self
