"""Map actions: what the captain must do on the space where the ship arrives."""

from kraken_table.core.rules import Script, Seat, ask

from .actions import CutTongue, Feed, Flog, Pick, Read, Search
from .events import CabinSearched, Fed, Flogged, TongueCut
from .pieces import Faction, MapAction, Secret, Sighting
from .steps import Step
from .voyage import Voyage, pick

_CHOICES: dict[MapAction, tuple[Step, type[Pick]]] = {
    MapAction.CABIN_SEARCH: (Step.CABIN_SEARCH, Search),
    MapAction.FLOGGING: (Step.FLOGGING, Flog),
    MapAction.OFF_WITH_THE_TONGUE: (Step.OFF_WITH_THE_TONGUE, CutTongue),
    MapAction.FEED_THE_KRAKEN: (Step.FEED_THE_KRAKEN, Feed),
}


def map_action(voyage: Voyage) -> Script[bool]:
    """Returns whether the Cult Leader was fed to the Kraken."""
    board, action = voyage.board, voyage.board.space.action
    if action is None or not board.others():
        return False
    step, choice = _CHOICES[action]
    target = yield from pick(step, board.captain, choice, board.others())
    match action:
        case MapAction.CABIN_SEARCH:
            yield from _search_cabin(voyage, target)
        case MapAction.FLOGGING:
            _flog(voyage, target)
        case MapAction.OFF_WITH_THE_TONGUE:
            board.mark(target, tongue=False)
            board.log.append(TongueCut(board.captain, target))
        case MapAction.FEED_THE_KRAKEN:
            voyage.disclose()
            board.put_overboard(target)
            board.log.append(Fed(board.captain, target))
            return target == voyage.leader
    return False


def _search_cabin(voyage: Voyage, target: Seat) -> Script[None]:
    board = voyage.board
    board.mark(target, searched=True)
    board.log.append(CabinSearched(board.captain, target))
    board.sight(Sighting(board.captain, Secret.CABIN, cabin=target))
    voyage.show_chip(of=target, to=board.captain)
    yield from ask(Step.SEARCH_RESULT, board.captain, (Read(),), secret=True)


def _flog(voyage: Voyage, target: Seat) -> None:
    board = voyage.board
    others = [faction for faction in Faction if faction is not voyage.notebooks[target].faction]
    is_not = voyage.chance.pick("flogging", others)
    voyage.disclose()
    board.mark(target, is_not=(*board.seats[target].is_not, is_not))
    board.log.append(Flogged(board.captain, target, is_not))
