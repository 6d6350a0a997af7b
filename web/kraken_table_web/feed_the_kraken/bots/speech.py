"""What bots say aloud. It is read off the public log, so no side has words of its own."""

from collections.abc import Iterator
from dataclasses import dataclass

from htpy import Node, div, span

from kraken_table.bots.feed_the_kraken.disputes import disputes
from kraken_table.bots.feed_the_kraken.reasons import appointment_reason, bid_reason
from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.actions import Claim
from kraken_table.feed_the_kraken.pieces import Color, Faction, Secret, Sighting
from kraken_table.table.journal import Handed
from kraken_table_web.bot_crew import bot_badge
from kraken_table_web.language import _, plain, say

from .. import words
from ..cards import pip
from ..sight import KrakenSight
from ..story import Story
from .grounds import in_words


@dataclass(frozen=True, slots=True)
class Speech:
    seat: Seat
    text: str
    colors: tuple[Color, ...] = ()  # of the cards that it speaks of

    def draw(self, story: Story) -> Node:
        return div(".bot-speech")[
            span(".speaker")[bot_badge(), story.who(self.seat)],
            span(".words")[self.text, bool(self.colors) and span(".pips")[map(pip, self.colors)]],
        ]

    def quoted(self, story: Story) -> str:
        return say(_("{name}: “{words}”"), name=story.who(self.seat), words=self.text)

    @property
    def seconds(self) -> float:
        """To read it."""
        return 1.3 + len(plain(self.text)) / 30


def was_a_bot(sight: KrakenSight, seat: Seat, at: int) -> bool:
    """When the event at this place in the log happened."""
    for notice in sight.notices:
        if notice.moment > at and isinstance(notice.entry, Handed) and notice.entry.seat == seat:
            return not notice.entry.level
    return seat in sight.bots


def spoken(sight: KrakenSight, at: int) -> list[Speech]:
    """What bots said with that event. For a vote, the highest bidder comes first."""
    if not (sight.bots or sight.notices):
        return []
    return [*_Voices(sight, at).speeches()]


def claimed_hands(sight: KrakenSight, until: int) -> dict[Seat, tuple[Color, ...]]:
    """What the last team say that they held."""
    hands: dict[Seat, tuple[Color, ...]] = {}
    for event in reversed(sight.view.log[:until]):
        if isinstance(event, events.Sailed):
            break
        if isinstance(event, events.Claimed) and event.claim.of is Secret.HAND:
            hands[event.sighting.seat] = event.claim.colors
    return hands


