"""The poster of one game. Its game says who won and draws the sea; the rest is common."""

import time
from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from typing import Any

from kraken_table.core.rules import Seat
from kraken_table_web.ports.printer import Figure, Group, Poster
from kraken_table_web.text.language import _, ngettext

from ..session import GameSession
from .preview import open_poster


def plain_poster(winners: Container[Seat], crew: Sequence[Figure]) -> Poster:
    """With no more than any game's record holds."""
    won = [it for seat, it in enumerate(crew) if seat in winners]
    lost = [it for seat, it in enumerate(crew) if seat not in winners]
    title = ngettext("The winner", "The winners", len(won)) if won else _("The crew")
    return Poster("hero", title, "", (), Group("", won), Group(_("The rest of the crew"), lost))


def open_voyage_poster(
    session: GameSession[Any], game: str, describe: Callable[[Sequence[Figure]], Poster]
) -> None:
    """`describe` is given the players, by seat."""
    app, saved, sight = session.app, session.saved, session.phone.sight()
    if not (saved.over and sight.outcome):
        app.toast(_("There is no poster until the game is over."))
        return

    async def compose() -> Poster:
        poster = describe([*map(Figure, sight.names, app.faces.of(sight.names))])
        facts = [*poster.facts]
        if rounds := sight.view.round:  # an assistant need not count them
            facts.append(ngettext("{count} round", "{count} rounds", rounds).format(count=rounds))
        return replace(poster, facts=facts, dates=(saved.saved_at, saved.saved_at))

    ended = time.strftime("%Y-%m-%d-%H%M", time.localtime(saved.saved_at))
    open_poster(app, compose, f"{game}-{ended}.png")
