"""One-line strategies that a person might try on the bots, and a bot that follows some."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias

from kraken_table.bots.feed_the_kraken.easy import own
from kraken_table.bots.feed_the_kraken.hard import Hard
from kraken_table.bots.feed_the_kraken.outlook import Outlook
from kraken_table.bots.feed_the_kraken.talk import the_truth, unclaimed
from kraken_table.core.chance import Chance
from kraken_table.core.rules import Action
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.pieces import COURSE, Chip, Color, Faction
from kraken_table.feed_the_kraken.views import View

# Given the options of one type, it narrows them. None leaves them be, and nothing means silence.
Rule: TypeAlias = Callable[[Outlook, Sequence[Any]], Iterable[Any] | None]

_LATE = 0.4


def _best(score: Callable[[Outlook, Any], float]) -> Rule:
    def rule(o: Outlook, options: Sequence[Any]) -> Iterable[Any]:
        scores = [score(o, option) for option in options]
        return [it for it, its in zip(options, scores, strict=True) if its == max(scores)]

    return rule


def _while(holds: Callable[[Outlook], bool], rule: Rule) -> Rule:
    return lambda o, options: rule(o, options) if holds(o) else None


def _keeps(color: Callable[[Outlook], Color]) -> Rule:
    return _best(lambda o, keep: keep.card.color is color(o))


def _truths(o: Outlook, claims: Sequence[do.Claim]) -> Iterable[do.Claim]:
    return [the_truth(o.view, o.me, seen) for seen in unclaimed(o.view, o.me, claims)]


def _officers(score: Callable[[Outlook, int], float]) -> Rule:
    def both(o: Outlook, team: do.Appoint) -> float:
        return sum(score(o, seat) for seat in (team.lieutenant, team.navigator) if seat is not None)

    return _best(both)


STRATEGIES: dict[str, tuple[type[Action], Rule]] = {
    "accuses a friend": (do.Accuse, _best(lambda o, it: o.friend(it.target))),
    "accuses a foe": (do.Accuse, _best(lambda o, it: o.foe(it.target))),
    "accuses the trusted": (do.Accuse, _best(lambda o, it: o.standing(it.target))),
    "claims nothing": (do.Claim, lambda _o, _claims: ()),
    "tells the truth": (do.Claim, _truths),
    "finds Pirates": (do.Claim, _best(lambda _o, it: it.faction is Faction.PIRATE)),
    "hoards guns": (do.Bid, _best(lambda o, it: it.guns * (1 if o.late > _LATE else -1))),
    "shows one gun": (do.Bid, _best(lambda _o, it: -abs(it.guns - 1))),
    "shows all guns": (do.Bid, _best(lambda _o, it: it.guns)),
    "waits with guns": (do.Bid, _while(lambda o: o.late < 1, _best(lambda _o, it: -it.guns))),
    "appoints friends": (do.Appoint, _officers(Outlook.friend)),
    "appoints the trusted": (do.Appoint, _officers(Outlook.standing)),
    "keeps its colour": (do.Keep, _keeps(lambda o: COURSE[o.me.faction])),
    "keeps blue at first": (
        do.Keep,
        _while(lambda o: o.late < _LATE, _keeps(lambda _: Color.BLUE)),
    ),
    "keeps red": (do.Keep, _keeps(lambda _: Color.RED)),
    "arms itself": (do.Stash, _best(lambda o, it: it.seats.count(o.me.seat))),
}
# Each for a seat that might gain by it.
SUITE = (
    (Chip.PIRATE, "accuses a friend"),
    (Chip.PIRATE, "accuses the trusted"),
    (Chip.PIRATE, "claims nothing"),
    (Chip.PIRATE, "tells the truth"),
    (Chip.PIRATE, "hoards guns"),
    (Chip.PIRATE, "appoints the trusted"),
    (Chip.PIRATE, "keeps blue at first"),
    (Chip.SAILOR, "accuses a foe"),
    (Chip.SAILOR, "shows one gun"),
    (Chip.SAILOR, "appoints friends"),
    (Chip.CULT_LEADER, "tells the truth"),
    (Chip.CULT_LEADER, "waits with guns"),
    (Chip.CULT_LEADER, "keeps its colour"),
)


class Strategist(Hard):
    """Plays as the hard bot does, among the options that its strategies leave it."""

    def __init__(self, chance: Chance, names: Sequence[str]) -> None:
        super().__init__(chance)
        self._strategies = [STRATEGIES[name] for name in names]

    def _narrowed(self, view: View, actions: Sequence[Action]) -> Sequence[Action]:
        for kind, rule in self._strategies:
            options = [action for action in actions if type(action) is kind]
            if options and (left := rule(Outlook(view, own(view)), options)) is not None:
                actions = [*(action for action in actions if type(action) is not kind), *left]
        return actions

    def volunteer(self, view: View, legal_actions: Sequence[Action]) -> Action | None:
        talk = self._narrowed(view, [it for it in legal_actions if isinstance(it, do.Talk)])
        claims = [it for it in talk if type(it) is do.Claim]
        if len(claims) == 1:
            return claims[0]
        if any(kind is do.Accuse for kind, _rule in self._strategies):  # in every round
            for accusation in (it for it in talk if type(it) is do.Accuse and not claims):
                return accusation
        deeds = [it for it in legal_actions if not isinstance(it, do.Talk)]
        return super().volunteer(view, [*talk, *deeds])

    def _pick(self, view: View, actions: Sequence[Action]) -> Action:
        deeds = [it for it in actions if not isinstance(it, do.Talk)]
        return super()._pick(view, self._narrowed(view, deeds))
