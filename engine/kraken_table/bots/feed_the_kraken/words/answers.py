"""What a bot tells one phone that asks. It keeps to its story, and nothing goes on the record."""

from enum import StrEnum, auto
from typing import NamedTuple

from kraken_table.bots.tempers import Nerve
from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events as saw
from kraken_table.feed_the_kraken.pieces import Faction, Secret
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import View

from ..stance import average, professed
from .conversation import TOLD, Conversation
from .grounds import against, in_favour, may_praise, owning
from .phrasing import Draft
from .record import AGAINST, FOR, Record
from .topics import Point, Topic, Utterance


class Opinion(StrEnum):
    TRUST = auto()
    SUSPICION = auto()


Question = Opinion | Secret

# How far from the average somebody must stand for a bot to name them.
_MARGIN = {Nerve.BOLD: 0.02, Nerve.EVEN: 0.05, Nerve.CAREFUL: 0.08}
_NAVIGATION = (Step.REDRAW, Step.OFFICERS_CHOOSE, Step.NAVIGATOR_CHOOSES, Step.REVEAL)


class Answer(NamedTuple):
    utterance: Utterance
    is_new: bool  # or else it has run out of ways to put it


def is_navigating(view: View) -> bool:
    """After a jump, the silence lasts until a card sails."""
    ends = (type(it) for it in reversed(view.log) if isinstance(it, saw.Sailed | saw.Jumped))
    return view.step in _NAVIGATION or next(ends, None) is saw.Jumped


def questions(record: Record, seat: Seat) -> list[Question]:
    return [*Opinion, *(of for of in Secret if of is Secret.HAND or (seat, of) in record.seen)]


class Interview:
    """One phone's questions in one game. It remembers the answers, so as not to repeat them."""

    def __init__(self) -> None:
        self._given: list[tuple[Question, Utterance]] = []

    def ask(self, view: View, talk: Conversation, seat: Seat, voice: str, what: Question) -> Answer:
        """`talk` has followed the view to its end."""
        heard = talk.heard.copy()
        for _question, utterance in self._given:
            heard.add(utterance)
        before = [it for asked, it in self._given if (asked, it.seat) == (what, seat)]
        made = [sentence.point for it in before for sentence in it.sentences]
        draft = Draft(heard, seat, voice)
        if isinstance(what, Secret):
            _recall(draft, talk.record, what)
        else:
            reasons = (_trust if what is Opinion.TRUST else _suspect)(draft, talk.record, view)
            if reasons:  # the best that it has yet to give
                draft.must(min(reasons, key=made.count))
        if draft.is_stale or all(it.point in made for it in draft.sentences):
            draft.may([Point(Topic.ASKED_AGAIN)] * bool(before) + [Point(Topic.ASIDE)])
        is_new = not (before and draft.is_stale)
        self._given.append((what, utterance := draft.deliver()))
        return Answer(utterance, is_new)


def _recall(draft: Draft, record: Record, of: Secret) -> None:
    seen = record.seen.get((draft.seat, of))
    if seen is None:
        draft.must(Point(Topic.NO_CARDS_YET))
    elif seen.claim is None:
        draft.must(Point(Topic.NO_COMMENT))
    elif seen.cabin is None:
        draft.must(Point(TOLD[of], claim=seen.claim))
        draft.must(Point(Topic.WHEN, round=seen.round))
    elif (draft.seat, seen.cabin) in record.cabins:
        draft.must(Point(Topic.CABIN, seen.cabin, claim=seen.claim))
    else:
        draft.must(Point(Topic.RECANT, seen.cabin))


def _standings(draft: Draft, record: Record, view: View) -> dict[Seat, float]:
    """Of the others aboard, in margins above the average. What it has said counts for one."""
    chances, me = professed(view, draft.seat), draft.seat
    usual, margin = average(chances), _MARGIN[draft.temper.nerve]
    others = sorted(record.aboard - {me})
    return {seat: (chances[seat] - usual) / margin + record.stance(me, seat) for seat in others}


def _trust(draft: Draft, record: Record, view: View) -> list[Point]:
    me, standings = draft.seat, _standings(draft, record, view)
    liked = [
        seat
        for seat, standing in standings.items()
        if may_praise(record, me, seat) and (standing >= 1 or (me, seat) in record.cabins)
    ]
    if not liked:
        draft.must(Point(Topic.SURE_OF_NOBODY))
        return []
    seat = max(liked, key=standings.__getitem__)
    draft.must(Point(Topic.TRUST, seat))
    return [*in_favour(record, me, seat)] or [Point(Topic.HUNCH)]


def _suspect(draft: Draft, record: Record, view: View) -> list[Point]:
    me, standings = draft.seat, _standings(draft, record, view)

    def is_suspect(seat: Seat) -> bool:
        if record.is_unmasked(seat) or record.stance(me, seat) == AGAINST:
            return True
        if record.cabins.get((me, seat)) is Faction.SAILOR:
            return False
        # It takes a fact to turn on somebody that it has spoken up for.
        has_cause = record.stance(me, seat) != FOR or any(against(record, me, seat))
        return standings[seat] <= -1 and has_cause

    seat = min(filter(is_suspect, standings), key=standings.__getitem__, default=None)
    if seat is None:
        draft.must(Point(Topic.SUSPECT_NOBODY))
        return []
    for point in owning(record, me, seat, AGAINST):
        draft.must(point)
    draft.must(Point(Topic.DISTRUST, seat))
    return [*against(record, me, seat)] or [Point(Topic.HUNCH)]
