"""At seven, seats 0 to 3 are Sailors, 4 and 5 are Pirates, and 6 leads the Cult."""

from collections import Counter

import pytest

from kraken_table.bots.feed_the_kraken.hints import Hint, Why, hint
from kraken_table.bots.feed_the_kraken.tricks import TRICKS
from kraken_table.bots.levels import named_bot
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.characters.cast import CAST
from tests.feed_the_kraken.rig import (
    BEFORE_KRAKEN,
    BEFORE_SEARCH,
    BLUE_DRUNK,
    DISARMED,
    RED_DRUNK,
    UPRISING,
    Rig,
    holding,
)

from .asking import GAME, choices, volunteered

LAST_LEG = "0,8"  # on the quick journey, where any card ends the game


def at(space, rig):
    rig.board.wake += (space,)
    return rig


def hard(rig, seat):
    return choices("hard", rig, seat)


def advice(rig, seat):
    return hint(rig.view(seat), rig.ask.due[seat])


def only_armed(*seats):
    return {seat: 0 for seat in range(7) if seat not in seats}


def first_bids(name):
    rig = Rig().appoint((1, 2))
    bots = (named_bot(GAME, "hard", seed, name) for seed in range(150))
    return Counter(bot.choose(rig.view(4), rig.ask.due[4]).guns for bot in bots)


def test_a_pirate_gives_the_last_word_to_a_pirate_when_it_counts():
    rig = at(LAST_LEG, Rig(captain=4))
    assert {team.navigator for team in hard(rig, 4)} == {5}
    assert advice(rig, 4) == Hint(advice(rig, 4).action, Why.LIKELY_FRIEND, 5, pytest.approx(1))


def test_medium_strays_from_the_best_team_in_a_close_call_but_not_when_it_counts():
    def with_its_partner(level, rig):
        bots = (named_bot(GAME, level, seed, "Ana") for seed in range(40))
        teams = (bot.choose(rig.view(4), rig.ask.due[4]) for bot in bots)
        return sum(5 in (team.lieutenant, team.navigator) for team in teams)

    first, last = Rig(captain=4), at(LAST_LEG, Rig(captain=4))
    assert with_its_partner("medium", first) < with_its_partner("hard", first)
    assert with_its_partner("medium", last) == 40


def test_guns_are_saved_at_the_start_and_spent_at_the_end():
    assert advice(Rig().appoint((1, 2)), 4).action == do.Bid(0)
    late = at(LAST_LEG, Rig(guns=only_armed(4))).appoint((1, 2))
    assert hard(late, 4) == {do.Bid(3)}
    assert advice(late, 4).why is Why.LIKELY_FOE


def test_before_the_first_card_a_bot_may_show_one_gun_and_a_bold_one_more_often():
    bold, careful = first_bids("Rowbot"), first_bids("Tugbot")
    assert bold.keys() == careful.keys() == {0, 1}
    assert 2 * careful[1] < bold[1] < bold[0]


def test_a_captain_does_not_appoint_whom_it_has_just_denounced_even_a_friend():
    rig = at(LAST_LEG, Rig(captain=4).sail(DISARMED, (1, 2)))
    assert all(team.navigator == 5 for team in hard(rig, 4))
    rig.apply(4, do.Accuse(5))
    assert all(5 not in (team.lieutenant, team.navigator) for team in hard(rig, 4))


def test_a_mutineer_does_not_bring_back_the_officers_that_it_rose_against():
    rig = at(LAST_LEG, Rig()).appoint((5, 6)).vote({4: 3})
    assert all({team.lieutenant, team.navigator} != {5, 6} for team in hard(rig, 4))


def test_nobody_rises_against_their_own_side():
    rig = at(LAST_LEG, Rig(8, captain=4)).appoint((5, 7))
    assert hard(rig, 5) == {do.Bid(0)}
    assert advice(rig, 5).why is Why.TEAM_WILL_DO


