"""Our copy of the board on the table, and the ways to put it right."""

from collections.abc import Iterator
from dataclasses import replace

from kraken_table.core.rules import Seat

from ..board import Board, aboard
from ..captaincy import drunk_successor
from ..maps import START
from ..pieces import Post, Team
from .entries import Fact, Mark, Name


class RealBoard(Board):
    def arm(self, seat: Seat, guns: int) -> int:
        """The guns are on the table, and are not counted: the log only says what to hand over."""
        return guns

    def namings(self) -> Iterator[Name]:
        yield from (Name(Post.CAPTAIN, seat) for seat in aboard(self.seats))
        for post in (Post.LIEUTENANT, Post.NAVIGATOR):
            yield from (Name(post, seat) for seat in (*self.others(), None))

    def name(self, post: Post, seat: Seat | None) -> None:
        officers = (self.team.lieutenant, self.team.navigator)
        self.team = Team(self.captain, *(None if held == seat else held for held in officers))
        self.team = replace(self.team, **{post.value: seat})  # type: ignore[arg-type]
        self.captain = self.team.captain

    def markings(self, facts: tuple[Fact, ...]) -> Iterator[Mark]:
        for seat, mate in enumerate(self.seats):
            for fact in facts:
                if fact is not Fact.ABOARD or seat != self.captain or self.others():
                    yield Mark(seat, fact, not getattr(mate, fact))

    def put_right(self, mark: Mark) -> None:
        if mark.fact is not Fact.ABOARD or mark.holds:
            self.mark(mark.seat, **{mark.fact.value: mark.holds})
            return
        if mark.seat == self.captain:  # somebody has to be, until the table says who
            heir = drunk_successor(self.seats, self.captain)
            self.name(Post.CAPTAIN, self.others()[0] if heir == self.captain else heir)
        self.put_overboard(mark.seat)

    def place_ship(self, space: str) -> None:
        """Back along its wake, or else in place of its last move."""
        if space in self.wake:
            self.wake = self.wake[: self.wake.index(space) + 1]
        else:
            self.wake = (*(self.wake[:-1] or (START,)), space)
