"""Navigation card actions."""

from collections.abc import Sequence

from kraken_table.core.rules import Script, Seat, ask

from .actions import LendTelescope, Look, Read, ShowMermaid
from .board import Board, Crewmate
from .events import CaptainChanged, Looked, MermaidShown, NavigatorArmed, TelescopeLent
from .notes import SawDiscards, SawTopCard
from .pieces import CardAction
from .rituals import uprising
from .steps import Step
from .voyage import Voyage, pick


def card_action(voyage: Voyage, action: CardAction) -> Script[None]:
    board = voyage.board
    match action:
        case CardAction.DRUNK:
            successor = drunk_successor(board.seats, board.captain)
            board.log.append(CaptainChanged(board.captain, successor, "drunk"))
            board.captain = successor
        case CardAction.MERMAID if board.others():
            yield from _mermaid(voyage)
        case CardAction.TELESCOPE if board.others():
            yield from _telescope(voyage)
        case CardAction.ARMED:
            _arm_navigator(board, 1)
        case CardAction.DISARMED:
            _arm_navigator(board, -1)
        case CardAction.UPRISING:
            yield from uprising(voyage)


def drunk_successor(seats: Sequence[Crewmate], captain: Seat) -> Seat:
    """The first player clockwise among those with the fewest résumés."""
    clockwise = ((captain + step) % len(seats) for step in range(1, len(seats)))
    candidates = (seat for seat in clockwise if seats[seat].may_be_captain)
    return min(candidates, key=lambda seat: len(seats[seat].resumes), default=captain)


def _mermaid(voyage: Voyage) -> Script[None]:
    board = voyage.board
    target = yield from pick(Step.MERMAID, board.captain, ShowMermaid, board.others())
    board.log.append(MermaidShown(board.captain, target))
    voyage.tell(target, SawDiscards(tuple(sorted(voyage.piles.discards[-3:]))))
    yield from ask(Step.MERMAID_CARDS, target, (Read(),), secret=True)


def _telescope(voyage: Voyage) -> Script[None]:
    board, piles = voyage.board, voyage.piles
    target = yield from pick(Step.TELESCOPE, board.captain, LendTelescope, board.others())
    board.log.append(TelescopeLent(board.captain, target))
    voyage.tell(target, SawTopCard(piles.top_card()))
    choices = (Look(discard=False), Look(discard=True))
    look = yield from ask(Step.TELESCOPE_CARD, target, choices, secret=True)
    if look.discard:
        piles.discards += piles.draw(1)
    board.log.append(Looked(target, look.discard))


def _arm_navigator(board: Board, guns: int) -> None:
    navigator = board.team.navigator
    if navigator is not None and board.seats[navigator].aboard:
        board.log.append(NavigatorArmed(navigator, board.arm(navigator, guns)))
