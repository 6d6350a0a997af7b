"""Twin games beside the board, in which the same is said aloud and only the secrets differ.

What a seat may know is worked out here from the bags, apart from the engine's views. Of random
pairs, those are kept in which that is the same for the watching seat.
"""

from dataclasses import dataclass, field
from functools import cache
from random import Random

from kraken_table.core.referee import agree_terms
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.assistant import entries as say
from kraken_table.feed_the_kraken.assistant.game import RULES
from kraken_table.feed_the_kraken.pieces import Faction, Post, Ritual
from kraken_table.table.local.game_runner import GameRunner
from tests.feed_the_kraken.rig import UPRISING
from tests.stacked import Stacked
from tests.table.seating import table_record

from .table import L, P, S

PLAYERS = 5
MIXES = ([S, S, S, P, L], [S, S, P, P, L])
_TEAM = (say.Name(Post.LIEUTENANT, 1), say.Name(Post.NAVIGATOR, 2))
_JUMP = say.Mark(4, say.Fact.ABOARD, holds=False)
CONVERT, STASH, SEARCH = map(say.HoldRitual, Ritual)
# Seat 0 is captain. Seat 4 goes overboard, and in some twins takes the Leader's chip along.
EVENINGS = (
    (CONVERT, do.Search(1), STASH, do.Flog(2), *_TEAM, SEARCH, do.Feed(3)),
    (*_TEAM, say.Sail(UPRISING), SEARCH, CONVERT, _JUMP, CONVERT, *_TEAM, SEARCH),
    (_JUMP, *_TEAM, SEARCH, CONVERT, do.Search(3)),
)


@dataclass
class Story:
    """A game as it would go with cardboard, and what one seat would learn from it."""

    options: dict
    chips: list
    seat: int | None
    moves: list = field(default_factory=list)
    lashes: list = field(default_factory=list)
    learnt: list = field(default_factory=list)
    touched: list = field(default_factory=list)

    @property
    def terms(self):
        return agree_terms(RULES, PLAYERS, 1, self.options)

    def chance(self):
        bags = [chip for chip in self.chips if chip is not L]
        return Stacked({"bags": [bags], "chips": [self.chips], "flogging": self.lashes})

    def runner(self):
        return GameRunner(RULES, table_record(self.terms), self.chance)

    def bag(self, seat):
        return self.chips[seat], seat in self.touched


def tell(options, evening, seat, random):
    story = Story(options, random.sample(random.choice(MIXES), PLAYERS), seat)
    chips, leader, learn = story.chips, story.chips.index(L), story.learnt.append
    aboard, immune = [*range(PLAYERS)], set()

    def lap(answer, seats=aboard):
        answers = {each: answer(each) for each in seats}
        story.moves += answers.items()
        learn(answers.get(seat))
        return answers

    def point(by):
        others = [each for each in aboard if each != by and each not in immune]
        fresh = [each for each in others if each not in story.touched]
        return do.Point(random.choice(fresh if by == leader else others))

    if options["chips"] == "entered":
        slip = random.choice([each for each in aboard if each != seat])
        lap(lambda by: say.Hold(chips[by] if by != slip else S if by == leader else L))
        lap(lambda by: say.Hold(chips[by]))
    if seat is not None:
        learn((chips[seat], chips[seat] is P and [chip is P for chip in chips]))
    for entry in (say.Name(Post.CAPTAIN, 0), *evening):
        story.moves.append((1, entry))
        match entry:
            case do.Search(target):
                immune.add(target)
                learn(seat == 0 and story.bag(target))
                lap(lambda _by: do.Read(), [0])
            case do.Flog(target):
                immune.add(target)
                side = Faction.CULT if target in story.touched else chips[target].faction
                story.lashes.append(random.choice([it for it in Faction if it is not side]))
                learn(story.lashes[-1])
            case do.Feed(target) if target == leader:
                return None
            case do.Feed(target) | say.Mark(target):
                aboard.remove(target)
            case say.HoldRitual(Ritual.CONVERSION):
                if chosen := lap(point).get(leader):
                    story.touched.append(chosen.target)
                learn(seat in story.touched and leader)
                lap(lambda _by: do.Read())
            case say.HoldRitual(Ritual.GUNS_STASH):
                learn(lap(lambda _by: do.Stash((random.choice(aboard),) * 3)).get(leader))
            case say.HoldRitual(Ritual.CULT_SEARCH):
                learn(seat == leader in aboard and [*map(story.bag, range(3))])
                lap(lambda _by: do.Read())
    return story


def make_twins(number, seat):
    random, evening = Random(number), EVENINGS[number % len(EVENINGS)]
    options = {"tracker": number % 3 == 1, "chips": ("dealt", "entered")[number % 2]}
    first = {}
    while True:
        if story := tell(options, evening, seat, random):
            twin = first.setdefault(repr(story.learnt), story)
            leaders = {each.chips.index(L) for each in (twin, story)}
            # Half of those with a jump lose their Leader in just one twin.
            wanted = _JUMP not in evening or seat == 4 or number % 12 > 5 or 4 in leaders
            if twin.chips != story.chips and wanted and (len(leaders) > 1 or number % 12 > 5):
                return twin, story


@cache
def assortment():
    """Each evening, with dealt and with entered chips, from every seat and from none."""
    return [make_twins(number, [*range(PLAYERS), None][number % 7 % 6]) for number in range(42)]


def positions(twins):
    """The two tables, at the deal and after each move."""
    dealers = [story.runner() for story in twins]
    yield dealers
    for moves in zip(*(story.moves for story in twins), strict=True):
        for runner, (seat, action) in zip(dealers, moves, strict=True):
            runner.play({seat: action})
        yield dealers
