"""The public functions and the Game that they hand out."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, Literal, cast, overload

from .core.records import read_record, write_record
from .core.referee import Referee, agree_terms
from .core.rules import Action
from .feed_the_kraken.actions import Deed as FeedTheKrakenAction
from .feed_the_kraken.rounds import Victory as FeedTheKrakenOutcome
from .feed_the_kraken.views import View as FeedTheKrakenView
from .games import WHOLE_GAMES, rules_named
from .kraken_wind.actions import Order as KrakenWindAction
from .kraken_wind.ending import Reckoning as KrakenWindOutcome
from .kraken_wind.game import View as KrakenWindView

if TYPE_CHECKING:  # defaults keep a bare `Game` a whole type, and Python 3.11 has none
    from typing_extensions import TypeVar

    V = TypeVar("V", default=Any)
    A = TypeVar("A", default=Any)
    R = TypeVar("R", default=Any)
else:
    from typing import TypeVar

    V, A, R = map(TypeVar, "VAR")


class Game(Generic[V, A, R]):
    """A game in progress, from new_game() or load(). Seats count from 0, clockwise.

    Its type parameters are those of its views, its actions and its outcome.
    """

    def __init__(self, referee: Referee[V]) -> None:
        self._referee = referee

    @property
    def outcome(self) -> R | None:
        """None until the game ends; then its `winners`, and whatever else the game tells."""
        return cast("R | None", self._referee.outcome)

    def waiting_on(self) -> list[int]:
        """The seats that must act before play goes on. This is public knowledge."""
        return self._referee.waiting_on()

    def legal_actions(self, seat: int) -> list[A]:
        return cast("list[A]", list(self._referee.legal_actions(seat)))

    def view(self, seat: int | None) -> V:
        """All that a seat has been told; for None, what a spectator has."""
        return self._referee.view(seat)

    def apply(self, seat: int, action: Action) -> None:
        """Play one of the seat's legal actions, or raise IllegalAction and change nothing."""
        self._referee.apply(seat, action)

    def __repr__(self) -> str:
        """Like str(), it shows only what is public: the seed would give every secret away."""
        referee, terms = self._referee, self._referee.terms
        now = f"waiting_on={self.waiting_on()}"
        if referee.outcome:
            now = f"winners={list(referee.outcome.winners)}"
        return f"<Game {terms.game} players={terms.players} moves={len(referee.moves)} {now}>"

    def __str__(self) -> str:
        return self._referee.rules.as_text(self.view(None))

    def __reduce__(self) -> tuple[Callable[[str], "Game"], tuple[str]]:
        # A running script cannot be copied, so copy and pickle go through the record.
        return load, (save(self),)


@overload
def new_game(
    game: Literal["feed-the-kraken"], players: int, seed: int | None = None, **options: Any
) -> Game[FeedTheKrakenView, FeedTheKrakenAction, FeedTheKrakenOutcome]: ...
@overload
def new_game(
    game: Literal["kraken-wind"], players: int, seed: int | None = None, **options: Any
) -> Game[KrakenWindView, KrakenWindAction, KrakenWindOutcome]: ...
@overload
def new_game(game: str, players: int, seed: int | None = None, **options: Any) -> Game: ...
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
