"""One navigation as evidence: its card, and the hands that were seen or are claimed."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations, product
from typing import NamedTuple

from .course import BLUE, PAIRS, RED, THREE, YELLOW, Hand, Shares, Tastes, Waters, hands, keeps
from .fitted import NUMBERS, Company


class Account(NamedTuple):
    """What is known of one post's hand."""

    hand: Hand | None = None
    kept: int | None = None  # given only if the hand was seen, and not merely claimed
    size: int = 2


def innocent(hand: Hand, kept: int) -> bool:
    """Whether a Sailor would have kept that colour."""
    return kept == min(hand, key=(BLUE, YELLOW, RED).index)


@lru_cache(maxsize=2048)
def _story(company: Company, tastes: Tastes, account: Account, hand: Hand, kept: int) -> Shares:
    """By faction, the chance of keeping that colour of a hand and then giving that account."""
    chosen = [shares[kept] for shares in keeps(tastes, hand)]
    if account.hand is None:
        return chosen
    if account.kept is not None:
        return [float((hand, kept) == (account.hand, account.kept))] * 3
    candour = NUMBERS[company]["candour"]
    truthful = candour["innocent hand" if innocent(hand, kept) else "guilty hand"]
    if account.hand == hand:
        return [chosen[side] * truthful[side] for side in THREE]
    # A lie is nearly always one that excuses the card.
    excuses = innocent(account.hand, kept)
    lie = (0.35 if kept == BLUE else 0.6) if excuses else 0.03
    return [chosen[side] * (1 - truthful[side]) * lie for side in THREE]


@lru_cache(maxsize=2048)
def _passed(waters: Waters, account: Account, dropped: int | None) -> list[Shares]:
    """By an officer's faction, the chance of each colour being passed on, with that account."""
    table = [[0.0] * 3 for _ in THREE]
    for hand, chance in hands(waters.left, account.size).items():
        for kept in set(hand):
            if dropped is None or hand == (min(kept, dropped), max(kept, dropped)):
                story = _story(waters.company, waters.tastes, account, hand, kept)
                for side, told in enumerate(story):
                    table[side][kept] += chance * told
    return list(table)


@lru_cache(maxsize=2048)
def likelihood(
    waters: Waters, sailed: int, accounts: tuple[Account, ...], discards: Hand | None = None
) -> Sequence[float]:
    """For each mix of factions in the three posts, the chance of all this evidence."""
    table = [1e-9] * 27  # nothing is ruled out, since the model of play is only a guess
    orders = sorted(set(permutations(discards))) if discards else [(None, None, None)]
    for dropped in orders:
        first, second = (_passed(waters, accounts[post], dropped[post]) for post in (0, 1))
        for hand, one, other in PAIRS:
            if sailed not in hand or dropped[2] not in (None, one + other - sailed):
                continue
            last = _story(waters.company, waters.tastes, accounts[2], hand, sailed)
            both = [by[one] * also[other] for by in first for also in second]
            table = [sum_ + a * b for sum_, (a, b) in zip(table, product(both, last), strict=True)]
    return table
