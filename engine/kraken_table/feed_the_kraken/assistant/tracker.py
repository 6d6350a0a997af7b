"""The tracker: the digital game's round, moved on by what the table enters.

The real cards are face down, so the digital game deals stand-ins for them. Only their number is
ever shown, and that is how the tracker knows when to reshuffle.
"""

from collections.abc import Generator, Iterator
from functools import cache
from typing import Any

from kraken_table.core.chance import SeededChance
from kraken_table.core.rules import Script

from ..actions import Aim, Deed, Feed, Jump, Look
from ..captaincy import hand_over
from ..card_actions import card_action
from ..characters.cast import CAST
from ..events import Aimed, Appointed
from ..map_actions import CHOICES, action_due
from ..maps import spaces
from ..navigation import CARDS_PER_NAVIGATION, navigator_chooses, officers_choose
from ..pieces import CardAction, Character, Journey, MapAction
from ..rounds import begin_round, pass_signs, sail
from ..setup import deck
from ..voyage import Voyage
from .entries import GoOn, HoldRitual, Mutiny, Name, PlaceShip, Recount, Reshuffle, Resume, Sail
from .events import Corrected, TopCardDiscarded
from .keeper import ORDERS
from .real_board import RealBoard
from .stages import Stage

# The others touch only guns and votes, but for the Herbalist's sign and the Look-Out's discard.
CHARACTERS = (Character.CHIEF_COOK, Character.BOSUN, Character.SMUGGLER, Character.ARCHIVIST)
_PUBLIC = (MapAction.OFF_WITH_THE_TONGUE, MapAction.FEED_THE_KRAKEN)
_FEWEST_CARDS = CARDS_PER_NAVIGATION + 2  # for a deal in which both officers draw three


