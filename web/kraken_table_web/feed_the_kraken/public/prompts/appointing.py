"""The captain names the team."""

from functools import partial

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.actions import Appoint
from kraken_table.feed_the_kraken.events import Appointed
from kraken_table.feed_the_kraken.pieces import Character, Team
from kraken_table_web.text.language import _, prose

from ... import cards
from ...text.teller import Line
from ..crew_strip import Choice
from ..layout import Prompt
from .question import Question


def appoint(asked: Question) -> Prompt:
    view, draft = asked.view, asked.draft
    legal = [action for action in asked.sight.legal if isinstance(action, Appoint)]
    free = {seat for team in legal for seat in (team.lieutenant, team.navigator)}
    alone = None in free  # two aboard: one post stays empty
    named = [] if view.lieutenant is None else [view.lieutenant]  # by a character
    tapped = Appoint(*[*named, *draft, None, None][:2])
    team = legal[len(draft) % len(legal)] if alone else tapped

    def choose(seat: Seat) -> None:
        if alone:
            draft.append(seat)
        elif seat in draft:
            del draft[draft.index(seat) :]
        else:
            draft[1 - len(named) :] = [seat]

    def why_not(seat: Seat) -> str | None:
        if seat == view.captain:
            return _("The captain cannot take a second post.")
        if seat in named:
            return _("The Consultant has named the lieutenant.")
        return None if seat in free else asked.why_not(seat, _("{name} is off duty this round."))

    missing = None
    if alone:
        text = _("Tap your last shipmate to switch their post. Chance plays the other.")
    elif team.lieutenant is None:
        text = missing = _("Tap a lieutenant.")
    elif team.navigator is None:
        text = missing = _("Now tap a navigator.")
    else:
        text = _("Tap either one to choose again.")
        if asked.story.you is None:
            text = prose(_("Talk it over."), text)
    first = asked.is_first(Appointed)
    if missing and first:
        if view.characters:
            text = prose(_("You drew the Captain card."), text)
        rule = _("You two each pass on a card, and the navigator picks the one that sails.")
        text = prose(text, rule)
    elif not alone and any(view.seats[seat].off_duty for seat in free if seat is not None):
        text = prose(text, _("Too few are on duty, so the signs do not count."))
    label = (
        _("Name this team") if view.window and not asked.controller.at_once else _("Call the vote")
    )
    chosen = tuple(seat for seat in (team.lieutenant, team.navigator) if seat is not None)
    proposal = Team(view.captain, team.lieutenant, team.navigator)
    return Prompt(
        asked.title(Line(_("Captain {name} appoints"), name=_("You appoint the team"))),
        text,
        asked.ui.main(label, partial(asked.play, team), missing),
        Choice(choose, why_not, chosen, team=proposal, signs_count=False),
        card=cards.character_card(Character.CAPTAIN) if first and view.characters else None,
    )
