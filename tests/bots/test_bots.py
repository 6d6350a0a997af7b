from collections import Counter

import pytest

import kraken_table as kt
from kraken_table.feed_the_kraken import actions as do
from tests.feed_the_kraken.rig import (
    BEFORE_KRAKEN,
    BEFORE_SEARCH,
    DISARMED,
    RED_DRUNK,
    TELESCOPE,
    UPRISING,
    Rig,
    holding,
)

GAME = "feed-the-kraken"


def choices(level, rig, seat):
    """All that a bot of that level might do there."""
    bot, view, legal = kt.bot(GAME, level=level, seed=0), rig.view(seat), rig.legal_actions(seat)
    return {bot.choose(view, legal) for _ in range(60)}


def wins(games, **levels):
    """Seven on the quick map; each faction's seats are played at its level."""
    count = Counter()
    for seed in range(games):
        game = kt.new_game(GAME, players=7, seed=seed)
        bots = {faction: kt.bot(GAME, level=level, seed=seed) for faction, level in levels.items()}
        while game.outcome is None:
            view = game.view(seat := game.waiting_on()[0])
            game.apply(seat, bots[view.me.faction].choose(view, game.legal_actions(seat)))
        count[game.outcome.faction] += 1
    return count


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "chess"}, "no game 'chess'"),
        ({"game": GAME, "level": "wizard"}, "choose from blind, easy, hard"),
        ({"game": GAME, "seed": "1"}, "seed must be"),
    ],
)
def test_an_unknown_bot_is_refused(arguments, cause):
    with pytest.raises(kt.BadOptions, match=cause):
        kt.bot(**arguments)


def test_a_bot_says_so_when_it_has_no_seat_or_nothing_to_do():
    rig, bot = Rig(), kt.bot(GAME)
    with pytest.raises(kt.IllegalAction, match="no action"):
        bot.choose(rig.view(1), rig.legal_actions(1))
    with pytest.raises(kt.IllegalAction, match="spectator"):
        bot.choose(rig.view(None), rig.legal_actions(0))


def test_a_bots_seed_settles_its_toss_ups():
    def picks(seed):
        bot = kt.bot(GAME, level="blind", seed=seed)
        return [bot.choose(rig.view(0), rig.legal_actions(0)) for _ in range(9)]

    rig = Rig()
    assert picks(1) == picks(1) != picks(2)


def test_blind_keeps_either_card_and_never_jumps():
    rig = Rig(deck=[RED_DRUNK] * 2 + [UPRISING] * 2).deal((1, 2)).everybody()
    assert choices("blind", rig, 2) == {do.Keep(RED_DRUNK), do.Keep(UPRISING)}


def test_blind_play_favours_the_pirates_as_the_deck_does():
    won = wins(200, sailor="blind", pirate="blind", cult="blind")
    expected = {"sailor": 0.13, "pirate": 0.71, "cult": 0.16}
    assert {faction: n / 200 for faction, n in won.items()} == pytest.approx(expected, abs=0.07)


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize(
    ("seat", "wanted", "other"),
    [
        (0, DISARMED, UPRISING),
        (0, UPRISING, RED_DRUNK),
        (4, RED_DRUNK, DISARMED),
        (6, UPRISING, RED_DRUNK),
    ],
)
def test_a_bot_keeps_the_card_that_suits_its_faction(level, seat, wanted, other):
    rig = Rig(captain=seat, deck=[other, wanted]).deal()
    assert choices(level, rig, seat) == {do.Keep(wanted)}


@pytest.mark.parametrize(("seat", "discard"), [(3, True), (4, False)])
def test_easy_keeps_only_its_own_colour_on_the_pile(seat, discard):
    rig = Rig(deck=[TELESCOPE, *[UPRISING] * 3, RED_DRUNK]).sail().act(do.LendTelescope(seat))
    assert choices("easy", rig, seat) == {do.Look(discard)}


def test_a_hard_pirate_gives_the_last_word_to_a_pirate():
    assert {team.navigator for team in choices("hard", Rig(captain=4), 4)} == {5}


def test_a_hard_sailor_mutinies_against_those_who_sailed_west():
    rig = Rig(6).sail(RED_DRUNK, (3, 4)).appoint((0, 3))
    assert choices("hard", rig, 2) == {do.Bid(3)}
    assert choices("hard", Rig(6).sail(DISARMED, (3, 4)).appoint((1, 3)), 2) == {do.Bid(0)}


@pytest.mark.parametrize("found", [4, 6])
def test_a_hard_sailor_feeds_a_known_pirate_but_never_the_leader(found):
    rig = Rig(7, "long").sail(DISARMED, (1, 2), BEFORE_SEARCH).act(do.Search(found)).everybody()
    rig.sail(DISARMED, (3, 5), BEFORE_KRAKEN)
    assert {feed.target for feed in choices("hard", rig, 0)} == {4}


def test_a_hard_convert_feeds_the_leader():
    rig = Rig(7, "long").convert(0).sail(DISARMED, origin=BEFORE_KRAKEN)
    assert choices("hard", rig, 0) == {do.Feed(6)}


def test_a_hard_leader_converts_the_best_armed():
    assert choices("hard", Rig(guns={3: 5}).ritual("conversion"), 6) == {do.Point(3)}


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_bot_does_what_is_due_and_neither_talks_nor_plays_its_character(level):
    rig = Rig(cast={0: "gunslinger"}).sail(DISARMED).appoint()
    assert choices(level, rig, 0) == {do.CallVote()}


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize(("card", "redraws"), [(DISARMED, False), (UPRISING, True)])
def test_a_bot_redraws_a_hand_without_its_colour(level, card, redraws):
    rig = holding("archivist", deck=[RED_DRUNK, card]).until("draw").use(3, 0).deal()
    assert {decide.accept for decide in choices(level, rig, 0)} == {redraws}


@pytest.mark.parametrize(("team", "bid", "all_in"), [((1, 2), 3, True), ((1, 5), 1, False)])
def test_a_hard_bot_is_goaded_only_as_far_as_it_distrusts_the_team(team, bid, all_in):
    rig = Rig(crew="PSSSPPSL", cast={3: "agitator", 6: "instigator"})
    rig.appoint(team).use(3, 2, 4).until("vote")
    assert choices("hard", rig, 4) == {do.Bid(bid)}
    rig.vote().use(6, 4)
    assert {decide.accept for decide in choices("hard", rig, 4)} == {all_in}


def test_a_hard_debtor_pays_a_friend():
    rig = holding("debt_collector", guns={4: 1}).appoint((4, 5)).use(3, 4)
    assert {aim.targets for aim in choices("hard", rig, 4)} == {(5,)}
