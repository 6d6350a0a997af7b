"""What a finished voyage's record holds, once its secrets are face up."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events, notes
from kraken_table.feed_the_kraken.actions import Claim
from kraken_table.feed_the_kraken.assistant.entries import PlaceShip
from kraken_table.feed_the_kraken.assistant.events import Corrected
from kraken_table.feed_the_kraken.assistant.real_board import RealBoard
from kraken_table.feed_the_kraken.claims import truth
from kraken_table.feed_the_kraken.pieces import Chip, Faction
from kraken_table.feed_the_kraken.views import View
from kraken_table.table.local.journal import Handed
from kraken_table.table.local.phone import Sight
from kraken_table_web.storage.formats import SavedProgress

from ..preferences import VoyagePreferences

E = TypeVar("E", bound=events.Event)
N = TypeVar("N", bound=notes.Note)

BLOWS = events.Accused, events.Flogged, events.TongueCut, events.Fed


@dataclass(frozen=True, slots=True)
class Lie:
    moment: int
    said: events.Claimed
    truth: Claim

    @property
    def by(self) -> Seat:
        return self.said.sighting.seat


@dataclass(frozen=True, slots=True)
class Hunch:
    """One seat's guess about another, whose side it had not been shown."""

    by: Seat
    about: Seat
    trusting: bool  # it took them for a Sailor
    right: bool
    alone: bool = True


class Facts:
    """A moment is a place in the public log. `crew` is empty if an assistant kept no sides."""

    def __init__(self, sight: Sight[View], saved: SavedProgress) -> None:
        self._sight, self._saved = sight, saved
        self.view, self.log, self.crew = sight.view, sight.view.log, sight.view.unmasked
        self.won = self.all(events.Won)[-1][1]
        self.winners = sight.outcome.winners if sight.outcome else ()
        self._converted = {seat: at for at, seat, _note in self.noted(notes.Converted)}
        self.lies = [
            Lie(at, said, honest)
            for at, said in self.all(events.Claimed)
            if said.claim
            != (honest := truth(said.sighting, self.crew[said.sighting.seat].notes, at))
        ]
        self.hunches = [*self._decoys(), *self._last_guesses()] if self.crew else []

    def all(self, kind: type[E]) -> list[tuple[int, E]]:
        return [(at, event) for at, event in enumerate(self.log) if isinstance(event, kind)]

    def noted(self, kind: type[N]) -> list[tuple[int, Seat, N]]:
        """In the order of their moments."""
        found = (
            (it.moment, me.seat, it.note)
            for me in self.crew
            for it in me.notes
            if isinstance(it.note, kind)
        )
        return sorted(found, key=lambda it: it[0])

    def side(self, seat: Seat, moment: int) -> Faction:
        """A conversion at that very moment has yet to count."""
        turned = self._converted.get(seat, moment) < moment
        return Faction.CULT if turned else self.crew[seat].chip.faction

    def round(self, moment: int) -> int:
        return sum(isinstance(event, events.RoundBegan) for event in self.log[: moment + 1])

    def wake(self, moment: int) -> tuple[str, ...]:
        """As it stood then. An assistant's ship may also have been moved by hand."""
        board = RealBoard(len(self.view.seats), self.view.journey, captain=0)
        for event in self.log[: moment + 1]:
            match event:
                case events.Sailed(to=space):
                    board.wake += (space,)
                case Corrected(PlaceShip(space)):
                    board.place_ship(space)
        return board.wake

    def _was_shown(self, by: Seat, about: Seat, moment: int) -> bool:
        """Whether one seat had been told the side that another was then on."""
        side = self.side(about, moment)
        told = {Faction.CULT} if self._is_unmasked(about, moment) else set()
        for noted in self.crew[by].notes:
            match noted.note if noted.moment < moment else None:
                case notes.Dealt(pirates=pirates) if about in pirates:
                    told.add(Faction.PIRATE)
                case notes.SawChip(seat, chip, converted) if seat == about:
                    told.add(Faction.CULT if converted else chip.faction)
                case notes.Touched(seat) | notes.Converted(seat) if seat == about:
                    told.add(Faction.CULT)
        flogged = self.all(events.Flogged)
        ruled_out = {it.is_not for at, it in flogged if it.target == about and at < moment}
        return by == about or side in told or len(ruled_out) == len(Faction) - 1

    def _is_unmasked(self, seat: Seat, moment: int) -> bool:
        fed = self.won.leader_fed and moment == len(self.log)
        return fed and self.crew[seat].chip is Chip.CULT_LEADER

    def _decoys(self) -> Iterator[Hunch]:
        """To suspect somebody is to take them for no Sailor, as to accuse them is."""
        preferences = VoyagePreferences.read(self._saved.preferences)
        if preferences.eyes_shut or preferences.had_eyes_shut:
            return
        for at, by, note in self.noted(notes.Suspected):
            asked = self.crew[by].chip is not Chip.CULT_LEADER  # who is told to pick any name
            if asked and self._by_hand(by, at) and not self._was_shown(by, note.seat, at):
                yield Hunch(by, note.seat, False, self.side(note.seat, at) is not Faction.SAILOR)

    def _by_hand(self, seat: Seat, moment: int) -> bool:
        """Not a bot's answer, nor the one that the app gives for somebody who plays alone."""
        sight = self._sight
        handed = [
            (it.moment, it.entry.seat) for it in sight.notices if isinstance(it.entry, Handed)
        ]
        if (moment, seat) in handed:
            return False  # the record does not say who was first
        bots = {*sight.bots}
        for at, changed in handed:
            if at >= moment:
                bots ^= {changed}
        people = {*range(len(self.crew))} - bots | {it for at, it in handed if at < moment}
        return seat not in bots and len(people) > 1

    def _last_guesses(self) -> Iterator[Hunch]:
        for guess in self._saved.guesses:
            for by in guess.by:
                for me, mark in zip(self.crew, guess.marks, strict=True):
                    if mark and not self._was_shown(by, me.seat, len(self.log)):
                        trusting, alone = mark == Faction.SAILOR, len(guess.by) == 1
                        yield Hunch(by, me.seat, trusting, mark == me.faction, alone)
