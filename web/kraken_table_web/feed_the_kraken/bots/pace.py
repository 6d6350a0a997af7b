"""How long a bot takes, and when it waits for the table. None of it depends on a bot's secrets."""

from enum import Enum, auto

from kraken_table.feed_the_kraken.actions import PlayCharacter, Talk
from kraken_table.feed_the_kraken.characters.cast import CAST
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import View
from kraken_table.table.stand_ins import BotMove
from kraken_table_web.sitting import Sitting

from ..helm import Helm

_USUAL_SECONDS = 0.9
_TABLE_TALK_SECONDS = 8  # with a phone each, before a bot appoints: nobody's tap can hold it up
_SECONDS = {
    Step.APPOINT: 1.4,
    Step.APPOINTED: 0.1,
    Step.VOTE: 0.5,
    Step.GUNS_SHOWN: 2.4,
    Step.DRAW: 0.1,
    Step.REVEAL: 0.3,
    Step.SEARCH_RESULT: 0.5,
    Step.MERMAID_CARDS: 0.5,
    Step.FEED_THE_KRAKEN: 2.4,
    Step.UPRISING: 0.5,
    Step.AIM: 0.3,
}
# Where what people say can still change a bot's mind.
_PICKS = (
    Step.CABIN_SEARCH,
    Step.FLOGGING,
    Step.OFF_WITH_THE_TONGUE,
    Step.FEED_THE_KRAKEN,
    Step.MERMAID,
    Step.TELESCOPE,
)


class Stop(Enum):
    """On one phone, why a bot that is due waits for a tap."""

    TALK = auto()
    CHARACTERS = auto()
    REVEAL = auto()


def stop(sitting: Sitting[View]) -> Stop | None:
    phone = sitting.phone
    view = phone.sight().view
    people = [seat for seat in phone.seats if view.seats[seat].aboard]
    if not people:
        return None
    if sitting.alone:
        # With nobody to hide it from, only for a card that can be played at this moment alone.
        cards = (act for act in phone.sight(people[0]).legal if isinstance(act, PlayCharacter))
        return Stop.CHARACTERS if any(CAST[card.character].window for card in cards) else None
    if view.step is Step.REVEAL:
        return Stop.REVEAL
    unclaimed = any(sighting.seat in people for sighting in view.sightings)
    if view.step is Step.APPOINT or (view.step in _PICKS and unclaimed):
        return Stop.TALK
    if view.window and not all(view.seats[seat].face_up for seat in people):
        return Stop.CHARACTERS
    return None


def pause(sitting: Sitting[View], helm: Helm, move: BotMove) -> float | None:
    """Seconds until the move, or None for not yet."""
    if not helm.briefed:
        return None
    if isinstance(move.action, Talk):
        return 0  # it is shown as news, in its turn
    if helm.news():
        return None
    if move.volunteered:
        return _SECONDS[Step.AIM]
    step = sitting.phone.sight().view.step
    if helm.last_call is None:
        return None if stop(sitting) else _SECONDS.get(step, _USUAL_SECONDS)
    if helm.last_call.is_on:
        return None
    talked_over = step in (Step.APPOINT, Step.FEED_THE_KRAKEN)
    return _TABLE_TALK_SECONDS if talked_over else _SECONDS.get(step, _USUAL_SECONDS)
