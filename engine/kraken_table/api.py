"""The public functions and the Game that they hand out."""

from collections.abc import Callable
from typing import Any

from .core.records import read_record, write_record
from .core.referee import Referee, agree_terms
from .games import WHOLE_GAMES, rules_named


class Game:
    """A game in progress, from new_game() or load(). Seats count from 0, clockwise."""

    def __init__(self, referee: Referee[Any]) -> None:
        self._referee = referee

    @property
    def outcome(self) -> Any:
        """None until the game ends; then its `winners`, and whatever else the game tells."""
        return self._referee.outcome

    def waiting_on(self) -> list[int]:
        """The seats that must act before play goes on. This is public knowledge."""
        return self._referee.waiting_on()

    def legal_actions(self, seat: int) -> list[Any]:
        return list(self._referee.legal_actions(seat))

    def view(self, seat: int | None) -> Any:
        """All that a seat has been told; for None, what a spectator has."""
        return self._referee.view(seat)

    def apply(self, seat: int, action: Any) -> None:
        """Play one of the seat's legal actions, or raise IllegalAction and change nothing."""
        self._referee.apply(seat, action)

    def __reduce__(self) -> tuple[Callable[[str], "Game"], tuple[str]]:
        # A running script cannot be copied, so copy and pickle go through the record.
        return load, (save(self),)


def new_game(game: str, players: int, seed: int | None = None, **options: Any) -> Game:
    """Set up a game, or raise BadOptions. Without a seed, nobody can foresee the deal."""
    rules = rules_named(game)
    return Game(Referee(rules, agree_terms(rules, players, seed, options)))


def save(game: Game) -> str:
    """The game's record as JSON text. It holds the seed, and so every secret."""
    return write_record(game._referee)


def load(text: str) -> Game:
    """The game that save() wrote, or BadRecord."""
    return Game(read_record(text, WHOLE_GAMES))
