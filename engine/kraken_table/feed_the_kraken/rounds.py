"""The game, round by round, and the ways to win it."""

from dataclasses import dataclass

from kraken_table.core.rules import Outcome, Script

from .appointing import appoint
from .board import Board
from .card_actions import card_action
from .events import Resupplied, RoundBegan, Sailed, WentOffDuty, Won
from .map_actions import map_action
from .mutiny import question_of_loyalty
from .navigation import navigate
from .notebooks import Secrets
from .pieces import Card, Faction, Team
from .setup import GUNS_EACH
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
    """From the start, or from a round whose captain has yet to appoint."""
    if not voyage.board.round:
        begin_round(voyage.board)
    while not (won := (yield from _round(voyage))):
        begin_round(voyage.board)
    return win(voyage, won)


def _round(voyage: Voyage) -> Script[Won | None]:
    board = voyage.board
    if board.others():
        yield from appoint(voyage)
        if not (yield from question_of_loyalty(voyage)):
            return None
    card = yield from navigate(voyage)
    sail(board, card)
    if board.space.victory:
        return Won(board.space.victory, leader_fed=False)
    if (yield from map_action(voyage)):
        return Won(Faction.CULT, leader_fed=True)
    yield from card_action(voyage, card.action)
    pass_signs(board)
    return None


def sail(board: Board, card: Card) -> None:
    leaving = board.space
    board.mark(board.captain, resumes=(*board.seats[board.captain].resumes, card))
    board.wake += (leaving.arrows[card.color],)
    board.log.append(Sailed(board.team, card, board.wake[-1]))
    if card.color in leaving.supply:
        lacking = [max(0, GUNS_EACH - mate.guns) for mate in board.seats]
        board.log.append(Resupplied(board.arm_all(lacking)))


def pass_signs(board: Board) -> None:
    """Signs belong to posts: that of an empty post, or of a player just fed, goes unused."""
    team = board.team
    posts = (team.navigator, team.lieutenant, team.captain)[: board.crew_card.off_duty_signs]
    resting = tuple(seat for seat, mate in enumerate(board.seats) if mate.aboard and seat in posts)
    for seat, mate in enumerate(board.seats):
        if mate.off_duty != (seat in resting):
            board.mark(seat, off_duty=seat in resting)
    board.log.append(WentOffDuty(resting))


def win(secrets: Secrets, won: Won) -> Victory:
    secrets.board.log.append(won)
    return Victory(secrets.members(won.faction), won.faction)
