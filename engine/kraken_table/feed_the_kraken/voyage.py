"""One game's whole state: the board, the secrets and the cards."""

from collections.abc import Callable, Mapping, Sequence

from kraken_table.core.chance import Chance
from kraken_table.core.rules import Script, Seat, ask

from .actions import Pick
from .board import Board
from .notebooks import Secrets
from .pieces import Card
from .piles import Piles
from .setup import RITUALS, deal_chips
from .steps import Step


class Voyage(Secrets):
    def __init__(self, board: Board, chance: Chance, rules: int) -> None:
        chips = deal_chips(len(board.seats), chance)
        characters = chance.shuffled("characters", board.characters) if board.characters else ()
        super().__init__(board, chance, chips, characters)
        self.rules = rules  # their version
        self.piles = Piles(board, chance)
        self.logbook: list[Card] = []
        self.ritual_cards = chance.shuffled("rituals", RITUALS)
        # By holder, what a character has set to follow this vote, given the guns spent by seat.
        self.after_vote: dict[Seat, Callable[[Mapping[Seat, int]], None]] = {}


def pick(step: Step, by: Seat, action: type[Pick], targets: Sequence[Seat]) -> Script[Seat]:
    """One player names another, in the open."""
    return (yield from ask(step, by, tuple(map(action, targets)))).target
