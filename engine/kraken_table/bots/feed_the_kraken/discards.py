"""The cards that a seat knows to be among the discards, and so cannot be drawn."""

from collections import Counter
from collections.abc import Callable
from operator import itemgetter

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events as saw
from kraken_table.feed_the_kraken import notes as told
from kraken_table.feed_the_kraken.pieces import Color, Secret
from kraken_table.feed_the_kraken.views import Me, View

_OF_CARDS = {saw.Claimed, saw.Sailed, saw.Looked}
_SHOWN = 3  # by the Mermaid, after a plain navigation: all its discards


def remembered(view: View, me: Me, believes: Callable[[Seat], bool]) -> Counter[Color]:
    """Since the last shuffle: what it saw, and what the officers that it believes have claimed."""
    log = view.log
    since = next((at for at in reversed(range(len(log))) if type(log[at]) is saw.Reshuffled), -1)
    heard = [(at + 0.5, log[at]) for at in range(since + 1, len(log)) if type(log[at]) in _OF_CARDS]
    seen = [(noted.moment, noted.note) for noted in me.notes if noted.moment > since]
    gone: Counter[Color] = Counter()
    held: Counter[Color] = Counter()  # by me, in the navigation under way
    last: _Navigation | None = None
    navigations, top = [], None
    for _when, happening in sorted([*seen, *heard], key=itemgetter(0)):
        match happening:
            case saw.Claimed(sighting, claim) if last and sighting.of is Secret.HAND:
                if sighting.seat in last.officers and sighting.seat != me.seat:
                    last.drawn.update(claim.colors * believes(sighting.seat))
            case saw.Sailed():
                navigations.append(last := _Navigation(happening, held, me.seat))
                held = Counter()
            case told.Chose(_, hand, None):
                gone.update(card.color for card in hand)
            case told.Chose(_, hand):
                held = Counter(card.color for card in hand)
            case told.SawDiscards(cards) if last and len(cards) == _SHOWN:
                last.seen = Counter(card.color for card in cards) + last.sailed
            case told.SawTopCard(card):
                top = card.color
            case saw.Looked(me.seat, True) if top:
                gone[top] += 1
    for navigation in navigations:
        gone.update(navigation.discards)
    return gone


class _Navigation:
    def __init__(self, sailed: saw.Sailed, held: Counter[Color], seat: Seat) -> None:
        self.officers = sailed.team.captain, sailed.team.lieutenant
        self.sailed = Counter([sailed.card.color])
        # The officers' hands are apart, but a navigator or the Mermaid sees their cards again.
        self.drawn, self.seen = (
            (held, Counter[Color]()) if seat in self.officers else (Counter(), held)
        )

    @property
    def discards(self) -> Counter[Color]:
        return (self.drawn | self.seen) - self.sailed
