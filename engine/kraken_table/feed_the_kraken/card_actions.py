"""Navigation card actions."""

from kraken_table.core.rules import Script

from .actions import LendTelescope, ShowMermaid
from .board import Board
from .captaincy import drunk_successor, hand_over
from .events import MermaidShown, NavigatorArmed, TelescopeLent
from .looks import look_at_discards, look_at_top_card
from .pieces import CardAction
from .rituals import uprising
from .steps import Step
from .voyage import Voyage, pick


def card_action(voyage: Voyage, action: CardAction) -> Script[None]:
    board = voyage.board
    match action:
        case CardAction.DRUNK:
            hand_over(board, drunk_successor(board.seats, board.captain), "drunk")
        case CardAction.MERMAID if board.others():
            target = yield from pick(Step.MERMAID, board.captain, ShowMermaid, board.others())
            board.log.append(MermaidShown(board.captain, target))
            yield from look_at_discards(voyage, target)
        case CardAction.TELESCOPE if board.others():
            target = yield from pick(Step.TELESCOPE, board.captain, LendTelescope, board.others())
            board.log.append(TelescopeLent(board.captain, target))
            yield from look_at_top_card(voyage, target)
        case CardAction.ARMED:
            _arm_navigator(board, 1)
        case CardAction.DISARMED:
            _arm_navigator(board, -1)
        case CardAction.UPRISING:
            yield from uprising(voyage)


def _arm_navigator(board: Board, guns: int) -> None:
    navigator = board.team.navigator
    if navigator is not None and board.seats[navigator].aboard:
        board.log.append(NavigatorArmed(navigator, board.arm(navigator, guns)))
