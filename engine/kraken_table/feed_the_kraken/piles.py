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

    def short_of(self, needed: int) -> bool:
        return len(self.draw_pile) < needed

    def top_up(self, needed: int) -> None:
        if self.short_of(needed):
            self.reshuffle()

    def reshuffle(self) -> None:
        self.draw_pile = self._chance.shuffled("reshuffle", self.draw_pile + self.discards)
        self.discards = []
        self._board.log.append(Reshuffled())

    def top_card(self) -> Card:
        self.top_up(1)
        return self.draw_pile[0]

    def discard_top_card(self) -> None:
        self.top_up(1)
        self.discards.append(self.draw_pile.pop(0))

    def draw(self, count: int) -> list[Card]:
        """If the pile runs out, the discards are shuffled then, without the cards drawn so far."""
        cards, self.draw_pile = self.draw_pile[:count], self.draw_pile[count:]
        if len(cards) < count:
            self.reshuffle()
            cards += [self.draw_pile.pop(0) for _ in range(count - len(cards))]
        return cards
