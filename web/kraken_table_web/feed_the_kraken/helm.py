"""Every change to the game goes through here, with the place that the table has read up to."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from kraken_table.core.rules import Action, Seat
from kraken_table.feed_the_kraken.actions import Deal, PlayCharacter, Reveal, SettleVote, Talk
from kraken_table.feed_the_kraken.events import Accused, Claimed, Event
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import View
from kraken_table_web.linked_sitting import LinkedSitting
from kraken_table_web.sitting import LocalSitting, Sitting

from . import hand_overs, news
from .last_call import LastCall


def _deeds(log: Sequence[Event]) -> int:
    """How far the game has come. Talk does not count, as it must interrupt nothing."""
    return sum(not isinstance(event, Claimed | Accused) for event in log)


class Helm:
    def __init__(self, sitting: Sitting[View], save: Callable[[], None]) -> None:
        self._sitting = sitting
        self._phone, self._saved = sitting.phone, sitting.saved
        self._save = save
        self._occasion = ""
        self.last_call = LastCall(sitting) if isinstance(sitting, LinkedSitting) else None
        self.linked = self.last_call is not None
        self.secret_bids = self.linked or bool(sitting.saved.customs.get("secret_bids"))
        self.draft: list[Seat] = []  # taps on the public screen, not yet confirmed

    def scene(self, kind: str) -> str:
        view = self._phone.sight().view
        return f"{kind}-{view.step}-{_deeds(view.log[: self._saved.seen])}"

    def news(self) -> news.News | None:
        log = self._phone.sight().view.log
        return news.unseen(log, self._saved.seen, secret_bids=self.secret_bids)

    def follow(self) -> None:
        """Catch up with the game, which other phones may have moved."""
        view, saved = self._phone.sight().view, self._saved
        occasion = f"{view.step}-{_deeds(view.log)}"
        if occasion != self._occasion:
            self._occasion = occasion
            self.draft.clear()
        if self.last_call:
            self.last_call.follow(occasion)
        if saved.seen and (saved.seen > len(view.log) or not self.news()):
            saved.seen = len(view.log)
        if isinstance(self._sitting, LinkedSitting):
            if self._needless():
                self._sitting.soon(self._enter_needless)
            elif set(self._phone.sight().waiting_on) & set(self._phone.seats):
                self._sitting.call_attention(occasion)

    def see(self, until: int) -> None:
        self._saved.seen = until
        self._moved()

    def play(self, seat: Seat, action: Action) -> None:
        closes_window = self._phone.sight().view.window and not isinstance(
            action, Talk | PlayCharacter
        )
        if self.last_call and closes_window:
            self.last_call.begin(partial(self._play, seat, action))
        else:
            self._play(seat, action)

    def _play(self, seat: Seat, action: Action) -> None:
        self._phone.play(seat, action)
        self._enter_needless()
        if isinstance(action, Reveal | PlayCharacter):
            self._sitting.ring()
        self._moved()

    def enter_fists(self, bids: Mapping[Seat, Action]) -> None:
        assert isinstance(self._sitting, LocalSitting), "fists need every seat on this phone"
        self._sitting.whole_table.play_openly(bids)
        self._moved()

    def settle_and_deal(self) -> None:
        """On one phone, a failed vote and the draw share a screen, which saves a tap a round."""
        captain = self._phone.sight().view.captain
        self.play(captain, SettleVote())
        if self._phone.sight().view.step is Step.DRAW:
            self.play(captain, Deal())

    def waits_for_the_draw(self) -> bool:
        """Whether this is that shared screen, on which the draw's characters may be played too."""
        view = self._phone.sight().view
        return not self.linked and view.step is Step.GUNS_SHOWN and not view.vote.mutiny

    def play_character(self, seat: Seat, card: PlayCharacter) -> None:
        if latest := self.news():  # it has been on screen
            self._saved.seen = latest.until
        if card not in self._phone.sight(seat).legal:
            self.play(self._phone.sight().view.captain, SettleVote())
        self.play(seat, card)

    def _needless(self) -> tuple[Seat, ...]:
        return hand_overs.needless(self._phone.sight(), self._phone.seats, linked=self.linked)

    def _enter_needless(self) -> None:
        for seat in self._needless():
            self._phone.play(seat, *self._phone.sight(seat).legal)

    def _moved(self) -> None:
        self.follow()
        self._save()
