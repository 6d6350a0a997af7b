"""Counting what each role does, and where voyages go, in finished games."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from kraken_table.bots.feed_the_kraken import course, tells
from kraken_table.bots.feed_the_kraken.course import HUE, hand_of
from kraken_table.bots.feed_the_kraken.fitted import NUMBERS, Numbers
from kraken_table.bots.feed_the_kraken.mind import Mind
from kraken_table.bots.feed_the_kraken.rebellion.bidders import Bidders
from kraken_table.bots.feed_the_kraken.testimony import innocent
from kraken_table.bots.feed_the_kraken.worlds import CULTIST, DEALT, LEADER
from kraken_table.feed_the_kraken import events as saw
from kraken_table.feed_the_kraken.claims import truth
from kraken_table.feed_the_kraken.notes import Chose, Converted
from kraken_table.feed_the_kraken.pieces import Faction, Ritual, Secret
from kraken_table.feed_the_kraken.setup import GUNS_EACH
from kraken_table.feed_the_kraken.views import View

Key: TypeAlias = tuple[Any, ...]
Counts: TypeAlias = defaultdict[Key, float]


def count(end: View, learning: Numbers, *, in_earnest: bool) -> Counts:
    """Only games `in_earnest` say what a position is worth."""
    voyage = _voyage(end) if in_earnest else ()
    counts: Counts = defaultdict(
        float, Counter([*_tastes(end), *_candour(end), *_bids(end), *voyage])
    )
    _Onlooker(end, learning, counts)
    return counts


def _role(end: View, seat: int, moment: int) -> int:
    me = end.unmasked[seat]
    turned = any(type(it.note) is Converted and it.moment <= moment for it in me.notes)
    return CULTIST if turned else DEALT[me.chip]


def _side(end: View, seat: int, moment: int) -> int:
    return min(_role(end, seat, moment), CULTIST)


def _tastes(end: View) -> Iterator[Key]:
    for me in end.unmasked:
        for noted in me.notes:
            if type(chose := noted.note) is Chose and chose.kept:
                sailed = sum(type(event) is saw.Sailed for event in end.log[: noted.moment])
                where, kept = course.place(end.journey, end.wake[sailed]), HUE[chose.kept.color]
                for other in {HUE[card.color] for card in chose.hand} - {kept}:
                    first = kept if (other - kept) % 3 == 1 else other
                    for at in (where, None):
                        yield "tastes", at, _side(end, me.seat, noted.moment), first, kept == first


def _candour(end: View) -> Iterator[Key]:
    for at, event in enumerate(end.log):
        if type(event) is not saw.Claimed:
            continue
        seat, thing = event.sighting.seat, "discards"
        notes = [it for it in end.unmasked[seat].notes if it.moment <= at]
        true = truth(event.sighting, notes, at)
        if true.of is Secret.HAND:
            kept = next(it.note.kept for it in reversed(notes) if type(it.note) is Chose)
            excused = not kept or innocent(hand_of(true.colors), HUE[kept.color])
            thing = "innocent hand" if excused else "guilty hand"
        if true.of in (Secret.HAND, Secret.DISCARDS):
            yield "candour", thing, _side(end, seat, at), event.claim == true


def _bids(end: View) -> Iterator[Key]:
    guns: Sequence[int] = [GUNS_EACH] * len(end.seats)
    for event in end.log:
        if type(event) is saw.Voted:
            for held, shown in zip(guns, event.bids, strict=True):
                if held and shown is not None:
                    yield "bidding", "at all", shown > 0
                if shown:
                    yield "bidding", "all the way", shown >= min(held, event.threshold)
        guns = tells.guns_after(event, guns)


def bidders(end: View, learners: int) -> Counter[Key]:
    """How each kind of bidder bids in each mood, but for the learners' side."""
    guns: Sequence[int] = [GUNS_EACH] * len(end.seats)
    counts, crew, stage = Counter[Key](), Bidders(()), "early"
    team: Sequence[int] = ()
    for at, event in enumerate(end.log):
        if type(event) is saw.Appointed:
            team = event.team.members
        elif type(event) is saw.Sailed and course.voyages_left(end.journey, event.to) < course.LATE:
            stage = "late"
        elif type(event) is saw.Voted:
            for seat, (held, shown) in enumerate(zip(guns, event.bids, strict=True)):
                if held and shown is not None and (side := _side(end, seat, at)) != learners:
                    case = "bidders", crew.kind(seat, stage), crew.mood(seat, side, team)
                    counts[*case, "at all", shown > 0] += 1
                    if shown and held > 1:
                        counts[*case, "all the way", shown >= min(held, event.threshold)] += 1
        crew.watch(event)
        guns = tells.guns_after(event, guns)
    return counts


def _voyage(end: View) -> Iterator[Key]:
    won, origins = end.log[-1], iter(end.wake)
    assert isinstance(won, saw.Won)
    for at, event in enumerate(end.log):
        if type(event) is saw.Sailed:
            yield "sails", course.place(end.journey, next(origins)), HUE[event.card.color]
        elif type(event) is saw.RitualRevealed:
            yield "ritual", event.ritual is Ritual.CONVERSION, won.faction is Faction.CULT
        elif type(event) is saw.Fed:
            for captain in (_role(end, event.by, at), None):
                yield "feeds", captain, _role(end, event.target, at) == LEADER


class _Onlooker(Mind):
    """Counts how often each case of a tell was the true one, and was thought to be."""

    def __init__(self, end: View, learning: Numbers, counts: Counts) -> None:
        self._end, self._learning, self._counts = end, learning, counts
        super().__init__(end, None)

    def _notice(self, *noticed: tells.Tell) -> None:
        for tell in noticed:
            super()._notice(tell)
            if NUMBERS[self.company] is not self._learning:
                continue
            true = sum(by[_role(self._end, seat, self._watched - 1)] for seat, by in tell.terms)
            self._counts["cases", tell.kind, tell.cases] = 1
            self._counts["true", tell.kind, true] += 1
            for case, chance in self.worlds.chances(tell.clue(self.company)).items():
                self._counts["thought", tell.kind, case] += chance
