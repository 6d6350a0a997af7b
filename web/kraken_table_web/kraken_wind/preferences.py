"""What a game shows, where the rules do not care."""

from dataclasses import dataclass

from kraken_table_web.storage.preferences import Preferences


@dataclass
class WindPreferences(Preferences):
    danger: bool = False  # the odds of a hit are on the chart
    lessons: tuple[str, ...] = ()  # the names of those still to come

    @property
    def hints_unasked(self) -> bool:
        return "gold" in self.lessons
