"""The navigation, with denial of command and the emergency navigation."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from kraken_table.core.rules import Ask, Script, Seat, ask

from .actions import Deal, Jump, Keep, NameNavigator, Reveal
from .board import Board, aboard
from .characters.effect import offer
from .characters.windows import pause
from .events import Jumped, NavigatorReplaced
from .notes import Chose
from .pieces import Card, Character, Post, Secret, Sighting, Window
from .steps import Step
from .voyage import Voyage, pick

_HAND = 2
CARDS_PER_NAVIGATION = 2 * _HAND


def navigate(voyage: Voyage) -> Script[Card]:
    """Returns the card that the captain reveals."""
    board = voyage.board
    while True:
        yield from _prepare_to_draw(voyage)
        board.navigating, board.sightings = True, ()
        yield from officers_choose(voyage)
        yield from navigator_chooses(voyage)
        if voyage.logbook:
            break
        yield from _name_emergency_navigator(board)
    yield from ask(Step.REVEAL, board.captain, (Reveal(),))
    board.navigating = False
    voyage.disclose()
    return voyage.logbook.pop()


def _prepare_to_draw(voyage: Voyage) -> Script[None]:
    if voyage.rules > 1:
        voyage.piles.top_up(CARDS_PER_NAVIGATION)
    yield from pause(voyage, Window.DRAW, Step.DRAW, Deal())
    if voyage.rules == 1:  # too late: it could shuffle away the card that Look-Out had just seen
        voyage.piles.top_up(CARDS_PER_NAVIGATION)


def officers_choose(voyage: Voyage) -> Script[None]:
    board, piles = voyage.board, voyage.piles
    officers: dict[Seat, Post] = {}
    for post, seat in ((Post.CAPTAIN, board.captain), (Post.LIEUTENANT, board.team.lieutenant)):
        cards = piles.draw(_HAND + (post in board.extra_card))
        if seat is None:
            _choose_blindly(voyage, post, cards)
        else:
            officers[seat] = post
            _take_up(voyage, seat, cards)
    for seat, post in officers.items():
        if post in board.may_redraw and (
            yield from offer(board, Step.REDRAW, seat, Character.ARCHIVIST, dealt=True)
        ):
            _put_down(voyage, seat, post, None)
            _take_up(voyage, seat, piles.draw(_HAND))
    board.extra_card = board.may_redraw = ()
    due = {seat: _keeps(voyage.notebooks[seat].hand) for seat in officers}
    answers = yield Ask(Step.OFFICERS_CHOOSE, due, secret=True, dealt=True)
    for seat, post in officers.items():
        _put_down(voyage, seat, post, answers[seat].card)


def navigator_chooses(voyage: Voyage) -> Script[None]:
    """Leaves one card in the logbook, or none if the navigator jumps."""
    board, navigator = voyage.board, voyage.board.team.navigator
    cards, voyage.logbook = voyage.logbook, []
    if navigator is None:
        _choose_blindly(voyage, Post.NAVIGATOR, cards)
        return
    _take_up(voyage, navigator, cards)
    choices: tuple[Keep | Jump, ...] = (*_keeps(voyage.notebooks[navigator].hand), Jump())
    choice = yield from ask(Step.NAVIGATOR_CHOOSES, navigator, choices, secret=True)
    _put_down(voyage, navigator, Post.NAVIGATOR, choice.card if isinstance(choice, Keep) else None)
    if isinstance(choice, Jump):
        board.put_overboard(navigator)
        board.team = replace(board.team, navigator=None)
        board.log.append(Jumped(navigator))


def _name_emergency_navigator(board: Board) -> Script[None]:
    if candidates := aboard(board.seats, besides=board.team.members):
        named = yield from pick(Step.EMERGENCY, board.captain, NameNavigator, candidates)
        board.team = replace(board.team, navigator=named)
    board.log.append(NavigatorReplaced(board.team.navigator))


def _take_up(voyage: Voyage, seat: Seat, cards: Sequence[Card]) -> None:
    voyage.notebooks[seat].hand = tuple(sorted(cards))
    voyage.board.sight(Sighting(seat, Secret.HAND, len(cards)))


@cache
def _keeps(hand: tuple[Card, ...]) -> tuple[Keep, ...]:
    return tuple(map(Keep, dict.fromkeys(hand)))


def _put_down(voyage: Voyage, seat: Seat, post: Post, kept: Card | None) -> None:
    notebook = voyage.notebooks[seat]
    hand, notebook.hand = notebook.hand, ()
    _choose(voyage, seat, Chose(post, hand, kept))


def _choose_blindly(voyage: Voyage, post: Post, cards: Sequence[Card]) -> None:
    """An empty post: chance chooses, and nobody sees the cards."""
    hand = tuple(sorted(cards))
    _choose(voyage, None, Chose(post, hand, voyage.chance.pick("empty post", hand)))


def _choose(voyage: Voyage, seat: Seat | None, chose: Chose) -> None:
    voyage.tell(seat, chose)
    rest = list(chose.hand)
    if chose.kept is not None:
        rest.remove(chose.kept)
        voyage.logbook.append(chose.kept)
    if len(rest) > 1 and chose.post is not Post.NAVIGATOR:
        # The Mermaid may reach only the last of these, and a sorted order would betray the others.
        rest = voyage.chance.shuffled("discards", rest)
    voyage.piles.discards += rest
