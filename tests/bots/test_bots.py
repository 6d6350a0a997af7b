from collections import Counter
from random import Random

import pytest

import kraken_table as kt
from kraken_table.bots.feed_the_kraken.hints import hint
from kraken_table.bots.feed_the_kraken.mind import Mind, beliefs, mind
from kraken_table.bots.levels import contestant
from kraken_table.core.referee import Referee
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.claims import truth
from kraken_table.feed_the_kraken.events import Claimed
from kraken_table.feed_the_kraken.game import RULES
from kraken_table_cli.simulation import plan, play_out
from tests.feed_the_kraken.rig import DISARMED, RED_DRUNK, TELESCOPE, UPRISING, Rig, holding
from tests.feed_the_kraken.twins import make_twins

from .asking import GAME, choices
from .decision_times import decision_times


def win_rates(games, level, **factions):
    run = plan(GAME, games, 7, {}, level, 1, factions, ())
    won = Counter(ending.outcome.faction for ending in run.played(jobs=1))
    return {faction: count / games for faction, count in won.items()}


def played(players, seed, level="hard"):
    game, bot = kt.new_game(GAME, players, seed), contestant(GAME, level, seed)
    play_out(game, players, lambda _seat, _view: bot)
    return game


def at_random(players, seed):
    """A game in which people say and do anything at all, before each of its moves."""
    game, random = kt.new_game(GAME, players, seed), Random(seed)
    while game.outcome is None:
        seat = random.choice([seat for seat in range(players) if game.legal_actions(seat)])
        yield game, seat
        game.apply(seat, random.choice(game.legal_actions(seat)))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "chess"}, "no game 'chess'"),
        ({"game": GAME, "level": "wizard"}, "choose from blind, easy, medium, hard"),
        ({"game": GAME, "level": "miser"}, "choose from blind, easy, medium, hard$"),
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
    expected = {"sailor": 0.13, "pirate": 0.71, "cult": 0.16}
    assert win_rates(150, "blind") == pytest.approx(expected, abs=0.09)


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
    rig = Rig(captain=seat, deck=[other, wanted])
    if level == "hard":  # which has other things in mind at first
        rig.board.wake += ("0,8",) if seat else ("1,7",)
    assert choices(level, rig.deal(), seat) == {do.Keep(wanted)}


def test_at_first_a_hard_sailor_would_rather_sail_red_than_let_the_cult_recruit():
    rig = Rig(deck=[UPRISING, RED_DRUNK]).deal()
    assert choices("hard", rig, 0) == {do.Keep(RED_DRUNK)}


@pytest.mark.parametrize(("seat", "discard"), [(3, True), (4, False)])
def test_easy_keeps_only_its_own_colour_on_the_pile(seat, discard):
    rig = Rig(deck=[TELESCOPE, *[UPRISING] * 3, RED_DRUNK]).sail().act(do.LendTelescope(seat))
    assert choices("easy", rig, seat) == {do.Look(discard)}


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize(("card", "redraws"), [(DISARMED, False), (UPRISING, True)])
def test_a_bot_redraws_a_hand_without_its_colour(level, card, redraws):
    rig = holding("archivist", deck=[RED_DRUNK, card]).until("draw").use(3, 0).deal()
    assert {decide.accept for decide in choices(level, rig, 0)} == {redraws}


def test_easy_appoints_those_who_sailed_its_colour_and_rises_against_the_rest():
    rig = Rig(6).sail(DISARMED, (1, 2))
    assert all(1 in (team.lieutenant, team.navigator) for team in choices("easy", rig, 0))
    assert choices("easy", rig.appoint((1, 3)).until("vote"), 2) == {do.Bid(0)}
    assert choices("easy", Rig(6).sail(RED_DRUNK, (3, 4)).appoint((0, 3)), 2) == {do.Bid(2)}


def test_easy_never_lies_and_hard_sailors_do_not_either():
    def liars(level):
        for seed in range(6):
            view = played(7, seed, level).view(None)
            for moment, event in enumerate(view.log):
                if isinstance(event, Claimed):
                    me = view.unmasked[event.sighting.seat]
                    lied = event.claim != truth(event.sighting, me.notes, moment)
                    yield lied and me.faction

    assert set(liars("easy")) == {False}
    assert set(liars("hard")) == {False, "pirate", "cult"}


@pytest.mark.parametrize("faction", ["sailor", "pirate", "cult"])
def test_a_hard_faction_does_better_than_an_easy_one(faction):
    """A tripwire. The figures in docs/develop/bots.md come from far more games."""
    assert win_rates(50, "easy", **{faction: "hard"})[faction] > 0.42


@pytest.mark.parametrize("players", range(5, 12))
@pytest.mark.parametrize("level", ["easy", "hard", "erratic", "miser"])
def test_bots_that_volunteer_all_they_like_play_legally_to_the_end(level, players):
    assert played(players, seed=players, level=level).outcome


@pytest.mark.parametrize(("players", "seed"), [(5, 1), (5, 2), (6, 3), (7, 4), (8, 5), (11, 6)])
def test_a_bot_can_step_into_any_game_however_oddly_it_was_played(players, seed):
    for game, seat in at_random(players, seed):
        view, legal = game.view(seat), game.legal_actions(seat)
        assert hint(view, legal).action in legal
        assert kt.bot(GAME, "easy", seed).choose(view, legal) in legal
        for level in ("easy", "hard"):
            action = kt.bot(GAME, level, seed).volunteer(view, legal)
            assert action is None or isinstance(action, do.Talk | do.PlayCharacter)
            assert action in (None, *legal)


@pytest.mark.parametrize(("players", "seed"), [(5, 1), (7, 2), (7, 3), (11, 4)])
def test_a_bot_that_takes_over_believes_what_it_would_have_all_along(players, seed):
    for move, (game, seat) in enumerate(at_random(players, seed)):
        view = game.view(seat if move % 5 else None)
        all_along = mind(view, view.me).odds
        if move % 9 == 0:
            assert [*map(list, Mind(view, view.me).odds)] == [*map(list, all_along)]


@pytest.mark.parametrize(("players", "seat", "seed"), [(5, 0, 1), (7, 3, 2), (8, 5, 3)])
def test_what_other_seats_know_never_sways_a_bot(players, seat, seed):
    """Every other seat thinks first, so that a leak through anything cached would show."""

    def decisions(story):
        game = Referee(RULES, story.terms, story.chance())
        for mover, action in story.moves:
            for anybody in range(players):
                beliefs(game.view(anybody))
            if legal := game.legal_actions(seat):
                yield kt.bot(GAME, "hard", 1).choose(game.view(seat), legal)
            game.apply(mover, action)

    twins = make_twins(players, seat, seed, share=0.6)
    assert twins.left != twins.right
    assert list(decisions(twins.left)) == list(decisions(twins.right)) != []


@pytest.mark.parametrize("cold", [False, True])
def test_the_benchmark_times_every_real_decision(cold):
    times = decision_times(games=1, players=5, cold=cold)
    assert len(times) == len(decision_times(games=1, players=5)) > 20
    assert min(times) >= 0
