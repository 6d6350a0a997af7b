"""The guided game: a note the first time that each kind of step comes up."""

from collections.abc import Callable

from htpy import Node, aside, div, p

from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.events import Event
from kraken_table.feed_the_kraken.pieces import Faction, Secret
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import Me
from kraken_table_web.app import App
from kraken_table_web.language import _
from kraken_table_web.ui import Ui, art

from .. import words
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
    events.Accused: "accused",
    events.RitualEnded: "ritual",
    events.CabinSearched: "searched",
}


def lesson_for(occasion: Step | Event) -> str | None:
    """For a step at which the player is due, or for a headline."""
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
            "Each round a team of three steers one space. {course} {tactics} Your tile is marked"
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
        "pass": _("{course} Tap the card to pass on. Nobody sees the other, so you may lie later."),
        "navigate": _("{course} The card that you tap moves the ship, in front of everybody."),
        "sailed": _(
            "Nearly half the deck is red, so one red card proves little. Watch who is on the team"
            " each time it happens."
        ),
        "claims": _(
            "The team say what they held, and it stays on their tiles. Anybody may lie: look for"
            " stories that do not fit together."
        ),
        "claim": _(
            "The bots weigh what you say. A lie can shift the blame, but your two teammates may"
            " catch it."
        ),
        "accused": _("Anybody may accuse, Pirates too. To do it yourself, tap a player’s tile."),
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
        self._shown: str | None = None  # at the last drawing

    def begin_page(self) -> None:
        self._shown, self.lesson = self.lesson, None

    def offer(self, lesson: str | None) -> None:
        """While drawing a page. The first offer that is still to be taught is taken."""
        if self._on and self.lesson is None and lesson not in self._taught:
            self.lesson = lesson

    def note(self, ui: Ui) -> Node:
        """Once the page is drawn. A lesson that the player has moved on from counts as read."""
        if self._shown not in (None, self.lesson):
            self._app.after(0, self._learner(self._shown))
        if self.lesson is None:
            return None
        return aside(".coach", id=f"coach-{self.lesson}", aria_label=_("Coaching"))[
            p(role="status")[art("hint"), _text(self.lesson, self._me())],
            div(".coach-actions")[
                ui.button("got-it", _("Got it"), self._learner(self.lesson), "narrow"),
                ui.button("no-coach", _("No more tips"), self._stop, "link"),
            ],
        ]

    def _learner(self, lesson: str | None) -> Callable[[], None]:
        def learn() -> None:
            if lesson and lesson not in self._taught:
                self._taught.add(lesson)
                self._keep()

        return learn

    def _stop(self) -> None:
        self._on = False
        self._taught.clear()
        self._shown = self.lesson = None
        self._keep()

    def _keep(self) -> None:
        wishes = Wishes.of(self._app)
        wishes.coached, wishes.taught = self._on, sorted(self._taught)
        wishes.keep(self._app)
