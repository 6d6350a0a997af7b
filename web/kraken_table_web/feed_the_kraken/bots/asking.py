"""On a bot's sheet: its temper, and the questions that it can be asked."""

from functools import partial

from htpy import Node, div, p

from kraken_table.bots.feed_the_kraken.words.answers import (
    Answer,
    Interview,
    Opinion,
    Question,
    is_navigating,
    questions,
)
from kraken_table.bots.tempers import Nerve, temper_of
from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.pieces import Secret
from kraken_table_web.text.bots import bot_label
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Ui
from kraken_table_web.ui.widgets import pick_button

from ..sight import KrakenSight
from ..text.story import Story
from .speech import conversation, in_words, voice_of


def _temper(name: str) -> str:
    temper = temper_of(name)
    return {
        (Nerve.BOLD, True): _("Bold and talkative"),
        (Nerve.BOLD, False): _("Bold and terse"),
        (Nerve.CAREFUL, True): _("Careful and talkative"),
        (Nerve.CAREFUL, False): _("Careful and terse"),
    }.get((temper.nerve, temper.talkative), _("Standing in for a player"))


def _label(question: Question) -> str:
    return {
        Opinion.TRUST: _("Whom do you trust?"),
        Opinion.SUSPICION: _("Whom do you suspect?"),
        Secret.HAND: _("What did you hold?"),
        Secret.CABIN: _("What was in the cabin?"),
        Secret.DISCARDS: _("What was discarded?"),
        Secret.TOP_CARD: _("What was the top card?"),
    }[question]


def _why_silent(sight: KrakenSight, seat: Seat) -> str | None:
    mate = sight.view.seats[seat]
    if not mate.aboard:
        return _("Whoever is overboard cannot answer.")
    if not mate.tongue:
        return _("Without a tongue, it cannot answer.")
    return _("Nobody speaks during a navigation.") if is_navigating(sight.view) else None


class Asking:
    """One opening of the sheet. An answer is worked out in the tap, and only shown in a drawing."""

    def __init__(self, interview: Interview, seat: Seat) -> None:
        self._interview, self._seat = interview, seat
        self._answer: Answer | None = None

    def draw(self, ui: Ui, sight: KrakenSight) -> Node:
        seat = self._seat
        if seat not in sight.bots:
            return None
        silent = _why_silent(sight, seat)
        asks = [
            pick_button(ui.tap(f"ask-{it}", partial(self._ask, sight, it), silent))[_label(it)]
            for it in questions(conversation(sight).record, seat)
        ]
        reply: Node = p(".fine")[silent or _("Ask it something. It may lie.")]
        if self._answer and not silent:
            reply = [
                in_words(self._answer.utterance, sight.names).draw(Story(sight.names)),
                not self._answer.is_new and p(".fine")[_("It has nothing new to say.")],
            ]
        return div(".asking", id="asking")[
            p(".temper")[bot_label(sight.bots[seat]), " · ", _temper(sight.names[seat])],
            div(".reply", role="status")[reply],
            div(".picks.two")[asks],
        ]

    def _ask(self, sight: KrakenSight, question: Question) -> None:
        seat, talk = self._seat, conversation(sight)
        voice = voice_of(sight.names[seat])
        self._answer = self._interview.ask(sight.view, talk, seat, voice, question)
