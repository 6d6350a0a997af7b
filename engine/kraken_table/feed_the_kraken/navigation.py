"""The navigation, with denial of command and the emergency navigation."""

from collections.abc import Sequence
from dataclasses import replace

from kraken_table.core.rules import Ask, Script, Seat, ask

from .actions import Jump, Keep, NameNavigator, Reveal
from .board import Board, aboard
from .events import Jumped, NavigatorReplaced
from .notes import Chose
from .pieces import Card
from .steps import Step
from .voyage import Voyage, pick

_HAND = 2
CARDS_PER_NAVIGATION = 2 * _HAND


def navigate(voyage: Voyage) -> Script[Card]:
    """Returns the card that the captain reveals."""
    while True:
        yield from _officers_choose(voyage)
        yield from _navigator_chooses(voyage)
        if voyage.logbook:
            break
        yield from _name_emergency_navigator(voyage.board)
    yield from ask(Step.REVEAL, voyage.board.captain, (Reveal(),))
    voyage.disclose()
    return voyage.logbook.pop()


def _officers_choose(voyage: Voyage) -> Script[None]:
    team = voyage.board.team
    voyage.piles.top_up(CARDS_PER_NAVIGATION)
    voyage.disclose()
    due = {}
    for officer in (team.captain, team.lieutenant):
        cards = voyage.piles.draw(_HAND)
        if officer is None:
            _choose_blindly(voyage, cards)
        else:
            due[officer] = _take_up(voyage, officer, cards)
    answers = yield Ask(Step.OFFICERS_CHOOSE, due, secret=True)
    for officer in due:
        _put_down(voyage, officer, answers[officer].card)


def _navigator_chooses(voyage: Voyage) -> Script[None]:
    """Leaves one card in the logbook, or none if the navigator jumps."""
    board, navigator = voyage.board, voyage.board.team.navigator
    cards, voyage.logbook = voyage.logbook, []
    if navigator is None:
        _choose_blindly(voyage, cards)
        return
    choices: tuple[Keep | Jump, ...] = (*_take_up(voyage, navigator, cards), Jump())
    choice = yield from ask(Step.NAVIGATOR_CHOOSES, navigator, choices, secret=True)
    if isinstance(choice, Keep):
        _put_down(voyage, navigator, choice.card)
    else:
        _put_down(voyage, navigator, None)
        board.put_overboard(navigator)
        board.team = replace(board.team, navigator=None)
        board.log.append(Jumped(navigator))


def _name_emergency_navigator(board: Board) -> Script[None]:
    if candidates := aboard(board.seats, besides=board.team.members):
        named = yield from pick(Step.EMERGENCY, board.captain, NameNavigator, candidates)
        board.team = replace(board.team, navigator=named)
    board.log.append(NavigatorReplaced(board.team.navigator))


def _take_up(voyage: Voyage, seat: Seat, cards: Sequence[Card]) -> tuple[Keep, ...]:
    voyage.notebooks[seat].hand = hand = tuple(sorted(cards))
    return tuple(map(Keep, dict.fromkeys(hand)))


def _put_down(voyage: Voyage, seat: Seat, kept: Card | None) -> None:
    notebook = voyage.notebooks[seat]
    hand, notebook.hand = notebook.hand, ()
    voyage.tell(seat, Chose(hand, kept))
    _keep(voyage, hand, kept)


def _choose_blindly(voyage: Voyage, cards: Sequence[Card]) -> None:
    """An empty post: chance chooses, and nobody sees the cards."""
    _keep(voyage, cards, voyage.chance.pick("empty post", sorted(cards)))


def _keep(voyage: Voyage, hand: Sequence[Card], kept: Card | None) -> None:
    rest = list(hand)
    if kept is not None:
        rest.remove(kept)
        voyage.logbook.append(kept)
    voyage.piles.discards += rest
