"""How long hard bots think. It needs only the engine, so it runs in Pyodide too."""

from time import perf_counter

import kraken_table as kt
from kraken_table.bots.feed_the_kraken import course, mind, outlook, testimony, worlds
from kraken_table.feed_the_kraken.actions import PlayCharacter


def decision_times(games=5, players=11, cold=False, name="feed-the-kraken"):
    """Seconds for each decision: a choice among several actions, or whether to play a character.

    With `cold`, all that was worked out before is forgotten first, as after a restart.
    """
    times = []
    for seed in range(games):
        game, bot = kt.new_game(name, players, seed), kt.bot(name, "hard", seed)
        while game.outcome is None:
            due, *also_due = game.waiting_on()
            others = [] if also_due else [seat for seat in range(players) if seat != due]
            for seat in (*others, due):
                view, legal = game.view(seat), game.legal_actions(seat)
                if cold:
                    _forget()
                began = perf_counter()
                action = (bot.choose if seat == due else bot.volunteer)(view, legal)
                took = perf_counter() - began
                if (action and len(legal) > 1) or PlayCharacter in map(type, legal):
                    times.append(took)
                if action:
                    game.apply(seat, action)
                    break
    return times


def _forget():
    mind._LATEST.clear()
    for module in (course, outlook, testimony, worlds):
        for value in vars(module).values():
            if hasattr(value, "cache_clear") and value.__module__ == module.__name__:
                value.cache_clear()
