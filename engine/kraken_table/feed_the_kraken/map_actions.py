"""Map actions: what the captain must do on the space where the ship arrives."""

from kraken_table.core.rules import Script, Seat, ask

from .actions import CutTongue, Feed, Flog, Pick, Read, Search
from .board import Board
from .events import CabinSearched, Fed, Flogged, TongueCut
from .notebooks import Secrets
from .pieces import Faction, MapAction, Secret, Sighting
from .steps import Step
from .voyage import pick

CHOICES: dict[MapAction, tuple[Step, type[Pick]]] = {
    MapAction.CABIN_SEARCH: (Step.CABIN_SEARCH, Search),
    MapAction.FLOGGING: (Step.FLOGGING, Flog),
    MapAction.OFF_WITH_THE_TONGUE: (Step.OFF_WITH_THE_TONGUE, CutTongue),
    MapAction.FEED_THE_KRAKEN: (Step.FEED_THE_KRAKEN, Feed),
}


def action_due(board: Board) -> MapAction | None:
    return board.space.action if board.others() else None


def map_action(secrets: Secrets) -> Script[bool]:
    """Returns whether the Cult Leader was fed to the Kraken."""
    board = secrets.board
    if (action := action_due(board)) is None:
        return False
    step, choice = CHOICES[action]
    target = yield from pick(step, board.captain, choice, board.others())
    return (yield from carry_out(secrets, choice(target)))


def carry_out(secrets: Secrets, order: Pick) -> Script[bool]:
    """Returns whether the Cult Leader was fed to the Kraken."""
    match order:
        case Search(target):
            yield from _search_cabin(secrets, target)
        case Flog(target):
            _flog(secrets, target)
        case CutTongue(target):
            cut_tongue(secrets.board, target)
        case Feed(target):
            secrets.disclose()
            feed(secrets.board, target)
            return target == secrets.leader
    return False


def cut_tongue(board: Board, target: Seat) -> None:
    board.mark(target, tongue=False)
    board.log.append(TongueCut(board.captain, target))


def feed(board: Board, target: Seat) -> None:
    board.put_overboard(target)
    board.log.append(Fed(board.captain, target))


def _search_cabin(secrets: Secrets, target: Seat) -> Script[None]:
    board = secrets.board
    board.mark(target, searched=True)
    board.log.append(CabinSearched(board.captain, target))
    board.sight(Sighting(board.captain, Secret.CABIN, cabin=target))
    secrets.show_chip(of=target, to=board.captain)
    yield from ask(Step.SEARCH_RESULT, board.captain, (Read(),), secret=True)


def _flog(secrets: Secrets, target: Seat) -> None:
    board = secrets.board
    others = [faction for faction in Faction if faction is not secrets.notebooks[target].faction]
    is_not = secrets.chance.pick("flogging", others)
    secrets.disclose()
    board.mark(target, is_not=(*board.seats[target].is_not, is_not))
    board.log.append(Flogged(board.captain, target, is_not))
