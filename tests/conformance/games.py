"""What a game supplies to be put through the conformance suite."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from kraken_table.feed_the_kraken import setup


@dataclass(frozen=True)
class Descriptor:
    setups: tuple[dict, ...]  # arguments for new_game
    check_pieces: Callable  # asserts, of a game's Play, that nothing is lost or made up
    longest: int  # more moves than any game can need


def _check_feed_the_kraken(play):
    voyage, board = play.voyage, play.voyage.board
    cards = voyage.piles.draw_pile + voyage.piles.discards + voyage.logbook
    cards += [card for book in voyage.notebooks for card in book.hand]
    cards += [card for mate in board.seats for card in mate.resumes]
    assert Counter(cards) == Counter(setup.deck(board.journey))
    assert Counter([*board.rituals, *voyage.ritual_cards]) == Counter(setup.RITUALS)
    guns = [board.supply, *(mate.guns for mate in board.seats)]
    assert sum(guns) == 40
    assert min(guns) >= 0
    assert board.seats[board.captain].may_be_captain
    assert sum(mate.off_duty for mate in board.seats) <= board.crew_card.off_duty_signs


DESCRIPTORS = {
    "feed-the-kraken": Descriptor(
        setups=tuple(
            {"players": players, "journey": journey}
            for journey, fewest in (("quick", 5), ("long", 7))
            for players in range(fewest, 12)
        ),
        check_pieces=_check_feed_the_kraken,
        longest=1000,
    ),
}


def random_move(game, random):
    """Any legal action of any seat that is due, for a Game or a Referee."""
    seat = random.choice(game.waiting_on())
    return seat, random.choice(game.legal_actions(seat))
