"""What the hard bot would do in a seat, and the gist of why."""

from collections.abc import Sequence

from kraken_table.core.chance import SeededChance
from kraken_table.core.rules import Action
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.maps import spaces
from kraken_table.feed_the_kraken.pieces import Character, Chip
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import View

from .advice import Hint, Why
from .easy import own
from .hard import Hard
from .outlook import Outlook
from .rebellion import rebellion
from .talk import retorts, the_truth, unclaimed
from .tricks import TRICKS
from .worlds import CULTIST

__all__ = ["Hint", "Why", "hint"]


class _Adviser(Hard):
    """It takes what the hard bot is likeliest to."""

    def _draw(self, weights: Sequence[float]) -> int:
        return weights.index(max(weights))


def hint(view: View, legal_actions: Sequence[Action]) -> Hint:
    """From that seat's view alone. Asking again gives the same hint."""
    action = _Adviser(SeededChance("hint")).choose(view, legal_actions)
    o = Outlook(view, own(view))
    match action:
        case do.Point() | do.Stash() if o.me.chip is not Chip.CULT_LEADER:
            return Hint(action, Why.DECOY)
        case do.Pick():
            return _about_a_pick(o, action)
        case do.Appoint(lieutenant, navigator):
            posts = [seat for seat in (navigator, lieutenant) if seat is not None]
            return _friend(o, action, max(posts, key=o.friend))
        case do.Aim(_, (payee,)) if view.step is Step.PAY:
            return _friend(o, action, payee)
        case do.Aim(Character.MENTOR, (pupil,)):
            return _friend(o, action, pupil)
        case do.Bid(guns) if guns > view.vote.allowed(o.me.seat, guns)[0]:
            foe = max(o.team.members, key=o.foe)
            if o.foe(foe) > 0.5:
                return Hint(action, Why.LIKELY_FOE, foe, o.foe(foe))
            return Hint(action, Why.TAKE_THE_HELM)
        case do.Accuse(target):
            if action in retorts(view, o.me, legal_actions):
                return Hint(action, Why.ANSWER_BACK, target)
            return Hint(action, Why.LIKELY_FOE, target, o.foe(target))
    return Hint(action, _why(o, action, legal_actions))


def _friend(o: Outlook, action: Action, seat: int) -> Hint:
    return Hint(action, Why.LIKELY_FRIEND, seat, o.friend(seat))


def _about_a_pick(o: Outlook, pick: do.Pick) -> Hint:
    seat = pick.target
    match pick:
        case do.Point():
            return Hint(pick, Why.GOOD_CONVERT, seat)
        case do.Feed() if o.side == CULTIST:
            return Hint(pick, Why.FEED_THE_LEADER, seat, o.leads_the_cult(seat))
        case do.Feed():
            return Hint(pick, Why.NOT_THE_LEADER, seat, 1 - o.leads_the_cult(seat))
        case do.Search() | do.Flog() if o.friend(seat) < 0.9:
            return Hint(pick, Why.LEAST_KNOWN, seat)
        case do.CutTongue() | do.Strike():
            return Hint(pick, Why.LIKELY_FOE, seat, o.foe(seat))
    return _friend(o, pick, seat)


def _why(o: Outlook, action: Action, legal: Sequence[Action]) -> Why:
    match action:
        case do.Bid() if len(legal) > 1:
            return Why.SAVE_GUNS if rebellion(o).gain > o.gun else Why.TEAM_WILL_DO
        case do.Keep(card):
            chart = spaces(o.view.journey)
            wins = chart[chart[o.view.ship].arrows[card.color]].victory is o.me.faction
            return Why.WINS if wins else Why.BEST_COURSE
        case do.Jump() | do.Look(discard=True) | do.Decide(Character.ARCHIVIST, accept=True):
            return Why.BAD_CARDS
        case do.Look() | do.Decide(Character.ARCHIVIST):
            return Why.GOOD_CARDS
        case do.Decide(accept=accept):
            return Why.HELP_MUTINY if accept else Why.SAVE_GUNS
        case do.Stash():
            return Why.MORE_GUNS
        case do.PlayCharacter(Character.MENTOR):
            return Why.BETTER_ODDS
        case do.PlayCharacter(character) | do.Aim(character):
            return TRICKS[character].why
        case do.Claim():
            truths = (the_truth(o.view, o.me, seen) for seen in unclaimed(o.view, o.me, legal))
            return Why.TELL_THE_TRUTH if action in truths else Why.KEEP_COVER
    return Why.CARRY_ON
