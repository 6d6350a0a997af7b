"""At seven, seats 0 to 3 are Sailors, 4 and 5 are Pirates, and 6 leads the Cult."""

import pytest

from kraken_table.bots.feed_the_kraken.mind import beliefs
from kraken_table.feed_the_kraken import actions as do
from tests.feed_the_kraken.rig import (
    BEFORE_FLOGGING,
    BEFORE_KRAKEN,
    BEFORE_SEARCH,
    DISARMED,
    MERMAID,
    RED_DRUNK,
    UPRISING,
    Rig,
)

from .asking import cabin, hand, say


def chance(rig, by, seat, faction):
    return beliefs(rig.view(by))[seat][faction]


def searched(target):
    return Rig(7, "long").sail(DISARMED, (1, 2), BEFORE_SEARCH).act(do.Search(target)).everybody()


@pytest.mark.parametrize(
    ("players", "expected"), [(5, (2.4, 1.6, 1)), (7, (4, 2, 1)), (11, (5, 4, 2))]
)
def test_a_spectator_starts_from_the_crew_card(players, expected):
    for seat in beliefs(Rig(players).public):
        assert list(seat.values()) == pytest.approx(
            [count / players for count in expected], abs=0.02
        )


def test_a_seat_starts_from_what_it_was_dealt():
    rig = Rig()
    assert chance(rig, 0, 0, "sailor") == chance(rig, 4, 5, "pirate") == pytest.approx(1)
    assert chance(rig, 0, 4, "pirate") == pytest.approx(2 / 6)
    assert (chance(rig, 4, 0, "pirate"), chance(rig, 4, 0, "cult")) == pytest.approx((0, 1 / 5))


def test_a_red_card_taints_its_team_and_a_blue_one_clears_it():
    red, blue = (chance(Rig().sail(card, (1, 2)), 3, 2, "pirate") for card in (RED_DRUNK, DISARMED))
    assert blue < 2 / 6 < red


def test_a_captain_who_passed_blue_knows_who_dropped_it():
    rig = Rig(deck=[DISARMED] * 2 + [RED_DRUNK] * 2).deal((1, 4)).everybody()
    rig.act(do.Keep(RED_DRUNK)).act(do.Reveal())
    assert chance(rig, 0, 4, "sailor") < 0.1 < chance(rig, 2, 4, "sailor")


def test_the_mermaid_shows_whether_the_team_had_a_choice():
    def suspicion(other):
        rig = Rig(deck=[MERMAID, other, RED_DRUNK, other]).deal((4, 5))
        rig.everybody({0: do.Keep(MERMAID), 4: do.Keep(RED_DRUNK)}).act(do.Keep(MERMAID))
        rig.act(do.Reveal()).act(do.ShowMermaid(1))
        return of_the_team(rig)

    def of_the_team(rig):
        return sum(1 - chance(rig, 1, seat, "sailor") for seat in (0, 4, 5))

    assert suspicion(RED_DRUNK) == pytest.approx(of_the_team(Rig().deal((4, 5))), abs=0.05)
    assert suspicion(DISARMED) > 1.8


def test_a_search_convinces_the_captain_and_a_claim_only_sways_the_rest():
    rig = searched(4)
    before = chance(rig, 3, 4, "pirate")
    assert chance(rig, 0, 4, "pirate") == pytest.approx(1)
    assert before + 0.2 < chance(say(rig, {0: cabin("pirate")}), 3, 4, "pirate") < 0.95


def test_a_sailor_who_is_called_a_pirate_knows_the_captain_for_a_liar():
    assert chance(say(searched(3), {0: cabin("pirate")}), 3, 0, "sailor") < 0.2


def test_a_flogging_rules_a_faction_out_for_everybody():
    rig = Rig(7, "long").sail(DISARMED, origin=BEFORE_FLOGGING).act(do.Flog(4))
    (is_not,) = rig.public.seats[4].is_not
    assert chance(rig, None, 4, is_not) == pytest.approx(0, abs=1e-9)


def test_whoever_is_fed_was_the_leader_only_if_that_ends_the_game():
    def fed(target):
        rig = Rig(7, "long").sail(DISARMED, origin=BEFORE_KRAKEN).act(do.Feed(target))
        return chance(rig, None, target, "cult")

    assert (fed(4), fed(6)) == pytest.approx((0, 1), abs=1e-9)


def test_a_conversion_is_known_to_two_and_suspected_by_all():
    rig = Rig().convert(4)
    assert chance(rig, 6, 4, "cult") == chance(rig, 4, 6, "cult") == pytest.approx(1)
    assert 0.05 < chance(rig, 5, 4, "cult") < 0.5
    assert chance(rig, 5, 5, "pirate") == pytest.approx(1)
    assert sum(seat["cult"] for seat in beliefs(rig.public)) == pytest.approx(2)


def test_a_convert_knows_it_before_the_ritual_ends():
    rig = Rig().ritual("conversion").everybody({6: do.Point(1)})
    assert chance(rig, 1, 1, "cult") == chance(rig, 1, 6, "cult") == pytest.approx(1)


def test_a_searched_sailor_stays_one_through_a_conversion():
    assert chance(searched(3).convert(1), 0, 3, "sailor") == pytest.approx(1)


def test_a_contradiction_tells_against_both_sides_of_it():
    def trust(navigators):
        rig = Rig(deck=[DISARMED, DISARMED, UPRISING, RED_DRUNK]).sail(RED_DRUNK, (1, 4))
        say(rig, {0: hand("blue", "blue"), 1: hand("red", "red"), 4: navigators})
        return chance(rig, None, 0, "sailor") + chance(rig, None, 4, "sailor")

    rig = Rig().sail(RED_DRUNK, (1, 4))
    say(rig, dict.fromkeys((0, 1, 4), hand("red", "red")))
    agreed = chance(rig, None, 0, "sailor") + chance(rig, None, 4, "sailor")
    assert trust(hand("red", "red")) < agreed - 0.3


def test_accusing_a_partner_round_after_round_clears_nobody():
    def trust(rounds):
        rig = Rig(11)
        for number in range(3):
            rig.sail(RED_DRUNK)
            say(rig, {8: do.Accuse(5), 5: do.Accuse(8)} if number < rounds else {})
        return chance(rig, None, 8, "sailor")

    assert trust(3) == trust(1) < trust(0)


def test_whoever_finds_the_whole_stash_is_taken_for_the_cult():
    rig = Rig().ritual("guns_stash")
    before = chance(rig, 0, 6, "cult")
    assert chance(rig.everybody({6: do.Stash((6, 6, 6))}), 0, 6, "cult") > before + 0.3


def test_a_seat_learns_nothing_from_its_own_choice():
    rig = Rig()
    before = chance(rig, 0, 2, "pirate")
    assert chance(rig.appoint((1, 2)), 0, 2, "pirate") == pytest.approx(before)
