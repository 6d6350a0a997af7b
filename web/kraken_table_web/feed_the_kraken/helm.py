"""Every change to the game goes through here, with the place that the table has read up to."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from kraken_table.core.rules import Action, Seat
from kraken_table.feed_the_kraken.actions import Deal, PlayCharacter, Reveal, SettleVote, Talk
from kraken_table.feed_the_kraken.events import Accused, Claimed, Event
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import View
from kraken_table.table.stand_ins import BotMove
from kraken_table_web.linked_sitting import LinkedSitting
from kraken_table_web.sitting import LocalSitting, Sitting

from . import hand_overs, news
from .bots.speech import spoken
from .last_call import LastCall


def _deeds(log: Sequence[Event]) -> int:
    """How far the game has come. Talk does not count, as it must interrupt nothing."""
    kinds = [*map(type, log)]
    return len(kinds) - kinds.count(Claimed) - kinds.count(Accused)


class Helm:
    def __init__(self, sitting: Sitting[View], save: Callable[[], None]) -> None:
        self._sitting = sitting
        self._phone, self._saved = sitting.phone, sitting.saved
        self._save = save
        self._occasion = ""
        self.last_call = LastCall(sitting) if isinstance(sitting, LinkedSitting) else None
        self.linked = self.last_call is not None
        self.draft: list[Seat] = []  # taps on the public screen, not yet confirmed
        # Asked before a person's move. True if a bot has got in first, so that it must wait.
        self.interrupted: Callable[[], bool] = lambda: False

    @property
    def secret_bids(self) -> bool:
        by_choice = self._saved.customs.get("secret_bids") and not self._sitting.alone
        return self.linked or bool(by_choice)

    @property
    def briefed(self) -> bool:
        """Whether everybody here has seen their side."""
        return self._saved.briefed >= len(self._phone.seats)

    @property
    def decoys_by_hand(self) -> bool:
        """Whether people pick their own decoys in a ritual, rather than the app."""
        return not (self._sitting.alone or self._saved.customs.get("eyes_shut"))

    def scene(self, kind: str) -> str:
        view = self._phone.sight().view
        return f"{kind}-{view.step}-{_deeds(view.log[: self._saved.seen])}"

    def news(self) -> news.News | None:
        sight = self._phone.sight()
        unseen_bids = self.secret_bids or bool(sight.bots)
        speech = partial(spoken, sight)
        return news.unseen(sight.view.log, self._saved.seen, secret_bids=unseen_bids, speech=speech)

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
                self._sitting.soon(self.enter_needless)
            elif set(self._phone.sight().waiting_on) & set(self._phone.seats):
                self._sitting.call_attention(occasion)

    def see(self, until: int) -> None:
        self._saved.seen = until
        self._moved()

    def play(self, seat: Seat, action: Action) -> None:
        if isinstance(action, Talk | PlayCharacter) or not self.interrupted():
            self._make(action, partial(self._phone.play, seat, action))

    def play_bot(self, move: BotMove) -> None:
        def play() -> None:
            if move.seat in self._phone.sight().bots:  # or it was taken back during the last call
                self._phone.play_bot(move)

        self._make(move.action, play)

    def _make(self, action: Action, play: Callable[[], None]) -> None:
        closes_window = self._phone.sight().view.window and not isinstance(
            action, Talk | PlayCharacter
        )
        if self.last_call and closes_window:
            self.last_call.begin(partial(self._play, action, play))
        else:
            self._play(action, play)

    def _play(self, action: Action, play: Callable[[], None]) -> None:
        play()
        self.enter_needless()
        if isinstance(action, Reveal | PlayCharacter):
            self._sitting.ring()
        self._moved()

    def enter_fists(self, bids: Mapping[Seat, Action]) -> None:
        assert isinstance(self._sitting, LocalSitting), "fists need every seat on this phone"
        self.interrupted()  # bots bid first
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
        sight = self._phone.sight()
        view, by_hand = sight.view, not self.linked and sight.view.captain not in sight.bots
        return by_hand and view.step is Step.GUNS_SHOWN and not view.vote.mutiny

    def play_character(self, seat: Seat, card: PlayCharacter) -> None:
        if latest := self.news():  # it has been on screen
            self._saved.seen = latest.until
        if card not in self._phone.sight(seat).legal:
            self.play(self._phone.sight().view.captain, SettleVote())
        if card in self._phone.sight(seat).legal:  # unless a bot has played one first
            self.play(seat, card)

    def _needless(self) -> tuple[Seat, ...]:
        sight, seats = self._phone.sight(), self._phone.seats
        if self._sitting.alone and seats and hand_overs.is_a_decoy(self._phone.sight(seats[0])):
            return tuple(seat for seat in seats if seat in sight.waiting_on)
        return hand_overs.needless(sight, seats, linked=self.linked)

    def enter_needless(self) -> None:
        for seat in self._needless():
            self._phone.play(seat, self._phone.sight(seat).legal[0])

    def _moved(self) -> None:
        self.follow()
        self._save()
