"""What holds for every game in the registry, under random play."""

import json
from collections.abc import Mapping, MutableMapping
from dataclasses import fields, is_dataclass
from random import Random

import pytest

import kraken_table as kt
from kraken_table.bots.levels import LEVELS
from kraken_table.core.records import read_record
from kraken_table.core.referee import Referee, agree_terms
from kraken_table.games import GAMES, WHOLE_GAMES

from .games import DESCRIPTORS, random_move


def setups_of(games):
    setups = [(name, setup) for name in games for setup in DESCRIPTORS[name].setups]
    return pytest.mark.parametrize(("name", "setup"), setups, ids=str)


every_setup = setups_of(GAMES)


def new_game(name, seed, players, **options):
    """As kt.new_game(), which does not offer the assistants."""
    return kt.Game(Referee(GAMES[name], agree_terms(GAMES[name], players, seed, options)))


def states(name, setup, seed):
    """One game, at its start and after each move."""
    game, random = new_game(name, seed, **setup), Random(seed)
    for _ in range(DESCRIPTORS[name].longest):
        yield game
        if game.outcome is not None:
            return
        game.apply(*random_move(game, random))
    pytest.fail("the game did not end")


def everything(game, setup):
    seats = range(setup["players"])
    views = [game.view(seat) for seat in (None, *seats)]
    return views, [game.legal_actions(seat) for seat in seats], game.waiting_on(), game.outcome


def is_frozen(value):
    if is_dataclass(value):
        inner = (getattr(value, field.name) for field in fields(value))
        return value.__dataclass_params__.frozen and all(map(is_frozen, inner))
    if isinstance(value, tuple | frozenset):
        return all(map(is_frozen, value))
    if isinstance(value, Mapping):
        return not isinstance(value, MutableMapping) and is_frozen(tuple(value.items()))
    return value is None or isinstance(value, str | int)


def is_plain(data):
    if type(data) is dict:
        return all(type(key) is str and is_plain(item) for key, item in data.items())
    if type(data) is list:
        return all(map(is_plain, data))
    return data is None or type(data) in (str, int, bool)


def test_every_game_has_a_descriptor_and_every_whole_game_has_bots():
    assert (DESCRIPTORS.keys(), LEVELS.keys()) == (GAMES.keys(), WHOLE_GAMES.keys())


@every_setup
def test_it_ends_and_until_then_whoever_is_due_can_act(name, setup):
    for seed in range(15):
        for game in states(name, setup, seed):
            # An assistant waits on nobody, and takes an entry from anybody.
            able = game.waiting_on() or (name not in WHOLE_GAMES and game.legal_actions(0))
            assert bool(able) == (game.outcome is None)
            assert all(game.legal_actions(seat) for seat in game.waiting_on())
        assert set(game.outcome.winners) <= set(range(setup["players"]))
        assert not any(game.legal_actions(seat) for seat in range(setup["players"]))


@every_setup
def test_pieces_are_conserved(name, setup):
    for seed in range(20, 25):
        for game in states(name, setup, seed):
            DESCRIPTORS[name].check_pieces(game._referee.play)


@every_setup
def test_an_illegal_action_changes_nothing(name, setup):
    random, met = Random(0), [None, "jump", {"type": "jump"}]
    for game in states(name, setup, seed=30):
        before = everything(game, setup), len(game._referee.moves)
        for seat in (*game.waiting_on()[:1], random.randrange(setup["players"])):
            legal = game.legal_actions(seat)
            for action in random.sample(met, 3):
                if action not in legal:
                    with pytest.raises(kt.IllegalAction):
                        game.apply(seat, action)
            met += legal[:3]
        assert (everything(game, setup), len(game._referee.moves)) == before
    *_, undisturbed = states(name, setup, seed=30)
    assert everything(game, setup) == everything(undisturbed, setup)


@every_setup
def test_a_save_replays_identically_at_any_step(name, setup):
    # Loading plays the whole record, so only the first set-up can afford every step.
    stride = DESCRIPTORS[name].stride * (1 if setup == DESCRIPTORS[name].setups[0] else 13)
    for step, game in enumerate(states(name, setup, seed=40)):
        if step % stride == 0 or game.outcome:
            loaded = kt.Game(read_record(text := kt.save(game), GAMES))
            assert everything(loaded, setup) == everything(game, setup)
            assert kt.save(loaded) == text


@every_setup
def test_views_actions_and_outcomes_are_frozen_and_turn_into_plain_json(name, setup):
    for step, game in enumerate(states(name, setup, seed=50)):
        seat = step % setup["players"]
        values = [game.outcome, *game.legal_actions(min(game.waiting_on(), default=seat))[-1:]]
        if step % (5 * DESCRIPTORS[name].stride) == 0 or game.outcome:
            values += [game.view(seat), game.view(None)]
        for value in values:
            assert is_frozen(value)
            assert is_plain(data := kt.to_json(value))
            assert json.loads(json.dumps(data)) == data


@setups_of(WHOLE_GAMES)
def test_bots_of_every_level_play_it_to_the_end(name, setup):
    for seed, level in enumerate(LEVELS[name]):
        game, bot = kt.new_game(name, seed=seed, **setup), kt.bot(name, level=level, seed=seed)
        for _ in range(DESCRIPTORS[name].longest):
            for seat in game.waiting_on()[:1]:
                game.apply(seat, bot.choose(game.view(seat), game.legal_actions(seat)))
        assert game.outcome is not None
