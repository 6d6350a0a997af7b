"""Who is on which side, and what each seat has been told."""

from collections.abc import Sequence

from kraken_table.core.chance import Chance
from kraken_table.core.rules import Seat

from .board import Board
from .notes import Converted, Dealt, Note, Noted, SawChip
from .pieces import Card, Character, Chip, Faction


class Notebook:
    """A seat's private knowledge. With the board, it is all that its view is made of."""

    def __init__(self, seat: Seat, dealt: Dealt) -> None:
        self.seat = seat
        self.dealt = dealt
        self.leader: Seat | None = None  # known to converts
        self.hand: tuple[Card, ...] = ()  # sorted, so that it cannot show who gave which
        self.notes: tuple[Noted, ...] = (Noted(0, 0, dealt),)

    @property
    def faction(self) -> Faction:
        return self.dealt.chip.faction if self.leader is None else Faction.CULT


class Secrets:
    """All that searches, floggings, feedings and rituals need: they use no navigation card."""

    def __init__(
        self,
        board: Board,
        chance: Chance,
        chips: Sequence[Chip],
        characters: Sequence[Character] = (),
    ) -> None:
        self.board = board
        self.chance = chance
        self.disclosures = 0
        self.unseen: tuple[Noted, ...] = ()  # what passed through an empty post
        pirates = tuple(seat for seat, chip in enumerate(chips) if chip is Chip.PIRATE)
        held: Sequence[Character | None] = characters or (None,) * len(chips)
        self.notebooks = [
            Notebook(seat, Dealt(chip, pirates if seat in pirates else (), held[seat]))
            for seat, chip in enumerate(chips)
        ]
        self.leader = chips.index(Chip.CULT_LEADER)

    def disclose(self) -> None:
        """Something was revealed, to one seat or to all."""
        self.disclosures += 1

    def tell(self, seat: Seat | None, note: Note) -> None:
        noted = Noted(self.board.round, len(self.board.log), note)
        if seat is None:
            self.unseen += (noted,)
            return
        self.disclose()
        notebook = self.notebooks[seat]
        notebook.notes += (noted,)
        if isinstance(note, Converted):
            notebook.leader = note.leader

    def show_chip(self, of: Seat, to: Seat) -> None:
        chip, faction = self.notebooks[of].dealt.chip, self.notebooks[of].faction
        self.tell(to, SawChip(of, chip, converted=faction is not chip.faction))

    def members(self, faction: Faction) -> tuple[Seat, ...]:
        return tuple(book.seat for book in self.notebooks if book.faction is faction)
