"""Every change to the game goes through here, with the place that the table has read up to."""

from collections.abc import Callable, Mapping

from kraken_table.core.rules import Action, Seat
from kraken_table.feed_the_kraken.actions import Deal, PlayCharacter, Reveal, SettleVote, Talk
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import View
from kraken_table_web.sitting import Sitting

from . import hand_overs, news


class Helm:
    def __init__(self, sitting: Sitting[View], save: Callable[[], None]) -> None:
        self._sitting = sitting
        self._phone, self._saved = sitting.phone, sitting.saved
        self._save = save
        self.secret_bids = bool(sitting.saved.customs.get("secret_bids"))
        self.draft: list[Seat] = []  # taps on the public screen, not yet confirmed

    def news(self) -> news.News | None:
        log = self._phone.sight().view.log
        return news.unseen(log, self._saved.seen, secret_bids=self.secret_bids)

    def see(self, until: int) -> None:
        self._saved.seen = until
        if until and not self.news():
            self._saved.seen = len(self._phone.sight().view.log)
        self._save()

    def play(self, seat: Seat, action: Action) -> None:
        self._phone.play(seat, action)
        for idle in hand_overs.needless(self._phone.sight()):
            self._phone.play(idle, *self._phone.sight(idle).legal)
        if isinstance(action, Reveal | PlayCharacter):
            self._sitting.ring()
        if not isinstance(action, Talk):
            self.draft.clear()
        self.see(self._saved.seen)

    def enter_fists(self, bids: Mapping[Seat, Action]) -> None:
        self._phone.play_openly(bids)
        self.draft.clear()
        self.see(self._saved.seen)

    def settle_and_deal(self) -> None:
        """A failed vote and the draw share one screen, which saves a tap in every plain round."""
        captain = self._phone.sight().view.captain
        self.play(captain, SettleVote())
        if self._phone.sight().view.step is Step.DRAW:
            self.play(captain, Deal())

    def play_character(self, seat: Seat, card: PlayCharacter) -> None:
        if latest := self.news():  # it has been on screen
            self._saved.seen = latest.until
        if (
            card not in self._phone.sight(seat).legal
        ):  # it waits for the draw, on that shared screen
            self.play(self._phone.sight().view.captain, SettleVote())
        self.play(seat, card)

    def undone(self) -> None:
        self.draft.clear()
        self.see(min(self._saved.seen, len(self._phone.sight().view.log)))
