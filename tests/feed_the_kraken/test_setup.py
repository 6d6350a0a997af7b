from collections import Counter

import pytest

import kraken_table as kt
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.notes import SawChip
from kraken_table.feed_the_kraken.pieces import Character, Journey
from kraken_table.feed_the_kraken.setup import deck

from .rig import (
    ARMED,
    BEFORE_KRAKEN,
    BLUE_DRUNK,
    DISARMED,
    MERMAID,
    RED_DRUNK,
    TELESCOPE,
    UPRISING,
    Rig,
)


def new(players, seed=0, **options):
    return kt.new_game("feed-the-kraken", players=players, seed=seed, **options)


def chips(game):
    return [game.view(seat).me.chip for seat in range(len(game.view(None).seats))]


@pytest.mark.parametrize(
    ("players", "sailors", "pirates", "cultists"),
    [(6, 3, 2, 0), (7, 4, 2, 0), (8, 4, 3, 0), (9, 5, 3, 0), (10, 5, 4, 0), (11, 5, 4, 1)],
)
def test_the_crew_is_dealt_as_printed(players, sailors, pirates, cultists):
    printed = Counter(sailor=sailors, pirate=pirates, cult_leader=1, cultist=cultists)
    assert Counter(chips(new(players))) == printed


def test_everybody_starts_aboard_and_on_duty_with_three_guns():
    view = new(9).view(None)
    assert {(m.guns, m.aboard, m.off_duty, m.tongue, m.resumes) for m in view.seats} == {
        (3, True, False, True, ())
    }
    assert (view.ship, view.step) == ("0,0", "appoint")


def test_the_pirates_know_each_other_and_nobody_else_knows_anybody():
    rig = Rig("SPSSPSL")
    assert [rig.me(seat).pirates for seat in range(7)] == [(), (1, 4), (), (), (1, 4), (), ()]


def test_s1_five_players_have_two_pirates_three_times_in_five():
    crews = [Counter(chips(new(5, seed))) for seed in range(1000)]
    assert {(c["sailor"], c["pirate"], c["cult_leader"]) for c in crews} == {(2, 2, 1), (3, 1, 1)}
    assert 550 < sum(crew["pirate"] == 2 for crew in crews) < 650


def test_s1_only_pirates_learn_how_many_they_are():
    one, two = Rig("SSSPL"), Rig("SSPPL")
    assert all(one.view(seat) == two.view(seat) for seat in (None, 0, 1, 4))
    assert (one.me(3).pirates, two.me(3).pirates) == ((3,), (2, 3))


@pytest.mark.parametrize("players", range(5, 12))
def test_s2_the_quick_map_takes_any_crew_and_is_the_default_up_to_seven(players):
    assert new(players, journey="quick").view(None).journey == "quick"
    assert new(players).view(None).journey == ("quick" if players <= 7 else "long")


def test_s2_the_long_map_needs_seven():
    assert new(7, journey="long").view(None).journey == "long"
    with pytest.raises(kt.BadOptions, match="7 or more"):
        new(6, journey="long")


def test_s3_the_long_deck_is_the_quick_one_and_four_more():
    quick = Counter(
        {UPRISING: 5, BLUE_DRUNK: 3, DISARMED: 2, RED_DRUNK: 5, MERMAID: 2, TELESCOPE: 2}
    )
    assert Counter(deck(Journey.QUICK)) == quick
    assert Counter(deck(Journey.LONG)) == quick + Counter({UPRISING: 1, BLUE_DRUNK: 1, ARMED: 2})


def test_s4_the_cultist_and_the_leader_do_not_know_each_other():
    here, moved = Rig("SSSSPPLPSPC"), Rig("CSSSPPLPSPS")
    assert here.view(6) == moved.view(6)
    assert here.view(10) == Rig("LSSSPPSPSPC").view(10)


def test_s4_the_cultist_wins_with_the_cult():
    assert Rig(11).sail(UPRISING, origin="0,8").outcome.winners == (6, 10)


def test_s4_feeding_the_cultist_wins_nothing():
    rig = Rig(11, "long").sail(DISARMED, origin=BEFORE_KRAKEN).act(do.Feed(10))
    assert rig.outcome is None


def test_s4_the_cultist_never_inherits_the_leaders_powers():
    rig = Rig(11, gone=[6]).ritual("conversion").everybody({10: do.Point(3)}).everybody()
    assert rig.me(3).faction == "sailor"
    assert rig.ritual("cult_search").notes(10, SawChip) == []


def test_s5_the_first_captain_is_any_seat_of_any_faction():
    games = [new(7, seed) for seed in range(700)]
    captains = [game.view(None).captain for game in games]
    assert all(65 < captains.count(seat) < 135 for seat in range(7))
    leaders = [game.view(seat).me.chip for game, seat in zip(games, captains, strict=True)]
    assert 65 < leaders.count("cult_leader") < 135


def test_s6_seats_count_clockwise_and_wrap_round():
    assert Rig(captain=3).sail(RED_DRUNK).public.captain == 4
    assert Rig(captain=6).sail(RED_DRUNK).public.captain == 0


def test_s7_threshold_and_signs_stay_as_they_were_at_the_start():
    rig = Rig(10, gone=[7, 8, 9]).appoint((1, 2)).vote({3: 3, 4: 1})
    assert rig.public.captain == 0
    assert rig.sail(DISARMED).off_duty == {0, 1, 2}


def pool(game):
    return set(game.view(None).characters)


def test_s5_the_first_captain_has_a_character_too_and_is_the_same_seat_without_them():
    for seed in range(10):
        captain = new(7, seed, characters=False).view(None).captain
        view = new(7, seed).view(captain)
        assert (view.captain, view.me.character in view.characters) == (captain, True)


def test_characters_are_on_by_default_and_can_be_switched_off():
    assert len(pool(new(7))) == 21
    off = new(7, characters=False)
    assert (pool(off), {off.view(seat).me.character for seat in range(7)}) == (set(), {None})


@pytest.mark.parametrize("players", [5, 6])
def test_e4_a_small_crew_leaves_out_three_cards_unless_it_says_otherwise(players):
    assert pool(new(7)) - pool(new(players)) == {"debt_collector", "minstrel", "mentor"}
    assert pool(new(7)) - pool(new(players, leave_out=["bosun"])) == {"bosun"}


@pytest.mark.parametrize(
    "name", ["look_out", "Look-Out", " look out ", "LOOKOUT", "Look\u2011Out", Character.LOOK_OUT]
)
def test_a_card_is_left_out_by_its_name_as_people_type_it(name):
    game = new(7, leave_out=[name, "Chief Cook", "chief_cook"])
    assert pool(new(7)) - pool(game) == {"look_out", "chief_cook"}
    assert pool(kt.load(kt.save(game))) == pool(game)


def test_there_must_be_a_character_left_for_each_player():
    cards = sorted(pool(new(7)))
    game = new(7, leave_out=cards[7:])
    assert {game.view(seat).me.character for seat in range(7)} == set(cards[:7])
    with pytest.raises(kt.BadOptions, match="leaves 6 characters for 7 players"):
        new(7, leave_out=cards[6:])
    assert pool(new(7, characters=False, leave_out=cards)) == set()


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["Parrot"], "no character 'Parrot'"),
        ([None], "no character None"),
        (["Captain"], "picks the first captain"),
        ("bosun", "must be a list"),
    ],
)
def test_a_bad_list_of_cards_to_leave_out_is_refused(names, cause):
    with pytest.raises(kt.BadOptions, match=cause):
        new(7, leave_out=names)
