"""Every line of Feed the Kraken's story, against what really happened."""

from collections import Counter
from dataclasses import replace

import pytest

from kraken_table.feed_the_kraken import actions
from kraken_table.table.local.journal import Handed, Notice
from kraken_table_web.feed_the_kraken.preferences import VoyagePreferences
from kraken_table_web.feed_the_kraken.recap import intrigue
from kraken_table_web.feed_the_kraken.recap.awards import tally
from kraken_table_web.feed_the_kraken.recap.facts import Facts
from kraken_table_web.feed_the_kraken.recap.slides import script
from kraken_table_web.feed_the_kraken.text.story import Story
from kraken_table_web.storage.formats import Guess
from kraken_table_web.text import language

from . import true_lines
from .witness import VOYAGE, honours, lines, witnessed

SEEDS = range(40)


def voyage(seed):
    return witnessed(VOYAGE, seed, 5 + seed % 7, "blind" if seed % 3 == 1 else "easy")


def story_of(game):
    return script(game.sight, game.saved)


@pytest.mark.parametrize("seed", SEEDS)
def test_each_line_is_one_that_a_witness_could_have_said(seed):
    game = voyage(seed)
    *told, last = lines(story_of(game))
    true = true_lines.highlights(game)
    assert 2 <= len({*told}) == len(told) <= 4
    assert {*told} <= true
    assert last == true_lines.last_line(game)
    rounds = [number for number, *_words in (*told, last) if number]
    assert rounds == sorted(rounds)
    for title in ("The lie that worked", "The conversion", "The mutiny that turned it"):
        assert any(title in line for line in told) == any(title in line for line in true)


@pytest.mark.parametrize("seed", SEEDS)
def test_awards_and_guesses_are_counted_as_a_witness_counts_them(seed):
    game = voyage(seed)
    assert honours(story_of(game)) == true_lines.awards(game)
    made = Counter((by, right) for by, _about, _trusting, right in true_lines.guesses(game))
    counts = [(made[by, True], made[by, True] + made[by, False]) for by in range(len(game.names))]
    assert [*tally(game.sight, game.saved).guessed] == counts


@pytest.mark.parametrize("seed", SEEDS[:20])
def test_the_ship_is_where_it_was_in_that_round(seed):
    game = voyage(seed)
    facts = Facts(game.sight, game.saved)
    for move in game.moves:
        assert facts.wake(len(move.view.log) - 1) == move.view.wake


@pytest.mark.parametrize("seed", SEEDS[:20])
def test_the_line_that_only_a_very_quiet_voyage_needs_is_true_too(seed):
    game = voyage(seed)
    line = intrigue.leader(Facts(game.sight, game.saved), Story(game.names))
    assert (0, line.title, language.plain(line.text)) in true_lines.highlights(game)


def test_those_games_have_every_kind_of_line():
    stories = [story_of(voyage(seed)) for seed in SEEDS]
    assert {title for it in stories for _round, title, _text in lines(it)} == {
        *("The card that decided it", "The meal that decided it", "The conversion", "Overboard"),
        *("The lie that worked", "A barefaced lie", "The mutiny that turned it", "Mutiny"),
        *("Sabotage", "Rough justice", "Found out", "Casting off"),
    }
    assert len({award.kind for it in stories for award in it.awards}) == 6


def test_every_line_can_be_said_in_german():
    english = [lines(story_of(voyage(seed))) for seed in SEEDS]
    language.speak("de")
    for seed, told in zip(SEEDS, english, strict=True):
        assert not {*told} & {*lines(story_of(voyage(seed)))}


@pytest.fixture
def suspicious():
    """A game with no last guesses, in which several decoys count."""
    games = (voyage(seed) for seed in SEEDS)
    return next(it for it in games if len({by for by, _tries in _guessers(it)}) > 2)


def _guessers(game, sight=None, saved=None):
    counts = tally(sight or game.sight, saved or replace(game.saved, guesses=())).guessed
    return [(seat, tries) for seat, (_right, tries) in enumerate(counts) if tries]


def test_decoys_that_the_app_gave_with_eyes_shut_are_no_guesses(suspicious):
    saved = replace(suspicious.saved, guesses=(), preferences={})
    VoyagePreferences(had_eyes_shut=True).keep_with(saved)
    assert _guessers(suspicious, saved=saved) == []


def test_a_bots_decoy_is_no_guess_but_one_from_before_it_took_the_seat_is(suspicious):
    (seat, _tries), *others = everybody = _guessers(suspicious)
    with_a_bot = replace(suspicious.sight, bots={seat: "easy"})
    assert _guessers(suspicious, with_a_bot) == others
    last = max(len(it.view.log) for it in suspicious.moves if isinstance(it.action, actions.Point))
    late = replace(with_a_bot, notices=(Notice(last + 1, Handed(seat, "easy")),))
    assert _guessers(suspicious, late) == everybody


def test_a_guess_made_together_counts_for_each_and_earns_nobody_an_award():
    game = voyage(0)
    crew = game.sight.view.unmasked
    sailors = tuple(me.seat for me in crew if me.chip == "sailor")[:2]
    together = Guess(sailors, tuple("" if me.seat in sailors else me.faction for me in crew))
    without, made = (tally(game.sight, replace(game.saved, guesses=it)) for it in ((), (together,)))
    assert made.awards == without.awards
    assert all(made.guessed[seat][0] > without.guessed[seat][0] for seat in sailors)
