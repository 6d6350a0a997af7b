"""When a bot speaks, and what a hard one says.

Whether and when depend on public facts alone, so that no faction is chattier than another.
"""

from collections.abc import Sequence

from kraken_table.core.rules import Action, Seat
from kraken_table.feed_the_kraken import events as saw
from kraken_table.feed_the_kraken.actions import Accuse, Claim
from kraken_table.feed_the_kraken.claims import truth
from kraken_table.feed_the_kraken.notes import Chose
from kraken_table.feed_the_kraken.pieces import Chip, Faction, Post, Secret, Sighting
from kraken_table.feed_the_kraken.views import Me, View

from .course import BLUE, HUE, RED, Hand, hand_of, hands
from .disputes import challenges
from .mind import mind
from .outlook import Outlook
from .testimony import Account, innocent, likelihood
from .worlds import CULTIST, LEADER, SAILOR

_NEAR_THE_KRAKEN = 2.5  # voyages to come, from which the Leader would rather look like a Pirate


def unclaimed(view: View, me: Me, legal: Sequence[Action]) -> list[Sighting]:
    """What this seat has seen, and may speak of now."""
    mine = [sighting for sighting in view.sightings if sighting.seat == me.seat]
    topics = {action.of for action in legal if type(action) is Claim} if mine else ()
    return [sighting for sighting in mine if sighting.of in topics]


def the_truth(view: View, me: Me, sighting: Sighting) -> Claim:
    return truth(sighting, me.notes, len(view.log))


def retorts(view: View, me: Me, legal: Sequence[Action]) -> list[Accuse]:
    """The accusations that would answer a challenge."""
    challengers = (by for by, target in challenges(view.log) if target == me.seat)
    return [retort for retort in map(Accuse, challengers) if retort in legal]


def story(o: Outlook, sighting: Sighting, options: Sequence[Claim]) -> dict[Claim, float]:
    """What is worth saying of a sighting, each with a weight. A Sailor has nothing to hide."""
    true = the_truth(o.view, o.me, sighting)
    if o.side == SAILOR:
        return {true: 1}
    if sighting.cabin is not None:
        return {Claim(Secret.CABIN, faction=_cabin(o, sighting.cabin, true)): 1}
    if sighting.of is Secret.HAND:
        return _hand(o, true, options)
    if sighting.of is Secret.DISCARDS:
        return _discards(o, true, options)
    return _top_card(o, true, options)


def _cabin(o: Outlook, searched: Seat, true: Claim) -> Faction | None:
    if o.side == CULTIST and o.odds[searched][LEADER] > 0.5:
        return Faction.PIRATE  # just the sort that a Sailor feeds to the Kraken
    if true.faction is o.me.faction:
        return Faction.SAILOR
    if true.faction is Faction.SAILOR and o.standing(o.me.seat) > o.standing(searched) + 0.1:
        return Faction.PIRATE  # my word will be taken over theirs
    return true.faction  # naming a Leader is also the way to keep them from being fed


def _hand(o: Outlook, true: Claim, options: Sequence[Claim]) -> dict[Claim, float]:
    chose = next(n.note for n in reversed(o.me.notes) if isinstance(n.note, Chose))
    public = mind(o.view, None)
    if chose.kept is None or public.last is None:
        return {true: 1}
    kept, sailed = HUE[chose.kept.color], HUE[public.last.card.color]
    courting = o.me.chip is Chip.CULT_LEADER and o.patience < _NEAR_THE_KRAKEN and kept == RED
    if courting or innocent(hand_of(true.colors), kept):
        return {true: 1}
    post, heard = tuple(Post).index(chose.post), public.accounts

    def credible(hand: Hand) -> float:
        """How well it sits with what the others have said, were the whole team Sailors."""
        accounts = (*heard[:post], Account(hand, size=len(hand)), *heard[post + 1 :])
        return likelihood(public.drawn_from, sailed, accounts)[0]

    told = ((claim, hand_of(claim.colors)) for claim in options)
    return {claim: credible(hand) for claim, hand in told if innocent(hand, kept)}


def _discards(o: Outlook, true: Claim, options: Sequence[Claim]) -> dict[Claim, float]:
    """A blue card among them would give away any friend who let another colour sail."""
    last = mind(o.view, o.me).last
    shielding = last and any(o.friend(seat) > 0.7 for seat in last.team.members)
    if not shielding or BLUE not in hand_of(true.colors):
        return {true: 1}
    likely = hands(o.waters.left, len(true.colors))
    told = ((claim, hand_of(claim.colors)) for claim in options)
    return {claim: likely[hand] for claim, hand in told if BLUE not in hand}


def _top_card(o: Outlook, true: Claim, options: Sequence[Claim]) -> dict[Claim, float]:
    """Nobody admits to throwing away a blue card."""
    looks = (event for event in reversed(o.view.log) if type(event) is saw.Looked)
    discarded = next(look.discarded for look in looks if look.seat == o.me.seat)
    if discarded and hand_of(true.colors) == (BLUE,):
        return {
            claim: o.waters.left[HUE[claim.colors[0]]] + 1 for claim in options if claim != true
        }
    return {true: 1}
