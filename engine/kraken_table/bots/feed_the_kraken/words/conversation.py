"""What bots say with each event. It depends on the log up to there, and on who speaks."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import TypeAlias

from kraken_table.bots.tempers import Nerve
from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events as saw
from kraken_table.feed_the_kraken.actions import Claim
from kraken_table.feed_the_kraken.pieces import Character, Faction, Secret, Team
from kraken_table.feed_the_kraken.views import View

from ..stance import grievance
from .grounds import against, in_favour, may_praise, owning
from .phrasing import Draft, Heard, Phrasebook
from .record import AGAINST, FOR, Record
from .topics import Point, Topic, Utterance

# The voice of a seat at that index of the log, or None for a person.
Cast: TypeAlias = Callable[[Seat, int], str | None]

TOLD = {Secret.HAND: Topic.HELD, Secret.DISCARDS: Topic.DISCARDS, Secret.TOP_CARD: Topic.TOP_CARD}
_ORDERS = {
    saw.Struck: Topic.RULE_OUT,
    saw.MermaidShown: Topic.MERMAID,
    saw.TelescopeLent: Topic.TELESCOPE,
}
_SMALL_TALK = (Topic.WENT_BLUE, Topic.UNTESTED, Topic.ANOTHER_CHANCE)  # which the terse leave out


class Conversation:
    """Reads a log in order. It ends up the same however often it paused."""

    def __init__(self, players: int, cast: Cast, phrasebook: Phrasebook) -> None:
        self._cast = cast
        self.record, self.heard = Record(players), Heard(phrasebook)
        self.said: list[Sequence[Utterance]] = []  # by index of the log
        self._unopened: int | None = None  # the appointment whose bids have yet to be seen

    def follow(self, view: View) -> None:
        """Its log must begin with all that has been read."""
        for event in view.log[len(self.said) :]:
            self.said.append([*map(self._deliver, self._speeches(view, event))])

    def _draft(self, seat: Seat) -> Draft | None:
        voice = None if seat in self.record.silent else self._cast(seat, len(self.said))
        return None if voice is None else Draft(self.heard, seat, voice)

    def _deliver(self, draft: Draft) -> Utterance:
        if draft.is_stale:
            draft.may([Point(Topic.ASIDE)])
        if draft.is_stale:
            draft.must(Point(Topic.SIGNATURE, draft.seat, round=self.record.round))
        return draft.deliver()

    def _speeches(self, view: View, event: saw.Event) -> Iterator[Draft]:
        """A speaker explains a move by what came before it. Others react to what it has changed."""
        own = self._own(event)
        self.record.watch(event)
        if own:
            own.add_colour()
            yield own
        match event:
            case saw.Appointed():
                self._unopened = len(self.said)
            case saw.GunsShown(bids) | saw.Voted(bids) if self._unopened is not None:
                moment, self._unopened = self._unopened, None
                rebels = sorted((-guns, seat) for seat, guns in enumerate(bids) if guns)
                for guns, seat in rebels:
                    if (draft := self._draft(seat)) and self._rebel(draft, -guns, view, moment):
                        yield draft
            case saw.Accused(_, target) if not own and not self.record.is_unmasked(target):
                if (draft := self._draft(target)) and draft.may([Point(Topic.DENY, event.by)]):
                    yield draft
            case saw.Claimed(sighting, claim) if not own:
                if sighting.cabin is not None:
                    yield from self._searched(sighting.cabin, sighting.seat, claim)
                elif claim.of is Secret.HAND:
                    yield from self._compare_hands(sighting.seat)

    def _own(self, event: saw.Event) -> Draft | None:
        draft = None
        match event:
            case saw.Appointed(team) if draft := self._draft(team.captain):
                self._appoint(draft, team)
            case saw.Claimed(sighting, claim) if draft := self._draft(sighting.seat):
                self._claim(draft, claim, sighting.cabin)
            case saw.Accused(by, target) if draft := self._draft(by):
                self._accuse(draft, target)
            case (
                saw.Struck(by, target)
                | saw.MermaidShown(by, target)
                | saw.TelescopeLent(by, target)
            ) if draft := self._draft(by):
                draft.must(Point(_ORDERS[type(event)], target))
        return draft

    def _take(self, draft: Draft, seat: Seat, stance: int) -> None:
        """Any change of mind is owned ahead of the rest."""
        rest, draft.sentences = draft.sentences, []
        for point in owning(self.record, draft.seat, seat, stance):
            draft.must(point)
        draft.sentences += rest
        self.record.take(draft.seat, seat, stance)

    def _appoint(self, draft: Draft, team: Team) -> None:
        record, (me, *officers) = self.record, team.members
        if team.lieutenant is None or team.navigator is None:
            post = Topic.NAVIGATOR if team.lieutenant is None else Topic.LIEUTENANT
            draft.must(Point(post, officers[0]))
        else:
            draft.must(Point(Topic.APPOINT, team.lieutenant, team.navigator))
        consulted = team.lieutenant in record.aimed.get(Character.CONSULTANT, ())
        on_duty = record.aboard - record.off_duty - {me}
        passed_over = (on_duty if len(on_duty) > 1 else record.aboard - {me}) - {*officers}
        had_a_choice = any(record.stance(me, seat) != AGAINST for seat in passed_over)
        for seat in officers:
            if record.stance(me, seat) != AGAINST:
                continue
            if consulted and seat == team.lieutenant:
                draft.must(Point(Topic.CONSULTED, seat))
            elif had_a_choice:
                draft.must(*owning(record, me, seat, FOR))
                record.take(me, seat, FOR)
            else:
                draft.must(Point(Topic.NO_CHOICE, seat))
        if len(draft.sentences) > 1:
            return
        if len(officers) == 2 and (me, frozenset(officers)) in record.overthrown:
            draft.must(Point(Topic.SAME_OFFICERS))
        else:
            self._commend(draft, officers[consulted:][::-1])  # the navigator has the last word

    def _commend(self, draft: Draft, officers: Sequence[Seat]) -> None:
        record, me = self.record, draft.seat
        liked = [seat for seat in officers if may_praise(record, me, seat)]
        points = [point for seat in liked for point in in_favour(record, me, seat)]
        points.sort(key=lambda point: [*Topic].index(point.topic))
        for seat in liked:
            sailed = [it.color for it in record.sailings if seat in it.team.members]
            if not sailed:
                points.append(Point(Topic.UNTESTED, seat))
            elif all(point.seat != seat for point in points):
                points.append(Point(Topic.ANOTHER_CHANCE, seat))
        made = draft.may(
            it for it in points if draft.temper.talkative or it.topic not in _SMALL_TALK
        )
        if made and made.seat is not None and made.topic is not Topic.UNTESTED:
            record.take(me, made.seat, FOR)

    def _claim(self, draft: Draft, claim: Claim, cabin: Seat | None) -> None:
        record, me = self.record, draft.seat
        if cabin is not None:
            if record.cabins.get((me, cabin), claim.faction) is not claim.faction:
                draft.must(Point(Topic.RECANT, cabin))
            else:
                self._take(draft, cabin, FOR if claim.faction is Faction.SAILOR else AGAINST)
            draft.must(Point(Topic.CABIN, cabin, claim=claim))
            return
        topics = [TOLD[claim.of]]
        if claim.of is Secret.HAND:
            team = record.sailings[-1].team
            posts = {team.captain: Topic.AS_CAPTAIN, team.lieutenant: Topic.AS_LIEUTENANT}
            topics.insert(0, posts.get(me, Topic.AS_NAVIGATOR))
        draft.must(*(Point(topic, claim=claim) for topic in topics))

    def _accuse(self, draft: Draft, seat: Seat) -> None:
        self._take(draft, seat, AGAINST)
        evidence = [*against(self.record, draft.seat, seat)]
        if evidence and not draft.may(evidence[:2]):  # the best that there is, rather than news
            draft.must(evidence[0])
        draft.must(Point(Topic.ACCUSE, seat))

    def _rebel(self, draft: Draft, guns: int, view: View, moment: int) -> bool:
        record, me = self.record, draft.seat
        if guns == 1 and me in record.aimed.get(Character.AGITATOR, ()):
            return bool(draft.may([Point(Topic.GOADED)]))
        seat = grievance(view, me, moment)
        if seat is not None and record.cabins.get((me, seat)) is not Faction.SAILOR:
            # Only the bold name somebody on a mere feeling, and nobody turns on a friend for one.
            bold = draft.temper.nerve is Nerve.BOLD and record.stance(me, seat) != FOR
            feeling = [Point(Topic.DISTRUST, seat)] * (bold or record.stance(me, seat) == AGAINST)
            if made := draft.may(chain(against(record, me, seat), feeling)):
                self._take(draft, seat, AGAINST)
                if draft.temper.talkative and len(draft.sentences) == 1 and made not in feeling:
                    draft.may([Point(Topic.DISTRUST, seat)])
                return True
        token = guns == 1 and Character.EQUALIZER not in record.aimed
        return bool(draft.may([Point(Topic.TEST_THE_WATER if token else Topic.MY_TURN)]))

    def _searched(self, me: Seat, by: Seat, claim: Claim) -> Iterator[Draft]:
        if not (draft := self._draft(me)) or self.record.is_unmasked(me):
            return
        if claim.faction is Faction.SAILOR:
            if may_praise(self.record, me, by) and draft.may([Point(Topic.THANK, by)]):
                yield draft
        elif draft.may([Point(Topic.CALL_LIE, by)]):
            self._take(draft, by, AGAINST)
            yield draft

    def _compare_hands(self, by: Seat) -> Iterator[Draft]:
        """One bot at most speaks up, and only one that has claimed a hand itself."""
        record, last = self.record, self.record.sailings[-1]
        for draft in filter(None, (self._draft(seat) for seat in last.hands if seat != by)):
            pair = {draft.seat, by}
            agree = not last.disputes and last.team.navigator in pair  # officers share no card
            if any(pair == set(seats) for seats in last.disputes):
                if draft.may([Point(Topic.CONTRADICTS_ME, by)]):
                    self._take(draft, by, AGAINST)
            elif any(pair < set(seats) for seats in last.disputes):
                draft.may([Point(Topic.MISFIT, by)])
            elif agree and draft.temper.talkative and may_praise(record, draft.seat, by):
                draft.may([Point(Topic.FITS, by)])
            if draft.sentences:
                yield draft
                return
