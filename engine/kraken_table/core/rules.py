"""What a game must provide. Its rules are a script that asks seats for actions."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Protocol, TypeAlias, TypeVar

from .chance import Chance
from .codec import Tagged
from .errors import BadOptions, Flaw

T = TypeVar("T")
View_co = TypeVar("View_co", covariant=True)

Seat: TypeAlias = int


class Action(Tagged):
    """Something a seat does. Each game has a family of its own."""

    aside: ClassVar[bool] = False  # it leaves the open question exactly as it was
    is_talk: ClassVar[bool] = False  # it changes nothing at all, so an undo reaches past it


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
    dealt: bool = False  # cards were drawn for it, which only its seats can see
    opens_a_turn: bool = False  # once it is answered, earlier moves cannot be taken back
    resumable: bool = False  # a new script() would carry on from here: see rewinding.py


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
        """Grows whenever something is rolled or revealed: there is no undoing past that."""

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


def with_defaults(given: Mapping[str, Any], **defaults: Any) -> dict[str, Any]:
    """For `settle`. Raises BadOptions for an unknown name, or a switch that is not a bool."""
    for name in given.keys() - defaults.keys():
        raise BadOptions(f"there is no option {name!r}: choose from {', '.join(defaults)}")
    for name, default in defaults.items():
        if isinstance(default, bool) and not isinstance(given.get(name, default), bool):
            raise BadOptions(f"{name} must be True or False, not {given[name]!r}")
    return {**defaults, **given}


@dataclass(frozen=True, slots=True)
class Padding:
    """Room for what is private in a linked table's messages, in compressed bytes."""

    actions: int  # for the longest list of legal actions
    news: int  # for each seat: what one move can tell it
    notebook: int  # for each seat, when seats change hands: all that it can know
    # In place of `actions`, at the steps that offer longer lists. Everybody knows the step.
    at_step: Mapping[str, int] = field(default_factory=dict)
    # Likewise for a phone that the step does not wait on, which everybody knows too.
    unasked: Mapping[str, int] = field(default_factory=dict)
    move: int = 512  # for a signed move in the sealed log. This much holds any that can be sent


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
    seats: range = field(kw_only=True)  # how many may play
    padding: Padding = field(kw_only=True)
    as_text: Callable[[View_co], str] = repr  # a spectator's view, for print()
    # The rules version that brought an option in. `settle` leaves it out unless it is in use.
    options_since: Mapping[str, int] = field(default_factory=dict)

    def settle_for(self, version: int, players: int, given: Mapping[str, Any]) -> Mapping[str, Any]:
        """As `settle`, for a game that is played by an older version of the rules."""
        options = self.settle(players, given)  # first, as it may have better words for a count
        if players not in self.seats:
            fewest, most = self.seats[0], self.seats[-1]
            raise BadOptions(f"{self.name} takes {fewest} to {most} players, not {players}")
        for name, since in self.options_since.items():
            if name in options and version < since:
                cause = f"the option {name} needs rules version {since}"
                raise BadOptions(cause, kind=Flaw.TOO_NEW)
        return options
