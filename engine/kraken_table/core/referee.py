"""Runs a game's script, and lets only legal actions through to it."""

import secrets
from collections.abc import Mapping
from typing import Any, Generic

from .chance import Chance, SeededChance
from .codec import dump
from .errors import BadOptions, IllegalAction
from .rules import Action, Ask, Outcome, Play, Rules, Seat, Terms, View_co

SEED_BITS = 256


def agree_terms(
    rules: Rules[Any], players: int, seed: int | None, options: Mapping[str, Any]
) -> Terms:
    if type(players) is not int:
        raise BadOptions(f"players must be a whole number, not {players!r}")
    settled = rules.settle_for(rules.version, players, options)
    return Terms(rules.name, rules.version, players, settled, settle_seed(seed))


def settle_seed(seed: int | None) -> str:
    """A seed as SeededChance takes it. Without one, nobody can foresee what is drawn."""
    if seed is None:
        seed = secrets.randbits(SEED_BITS)
    if type(seed) is not int or seed.bit_length() > SEED_BITS:
        raise BadOptions(f"seed must be a whole number of at most {SEED_BITS} bits")
    return f"{seed:x}"


class Referee(Generic[View_co]):
    def __init__(self, rules: Rules[View_co], terms: Terms, chance: Chance | None = None) -> None:
        self.rules = rules
        self.terms = terms
        self.run(rules.begin(terms, chance or SeededChance(terms.seed)), [])

    def run(self, play: Play[View_co], moves: list[tuple[Seat, Action]]) -> None:
        """Start the script of a new game, or of one that these moves took to a resumable step."""
        self.play, self.moves = play, moves
        self.outcome: Outcome | None = None
        self._answers: dict[Seat, Action] = {}
        self._script = play.script()
        self.ask: Ask | None = next(self._script)
        self._waiting = sorted(self.ask.due)

    def waiting_on(self) -> list[Seat]:
        return self._waiting.copy()

    def legal_actions(self, seat: Seat) -> tuple[Action, ...]:
        self.check_seat(seat)
        if self.ask is None or seat in self._answers:
            return ()
        return self.ask.due.get(seat, ()) + self.ask.offers(seat)

    def view(self, seat: Seat | None) -> View_co:
        step = self.ask.step if self.ask else None
        if seat is None:
            return self.play.view(None, step, None)
        self.check_seat(seat)
        return self.play.view(seat, step, self._answers.get(seat))

    def check(self, seat: Seat, action: Action) -> Action:
        """Our own copy of a legal action: an equal one may differ in type, as True does from 1."""
        if type(seat) is int and self.ask and seat in self._waiting:
            # Mostly it is ours already, and then no offer need be listed and no field compared.
            for own in self.ask.due[seat]:
                if own is action:
                    return own
        legal = self.legal_actions(seat)
        try:
            return legal[legal.index(action)]
        except ValueError:
            raise IllegalAction(self._refusal(seat, action, legal)) from None

    def apply(self, seat: Seat, action: Action) -> None:
        self._answers[seat] = action = self.check(seat, action)
        self.moves.append((seat, action))
        if len(self._waiting) > 1:
            self._waiting.remove(seat)
        else:
            self._resume()

    def _resume(self) -> None:
        answers, self._answers = self._answers, {}
        if len(answers) > 1:  # the order in which they came must not matter
            answers = dict(sorted(answers.items()))
        try:
            self.ask = self._script.send(answers)
            self._waiting = sorted(self.ask.due)
        except StopIteration as end:
            self.ask, self.outcome, self._waiting = None, end.value, []

    def check_seat(self, seat: Seat) -> None:
        if type(seat) is not int or not 0 <= seat < self.terms.players:
            raise IllegalAction(
                f"there is no seat {seat!r}: seats are 0 to {self.terms.players - 1}"
            )

    def _refusal(self, seat: Seat, action: object, legal: tuple[Action, ...]) -> str:
        # Built from the public step and the seat's own actions, so that it can leak nothing.
        if self.ask is None:
            return "the game is over"
        if not isinstance(action, Action):
            return f"expected one of legal_actions({seat}), not a {type(action).__name__}"
        if not legal:
            return f"seat {seat} has nothing to do: the game waits on seats {self.waiting_on()}"
        try:
            shown = dump(action)
        except (AttributeError, TypeError, ValueError):  # its fields are of the wrong types
            shown = f"a malformed {type(action).__name__}"
        return f"seat {seat} may not play {shown} at the step '{self.ask.step}'"
