"""Moving the ship, and the supply line."""

from .board import Board
from .events import Resupplied, Sailed
from .pieces import Card
from .setup import GUNS_EACH


def sail(board: Board, card: Card) -> None:
    leaving = board.space
    board.mark(board.captain, resumes=(*board.seats[board.captain].resumes, card))
    board.wake += (leaving.arrows[card.color],)
    board.log.append(Sailed(board.team, card, board.wake[-1]))
    if card.color in leaving.supply:
        lacking = [max(0, GUNS_EACH - mate.guns) for mate in board.seats]
        board.log.append(Resupplied(board.arm_all(lacking)))
