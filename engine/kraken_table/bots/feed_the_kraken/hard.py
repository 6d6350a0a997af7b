"""A bot that weighs every move by what it believes of the crew, and bluffs."""

from collections.abc import Sequence
from itertools import accumulate
from math import inf

from kraken_table.bots.base import Bot, Scorer
from kraken_table.core.rules import Action, Seat
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.notes import SawTopCard
from kraken_table.feed_the_kraken.pieces import Card, Character, Chip
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import View

from .course import HUE, hands
from .easy import own
from .outlook import Outlook
from .rebellion import rebellion
from .talk import retorts, story, unclaimed
from .tricks import TRICKS, all_in, worth_playing
from .worlds import CULTIST, SAILOR

_COVER = 0.03  # what it is worth to appoint somebody whom the table trusts
_A_FOE_FED = 0.15  # set against the chance of feeding the Leader
_A_LIFE = 0.08  # what my side loses with me, for each voyage still to come
_FINE = 2**20  # how finely a weighted choice is drawn


class Hard(Bot[View]):
    def volunteer(self, view: View, legal_actions: Sequence[Action]) -> Action | None:
        me = own(view)
        for sighting in unclaimed(view, me, legal_actions):
            claims = [
                one for one in legal_actions if type(one) is do.Claim and one.of is sighting.of
            ]
            return self._one_of(story(Outlook(view, me), sighting, claims))
        if answers := retorts(view, me, legal_actions):
            outlook = Outlook(view, me)
            return max(answers, key=lambda answer: outlook.foe(answer.target))
        if me.character and do.PlayCharacter in map(type, legal_actions):
            wanted = worth_playing(Outlook(view, me), me.character)
            return do.PlayCharacter(me.character) if wanted else None
        return None

    def _one_of(self, weights: dict[do.Claim, float]) -> do.Claim:
        mark = self._chance.below("story", _FINE) / _FINE * sum(weights.values())
        ends = zip(weights, accumulate(weights.values()), strict=True)
        return next(claim for claim, end in ends if end >= mark)

    def scorer(self, view: View) -> Scorer:
        o = Outlook(view, own(view))

        def score(action: Action) -> float:
            match action:
                case do.Talk() | do.PlayCharacter():
                    return -inf
                case do.Bid(guns):
                    return rebellion(o).bidding(guns)
                case do.Appoint(lieutenant, navigator):
                    return _appointing(o, lieutenant, navigator)
                case do.Keep(card):
                    return _keeping(o, card)
                case do.Jump():
                    return _jumping(o)
                case do.Look(discard):
                    return discard == _bad_top_card(o)
                case do.Decide(Character.ARCHIVIST, accept):
                    return accept == _bad_hand(o)
                case do.Decide(_, accept):
                    return accept == (all_in(o, o.me.seat) > 0)
                case do.Aim(_, (payee,)) if view.step is Step.PAY:
                    return o.friend(payee)
                case do.Aim(character, targets):
                    return TRICKS[character].gain(o, *targets)
                case do.Stash(seats) if o.me.chip is Chip.CULT_LEADER:
                    return _stashing(o, seats)
                case do.Pick():
                    return _picking(o, action)
            return 0

        return score


def _appointing(o: Outlook, *posts: Seat | None) -> float:
    worth = o.worth(o.me.seat, *posts)
    if o.side == SAILOR:
        return worth
    return worth + _COVER * sum(o.standing(seat) for seat in posts if seat is not None)


def _keeping(o: Outlook, card: Card) -> float:
    if o.view.step is Step.NAVIGATOR_CHOOSES:
        return o.sailing(card)
    return o.passing(HUE[card.color], o.sailing(card))


def _jumping(o: Outlook) -> float:
    """Those overboard still win with their side, so a fresh deal can be worth a life."""
    spare = [seat for seat in o.aboard if seat not in o.team.members]
    if not spare:
        return -inf
    again = sum(o.worth(o.team.captain, o.team.lieutenant, seat) for seat in spare) / len(spare)
    loss = _A_LIFE * (o.patience + 1)
    return again / 4 - loss if o.me.chip is Chip.CULT_LEADER else again - loss


def _bad_top_card(o: Outlook) -> bool:
    top = next(n.note.card for n in reversed(o.me.notes) if isinstance(n.note, SawTopCard))
    return o.colors[HUE[top.color]] < o.average_card


def _bad_hand(o: Outlook) -> bool:
    fresh = hands(o.waters.left, 2).items()
    expected = sum(chance * max(o.colors[hue] for hue in hand) for hand, chance in fresh)
    return max(o.colors[HUE[card.color]] for card in o.me.hand) < expected


def _stashing(o: Outlook, seats: Sequence[Seat]) -> float:
    """All in one hand, and best a convert's: as captain, they can feed the Leader."""

    def worth(seat: Seat) -> float:
        mate = o.view.seats[seat]
        return o.friend(seat) * mate.tongue * (1 + 2 * (seat != o.me.seat) + mate.guns / 10)

    return sum(map(worth, seats)) - len(set(seats)) / 100


def _picking(o: Outlook, pick: do.Pick) -> float:
    seat, mate = pick.target, o.view.seats[pick.target]
    match pick:
        case do.Search() | do.Flog():
            return _inspecting(o, seat, flogging=isinstance(pick, do.Flog))
        case do.Feed():
            fatal = o.leads_the_cult(seat) * (1 if o.side == CULTIST else -1)
            return fatal + _A_FOE_FED * o.foe(seat) * (1 + mate.guns / 10)
        case do.CutTongue():
            return mate.tongue * o.foe(seat) * (2 + mate.guns)
        case do.Strike():
            return -o.under(seat)
        case do.NameNavigator():
            return o.worth(o.team.captain, o.team.lieutenant, seat)
        case do.Point() if o.me.chip is Chip.CULT_LEADER:
            power = mate.guns + 2 * (seat == o.view.captain) + (not mate.face_up) / 2
            return mate.tongue * o.foe(seat) * (1 + power + o.standing(seat))
        case do.Point():
            return o.leads_the_cult(seat)
    return o.friend(seat)


def _inspecting(o: Outlook, seat: Seat, *, flogging: bool) -> float:
    """Whoever is searched or flogged can never be converted."""
    mate = o.view.seats[seat]
    if o.side == CULTIST:
        spoils = mate.convertible * o.foe(seat) * (1 + mate.guns)
        return -spoils + (o.foe(seat) if flogging else o.leads_the_cult(seat) - o.foe(seat) / 2)
    doubt = 1 - sum(share**2 for share in o.sides[seat])
    shields = mate.convertible * o.friend(seat) * (not flogging or o.side == SAILOR)
    return doubt + shields * (0.2 if o.side == SAILOR else 0.7) + o.leads_the_cult(seat) / 2