def test_a_sailor_rises_against_a_pirate_whom_it_has_found_out():
    deck, resumes = [DISARMED] * 2 + [RED_DRUNK] * 2, dict.fromkeys((1, 2, 3), 1)
    rig = Rig(deck=deck, resumes=resumes, guns=only_armed(0))
    rig.deal((1, 4)).everybody().act(do.Keep(RED_DRUNK)).act(do.Reveal())
    assert rig.public.captain == 4
    assert hard(at(LAST_LEG, rig).appoint((5, 6)), 0) == {do.Bid(3)}


@pytest.mark.parametrize(("space", "card"), [("-2,4", BLUE_DRUNK), ("2,4", RED_DRUNK)])
def test_the_leader_steers_for_the_middle(space, card):
    rig = at(space, Rig(captain=6, deck=[RED_DRUNK, BLUE_DRUNK])).deal()
    assert hard(rig, 6) == {do.Keep(card)}


def test_a_navigator_jumps_only_to_save_the_game():
    def navigating(space):
        return at(space, Rig(deck=[RED_DRUNK] * 4)).deal((1, 2)).everybody()

    assert hard(navigating("0,0"), 2) == {do.Keep(RED_DRUNK)}
    assert hard(navigating(LAST_LEG), 2) == {do.Jump()}


def test_a_winning_card_is_kept_and_the_hint_says_so():
    rig = at(LAST_LEG, Rig(deck=[RED_DRUNK, DISARMED])).deal()
    assert advice(rig, 0) == Hint(do.Keep(DISARMED), Why.WINS)


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_sailor_feeds_a_known_pirate_but_never_a_known_leader(level):
    def fed(found):
        rig = Rig(7, "long").sail(DISARMED, (1, 2), BEFORE_SEARCH).act(do.Search(found))
        rig.everybody().sail(DISARMED, (3, 5), BEFORE_KRAKEN)
        return {feed.target for feed in choices(level, rig, 0)}

    assert fed(4) == {4}
    assert 6 not in fed(6)


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_convert_feeds_the_leader(level):
    rig = Rig(7, "long").convert(0).sail(DISARMED, origin=BEFORE_KRAKEN)
    assert choices(level, rig, 0) == {do.Feed(6)}


def test_a_convert_seizes_the_helm_in_sight_of_the_kraken():
    rig = Rig(guns=only_armed(3)).convert(3)
    assert hard(at("0,6", rig).appoint((4, 5)), 3) == {do.Bid(3)}


def test_the_leader_converts_the_captain_or_else_the_best_armed():
    assert hard(Rig().ritual("conversion"), 6) == {do.Point(0)}
    rig = Rig(captain=6, guns={3: 6}).ritual("conversion")
    assert hard(rig, 6) == {do.Point(3)}
    assert advice(rig, 1).why is Why.DECOY


def test_the_leader_would_rather_arm_a_convert_but_not_always_in_the_same_way():
    rig = Rig().convert(3).ritual("guns_stash")
    assert advice(rig, 6).action == do.Stash((3, 3, 3))
    assert len(hard(rig, 6)) > 2


def test_a_captain_does_not_search_the_same_cabin_twice():
    rig = Rig(7, "long").sail(DISARMED, (1, 2), BEFORE_SEARCH).act(do.Search(4)).everybody()
    assert do.Search(4) not in hard(rig.sail(DISARMED, (3, 5), BEFORE_SEARCH), 0)


def test_a_debtor_pays_a_friend():
    rig = holding("debt_collector", guns={4: 1}).appoint((4, 5)).use(3, 4)
    assert {aim.targets for aim in hard(rig, 4)} == {(5,)}


@pytest.mark.parametrize(("team", "all_in"), [((1, 2), True), ((4, 5), False)])
def test_a_dare_is_taken_only_against_a_bad_team(team, all_in):
    rig = at(LAST_LEG, Rig("PSSSPPSL", cast={6: "instigator"}, guns={4: 4}, captain=0))
    if all_in:
        rig.board.captain = 3
    rig.appoint(team).vote().use(6, 4)
    assert {decide.accept for decide in hard(rig, 4)} == {all_in}


