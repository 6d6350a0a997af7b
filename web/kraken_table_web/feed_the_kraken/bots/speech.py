"""What bots say aloud. It is read off the public log, so no side has words of its own."""

from collections.abc import Sequence
from dataclasses import dataclass

from htpy import Node, div, span
from markupsafe import Markup

from kraken_table.bots.feed_the_kraken.words.conversation import Conversation
from kraken_table.bots.feed_the_kraken.words.topics import Sentence, Topic, Utterance
from kraken_table.bots.tempers import NAMES, bot_number
from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.pieces import Color, Secret
from kraken_table.table.local.journal import Handed, Notice, Renamed
from kraken_table_web.text.language import _, labelled, prose, reading_length, say
from kraken_table_web.ui.widgets import bot_badge

from ..cards import pip
from ..sight import KrakenSight
from ..text import words
from ..text.story import Story
from .phrases import phrases
from .voices import voices


@dataclass(frozen=True, slots=True)
class Speech:
    seat: Seat
    text: str
    colors: tuple[Color, ...] = ()  # of the cards that it speaks of

    def draw(self, story: Story) -> Node:
        return div(".bot-speech")[
            span(".speaker", data_colon=labelled("").rstrip(" "))[
                bot_badge(), story.who(self.seat)
            ],
            span(".words")[self.text, bool(self.colors) and span(".pips")[map(pip, self.colors)]],
        ]

    def quoted(self, story: Story) -> str:
        return say(_("{name}: “{words}”"), name=story.who(self.seat), words=self.text)

    @property
    def seconds(self) -> float:
        """To read it."""
        return 1.3 + reading_length(self.text) / 30


def wordings(topic: Topic, voice: str) -> Sequence[str]:
    return (voices()[voice] if voice else phrases()).get(topic, ())


def count_wordings(topic: Topic, voice: str) -> int:
    return len(wordings(topic, voice))


def in_words(utterance: Utterance, names: Sequence[str]) -> Speech:
    story = Story(names)

    def put(sentence: Sentence) -> Markup:
        point, (topic, voice, number) = sentence
        name, other = story.who(point.seat or 0), story.who(point.other or 0)
        what, text = point.claim and words.claimed(point.claim), wordings(topic, voice)[number]
        return say(text, name=name, other=other, what=what, number=point.round)

    seat, sentences = utterance
    claims = (it.point.claim for it in sentences if it.point.claim)
    colors = next((claim.colors for claim in claims), ())
    return Speech(seat, prose(*map(put, sentences)), colors)


def voice_of(name: str) -> str:
    """The plain voice, "", for a bot that has a person's name."""
    number = bot_number(name)
    return "" if number is None else NAMES[number]


@dataclass(frozen=True, slots=True)
class _Cast:
    """Who is a bot, and under which name, at each place in the log."""

    names: tuple[str, ...]
    bots: frozenset[Seat]
    changes: tuple[Notice, ...]

    def __call__(self, seat: Seat, at: int) -> str | None:
        name, is_bot = self.names[seat], seat in self.bots
        for notice in reversed(self.changes):
            match notice.entry:
                case Handed(changed, level) if changed == seat and notice.moment > at:
                    is_bot = not level
                case Renamed(changed, former=former) if changed == seat and notice.moment > at:
                    name = former
        return voice_of(name) if is_bot else None


# Only to save time: a sight gives the same conversation without it.
_latest: list[tuple[KrakenSight, _Cast, Conversation]] = []


def conversation(sight: KrakenSight) -> Conversation:
    """Up to the end of the log."""
    if _latest and _latest[0][0] is sight:
        return _latest[0][2]
    view = sight.view
    changes = (it for it in sight.notices if isinstance(it.entry, Handed | Renamed))
    cast = _Cast(sight.names, frozenset(sight.bots), tuple(changes))
    talk = Conversation(len(view.seats), cast, count_wordings)
    if _latest:
        old, old_cast, begun = _latest.pop()
        read = old.view.log
        if (old_cast, old.view.journey, read) == (cast, view.journey, view.log[: len(read)]):
            talk = begun
    talk.follow(view)
    _latest.append((sight, cast, talk))
    return talk


def spoken(sight: KrakenSight, at: int) -> list[Speech]:
    """What bots said with that event. For a vote, the highest bidder comes first."""
    if not (sight.bots or any(isinstance(it.entry, Handed) for it in sight.notices)):
        return []
    log = sight.view.log
    if isinstance(log[at], events.Voted):  # what was said as the fists opened still stands
        opened = next(
            old
            for old in reversed(range(at))
            if isinstance(log[old], events.GunsShown | events.Appointed)
        )
        at = opened if isinstance(log[opened], events.GunsShown) else at
    return [in_words(utterance, sight.names) for utterance in conversation(sight).said[at]]


def claimed_hands(sight: KrakenSight, until: int) -> dict[Seat, tuple[Color, ...]]:
    """What the last team say that they held."""
    hands: dict[Seat, tuple[Color, ...]] = {}
    for event in reversed(sight.view.log[:until]):
        if isinstance(event, events.Sailed):
            break
        if isinstance(event, events.Claimed) and event.claim.of is Secret.HAND:
            hands[event.sighting.seat] = event.claim.colors
    return hands
