"""How long a bot takes, and when it waits for the table. None of it depends on a bot's secrets."""

from enum import Enum, auto

from kraken_table.feed_the_kraken.actions import PlayCharacter, Talk
from kraken_table.feed_the_kraken.characters.cast import CAST
from kraken_table.feed_the_kraken.pieces import Character
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import View
from kraken_table.table.local.bot_moves import BotMove
from kraken_table_web.play.session import GameSession

from ..controller import Controller
from ..sight import KrakenSight

_USUAL_SECONDS = 0.9
_TABLE_TALK_SECONDS = 8  # with a phone each, where no single tap can hold it up
_SECONDS = {
    Step.APPOINT: 1.4,
    Step.APPOINTED: 0.1,
    Step.VOTE: 0.5,
    Step.GUNS_SHOWN: 4.2,
    Step.DRAW: 1,
    Step.REVEAL: 0.3,
    Step.SEARCH_RESULT: 0.5,
    Step.MERMAID_CARDS: 0.5,
    Step.FEED_THE_KRAKEN: 2.4,
    Step.UPRISING: 0.5,
    Step.AIM: 0.3,
}
# Where what people say can still change a bot's mind.
_PICKS = (Step.CABIN_SEARCH, Step.FLOGGING, Step.OFF_WITH_THE_TONGUE, Step.MERMAID, Step.TELESCOPE)


class Stop(Enum):
    """On one phone, why a bot that is due waits for a tap."""

    TALK = auto()
    CHARACTERS = auto()
    REVEAL = auto()


def _is_its_moment(card: PlayCharacter, view: View) -> bool:
    """For a lone player, who has nobody to hide it from and should not be asked for nothing."""
    no_guns = view.step is Step.GUNS_SHOWN and not view.vote.total
    idle = no_guns and card.character is not Character.INSTIGATOR
    return CAST[card.character].window is not None and not idle


def _is_talked_over(sight: KrakenSight) -> bool:
    view = sight.view
    unclaimed = any(sighting.seat not in sight.bots for sighting in view.sightings)
    return view.step in (Step.APPOINT, Step.FEED_THE_KRAKEN) or (view.step in _PICKS and unclaimed)


def stop(session: GameSession[View]) -> Stop | None:
    phone = session.phone
    view = phone.sight().view
    people = [seat for seat in phone.seats if view.seats[seat].aboard]
    if not people:
        return None
    if session.is_solo:
        cards = (act for act in phone.sight(people[0]).legal if isinstance(act, PlayCharacter))
        return Stop.CHARACTERS if any(_is_its_moment(card, view) for card in cards) else None
    if view.step is Step.REVEAL:
        return Stop.REVEAL
    if _is_talked_over(phone.sight()):
        return Stop.TALK
    if view.window and not all(view.seats[seat].face_up for seat in people):
        return Stop.CHARACTERS
    return None


def pause(session: GameSession[View], controller: Controller, move: BotMove) -> float | None:
    """Seconds until the move, or None for not yet."""
    if not controller.briefed:
        return None
    if isinstance(move.action, Talk):
        return 0  # it is shown as news, in its turn
    if controller.news():
        return None
    if move.volunteered:
        return _SECONDS[Step.AIM]
    sight = session.phone.sight()
    usual = _SECONDS.get(sight.view.step, _USUAL_SECONDS)
    if controller.last_call is None:
        return None if stop(session) else usual
    if controller.last_call.is_on:
        return None
    return _TABLE_TALK_SECONDS if _is_talked_over(sight) else usual
