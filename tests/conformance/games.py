"""What a game supplies to be put through the conformance suite."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from kraken_table.feed_the_kraken import setup
from kraken_table.kraken_wind.events import Hit, Traded
from kraken_table.kraken_wind.pieces import Good


@dataclass(frozen=True)
class Descriptor:
    setups: tuple[dict, ...]  # arguments for new_game
    check_pieces: Callable  # asserts, of a game's Play, that nothing is lost or made up
    longest: int  # more moves than any game can need
    stride: int = 1  # for a long game: the costly checks are made this many times less often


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
    for mate, book in zip(board.seats, voyage.notebooks, strict=True):
        assert mate.character in (None, book.dealt.character)
    assert sum(mate.off_duty for mate in board.seats) <= board.crew_card.off_duty_signs


def _check_kraken_wind(play):
    now = play.now
    sales = [event for event in play.log if type(event) is Traded]
    hits = [event for event in play.log if type(event) is Hit]
    goods = [tile.makes for tile in now.tiles.islands.values() for _ in range(tile.stock)]
    goods += [good for holder in (*now.ships, *hits) for good in holder.cargo]
    assert Counter(goods + [sale.good for sale in sales]) == dict.fromkeys(Good, 6)
    earned = sum(play.log[0].banked) + sum(sale.gold for sale in sales)
    assert sum(ship.fortune for ship in now.ships) == earned - sum(hit.gold for hit in hits)
    assert all(len(ship.cargo) <= 2 for ship in now.ships)
    pieces = [*now.tentacles, *(ship.at for ship in now.ships if ship.at != "0,0"), "0,0"]
    assert len(pieces) == len(set(pieces))
    assert 2 <= len(now.tentacles) <= 6


def _check_feed_the_krakens_assistant(play):
    board = play.board
    assert board.seats[board.captain].aboard
    assert len(set(board.team.members)) == len(board.team.members)


def _check_kraken_winds_assistant(play):
    now = play.now
    assert all(min(ship.gold, ship.banked) >= 0 for ship in now.ships)
    assert len({*now.tentacles, "0,0"}) == len(now.tentacles) + 1
    assert len(set(now.sides)) == 6


DESCRIPTORS = {
    "feed-the-kraken": Descriptor(
        setups=tuple(
            {"players": players, "journey": journey, "characters": characters}
            for characters, journey, crews in (
                (True, "quick", (5, 6, 7, 9, 11)),
                (True, "long", (7, 8, 10, 11)),
                (False, "quick", (5, 8)),
                (False, "long", (9,)),
            )
            for players in crews
        ),
        check_pieces=_check_feed_the_kraken,
        longest=1000,
    ),
    "kraken-wind": Descriptor(
        setups=tuple({"players": players, "fair_start": players > 3} for players in range(2, 7)),
        check_pieces=_check_kraken_wind,
        longest=100 * 6 * 4 + 1,
        stride=17,
    ),
    "feed-the-kraken-assistant": Descriptor(
        setups=({"players": 5}, {"players": 8, "keeper": False}, {"players": 11, "tracker": False}),
        check_pieces=_check_feed_the_krakens_assistant,
        longest=1000,
        stride=3,
    ),
    "kraken-wind-assistant": Descriptor(
        setups=({"players": 2}, {"players": 6}),
        check_pieces=_check_kraken_winds_assistant,
        longest=1000,
    ),
}


def random_move(game, random):
    """For a Game or a Referee: mostly what is due, and now and then anybody's optional action."""
    referee = getattr(game, "_referee", game)
    ask, seats = referee.ask, range(referee.terms.players)
    if any(map(ask.offers, seats)) and (not ask.due or random.random() < 0.25):
        offered = [(seat, action) for seat in seats for action in ask.offers(seat)]
        # By kind first, or the many things to say would drown the few cards to play.
        kind = random.choice(sorted({action.type for _, action in offered}))
        return random.choice([move for move in offered if move[1].type == kind])
    seat = random.choice(game.waiting_on())
    return seat, random.choice(ask.due[seat])
