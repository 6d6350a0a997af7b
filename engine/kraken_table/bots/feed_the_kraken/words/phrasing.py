"""Choosing wordings, so that no speech is heard twice at a table."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TypeAlias

from kraken_table.bots.tempers import temper_of
from kraken_table.core.rules import Seat

from .topics import Point, Sentence, Topic, Utterance, Wording

Phrasebook: TypeAlias = Callable[[Topic, str], int]  # how many wordings that voice has of its own


@dataclass(slots=True)
class Heard:
    """All that has been said."""

    phrasebook: Phrasebook
    speeches: set[tuple[Sentence, ...]] = field(default_factory=set)
    sentences: set[Sentence] = field(default_factory=set)
    uses: Counter[tuple[Seat | None, Wording]] = field(default_factory=Counter)  # None: anybody's

    def add(self, utterance: Utterance) -> None:
        seat, sentences = utterance
        self.speeches.add(sentences)
        self.sentences.update(sentences)
        self.uses.update((by, it.wording) for it in sentences for by in (seat, None))

    def copy(self) -> "Heard":
        return Heard(self.phrasebook, {*self.speeches}, {*self.sentences}, self.uses.copy())


class Draft:
    """One speech, while it is put together."""

    def __init__(self, heard: Heard, seat: Seat, voice: str) -> None:
        self._heard, self._voice = heard, voice
        self.seat, self.temper = seat, temper_of(voice)
        self.sentences: list[Sentence] = []

    def must(self, *ways: Point) -> None:
        """Say it, in any of these ways, even if it has been heard before."""
        self.sentences.append(self._wordings(ways)[0])

    def may(self, points: Iterable[Point]) -> Point | None:
        """Make the first of these points that can be put in a way that is new to the table."""
        for point in points:
            for sentence in self._wordings([point])[:1]:
                if sentence not in self._heard.sentences:
                    self.sentences.append(sentence)
                    return point
        return None

    def add_colour(self) -> None:
        """To a short speech that has nothing of the speaker's own in it."""
        if len(self.sentences) < 3 and not any(it.wording.voice for it in self.sentences):
            self.may([Point(Topic.ASIDE)])

    @property
    def is_stale(self) -> bool:
        return tuple(self.sentences) in self._heard.speeches

    def deliver(self) -> Utterance:
        utterance = Utterance(self.seat, tuple(self.sentences))
        self._heard.add(utterance)
        return utterance

    def _wordings(self, points: Iterable[Point]) -> list[Sentence]:
        heard = self._heard
        sentences = [
            Sentence(point, Wording(point.topic, voice, number))
            for point in points
            for voice in dict.fromkeys((self._voice, ""))
            for number in range(heard.phrasebook(point.topic, voice))
        ]

        def wear(it: Sentence) -> tuple[int, ...]:
            uses = heard.uses[self.seat, it.wording]
            uses += any(it.wording == said.wording for said in self.sentences)
            return it in heard.sentences, uses, not it.wording.voice, heard.uses[None, it.wording]

        return sorted(sentences, key=wear)