# Seat 4, a Pirate, holds the card on the last leg. Each row: the captain, the team, any bids, the
# step, and the seats that the card should fall on.
PURPOSES = {
    "gunslinger": (0, (1, 2), None, "appointed", None),
    "kleptomaniac": (0, (1, 2), None, "appointed", lambda victim: victim != 5),
    "gunsmith": (0, (1, 2), {4: 2, 1: 1}, "guns_shown", None),
    "look_out": (0, (1, 2), None, "draw", None),
    "mentor": (0, None, None, "appoint", lambda pupil: pupil == 5),
    "herbalist": (0, None, None, "appoint", lambda old, new: old == 5 and new not in (0, 4)),
    "consultant": (0, None, None, "appoint", lambda lieutenant: lieutenant in (4, 5)),
    "minstrel": (4, (1, 5), None, "appointed", lambda *two: not {4, 5} & set(two)),
    "agitator": (0, (1, 2), None, "appointed", lambda *two: not {0, 4, 5} & set(two)),
    "equalizer": (0, (1, 2), None, "appointed", None),
    "debt_collector": (0, (4, 5), None, "appointed", lambda payer: payer == 0),
    "chief_cook": (3, (1, 2), None, "appointed", None),
    "troublemaker": (0, (1, 2), {5: 2}, "guns_shown", lambda bidder: bidder == 5),
    "peacemaker": (4, (1, 5), {2: 3}, "guns_shown", lambda bidder: bidder == 2),
    "master_strategist": (0, (1, 2), {4: 2, 1: 3}, "guns_shown", None),
    "rabble_rouser": (0, (1, 2), {4: 2}, "guns_shown", None),
    "instigator": (0, (1, 2), {}, "guns_shown", lambda dared: dared in (4, 5)),
    "bosun": (0, (4, 1), None, "draw", None),
    "smuggler": (0, (5, 1), None, "draw", lambda officer: officer == 5),
    "archivist": (5, (1, 2), None, "draw", lambda officer: officer == 5),
    "spiritualist": (0, None, None, "uprising", lambda *seats: 5 not in seats and seats[2] == 4),
}


def staged(card, captain, team, bids, step, space=LAST_LEG):
    resting = [5] if card == "herbalist" else []
    rig = Rig(captain=captain, cast={4: card, 5: "gunslinger"}, used=[5], off_duty=resting)
    if card == "gunslinger":
        rig = Rig(captain=captain, cast={4: card})
    if step == "uprising":
        rig.sail(UPRISING, origin="0,6")
        say_all(rig, 4)
        return rig
    at(space, rig)
    if team:
        rig.appoint(team)
    return rig.until(step) if bids is None else rig.vote(bids)


def say_all(rig, seat):
    while isinstance(talk := volunteered(rig, seat), do.Talk):
        rig.apply(seat, talk)


def test_every_character_has_a_use():
    assert set(PURPOSES) == set(TRICKS) == set(CAST)


@pytest.mark.parametrize("card", PURPOSES)
def test_a_character_is_played_when_it_helps_and_aimed_to_help(card):
    *scene, apt = PURPOSES[card]
    rig = staged(card, *scene)
    assert volunteered(rig, 4) == do.PlayCharacter(card)
    if apt:
        assert all(apt(*aim.targets) for aim in hard(rig.use(4), 4))


@pytest.mark.parametrize(
    ("card", "scene"),
    [
        ("gunslinger", (5, (1, 4), None, "appointed")),
        ("gunsmith", (0, (1, 2), {4: 1}, "guns_shown")),
        ("look_out", (0, (1, 2), None, "draw", "0,0")),
        ("consultant", (5, None, None, "appoint")),
        ("equalizer", (5, (1, 4), None, "appointed")),
        ("chief_cook", (5, (1, 4), None, "appointed")),
        ("troublemaker", (4, (1, 5), {2: 2}, "guns_shown")),
        ("peacemaker", (0, (1, 2), {5: 3}, "guns_shown")),
        ("master_strategist", (0, (1, 2), {4: 3}, "guns_shown")),
        ("rabble_rouser", (4, (1, 5), {2: 2}, "guns_shown")),
        ("bosun", (0, (1, 4), None, "draw")),
        ("smuggler", (0, (1, 2), None, "draw")),
    ],
)
def test_a_character_is_kept_back_when_it_would_not(card, scene):
    rig = staged(card, *scene)
    assert rig.can_play(4)
    assert volunteered(rig, 4) is None