class Tracker:
    def __init__(self, board: RealBoard, rules: int, *, keeper: bool) -> None:
        self._board = board
        self._keeper = keeper
        self._stand_in = Voyage(board, SeededChance("stand-ins"), rules)
        self._deck = deck(board.journey)
        self.piles = self._stand_in.piles

    def rounds(self) -> Generator[Stage, Deed, None]:
        """Yields what is due, and is sent each entry once that has been carried out."""
        board = self._board
        if not board.round:  # or it is resumed, in a round whose card has yet to be played
            while not isinstance((yield Stage.FIRST_CAPTAIN), Name):
                pass
            begin_round(board)
        while True:
            while not _ends_the_round(entry := (yield self._afloat(Stage.ROUND))):
                pass
            if isinstance(entry, Sail):
                yield from self._map_action()
                yield from self._card_action(entry.card.action)
                pass_signs(board)
            begin_round(board)
            board.extra_card = board.may_redraw = ()

    def _afloat(self, stage: Stage) -> Stage:
        return Stage.LANDFALL if self._board.space.victory else stage

    def _map_action(self) -> Generator[Stage, Deed, None]:
        """With no keeper, a search or a flogging changes nothing that is tracked."""
        board = self._board
        while board.space.victory or (self._keeper and action_due(board)) or self._public_order():
            entry = yield self._afloat(Stage.MAP_ACTION)
            if isinstance(entry, Feed) and not self._keeper:
                while not isinstance((yield Stage.WHO_WAS_FED), GoOn):
                    pass
            action = board.space.action
            if isinstance(entry, GoOn) or (action and isinstance(entry, CHOICES[action][1])):
                return

    def _public_order(self) -> bool:
        return action_due(self._board) in _PUBLIC

    def _card_action(self, action: CardAction) -> Generator[Stage, Deed, None]:
        match action:
            case CardAction.UPRISING:
                while self._keeper and not isinstance((yield Stage.RITUAL), HoldRitual | GoOn):
                    pass
            case CardAction.TELESCOPE if self._board.others():
                self.piles.top_card()
            case CardAction.DRUNK | CardAction.ARMED | CardAction.DISARMED:
                _unattended(card_action(self._stand_in, action))

    def entries(self, stage: Stage) -> Iterator[Deed]:
        """Those that change least often come first, which keeps an update short."""
        board = self._board
        yield from _always(board.journey, len(board.seats))
        for seat, mate in enumerate(board.seats):
            yield from (Resume(seat, card, held=False) for card in dict.fromkeys(mate.resumes))
        if stage in (Stage.MAP_ACTION, Stage.WHO_WAS_FED, Stage.RITUAL):
            yield GoOn()
        if stage is Stage.MAP_ACTION and (action := action_due(board)):
            order = CHOICES[action][1]
            if not (self._keeper and order in ORDERS):
                yield from map(order, board.others())
        if stage is Stage.ROUND:
            yield from _sailings(board.journey)
            yield from (Mutiny(seat) for seat, mate in enumerate(board.seats) if mate.aboard)
            for character in CHARACTERS:
                aims = CAST[character].aims(board, board.captain)
                yield from (Aim(character, targets) for targets in aims)
            if board.team.navigator in board.others():
                yield Jump()

    def enter(self, entry: Deed) -> None:
        board = self._board
        match entry:
            case Mutiny(captain):
                hand_over(board, captain, "mutiny")
            case Sail(card):
                self._deal(jumps=False)
                sail(board, card)
                self._restock()
            case Jump():
                self._deal(jumps=True)
            case Look(discard):
                self.piles.top_card()
                if discard:
                    self.piles.discard_top_card()
                    board.log.append(TopCardDiscarded())
            case Aim(character, targets):
                board.log.append(Aimed(board.captain, character, targets))
                CAST[character].effect(self._stand_in, board.captain, *targets)
            case Reshuffle():
                self.piles.reshuffle()
            case PlaceShip() | Recount() | Resume():
                self._correct(entry)
                board.log.append(Corrected(entry))

    def _deal(self, *, jumps: bool) -> None:
        board, stand_in = self._board, self._stand_in
        if len(board.team.members) > 1:
            board.log.append(Appointed(board.team))
        self.piles.top_up(CARDS_PER_NAVIGATION)
        _unattended(officers_choose(stand_in), -1)  # an Archivist is entered only if it was used
        _unattended(navigator_chooses(stand_in), -1 if jumps else 0)
        stand_in.logbook, board.sightings = [], ()

    def _correct(self, entry: PlaceShip | Recount | Resume) -> None:
        board, draw, discards = self._board, self.piles.draw_pile, self.piles.discards
        match entry:
            case PlaceShip(space):
                board.place_ship(space)
            case Recount(more):
                source, pile = (discards, draw) if more else (draw, discards)
                if source:
                    pile.append(source.pop())
            case Resume(seat, card, held):
                resumes = [*board.seats[seat].resumes]
                (resumes.append if held else resumes.remove)(card)
                board.mark(seat, resumes=tuple(resumes))
                self._restock()

    def _restock(self) -> None:
        """The piles hold what the résumés do not, and enough to deal whatever has been entered."""
        draw, discards = self.piles.draw_pile, self.piles.discards
        played = sum(len(mate.resumes) for mate in self._board.seats)
        lacking = max(len(self._deck) - played, _FEWEST_CARDS) - len(draw) - len(discards)
        discards += self._deck[: max(lacking, 0)]
        for _ in range(-lacking):
            (discards or draw).pop()


@cache
def _sailings(journey: Journey) -> tuple[Sail, ...]:
    return tuple(map(Sail, dict.fromkeys(deck(journey))))


@cache
def _always(journey: Journey, players: int) -> tuple[Deed, ...]:
    cards = dict.fromkeys(deck(journey))
    return (
        *map(PlaceShip, spaces(journey)),
        *(Recount(more=True), Recount(more=False), Reshuffle()),
        *(Look(discard=False), Look(discard=True)),
        *(Resume(seat, card, held=True) for seat in range(players) for card in cards),
    )


def _ends_the_round(entry: Deed) -> bool:
    return isinstance(entry, Sail | Mutiny) or entry == Aim(Character.CHIEF_COOK, ())


def _unattended(script: Script[Any], choice: int = 0) -> None:
    """Run a part of the digital game, with each seat taking the action at that place."""
    try:
        ask = next(script)
        while True:
            ask = script.send({seat: actions[choice] for seat, actions in ask.due.items()})
    except StopIteration:
        pass
