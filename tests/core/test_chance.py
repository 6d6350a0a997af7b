from collections import Counter

from kraken_table.core.chance import SeededChance


def test_a_seed_gives_the_same_draws_on_every_python():
    chance = SeededChance("1")
    assert [chance.below("die", 1000) for _ in range(4)] == [137, 390, 89, 707]
    assert chance.shuffled("deck", range(10)) == [3, 8, 9, 6, 5, 0, 1, 2, 7, 4]
    assert chance.pick("card", "abcdefgh") == "h"


def test_draws_for_one_purpose_leave_the_others_alone():
    busy, idle = SeededChance("1"), SeededChance("1")
    busy.shuffled("deck", range(20))
    assert busy.below("die", 2**64) == idle.below("die", 2**64)


def test_seeds_and_purposes_each_have_a_stream_of_their_own():
    assert len({SeededChance(seed).below(use, 2**64) for seed in "12" for use in "ab"}) == 4


def test_every_order_is_as_likely_as_another():
    chance = SeededChance("1")
    orders = Counter(tuple(chance.shuffled("deck", "abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
