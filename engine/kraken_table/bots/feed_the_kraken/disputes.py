"""Who is at odds with whom, in public: by accusing, or by claims that cannot all be true."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.events import Accused, Claimed, Event, Sailed
from kraken_table.feed_the_kraken.pieces import Color, Faction, Secret

_latest: list[tuple[Sequence[Event], list[tuple[Seat, Seat]]]] = [((), [])]


def challenges(log: Sequence[Event]) -> list[tuple[Seat, Seat]]:
    """Who has accused, named or contradicted whom since the last card sailed, unanswered."""
    asked, found = _latest[0]  # every seat asks in turn
    if asked != log:
        since = next((at for at in reversed(range(len(log))) if type(log[at]) is Sailed), 0)
        found = _challenges(log[since:])
        _latest[0] = log, found
    return found


def _challenges(voyage: Sequence[Event]) -> list[tuple[Seat, Seat]]:
    made = [pair for seats in disputes(voyage) for pair in permutations(seats, 2)]
    accusations = []
    for event in voyage:
        if type(event) is Accused:
            accusations.append((event.by, event.target))
        elif type(event) is Claimed and event.sighting.cabin is not None:
            named = event.claim.faction is not Faction.SAILOR
            made += [(event.sighting.seat, event.sighting.cabin)] * named
    # One answer is enough for a contradiction, and a quarrel ends once each has accused the other.
    spoken = {by for by, _ in accusations}
    return [(by, target) for by, target in accusations if (target, by) not in accusations] + [
        (by, target) for by, target in made if target not in spoken
    ]


def disputes(log: Sequence[Event]) -> list[tuple[Seat, ...]]:
    """For each contradiction, the seats of whom at least one has lied about their hand."""
    voyages: list[tuple[Sailed, dict[Seat, tuple[Color, ...]]]] = []
    for event in log:
        if isinstance(event, Sailed):
            voyages.append((event, {}))
        elif isinstance(event, Claimed) and event.sighting.of is Secret.HAND and voyages:
            voyages[-1][1][event.sighting.seat] = event.claim.colors
    return [seats for voyage in voyages for seats in _contradictions(*voyage)]


def _contradictions(
    sailed: Sailed, hands: Mapping[Seat, tuple[Color, ...]]
) -> Iterator[tuple[Seat, ...]]:
    team, color = sailed.team, sailed.card.color
    speakers = tuple(seat for seat in team.members if seat != team.navigator and seat in hands)
    officers_hands = [hands[seat] for seat in speakers]
    both = len(speakers) == 2
    if both and not any(color in hand for hand in officers_hands):
        yield speakers
    elif team.navigator is not None and (passed := hands.get(team.navigator)):
        strangers = [seat for seat in speakers if not set(passed) & set(hands[seat])]
        if color not in passed:
            yield (team.navigator,)
        elif strangers:
            yield from ((seat, team.navigator) for seat in strangers)
        elif both and not any(
            first in officers_hands[0] and second in officers_hands[1]
            for first, second in (passed, passed[::-1])
        ):
            yield (*speakers, team.navigator)
