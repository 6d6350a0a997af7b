"""Every change to the game goes through here, with the place that the table has read up to."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from kraken_table.core.rules import Action, Seat
from kraken_table.feed_the_kraken.actions import CallVote, Deal, PlayCharacter, SettleVote, Talk
from kraken_table.feed_the_kraken.events import Accused, Claimed, Event
from kraken_table.feed_the_kraken.navigation import CARDS_PER_NAVIGATION
from kraken_table.feed_the_kraken.pieces import Window
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import View
from kraken_table.table.local.bot_moves import BotMove
from kraken_table_web.play.session import GameSession
from kraken_table_web.text.language import _

from .last_call import LastCall
from .preferences import VoyagePreferences
from .private import hand_overs
from .public import news


def _deeds(log: Sequence[Event]) -> int:
    """How far the game has come. Talk does not count, as it must interrupt nothing."""
    kinds = [*map(type, log)]
    return len(kinds) - kinds.count(Claimed) - kinds.count(Accused)


class Controller:
    def __init__(self, session: GameSession[View], save: Callable[[], None]) -> None:
        self._session = session
        self._phone, self._saved = session.phone, session.saved
        self._save = save
        self.preferences = VoyagePreferences.read(session.saved.preferences)
        self._occasion = ""
        signals = session.signals
        self.last_call = LastCall(session, signals, self._occasion_now) if signals else None
        self._fists_joined_hidden_bids = False
        self._asked_for: tuple[Seat, PlayCharacter] | None = None  # ahead of its window
        self.at_once = session.whole_table is None  # seats answer side by side, and not in turn
        self.draft: list[Seat] = []  # taps on the public screen, not yet confirmed
        # Asked before a person's move. True if a bot has got in first, so that it must wait.
        self.interrupted: Callable[[], bool] = lambda: False

    @property
    def secret_bids(self) -> bool:
        return self.at_once or (self.preferences.secret_bids and not self._session.is_solo)

    @property
    def briefed(self) -> bool:
        """Whether everybody here has seen their side."""
        return self._saved.briefed >= len(self._phone.seats)

    @property
    def decoys_by_hand(self) -> bool:
        """Whether people pick their own decoys in a ritual, rather than the app."""
        preferences = self.preferences
        return not (self._session.is_solo or preferences.eyes_shut or preferences.had_eyes_shut)

    @property
    def hidden_bids(self) -> bool:
        """Whether the table has yet to see some of this vote's bids, as it would in real fists."""
        return self.secret_bids or bool(self._phone.sight().bots) or self._fists_joined_hidden_bids

    def switch_eyes_shut(self) -> None:
        preferences = self.preferences
        preferences.had_eyes_shut |= preferences.eyes_shut
        preferences.eyes_shut = not preferences.eyes_shut
        preferences.keep_with(self._saved)
        self._save()

    def scene(self, kind: str) -> str:
        view = self._phone.sight().view
        return f"{kind}-{view.step}-{_deeds(view.log[: self._saved.seen])}"

    def news(self) -> news.News | None:
        return news.unseen(self._phone.sight(), self._saved.seen)

    def follow(self) -> None:
        """Catch up with the game, which other phones may have moved."""
        view, saved = self._phone.sight().view, self._saved
        occasion = self._occasion_now()
        if occasion != self._occasion:
            if self.last_call:
                self.last_call.moved_on_from(self._occasion)
                if self._asked_for or self.runs_on:
                    self._session.soon(partial(self._run_on, occasion))
            self._occasion = occasion
            self.draft.clear()
        if saved.seen and (saved.seen > len(view.log) or not self.news()):
            saved.seen = len(view.log)
        if self.at_once:
            if self._needless():
                self._session.soon(self.enter_needless)
            elif set(self._phone.sight().waiting_on) & set(self._phone.seats) and not self.runs_on:
                self._session.call_attention(occasion)

    @property
    def runs_on(self) -> bool:
        """Whether this step is one that this phone's captain takes with no press of its own."""
        is_ours = self._phone.sight().view.captain in self._phone.seats
        return is_ours and self.last_call is not None and self.last_call.runs_on

    def _run_on(self, occasion: str) -> None:
        asked_for, self._asked_for = self._asked_for, None
        view = self._phone.sight().view
        if asked_for and asked_for[0] in self._phone.seats:
            seat, card = asked_for
            if card in self._phone.sight(seat).legal:
                self.play(seat, card)
            else:
                self._session.app.toast(_("Somebody moved first, so that was not played."))
        if self.runs_on and occasion == self._occasion_now():
            self.play(view.captain, CallVote() if view.step is Step.APPOINTED else Deal())

    def _occasion_now(self) -> str:
        view = self._phone.sight().view
        return f"{view.step}-{_deeds(view.log)}"

    def see(self, until: int) -> None:
        self._saved.seen = until
        self._moved()

    def play(self, seat: Seat, action: Action) -> None:
        def play() -> None:
            # During a last call the seat may move, or another of its moves be sent.
            if seat in self._phone.seats and action in self._phone.sight(seat).legal:
                self._phone.play(seat, action)

        if isinstance(action, Talk | PlayCharacter) or not self.interrupted():
            self._make(action, play)

    def play_bot(self, move: BotMove) -> None:
        def play() -> None:
            if move.seat in self._phone.sight().bots:  # or it was taken back during the last call
                self._phone.play_bot(move)

        self._make(move.action, play)

    def _make(self, action: Action, play: Callable[[], None]) -> None:
        keeps_window_open = isinstance(action, Talk | PlayCharacter)
        if self.last_call and self._phone.sight().view.window and not keeps_window_open:
            self.last_call.begin(partial(self._play, play), action)
        else:
            self._play(play)

    def _play(self, play: Callable[[], None]) -> None:
        play()
        self.enter_needless()
        self._moved()

    def enter_fists(self, bids: Mapping[Seat, Action]) -> None:
        assert self._session.whole_table, "fists need every seat on this phone"
        self.interrupted()  # bots bid first
        self._fists_joined_hidden_bids = bool(hand_overs.have_bid(self._phone.sight()))
        self._session.whole_table.play_openly(bids)
        self._moved()

    def settle_and_deal(self) -> None:
        """On one phone, a failed vote and the draw share a screen, which saves a tap a round."""
        captain, seen = self._phone.sight().view.captain, self._saved.seen
        self.play(captain, SettleVote())
        if self._phone.sight().view.step is Step.DRAW:
            self.play(captain, Deal())
            self.see(seen)  # the calm has had no screen

    def waits_for_the_draw(self) -> bool:
        """Whether this is that shared screen, on which the draw's characters may be played too."""
        sight = self._phone.sight()
        view, by_hand = sight.view, not self.at_once and sight.view.captain not in sight.bots
        # A reshuffle comes between the two, and Look-Out must be able to wait for it.
        no_reshuffle = view.draw_pile >= CARDS_PER_NAVIGATION
        return by_hand and no_reshuffle and view.step is Step.GUNS_SHOWN and not view.vote.mutiny

    @property
    def next_window(self) -> Window | None:
        """One that has no screen of its own, so that its characters are played from this."""
        if self.last_call:
            return self.last_call.next_window
        return Window.DRAW if self.waits_for_the_draw() else None

    def play_character(self, seat: Seat, card: PlayCharacter) -> None:
        if latest := self.news():  # it has been on screen
            self._saved.seen = latest.until
        if self.last_call and card not in self._phone.sight(seat).legal:
            self._asked_for = seat, card
            self._session.app.toast(_("It is played as soon as the countdown ends."))
            return
        if card not in self._phone.sight(seat).legal:
            self.play(self._phone.sight().view.captain, SettleVote())
        if card in self._phone.sight(seat).legal:  # unless a bot has played one first
            self.play(seat, card)

    def _needless(self) -> tuple[Seat, ...]:
        sight, seats = self._phone.sight(), self._phone.seats
        if self._session.is_solo and seats and hand_overs.is_a_decoy(self._phone.sight(seats[0])):
            return tuple(seat for seat in seats if seat in sight.waiting_on)
        return hand_overs.needless(sight, seats, at_once=self.at_once)

    def enter_needless(self) -> None:
        for seat in self._needless():
            self._phone.play(seat, self._phone.sight(seat).legal[0])

    def _moved(self) -> None:
        self.follow()
        self._save()
