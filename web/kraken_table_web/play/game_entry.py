"""What the home screen and the lobby know of a game."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from kraken_table.core.errors import BadRecord
from kraken_table.table.local.game_runner import GameRunner
from kraken_table.table.local.phone import Phone, Sight
from kraken_table_web.app import App
from kraken_table_web.storage.formats import THIS_PHONE, SavedGame, SavedProgress
from kraken_table_web.storage.tally import Tally
from kraken_table_web.text.language import _

from .table_screen import TableScreen


@dataclass(frozen=True, slots=True)
class GameEntry:
    title: str
    blurb: Callable[[], str]
    set_up: Callable[[App], None]
    rules: Callable[[App], None]
    host: Callable[[Any], None]  # its options, on the phone that deals
    screen: type[TableScreen[Any, Any]]
    file_warning: Callable[[Mapping[str, Any]], str | None]  # for its options, if it is unfinished
    count: Callable[[Sight[Any], SavedProgress], Tally] = lambda _sight, _saved: Tally()
    award_name: Callable[[str], str] = str  # a kind that it does not know is its own name
    side_name: Callable[[str], str] = str  # likewise
    # For a trip's poster. Given last views, the latest first: a chart, and how many are on it.
    wakes: Callable[[Iterator[Any]], tuple[str, int]] = lambda _views: ("", 0)
    solo: Callable[[App], None] | None = None
    assistant: bool = False  # played beside the real board
    cover: str = "hero"  # the drawing on its box

    @property
    def full_title(self) -> str:
        """Tells an assistant from its game."""
        return _("{game}, real board").format(game=self.title) if self.assistant else self.title

    def ending(self, saved: SavedGame) -> Sight[Any]:
        """It plays the record again. Raises BadRecord."""
        sight = Phone(GameRunner(self.screen.rules, saved.table), THIS_PHONE).sight()
        if sight.outcome is None:
            raise BadRecord("its moves are not a whole game")
        return sight

    def tally(self, saved: SavedGame) -> Tally:
        """Likewise."""
        return self.count(self.ending(saved), saved)


GameEntries: TypeAlias = Mapping[str, GameEntry]
