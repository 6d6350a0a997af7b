"""What a game must provide. Its rules are a script that asks seats for actions."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Protocol, TypeAlias, TypeVar

from .chance import Chance
from .codec import Tagged

T = TypeVar("T")
View_co = TypeVar("View_co", covariant=True)

Seat: TypeAlias = int


class Action(Tagged):
    """Something a seat does. Each game has a family of its own."""

    __slots__ = ()
    aside: ClassVar[bool] = False  # it leaves the open question exactly as it was


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[Seat, ...]


@dataclass(slots=True)  # not frozen only because one is made for most moves, and that is slower
class Ask:
    """The script waits here until every seat in `due` has given one of its actions."""

    step: str
    due: Mapping[Seat, tuple[Action, ...]]
    secret: bool = False  # each answer is private, and so final
    hushed: bool = False  # nor may anybody learn who has answered so far
    # What any seat may do meanwhile. It is sent to the script at once, in place of the answer, so
    # only a step that waits on a single seat, or on none, can make offers.
    offers: Callable[[Seat], tuple[Action, ...]] = lambda _seat: ()


Answers: TypeAlias = Mapping[Seat, Any]
Script: TypeAlias = Generator[Ask, Answers, T]


def ask(step: str, seat: Seat, actions: tuple[T, ...], *, secret: bool = False) -> Script[T]:
    """Ask one seat."""
    answers = yield Ask(step, {seat: actions}, secret)  # type: ignore[dict-item]
    return answers[seat]  # type: ignore[no-any-return]


class Play(Protocol[View_co]):
    """One game in progress."""

    @property
    def disclosures(self) -> int:
        """Grows whenever something is drawn or revealed: there is no undoing past that."""

    @property
    def moment(self) -> int:
        """The length of the public log."""

    def script(self) -> Script[Outcome]: ...

    def view(self, seat: Seat | None, step: str | None, answer: Action | None) -> View_co:
        """What a seat knows, given the open step and the answer it has already made to it."""


@dataclass(frozen=True, slots=True)
class Terms:
    """Everything but the actions that decides how a game goes."""

    game: str
    rules: int
    players: int
    options: Mapping[str, Any]
    seed: str


@dataclass(frozen=True, slots=True)
class Rules(Generic[View_co]):
    name: str
    version: int
    actions: type[Action]
    # Checks the player count and options, and fills in defaults; raises BadOptions.
    settle: Callable[[int, Mapping[str, Any]], Mapping[str, Any]]
    begin: Callable[[Terms, Chance], Play[View_co]]
    # What another phone needs in order to rebuild a view and an outcome from JSON.
    view: type[View_co]
    outcome: type[Outcome]
    own_field: str | None = None  # the one field of a view that differs from seat to seat
