"""Games that bots play in people's seats, with a note of what each seat saw at every move."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from random import Random

import kraken_table as kt
from kraken_table.core.referee import agree_terms
from kraken_table.feed_the_kraken.actions import Jump
from kraken_table.games import rules_named
from kraken_table.table.local.game_runner import GameRunner
from kraken_table.table.local.journal import TableRecord
from kraken_table.table.local.phone import Phone
from kraken_table_web.play.session import THIS_PHONE, fresh
from kraken_table_web.storage.formats import MARKS, Guess
from kraken_table_web.text.language import plain
from tests.web.feed_the_kraken.crew import NAMES
from tests.web.handset import Handset

VOYAGE, WIND = "feed-the-kraken", "kraken-wind"


@dataclass(frozen=True)
class Move:
    seat: int
    action: object
    views: tuple  # every seat's, just before it
    events: tuple  # that it added to the log

    @property
    def view(self):
        return self.views[self.seat]

    def side(self, seat):
        return self.views[seat].me.faction


class Witnessed:
    def __init__(self, game, seed, names, level):
        random, rules, seats = Random(seed), rules_named(game), range(len(names))
        terms = agree_terms(rules, len(names), seed, {})
        runner = GameRunner(rules, TableRecord(terms, names, (THIS_PHONE,) * len(names), ()))
        referee, bots = runner.referee, [kt.bot(game, level, seed + seat) for seat in seats]
        self.names, self.moves = names, []
        views = tuple(map(referee.view, seats))
        mischief = 0.15 * (seed % 4 < 3)  # easy bots seldom lie or jump
        while not referee.outcome:
            seat = random.choice(seats)
            may_jump = Jump() in referee.legal_actions(seat)
            if (
                whims := (Jump(),) * may_jump or referee.ask.offers(seat)
            ) and random.random() < mischief:
                action = random.choice(whims)
            else:
                seat = referee.waiting_on()[0]
                action = bots[seat].choose(views[seat], referee.legal_actions(seat))
            runner.play({seat: action})
            before, views = views, tuple(map(referee.view, seats))
            self.moves.append(Move(seat, action, before, views[0].log[len(before[0].log) :]))
        self.views, self.sight = views, Phone(runner, THIS_PHONE).sight()
        self.saved = fresh(runner.record(), {})
        self.saved.seen, self.saved.briefed = len(views[0].log), len(names)
        if game == VOYAGE:
            marks = ([random.choice(MARKS) * (by != it) for it in seats] for by in seats)
            self.saved.guesses = tuple(Guess((by,), (*it,)) for by, it in enumerate(marks))

    def each(self, kind):
        """With the move that brought it about."""
        return [(move, it) for move in self.moves for it in move.events if isinstance(it, kind)]

    def finished(self):
        return replace(self.saved, winners=self.sight.outcome.winners)

    def opened(self, *, finished=True):
        phone, saved = Handset(), self.finished() if finished else replace(self.saved)
        phone.app.storage.keep_game(saved)
        return phone.do(lambda: (phone.app.routes.resume(phone.app, saved), phone.app.refresh()))


@cache
def witnessed(game, seed, players=5, level="easy", names=()):
    return Witnessed(game, seed, names or (*NAMES[:players],), level)


def lines(script):
    return [(it.round, it.title, plain(it.text)) for it in (slide() for slide in script.slides)]


def honours(script):
    """Each award's name, holders and reason."""
    return [(script.honour(it)[1], it.seats, script.honour(it)[2]) for it in script.awards]


def deserved(players, *tallies):
    """Each tally is a name, a seat for each deed, and the reason in words for a count."""
    found = []
    for name, deeds, reason in tallies:
        counts = Counter(deeds)
        best = tuple(it for it in range(players) if counts[it] == max(counts.values(), default=1))
        if 0 < len(best) <= 2 and len(best) < players:
            found.append((name, best, reason(counts[best[0]])))
    return found[:4]
