"""An undo starts from a checkpoint, and must give the very game that playing afresh gives."""

from random import Random

import pytest

from kraken_table.core.referee import Referee, agree_terms
from kraken_table.core.rewinding import Rewinder
from kraken_table.games import GAMES

ENDINGS = ("end", "finish", "feed")


def move_in(referee, random):
    seats = random.sample(range(referee.terms.players), referee.terms.players)
    legal = [(seat, action) for seat in seats[:2] for action in referee.legal_actions(seat)]
    legal += [(seat, referee.legal_actions(seat)[0]) for seat in referee.waiting_on()]
    kinds = {action.type for _, action in legal}
    kind = random.choice(sorted(kinds - {*ENDINGS} or kinds))
    return random.choice([move for move in legal if move[1].type == kind])


def all_of(referee):
    seats = range(referee.terms.players)
    return [
        (referee.moves, referee.play.disclosures, referee.waiting_on(), referee.view(None)),
        *((referee.view(seat), referee.legal_actions(seat)) for seat in seats),
    ]


def afresh(rules, terms, moves):
    referee = Referee(rules, terms)
    for move in moves:
        referee.apply(*move)
    return referee


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", GAMES)
def test_a_game_that_goes_back_and_forth_is_the_game_of_the_moves_that_stand(name, seed):
    rules, random = GAMES[name], Random(seed)
    terms = agree_terms(rules, 5 + seed % 2, seed, {})
    game, rewinder = Referee(rules, terms), Rewinder(lambda: Referee(rules, terms))
    for _ in range(12):
        for _ in range(random.randrange(25)):
            if not game.outcome:
                game.apply(*move_in(game, random))
        assert all_of(game) == all_of(afresh(rules, terms, game.moves))
        game = rewinder.back(game, random.randrange(1, 9))
        assert all_of(game) == all_of(afresh(rules, terms, game.moves))


@pytest.mark.parametrize("name", GAMES)
def test_going_back_again_and_again_starts_the_game_only_once(name):
    rules, random, starts = GAMES[name], Random(1), []
    terms = agree_terms(rules, 5, 1, {})
    game = Referee(rules, terms)
    rewinder = Rewinder(lambda: starts.append(1) or Referee(rules, terms))
    while len(game.moves) < 60:
        game.apply(*move_in(game, random))
    for _ in range(10):
        game = rewinder.back(game, 1)
    assert len(starts) == 1
