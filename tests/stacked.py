"""Chance with a thumb on the scales."""

from kraken_table.core.chance import SeededChance


class Stacked(SeededChance):
    """Draws what `wishes` lists for each purpose, call by call, as far as the pieces allow.

    A wish for a shuffle names the top of the pile. `drawn` keeps every result in the same form,
    so that it can be altered and wished for again.
    """

    def __init__(self, wishes=None, seed="0"):
        super().__init__(seed)
        self._wishes = {purpose: list(calls) for purpose, calls in (wishes or {}).items()}
        self.drawn = {}

    def below(self, purpose, limit):
        return self.pick(purpose, range(limit))

    def pick(self, purpose, items):
        wish = self._wish(purpose)
        granted = wish is not None and wish in items  # a range would be searched for None
        return self._keep(purpose, wish if granted else self._any(purpose, items))

    def shuffled(self, purpose, items):
        rest = list(items)
        top = [rest.pop(rest.index(it)) if it in rest else None for it in self._wish(purpose) or ()]
        pile = top + [None] * (len(rest) - top.count(None))
        for place, item in enumerate(pile):
            if item is None:
                pile[place] = rest.pop(self._any(purpose, range(len(rest))))
        return list(self._keep(purpose, tuple(pile)))

    def _any(self, purpose, items):
        return items[super().below(purpose, len(items))]

    def _wish(self, purpose):
        return (self._wishes.get(purpose) or [None]).pop(0)

    def _keep(self, purpose, result):
        self.drawn.setdefault(purpose, []).append(result)
        return result
