"""What the logbook counts of a finished game, beyond who won. It takes a replay to work out."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Tally:
    won_by: str = ""  # the winning side, in a game that has sides
    sides: tuple[str, ...] = ()  # by seat, at the end
    awards: tuple[tuple[str, int], ...] = ()  # each one's kind, and a seat that has it
    guessed: tuple[tuple[int, int], ...] = ()  # by seat: how many guesses were right, of how many
