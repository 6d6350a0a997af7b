"""The draw pile and the discards. Their sizes are public; their cards are not."""

from kraken_table.core.chance import Chance

from .board import Board
from .events import Reshuffled
from .pieces import Card
from .setup import deck


class Piles:
    def __init__(self, board: Board, chance: Chance) -> None:
        self._board = board
        self._chance = chance
        self.draw_pile = chance.shuffled("deck", deck(board.journey))  # top card first
        self.discards: list[Card] = []  # newest last

    def top_up(self, needed: int) -> None:
        """Shuffle the discards back in, if the draw pile holds fewer cards than are needed."""
        if len(self.draw_pile) < needed:
            self.draw_pile = self._chance.shuffled("reshuffle", self.draw_pile + self.discards)
            self.discards = []
            self._board.log.append(Reshuffled())

    def top_card(self) -> Card:
        self.top_up(1)
        return self.draw_pile[0]

    def draw(self, count: int) -> list[Card]:
        cards = []
        for _ in range(count):
            self.top_up(1)
            cards.append(self.draw_pile.pop(0))
        return cards
