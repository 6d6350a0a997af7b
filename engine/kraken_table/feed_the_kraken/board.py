"""Everything that lies face up on the table. Nothing here is secret."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from kraken_table.core.rules import Seat

from .events import Event
from .maps import START, Space, spaces
from .pieces import Card, Character, Faction, Journey, Post, Ritual, Sighting, Team, Window
from .setup import CREW_CARDS, GUNS_EACH, GUNS_IN_THE_BOX
from .vote import Vote


@dataclass(frozen=True, slots=True)
class Crewmate:
    guns: int = GUNS_EACH
    aboard: bool = True
    off_duty: bool = False
    tongue: bool = True
    resumes: tuple[Card, ...] = ()
    searched: bool = False
    is_not: tuple[Faction, ...] = ()  # what floggings have shown
    character: Character | None = None  # once it has been shown, even if it is face down again
    face_up: bool = False

    @property
    def convertible(self) -> bool:
        return self.aboard and not self.searched and not self.is_not

    @property
    def may_be_captain(self) -> bool:
        return self.aboard and self.tongue


def aboard(seats: Sequence[Crewmate], *, besides: Sequence[Seat] = ()) -> tuple[Seat, ...]:
    return tuple([seat for seat, mate in enumerate(seats) if mate.aboard and seat not in besides])


class Board:
    def __init__(
        self, players: int, journey: Journey, captain: Seat, characters: tuple[Character, ...] = ()
    ) -> None:
        self.journey = journey
        self.characters = characters  # the pool that was dealt from
        self.crew_card = CREW_CARDS[players]
        self.seats = [Crewmate()] * players
        self.supply = GUNS_IN_THE_BOX - GUNS_EACH * players
        self.captain = captain
        self.team = Team(captain, None, None)  # as appointed: Drunk does not change it
        self.vote = Vote(self.crew_card.guns_to_mutiny)
        self.window: Window | None = None
        self.playing: Character | None = None  # its effect is being settled
        self.extra_card: tuple[Post, ...] = ()  # granted for the next draw
        self.may_redraw: tuple[Post, ...] = ()
        self.navigating = False  # from the first draw until the card is turned
        self.sightings: tuple[Sighting, ...] = ()  # not yet claimed
        self.any_sighting = False  # ever: until then there is nothing to accuse anybody of
        self.accusers: tuple[Seat, ...] = ()  # this round's
        self.tied: tuple[Seat, ...] = ()
        self.wake: tuple[str, ...] = (START,)
        self.rituals: tuple[Ritual, ...] = ()
        self.round = 0
        self.log: list[Event] = []

    @property
    def space(self) -> Space:
        return spaces(self.journey)[self.wake[-1]]

    def others(self) -> tuple[Seat, ...]:
        """Everybody aboard but the captain."""
        return aboard(self.seats, besides=(self.captain,))

    def clockwise(self) -> list[Seat]:
        """Those aboard, from the captain on."""
        present = aboard(self.seats)
        first = present.index(self.captain)
        return [*present[first:], *present[:first]]

    @property
    def any_face_down(self) -> bool:
        """Whether a character might be played, as far as the table can tell."""
        return bool(self.characters) and any(m.aboard and not m.face_up for m in self.seats)

    def spare_guns(self, seat: Seat) -> int:
        """Guns that lie shown in a vote cannot be taken or paid."""
        return self.seats[seat].guns - self.vote.shown(seat)

    def sight(self, sighting: Sighting) -> None:
        """It takes the place of that seat's last one of its kind."""
        kind = sighting.seat, sighting.of
        others = (old for old in self.sightings if (old.seat, old.of) != kind)
        self.sightings = (*others, sighting)
        self.any_sighting = True

    def mark(self, seat: Seat, **changes: Any) -> None:
        self.seats[seat] = replace(self.seats[seat], **changes)

    def arm(self, seat: Seat, guns: int) -> int:
        """Move guns from the supply, or back to it, as far as there are any. Returns how many."""
        held = self.seats[seat].guns
        moved = max(-held, min(guns, self.supply))
        if moved:
            self.supply -= moved
            self.mark(seat, guns=held + moved)
        return moved

    def arm_all(self, guns: Sequence[int]) -> tuple[int, ...]:
        """Hand out guns by seat. A short supply is served clockwise from the captain."""
        gained = {seat: self.arm(seat, guns[seat]) for seat in self.clockwise()}
        return tuple(gained.get(seat, 0) for seat in range(len(self.seats)))

    def put_overboard(self, seat: Seat) -> None:
        assert seat != self.captain, "the captain never leaves the ship"
        self.arm(seat, -self.seats[seat].guns)
        self.mark(seat, aboard=False, off_duty=False)