class _Voices:
    def __init__(self, sight: KrakenSight, at: int) -> None:
        self._sight, self._at = sight, at
        self._before = sight.view.log[:at]
        self._story = Story(sight.names)

    def speeches(self) -> Iterator[Speech]:
        view, at, about = self._sight.view, self._at, self._story.about
        match view.log[at]:
            case events.Appointed(team) if self._speaks(team.captain):
                why = in_words(self._story, appointment_reason(view, at))
                posts = self._story.posts(team)
                yield Speech(team.captain, say(_("I make {posts}. {why}"), posts=posts, why=why))
            case events.Voted(bids) | events.GunsShown(bids):
                rebels = [seat for seat, guns in enumerate(bids) if guns and self._speaks(seat)]
                for seat in sorted(rebels, key=lambda seat: -(bids[seat] or 0)):
                    yield Speech(seat, in_words(self._story, bid_reason(view, at, seat)))
            case events.Struck(by, target) if self._speaks(by):
                yield Speech(by, about(_("I rule out {name}."), name=target))
            case events.CabinSearched(by, target) if self._speaks(by):
                yield Speech(by, about(_("I will search {name}’s cabin."), name=target))
            case events.MermaidShown(by, target) if self._speaks(by):
                sentence = _("{name}, look at the last discards and tell us what you see.")
                yield Speech(by, about(sentence, name=target))
            case events.TelescopeLent(by, target) if self._speaks(by):
                yield Speech(by, about(_("{name}, take the telescope."), name=target))
            case events.Claimed(sighting, claim) if self._speaks(sighting.seat):
                yield Speech(sighting.seat, self._claim(sighting, claim), claim.colors)
            case events.Claimed(sighting, claim):
                yield from self._answer(sighting, claim)
            case events.Accused(by, target) if self._speaks(by):
                yield Speech(by, self._accusation(by, target))
            case events.Accused(by, target) if self._speaks(target):
                sentence = _("Me? I am a Sailor, {name}. Watch how I steer.")
                yield Speech(target, about(sentence, name=by))

    def _speaks(self, seat: Seat) -> bool:
        if not was_a_bot(self._sight, seat, self._at):
            return False
        for event in self._before:
            match event:
                case events.TongueCut(_, gone) | events.Fed(_, gone) | events.Jumped(gone):
                    if gone == seat:
                        return False
        return True

    def _claim(self, sighting: Sighting, claim: Claim) -> str:
        sentence = {
            Secret.HAND: _("I drew {what}."),
            Secret.DISCARDS: _("The last discards were {what}."),
            Secret.TOP_CARD: _("The top card was {what}."),
            Secret.CABIN: _("I have seen the cabin: {name} is {what}."),
        }[sighting.of]
        if sighting.of is Secret.HAND and (sailed := self._last_sailed()):
            sentence = {
                sailed.team.captain: _("As captain, I drew {what}."),
                sailed.team.lieutenant: _("As lieutenant, I drew {what}."),
                sailed.team.navigator: _("As navigator, I was handed {what}."),
            }.get(sighting.seat, sentence)
        return say(sentence, name=self._story.who(sighting.cabin or 0), what=words.claimed(claim))

    def _last_sailed(self) -> events.Sailed | None:
        return next((old for old in self._before[::-1] if isinstance(old, events.Sailed)), None)

    def _answer(self, sighting: Sighting, claim: Claim) -> Iterator[Speech]:
        """To a person's claim, from a bot that it touches."""
        by, about = sighting.seat, self._story.about
        if sighting.cabin is not None and self._speaks(sighting.cabin):
            vouched = claim.faction is Faction.SAILOR
            sentence = _("Just as I said, {name}.") if vouched else _("That is a lie, {name}!")
            yield Speech(sighting.cabin, about(sentence, name=by))
        elif sighting.of is Secret.HAND:
            witnesses = [*filter(self._speaks, claimed_hands(self._sight, self._at))]
            new = disputes(self._sight.view.log[: self._at + 1])[len(disputes(self._before)) :]
            if not any(by in seats for seats in new):
                sentence = _("That fits what I held, {name}.")
            else:
                witnesses = [seat for seat in witnesses if any(seat in seats for seats in new)]
                sentence = _("That does not fit what I held, {name}. Somebody is lying.")
            yield from (Speech(seat, about(sentence, name=by)) for seat in witnesses[:1])

    def _accusation(self, by: Seat, target: Seat) -> str:
        cabins = (old for old in self._before if isinstance(old, events.Claimed))
        if any(
            (old.sighting.seat, old.sighting.cabin) == (target, by)
            and old.claim.faction is not Faction.SAILOR
            for old in cabins
        ):
            sentence = _("{name} lies about my cabin. That is no Sailor!")
        elif events.Accused(target, by) in self._before:
            sentence = _("{name} points at me to hide. That is no Sailor!")
        elif any(by in seats and target in seats for seats in disputes(self._before)):
            sentence = _("I know what I held, and {name}’s story is false. That is no Sailor!")
        else:
            sentence = (
                _("Mark my words: {name} is no Sailor."),
                _("I have been watching {name}. That is no Sailor."),
                _("Keep {name} from the helm. That is no Sailor."),
            )[self._at % 3]
        return self._story.about(sentence, name=target)
