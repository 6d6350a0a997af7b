"""One game of a fit: who sits at the table, and all that is learnt from it."""

from array import array
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from kraken_table.bots.base import Bot
from kraken_table.bots.feed_the_kraken.choices.choice import Choice
from kraken_table.bots.feed_the_kraken.course import FACTIONS, SIDE
from kraken_table.bots.feed_the_kraken.easy import own
from kraken_table.bots.feed_the_kraken.fitted import NUMBERS
from kraken_table.bots.feed_the_kraken.hard import Hard
from kraken_table.bots.feed_the_kraken.outlook import dot
from kraken_table.bots.feed_the_kraken.worlds import CULTIST
from kraken_table.core.chance import Chance, SeededChance
from kraken_table.core.rules import Action
from kraken_table.feed_the_kraken.pieces import Faction
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import View

from . import games, habits, nudges
from .nudges import Nudges
from .positions import STEPS, position
from .stages import Stage
from .strategies import STRATEGIES, Strategist

_ALL_LEARN = ("itself", "a strategist")
_FOREGONE = 0.998  # a choice as sure as this teaches nothing


class Decision(NamedTuple):
    kind: str
    role: int
    position: int  # its index
    departure: "array[float]"  # the traits of what was chosen, less those expected


@dataclass
class Record:
    positions: list["array[float]"] = field(default_factory=list)
    decisions: list[Decision] = field(default_factory=list)
    counts: Mapping[habits.Key, float] = field(default_factory=dict)
    nudges: Nudges = field(default_factory=dict)  # of the roles that were learning
    rival: str = ""
    side: int = 0  # that played against the rival
    winner: int = 0


class _Recorder:
    def __init__(self, game: games.Game, record: Record, rivals: Iterable[str]) -> None:
        self._game, self.record = game, record
        self._stage = self._moment = Step.OVER, -1
        self._table = [record.rival == kind for kind in sorted(set(rivals))]
        self._table += [record.rival not in _ALL_LEARN and record.side == it for it in range(3)]

    def watch(self, view: View) -> None:
        if view.step in STEPS and (view.step, view.round) != self._stage:
            self.note_position()

    def note_position(self) -> int:
        view = self._game.view(None)
        if (view.step, len(view.log)) != self._moment:
            self._stage, self._moment = (view.step, view.round), (view.step, len(view.log))
            crew = [own(self._game.view(seat)) for seat in range(len(view.seats))]
            self.record.positions.append(array("f", position(view, crew) + self._table))
        return len(self.record.positions) - 1


class _Learner(Hard):
    """Half of the time it is readier to try what it likes less."""

    def __init__(self, chance: Chance, recorder: _Recorder, stage: Stage) -> None:
        super().__init__(chance)
        self._recorder, self._stage = recorder, stage

    def _decide(self, choice: Choice) -> Action:
        if NUMBERS[choice.company] is not NUMBERS[self._stage.company]:
            return super()._decide(choice)
        leanings = self._leanings(choice, self._chance.pick("mood", self._stage.moods))
        chosen, total = self._draw(leanings), sum(leanings)
        if 1 / total < _FOREGONE:
            expected = (
                dot(column, leanings) / total for column in zip(*choice.traits, strict=True)
            )
            departure = array("f", map(float.__rsub__, expected, choice.traits[chosen]))
            at = self._recorder.note_position()
            self._recorder.record.decisions.append(
                Decision(choice.kind, choice.role, at, departure)
            )
        return choice.options[chosen]


def self_play(stage: Stage, seed: str, *, count_habits: bool = True) -> Record:
    learning = NUMBERS[stage.company]
    chance = SeededChance(f"table {seed}")
    players, rival = chance.pick("crew", stage.crews), chance.pick("rival", stage.rivals)
    game = games.dealt(players, seed)
    record = Record(rival=rival, side=chance.pick("side", stage.sides))
    recorder, odd_seat = _Recorder(game, record, stage.rivals), chance.below("seat", players)
    strategies = chance.shuffled("strategies", STRATEGIES)[:3]

    def seater(seat: int, faction: Faction, bots_seed: int) -> Bot[View]:
        if rival == "a strategist" and seat == odd_seat:
            return Strategist(SeededChance(str(bots_seed)), strategies)
        if rival in _ALL_LEARN or faction is FACTIONS[record.side]:
            return _Learner(SeededChance(str(bots_seed)), recorder, stage)
        return games.of_level(rival, bots_seed)

    record.nudges = {
        (name, role): step
        for (name, role), step in nudges.drawn(chance, stage.nudged).items()
        if rival in _ALL_LEARN or min(role, CULTIST) == record.side
    }
    with nudges.trying(learning, record.nudges, stage.nudged):
        games.play(game, seed, seater, recorder.watch)
    assert game.outcome
    record.winner = SIDE[game.outcome.faction]
    if not count_habits:
        return record
    in_earnest = rival in stage.earnest_rivals and record.side in stage.earnest_sides
    end = game.view(None)
    record.counts = habits.count(end, learning, in_earnest=in_earnest)
    if "bidders" in learning:
        record.counts = {**record.counts, **habits.bidders(end, record.side)}
    return record
