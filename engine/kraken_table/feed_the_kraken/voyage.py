"""One game's whole state: the board, the secrets, and what each seat has been told."""

from collections.abc import Callable, Mapping, Sequence

from kraken_table.core.chance import Chance
from kraken_table.core.rules import Script, Seat, ask

from .actions import Pick
from .board import Board
from .notes import Converted, Dealt, Note, Noted, SawChip
from .pieces import Card, Character, Chip, Faction, Journey
from .piles import Piles
from .setup import RITUALS, deal_chips
from .steps import Step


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


class Voyage:
    def __init__(
        self, players: int, journey: Journey, pool: tuple[Character, ...], chance: Chance
    ) -> None:
        self.chance = chance
        self.board = Board(players, journey, chance.below("captain", players), pool)
        self.piles = Piles(self.board, chance)
        self.logbook: list[Card] = []
        self.ritual_cards = chance.shuffled("rituals", RITUALS)
        self.disclosures = 0
        self.unseen: tuple[Noted, ...] = ()  # what passed through an empty post
        # By holder, what a character has set to follow this vote, given the guns spent by seat.
        self.after_vote: dict[Seat, Callable[[Mapping[Seat, int]], None]] = {}
        characters = chance.shuffled("characters", pool) if pool else [None] * players
        chips = deal_chips(players, chance)
        pirates = tuple(seat for seat, chip in enumerate(chips) if chip is Chip.PIRATE)
        self.notebooks = [
            Notebook(seat, Dealt(chip, pirates if seat in pirates else (), characters[seat]))
            for seat, chip in enumerate(chips)
        ]
        self.leader = chips.index(Chip.CULT_LEADER)

    def disclose(self) -> None:
        """Something was drawn or revealed."""
        self.disclosures += 1

    def tell(self, seat: Seat | None, note: Note) -> None:
        self.disclose()
        noted = Noted(self.board.round, len(self.board.log), note)
        if seat is None:
            self.unseen += (noted,)
            return
        notebook = self.notebooks[seat]
        notebook.notes += (noted,)
        if isinstance(note, Converted):
            notebook.leader = note.leader

    def show_chip(self, of: Seat, to: Seat) -> None:
        chip, faction = self.notebooks[of].dealt.chip, self.notebooks[of].faction
        self.tell(to, SawChip(of, chip, converted=faction is not chip.faction))


def pick(step: Step, by: Seat, action: type[Pick], targets: Sequence[Seat]) -> Script[Seat]:
    """One player names another, in the open."""
    return (yield from ask(step, by, tuple(map(action, targets)))).target
