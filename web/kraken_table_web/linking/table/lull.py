"""Most of a game is talk. Then every beat is like the last, so the network can carry on alone.

In a lull the table does not tick. Anything else that happens ends it, as does a late beat.
"""

from collections.abc import Callable
from math import inf

from kraken_table.table.member import Member
from kraken_table_web.ports.links import Clock

from ..net.links import Links

AFTER_SECONDS = 20  # with nothing happening. That is longer than any deadline that a change sets
LONGEST_SECONDS = 30  # then comes a pause for retries, which are in no hurry by now
_PAUSE_SECONDS = 0.75  # one tick


class Lull:
    def __init__(
        self, member: Member, links: Links, clock: Clock, tick_soon: Callable[[], None]
    ) -> None:
        self._member, self._links, self._clock, self._tick_soon = member, links, clock, tick_soon
        self._moment: object = None
        self._not_before = inf

    def stir(self) -> None:
        self._links.rouse()
        self._moment = None

    def begin(self) -> bool:
        """In place of a tick. Returns whether it has."""
        member, now = self._member, self._clock.now()
        if member.moment != self._moment:
            self._moment, self._not_before = member.moment, now + AFTER_SECONDS
        if now < self._not_before or not (lobby := member.lobby):
            return False
        is_whole = all(phone.is_linked for phone in lobby.others(member.id))
        return is_whole and self._links.rest(member.steady_beats(), LONGEST_SECONDS, self._ended)

    def _ended(self) -> None:
        now = self._clock.now()
        self._member.catch_up(now, {it: self._links.heard_at(it) for it in self._links.open_links})
        self._not_before = now + _PAUSE_SECONDS
        self._tick_soon()
