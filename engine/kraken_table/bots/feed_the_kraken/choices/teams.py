"""Whom to appoint."""

from collections.abc import Sequence
from functools import cache

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.actions import Appoint

from ..outlook import Outlook
from ..rebellion import rebellion
from ..stance import denounced, objections
from ..worlds import LEADER, PIRATE
from .choice import WORTH, Choice, Traits, crossed


def appointing(o: Outlook, options: Sequence[Appoint]) -> Choice:
    """Only among the teams that go least against what the captain has said and done."""
    against = objections(o.view, o.me.seat, options)
    fitting = [team for team, count in zip(options, against, strict=True) if count == min(against)]

    def officer(seat: Seat) -> Traits:
        odds, guns = o.odds[seat], o.view.seats[seat].guns / o.view.vote.threshold
        return o.friend(seat), odds[PIRATE], odds[LEADER], o.standing(seat), guns * o.foe(seat)

    @cache
    def in_post(seat: Seat | None) -> Traits:
        return crossed(officer(o.me.seat if seat is None else seat), (1, o.late))

    once_named = denounced(o.view.log, o.me.seat)

    def traits(team: Appoint) -> Traits:
        worth = WORTH * rebellion(o).naming(team.lieutenant, team.navigator)
        about_turns = len(once_named & {team.lieutenant, team.navigator})
        return worth, *in_post(team.lieutenant), *in_post(team.navigator), about_turns

    return Choice("appoint", o.role, o.company, fitting, list(map(traits, fitting)))
