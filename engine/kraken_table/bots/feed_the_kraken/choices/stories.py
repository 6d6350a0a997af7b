"""What a Pirate or a Cultist says of a thing that it saw: each claim worth making, with a weight.

These follow rules. Self-play cannot tell what a lie is worth, as it pays off so much later.
"""

from collections.abc import Sequence

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events as saw
from kraken_table.feed_the_kraken.actions import Claim
from kraken_table.feed_the_kraken.notes import Chose
from kraken_table.feed_the_kraken.pieces import Faction, Post, Secret, Sighting

from ..course import BLUE, HUE, RED, Hand, hand_of, hands
from ..disputes import disputes
from ..mind import mind
from ..outlook import Outlook
from ..testimony import Account, innocent, likelihood
from ..worlds import CULTIST, LEADER

_NEAR_THE_KRAKEN = 2.5  # voyages to come, from which the Leader would rather look like a Pirate
_JARS = 0.1  # a story that is this much less credible than the best casts doubt on the team


def story(o: Outlook, seen: Sighting, true: Claim, options: Sequence[Claim]) -> dict[Claim, float]:
    if seen.cabin is not None:
        return {Claim(Secret.CABIN, faction=_cabin(o, seen.cabin, true)): 1}
    if seen.of is Secret.HAND:
        return _hand(o, seen, true, options)
    if BLUE not in hand_of(true.colors) or not _is_damning(o, seen.of):
        return {true: 1}
    likely = hands(o.waters.left, len(true.colors))
    told = ((claim, hand_of(claim.colors)) for claim in options)
    return {claim: likely[hand] for claim, hand in told if BLUE not in hand}


def _cabin(o: Outlook, searched: Seat, true: Claim) -> Faction | None:
    if o.side == CULTIST and o.odds[searched][LEADER] > 0.5:
        return Faction.PIRATE  # just the sort that a Sailor feeds to the Kraken
    if true.faction is o.me.faction:
        return Faction.SAILOR
    if true.faction is Faction.SAILOR and o.standing(o.me.seat) > o.standing(searched) + 0.1:
        return Faction.PIRATE  # my word will be taken over theirs
    return true.faction  # naming a Leader is also the way to keep them from being fed


def _is_damning(o: Outlook, seen: Secret) -> bool:
    """Of a blue card: that it was thrown away by a team with an ally on it, or by this seat."""
    if seen is Secret.DISCARDS:
        last = mind(o.view, None).last
        team = last.team.members if last else ()
        return o.me.seat in team or any(map(o.is_an_ally, team))
    looks = (event for event in reversed(o.view.log) if type(event) is saw.Looked)
    return next(look.discarded for look in looks if look.seat == o.me.seat)


def _hand(o: Outlook, seen: Sighting, true: Claim, options: Sequence[Claim]) -> dict[Claim, float]:
    chose = next(n.note for n in reversed(o.me.notes) if isinstance(n.note, Chose))
    public = mind(o.view, None)
    if chose.kept is None or public.last is None:
        return {true: 1}
    kept, sailed = HUE[chose.kept.color], HUE[public.last.card.color]
    post, heard = tuple(Post).index(chose.post), public.accounts
    allies = set(filter(o.is_an_ally, public.last.team.members))
    courting = o.role == LEADER and o.patience < _NEAR_THE_KRAKEN and kept == RED
    harmless = courting or innocent(hand_of(true.colors), kept)
    if harmless and not allies:
        return {true: 1}

    def credible(hand: Hand) -> float:
        """How well it sits with what the others have said, were the whole team Sailors."""
        accounts = (*heard[:post], Account(hand, size=len(hand)), *heard[post + 1 :])
        return likelihood(public.drawn_from, sailed, accounts)[0]

    credit = {claim: credible(hand_of(claim.colors)) for claim in options}
    if not allies:
        return {claim: credit[claim] for claim in options if innocent(hand_of(claim.colors), kept)}

    def harm(claim: Claim) -> tuple[bool, bool]:
        quarrels = disputes([*o.view.log[public.last_at :], saw.Claimed(seen, claim)])
        at_odds = any(o.me.seat in seats and allies & set(seats) for seats in quarrels)
        return at_odds, credit[claim] < _JARS * max(credit.values())

    least = min(map(harm, options))
    safe = {claim: credit[claim] for claim in options if harm(claim) == least}
    return {true: 1} if harmless and true in safe else safe
