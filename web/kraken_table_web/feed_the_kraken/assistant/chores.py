"""What to do on the real board, now that the last entry has been worked out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from htpy import Node, li, span, ul

from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.actions import Look
from kraken_table.feed_the_kraken.assistant.events import TopCardDiscarded
from kraken_table.feed_the_kraken.assistant.stages import Stage
from kraken_table.feed_the_kraken.assistant.views import AssistantView
from kraken_table.feed_the_kraken.events import Event
from kraken_table.feed_the_kraken.maps import spaces
from kraken_table.feed_the_kraken.pieces import CardAction, Color, MapAction
from kraken_table_web.language import _, say
from kraken_table_web.ui import Handler, Ui, art

from .. import words
from .scribe import Scribe
from .story import AssistantStory

_ERRANDS = events.CabinSearched | events.Flogged | events.Fed | events.RitualRevealed
_ICONS: dict[type[Event], str] = {
    events.Resupplied: "supply",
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
    events.WentOffDuty: "off-duty",
    events.Aimed: "character",
    events.Reshuffled: "cards",  # such as for a Telescope, when the pile has run out
    TopCardDiscarded: "trash",
}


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


def chores(scribe: Scribe, ui: Ui, narrate: Handler) -> Iterator[Chore]:
    view, story = scribe.view, AssistantStory(scribe.sight.names)
    latest, signs = _latest(view), list[Chore]()
    sailed = latest[0] if isinstance(latest[0], events.Sailed) else None
    if sailed:
        yield _move(sailed.card.color)
    for event in latest:
        if isinstance(event, events.Resupplied):
            yield Chore("supply", _("Supply line: everybody tops up to three guns."))
    action = spaces(view.journey)[view.ship].action
    if sailed and not view.keeper and action in (MapAction.CABIN_SEARCH, MapAction.FLOGGING):
        search = action is MapAction.CABIN_SEARCH
        due = _("{name} searches a cabin.") if search else _("{name} has somebody flogged.")
        yield Chore(words.picture(action), story.about(due, name=sailed.team.captain))
    for event in latest:
        text = None if isinstance(event, events.Resupplied) else _told(story, view, event)
        if text and isinstance(event, events.WentOffDuty):
            signs.append(Chore("off-duty", text))
        elif text:
            yield Chore(_ICONS[type(event)], text)
    if sailed and view.stage is Stage.ROUND:
        yield from _card_action(scribe, ui, sailed.card.action, latest, narrate)
    yield from signs
    if view.reshuffle and view.stage is Stage.ROUND:
        yield Chore("cards", _("Before the next draw, shuffle the discards back in."))


def _move(color: Color) -> Chore:
    text = {
        Color.RED: _("Move the ship along the red arrow."),
        Color.YELLOW: _("Move the ship along the yellow arrow."),
        Color.BLUE: _("Move the ship along the blue arrow."),
    }
    return Chore(f"course-{color}", text[color])


def _told(story: AssistantStory, view: AssistantView, event: Event) -> str | None:
    match event:
        case events.Fed(target=target) if view.stage is not Stage.WHO_WAS_FED:
            return story.about(_("{name} was fed, and was not the Cult Leader."), name=target)
        case events.WentOffDuty(seats):
            signs = say(_("Off-duty signs: {who}."), who=story.all_of(seats))
            return signs if seats else _("Nobody has an off-duty sign.")
        case events.NavigatorArmed(seat, guns) if guns < 0:
            return story.about(_("{name} loses a gun, if they have one."), name=seat)
    return story.tell(event) if type(event) in _ICONS else None


def _card_action(
    scribe: Scribe, ui: Ui, action: CardAction, latest: Sequence[Event], narrate: Handler
) -> Iterator[Chore]:
    """Those that are left to the table."""
    kinds, rule = set(map(type, latest)), words.card_action(action)[1]
    match action:
        case CardAction.MERMAID:
            yield Chore(action, rule)
        case CardAction.TELESCOPE if TopCardDiscarded not in kinds:
            gone = ui.button("discarded", _("Card discarded"), scribe.entering(Look(discard=True)))
            yield Chore(action, _("The captain lends the telescope."), gone)
        case CardAction.UPRISING if not scribe.view.keeper:
            call = ui.button("narrate", _("Narrator"), narrate)
            yield Chore(action, _("The captain turns a ritual card."), call)
        case CardAction.ARMED | CardAction.DISARMED if not kinds & {
            events.NavigatorArmed,
            events.Fed,
        }:
            yield Chore(action, rule)


def slip(found: Sequence[Chore]) -> Node:
    lines = (li[art(chore.icon), span[chore.text], chore.button] for chore in found)
    return bool(found) and ul(".chores", tabindex="0", aria_label=_("On the real board"))[lines]
