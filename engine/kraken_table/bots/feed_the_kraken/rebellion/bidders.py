"""The cases into which a simple player's bid falls. The fit counts how each case bids."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events as saw
from kraken_table.feed_the_kraken.pieces import Color, Secret

from ..worlds import SAILOR

_STAGES = ("early", "late")
_VOICES = ("unheard", "heard")
_HABITS = ("never", "seldom", "often")  # of showing guns
KINDS = [" ".join(words) for words in product(_STAGES, _VOICES, _HABITS)]
# On the team; a Pirate; of the Cult; a Sailor with no marks against the team, one, or more.
MOODS = range(6)
_MARKS = {Color.RED: 1, Color.BLUE: -1, Color.YELLOW: 0}


class Bidders:
    """What the log says of each player."""

    def __init__(self, log: Sequence[saw.Event]) -> None:
        self._heard: set[Seat] = set()
        self._votes, self._shown, self._marks = Counter[Seat](), Counter[Seat](), Counter[Seat]()
        for event in log:
            self.watch(event)

    def watch(self, event: saw.Event) -> None:
        if type(event) is saw.Voted:
            self._votes.update(seat for seat, guns in enumerate(event.bids) if guns is not None)
            self._shown.update(seat for seat, guns in enumerate(event.bids) if guns)
        elif type(event) is saw.Sailed:
            self._marks.update(dict.fromkeys(event.team.members, _MARKS[event.card.color]))
        elif type(event) is saw.Claimed and event.sighting.of is Secret.HAND:
            self._heard.add(event.sighting.seat)

    def kind(self, seat: Seat, stage: str) -> str:
        shown = self._shown[seat]
        habit = _HABITS[shown and 1 + (2 * shown >= self._votes[seat])]
        return f"{stage} {_VOICES[seat in self._heard]} {habit}"

    def mood(self, seat: Seat, side: int, team: Sequence[Seat]) -> int:
        if seat in team:
            return 0
        if side != SAILOR:
            return side
        return 3 + min(max(0, sum(self._marks[member] for member in team)), 2)
