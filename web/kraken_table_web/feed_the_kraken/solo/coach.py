"""The guided game: a note the first time that each kind of step comes up."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from htpy import Node, aside, div, p

from kraken_table.core.rules import Action
from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.actions import Accuse
from kraken_table.feed_the_kraken.events import Event
from kraken_table.feed_the_kraken.pieces import Faction, Secret
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import Me
from kraken_table_web.app import App
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Ui, art

from ..text import words
from .wishes import Wishes

_ON_MY_MOVE = {
    Step.APPOINT: "appoint",
    Step.VOTE: "vote",
    Step.OFFICERS_CHOOSE: "pass",
    Step.NAVIGATOR_CHOOSES: "navigate",
    Step.CABIN_SEARCH: "search",
    Step.FEED_THE_KRAKEN: "feed",
    Step.CONVERSION: "convert",
    Step.TELESCOPE_CARD: "telescope",
}
_ON_NEWS: dict[type[Event], str] = {
    events.Appointed: "team",
    events.Sailed: "sailed",
    events.RitualEnded: "ritual",
    events.CabinSearched: "searched",
}


def lesson_for(occasion: Step | Event, legal: Sequence[Action]) -> str | None:
    """For a step at which the player is due, or for a headline."""
    if isinstance(occasion, events.Accused):  # it waits until the player can try it
        return "accused" if any(isinstance(action, Accuse) for action in legal) else None
    if isinstance(occasion, events.Voted):
        return "mutiny" if occasion.mutiny else None
    if isinstance(occasion, events.Claimed):
        return "claims" if occasion.claim.of is Secret.HAND else None
    return _ON_MY_MOVE.get(occasion) if isinstance(occasion, Step) else _ON_NEWS.get(type(occasion))


def _tactics(me: Me) -> str:
    return {
        Faction.SAILOR: _("Sailors are many, but strangers: find the others by how they steer."),
        Faction.PIRATE: _("Pass for a Sailor, and slip red through when you can blame the draw."),
        Faction.CULT: _("Keep the ship in the middle: each yellow card helps the Cult grow."),
    }[me.faction]


def _text(lesson: str, me: Me) -> str:
    texts = {
        "start": _(
            "Each round a team of three steers one space. {course} {tactics} Your face is marked"
            " You."
        ),
        "team": _(
            "The captain and lieutenant will each pass one card to the navigator, who picks the"
            " one that sails. First, the crew may mutiny."
        ),
        "appoint": _(
            "You are captain. Tap two players whom you trust: the second, the navigator, has the"
            " last word. The lantern gives a hint."
        ),
        "vote": _(
            "Enough guns throw this team out, and whoever raised most is captain. But those guns"
            " are spent, so save them for a team that you fear. The lantern gives a hint."
        ),
        # Translators: {course} is a sentence: “Your side wants blue, east.”
        "pass": _("{course} Tap the card to pass on. Nobody sees the other, so you may lie later."),
        "navigate": _("{course} The card that you tap moves the ship, in front of everybody."),
        "sailed": _(
            "Nearly half the deck is red, so one red card proves little. Watch who is on the team"
            " each time it happens."
        ),
        "claims": _(
            "The team say what they held, and it stays by their faces. Anybody may lie: look for"
            " stories that do not fit together."
        ),
        "claim": _(
            "The bots weigh what you say. A lie can shift the blame, but your two teammates may"
            " catch it."
        ),
        "accused": _(
            "Anybody may accuse, Pirates too. To do it yourself, tap a player’s face now: during a"
            " vote it is too late."
        ),
        "mutiny": _(
            "The guns are spent and the team is out. Those who rose together may be allies."
        ),
        "search": _("Only you will see the side in this cabin. Pick somebody you are unsure of."),
        "searched": _("Only the captain sees that player’s side, and need not tell the truth."),
        "feed": _("Take care: feeding the Cult Leader hands the game to the Cult."),
        "convert": _("Your convert wins with you from now on. Take somebody who is trusted."),
        "telescope": _("{course} This card goes to the next captain, unless you discard it."),
        "ritual": _(
            "Each yellow card lets the Cult Leader act in secret. After a conversion, even a"
            " friend may have changed sides."
        ),
        "character": _("Your character works once, and this is its moment. You may also save it."),
        "overboard": _("You are out, but you still win if your side does. Watch, or skip ahead."),
    }
    return texts[lesson].format(course=words.side(me.faction).course, tactics=_tactics(me))


class Coach:
    def __init__(self, app: App, me: Callable[[], Me]) -> None:
        self._app, self._me = app, me
        wishes = Wishes.of(app)
        self._on, self._taught = wishes.coached, set(wishes.taught)
        self.lesson: str | None = None  # the one on screen

    def teach(self, lessons: Iterable[str | None]) -> None:
        """The first that is still to be taught. One that the player has left counts as read."""
        fresh = (it for it in lessons if it and it not in self._taught)
        shown, self.lesson = self.lesson, next(fresh, None) if self._on else None
        if shown and shown != self.lesson:
            self._learn(shown)

    def note(self, ui: Ui) -> Node:
        if self.lesson is None:
            return None
        return aside(".coach", id=f"coach-{self.lesson}", aria_label=_("Coaching"))[
            p(role="status")[art("hint"), _text(self.lesson, self._me())],
            div(".coach-actions")[
                ui.button("got-it", _("Got it"), partial(self._learn, self.lesson), "narrow"),
                ui.button("no-coach", _("No more tips"), self._stop, "link"),
            ],
        ]

    def _learn(self, lesson: str) -> None:
        if lesson not in self._taught:
            self._taught.add(lesson)
            self._keep()

    def _stop(self) -> None:
        self._on = False
        self._taught.clear()
        self.lesson = None
        self._keep()

    def _keep(self) -> None:
        wishes = Wishes.of(self._app)
        wishes.coached, wishes.taught = self._on, sorted(self._taught)
        wishes.keep(self._app)
