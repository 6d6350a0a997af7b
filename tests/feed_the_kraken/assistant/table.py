"""An assistant's table, and a crew that enters things at random."""

from kraken_table.core.referee import Referee, agree_terms
from kraken_table.feed_the_kraken.assistant.game import RULES
from kraken_table.feed_the_kraken.pieces import Chip
from tests.stacked import Stacked

S, P, L, C = Chip.SAILOR, Chip.PIRATE, Chip.CULT_LEADER, Chip.CULTIST


class Table(Referee):
    def __init__(self, players=5, dealt=(), seed=1, **options):
        """`dealt` gives the chips in the order of the seats."""
        terms = agree_terms(RULES, players, seed, options)
        bags = [chip for chip in dealt if chip in (S, P)]
        super().__init__(RULES, terms, Stacked({"bags": [bags], "chips": [dealt]}, terms.seed))

    def enter(self, *entries):
        for entry in entries:
            self.apply(len(self.moves) % self.terms.players, entry)
        return self.view(None)

    def everybody(self, choices=()):
        choices = dict(choices)
        for seat in self.waiting_on():
            self.apply(seat, choices.get(seat, self.legal_actions(seat)[0]))
        return self.view(None)


def any_move(referee, random, ending=0.0):
    """By kind first, or the corrections would drown the rest."""
    seat = random.choice(referee.waiting_on() or range(referee.terms.players))
    legal = referee.legal_actions(seat)
    kinds = {action.type for action in legal} - (set() if random.random() < ending else {"end"})
    kind = random.choice(sorted(kinds))
    return seat, random.choice([action for action in legal if action.type == kind])
