"""Trying to make a link again and again, in less and less of a hurry."""

from dataclasses import dataclass

MAX_PAUSE_SECONDS = 160


@dataclass(slots=True)
class Attempt:
    first_pause: float
    longest_pause: float = MAX_PAUSE_SECONDS
    link: int | None = None
    due: float = 0.0
    pause: float = 0.0

    def is_due(self, now: float) -> bool:
        if due := now >= self.due:
            self.pause = min(2 * self.pause or self.first_pause, self.longest_pause)
            self.due = now + self.pause
        return due

    def rest(self, until: float) -> None:
        self.due, self.pause = until, 0.0
