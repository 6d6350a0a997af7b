"""The game, round by round, and the ways to win it."""

from dataclasses import dataclass

from kraken_table.core.rules import Outcome, Script

from .appointing import appoint
from .board import Board
from .card_actions import card_action
from .events import RoundBegan, Won
from .map_actions import map_action
from .mutiny import question_of_loyalty
from .navigation import navigate
from .notebooks import Secrets
from .off_duty import pass_signs
from .pieces import Faction, Team
from .sailing import sail
from .voyage import Voyage


@dataclass(frozen=True, slots=True)
class Victory(Outcome):
    """The winners include those overboard, and can be nobody at all."""

    faction: Faction


def begin_round(board: Board) -> None:
    board.round += 1
    board.team = Team(board.captain, None, None)
    board.accusers = ()
    board.log.append(RoundBegan(board.round, board.captain))


def play_rounds(voyage: Voyage) -> Script[Victory]:
    board = voyage.board
    while True:
        begin_round(board)
        if board.others():
            yield from appoint(voyage)
            if not (yield from question_of_loyalty(voyage)):
                continue
        card = yield from navigate(voyage)
        sail(board, card)
        if board.space.victory:
            return win(voyage, Won(board.space.victory, leader_fed=False))
        if (yield from map_action(voyage)):
            return win(voyage, Won(Faction.CULT, leader_fed=True))
        yield from card_action(voyage, card.action)
        pass_signs(board)


def win(secrets: Secrets, won: Won) -> Victory:
    secrets.board.log.append(won)
    return Victory(secrets.members(won.faction), won.faction)
