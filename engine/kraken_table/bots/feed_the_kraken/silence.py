"""Whether this is a table of simple players, which the bots read and play by other numbers.

Making no claim of a hand is the chief sign. Haste adds to it, and craft outweighs it.
"""

from typing import NamedTuple

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events as saw
from kraken_table.feed_the_kraken.pieces import Character, Secret

from .fitted import Company

_SIMPLE_FROM = 2  # players: no one seat can make the bots take the table for a simple one
# These do some good whenever they are played, though most at the last moment.
_BETTER_KEPT = (Character.GUNSLINGER, Character.KLEPTOMANIAC, Character.LOOK_OUT)
_PLAIN = (*_BETTER_KEPT, Character.SPIRITUALIST)


class Silence(NamedTuple):
    """Who could have claimed a hand and did not, and how they have played."""

    lapsed: frozenset[Seat] = frozenset()  # too late now
    owing: frozenset[Seat] = frozenset()  # of the last team to sail
    overdue: bool = False  # the next team is appointed, though a claim may still come
    unable: frozenset[Seat] = frozenset()
    hasty: frozenset[Seat] = frozenset()  # spent something before there was anything to go on
    crafty: frozenset[Seat] = frozenset()  # played a character that needs its moment
    under_way: bool = False  # a card has sailed
    answered: bool = False  # a whole team has claimed its hands
    officers: frozenset[Seat] = frozenset()  # the captain and lieutenant of the last team to sail
    officers_talk: bool | None = None  # once one has failed to, it is never true again

    @property
    def _silent(self) -> frozenset[Seat]:
        return self.lapsed | self.owing if self.overdue else self.lapsed

    @property
    def careless(self) -> frozenset[Seat]:
        """Haste alone is forgiven at a table that turns out to talk."""
        silent = self._silent
        return silent | self.hasty if silent or not self.answered else silent

    @property
    def company(self) -> Company:
        if len(self.careless) < _SIMPLE_FROM or self.crafty & self._silent:
            return Company.TALKING
        return Company.GUARDED if self.officers_talk else Company.QUIET

    def after(self, event: saw.Event) -> "Silence":
        match event:
            case saw.Claimed(sighting) if sighting.of is Secret.HAND:
                owing = self.owing - {sighting.seat}
                talk = self.officers_talk
                if talk is None and not owing & self.officers:
                    talk = True
                answered = self.answered or not owing
                return self._replace(owing=owing, answered=answered, officers_talk=talk)
            case saw.Appointed():
                talk = False if self.owing & self.officers else self.officers_talk
                return self._replace(overdue=True, officers_talk=talk)
            case saw.Voted(bids) if not self.under_way:
                rash = {seat for seat, guns in enumerate(bids) if guns and guns > 1}
                return self._replace(hasty=self.hasty | rash)
            case saw.CharacterPlayed(seat, card) if card not in _PLAIN:
                return self._replace(crafty=self.crafty | {seat})
            case saw.CharacterPlayed(seat, card) if card in _BETTER_KEPT:
                if not (self.under_way or self.overdue):  # before the first team is named
                    return self._replace(hasty=self.hasty | {seat})
            case saw.Sailed(team):
                lapsed, owing = self._silent, frozenset(team.members) - self.unable
                officers = owing - {team.navigator}
                return self._replace(
                    lapsed=lapsed, owing=owing, officers=officers, overdue=False, under_way=True
                )
            case saw.TongueCut(_, seat) | saw.Fed(_, seat):
                return self._replace(owing=self.owing - {seat}, unable=self.unable | {seat})
        return self
