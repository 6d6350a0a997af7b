"""What to do on the real board, now that the last entry has been worked out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import dropwhile

from htpy import Node, li, span, ul

from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.actions import Look
from kraken_table.feed_the_kraken.assistant.events import Corrected, TopCardDiscarded
from kraken_table.feed_the_kraken.assistant.stages import Stage
from kraken_table.feed_the_kraken.assistant.views import AssistantView
from kraken_table.feed_the_kraken.events import Event
from kraken_table.feed_the_kraken.maps import spaces
from kraken_table.feed_the_kraken.pieces import CardAction, Color, MapAction
from kraken_table_web.text.language import _, say
from kraken_table_web.ui.drawing import Handler, Ui, art

from ..text import words
from .controller import AssistantController
from .story import AssistantStory

_ERRANDS = events.CabinSearched | events.Flogged | events.Fed | events.RitualRevealed
_ENTERED = _ERRANDS | events.TongueCut | TopCardDiscarded | Corrected
_ICONS: dict[type[Event], str] = {
    events.CabinSearched: "cabin-search",
    events.Flogged: "flogging",
    events.TongueCut: "off-with-the-tongue",
    events.Fed: "feed-the-kraken",
    events.Jumped: "overboard",
    events.CaptainChanged: "captain",
    events.NavigatorArmed: "gun",
    events.GunsFound: "guns-stash",
    events.RitualSkipped: "uprising",
    events.RitualEnded: "uprising",
    events.Aimed: "character",
    events.Reshuffled: "cards",  # such as for a Telescope, when the pile has run out
    TopCardDiscarded: "trash",
}


class Progress(IntEnum):
    """How far the table has got with the chores."""

    NEW = auto()
    MOVED = auto()
    NEXT_ROUND = auto()


@dataclass(frozen=True, slots=True)
class Chore:
    icon: str
    text: str
    button: Node = None


def _latest(view: AssistantView) -> Sequence[Event]:
    """From the last navigation, jump or mutiny on; with no tracker, from the last errand."""
    for at in range(len(view.log) - 1, 0, -1):
        match view.log[at]:
            case events.Sailed() | events.Jumped() | events.CaptainChanged(cause="mutiny"):
                return view.log[at:]
            case event if not view.tracker and isinstance(event, _ERRANDS):
                return view.log[at:]
    return view.log


def _progress(view: AssistantView, latest: Sequence[Event]) -> Progress:
    """Whoever enters the next thing has done what came before it."""
    if any(isinstance(event, events.RoundBegan) for event in latest):
        named = view.lieutenant is not None or view.navigator is not None
        if named or any(isinstance(event, events.Aimed) for event in latest):
            return Progress.NEXT_ROUND
    return Progress.MOVED if any(isinstance(it, _ENTERED) for it in latest) else Progress.NEW


class Slip:
    """A chore that is done stays off it, even once the entry that showed this leaves no trace."""

    def __init__(self, controller: AssistantController, narrate: Handler) -> None:
        self._controller, self._narrate = controller, narrate
        self._about: tuple[int, Event] | None = None  # the event that the chores follow from
        self._first_stage, self._progress = Stage.ROUND, Progress.NEW

    def update(self) -> None:
        view = self._controller.view
        latest = _latest(view)
        about = len(view.log) - len(latest), latest[0]
        if about != self._about:
            self._about, self._first_stage, self._progress = about, view.stage, Progress.NEW
        skipped = Progress.NEW if view.stage is self._first_stage else Progress.MOVED
        self._progress = max(self._progress, skipped, _progress(view, latest))

    def chores(self, ui: Ui) -> Iterator[Chore]:
        view, story = self._controller.view, AssistantStory(self._controller.sight.names)
        latest = _latest(view)
        signs_moved = any(isinstance(event, events.WentOffDuty) for event in latest)
        if self._progress is Progress.NEXT_ROUND:
            latest = [*dropwhile(lambda event: not isinstance(event, events.RoundBegan), latest)]
        sailed = latest[0] if isinstance(latest[0], events.Sailed) else None
        if sailed and self._progress is Progress.NEW:
            yield _move(sailed.card.color)
            if any(isinstance(event, events.Resupplied) for event in latest):
                yield Chore("supply", _("Supply line: everybody tops up to three guns."))
        action = spaces(view.journey)[view.ship].action
        if sailed and not view.keeper and action in (MapAction.CABIN_SEARCH, MapAction.FLOGGING):
            search = action is MapAction.CABIN_SEARCH
            due = _("{name} searches a cabin.") if search else _("{name} has somebody flogged.")
            yield Chore(words.picture(action), story.about(due, name=sailed.team.captain))
        for event in latest:
            if type(event) in _ICONS and (text := _told(story, view, event)):
                yield Chore(_ICONS[type(event)], text)
        if sailed and view.stage is Stage.ROUND:
            yield from self._card_action(ui, sailed.card.action, latest)
        if signs_moved:
            resting = [seat for seat, mate in enumerate(view.seats) if mate.off_duty]
            signs = say(_("Off-duty signs: {who}."), who=story.all_of(resting))
            yield Chore("off-duty", signs if resting else _("Nobody has an off-duty sign."))
        if view.reshuffle and view.stage is Stage.ROUND:
            yield Chore("cards", _("Before the next draw, shuffle the discards back in."))

    def _card_action(self, ui: Ui, action: CardAction, latest: Sequence[Event]) -> Iterator[Chore]:
        """Those that are left to the table."""
        kinds, rule = set(map(type, latest)), words.card_action(action)[1]
        match action:
            case CardAction.MERMAID:
                yield Chore(action, rule)
            case CardAction.TELESCOPE if TopCardDiscarded not in kinds:
                discard = self._controller.entering(Look(discard=True))
                gone = ui.button("discarded", _("Card discarded"), discard)
                yield Chore(action, _("The captain lends the telescope."), gone)
            case CardAction.UPRISING if not self._controller.view.keeper:
                call = ui.button("narrate", _("Narrator"), self._narrate)
                yield Chore(action, _("The captain turns a ritual card."), call)
            case CardAction.ARMED | CardAction.DISARMED:
                if not kinds & {events.NavigatorArmed, events.Fed}:
                    yield Chore(action, rule)


def _move(color: Color) -> Chore:
    text = {
        Color.RED: _("Move the ship along the red arrow."),
        Color.YELLOW: _("Move the ship along the yellow arrow."),
        Color.BLUE: _("Move the ship along the blue arrow."),
    }
    return Chore(f"course-{color}", text[color])


def _told(story: AssistantStory, view: AssistantView, event: Event) -> str | None:
    """As things stand now: a correction may have overtaken the event."""
    match event:
        case events.CaptainChanged(new=new) if new != view.captain:
            return story.about(_("{name} is captain."), name=view.captain)
        case events.Fed(target=seat) | events.Jumped(seat) if view.seats[seat].aboard:
            return None
        case events.TongueCut(target=target) if view.seats[target].tongue:
            return None
        case events.Fed(target=target) if view.stage is not Stage.WHO_WAS_FED:
            return story.about(_("{name} was fed, and was not the Cult Leader."), name=target)
        case events.NavigatorArmed(seat, guns) if guns < 0:
            return story.about(_("{name} loses a gun, if they have one."), name=seat)
    return story.tell(event)


def slip(found: Sequence[Chore]) -> Node:
    lines = (li[art(chore.icon), span[chore.text], chore.button] for chore in found)
    return bool(found) and ul(".chores", tabindex="0", aria_label=_("On the real board"))[lines]
