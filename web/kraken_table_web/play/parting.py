"""The two rows at the foot of a finished game."""

from functools import partial
from typing import Any

from htpy import Node, div

from kraken_table_web.text.language import _, pgettext
from kraken_table_web.ui.drawing import Handler, Ui, art
from kraken_table_web.ui.widgets import actions

from .session import GameSession


def ways_back(
    ui: Ui, session: GameSession[Any], story: Handler | None, replay: Handler, poster: Handler
) -> Node:
    scores = partial(session.app.routes.logbook, session.app, "tonight")
    unchecked = session.why_no_replay()
    return div(".actions.upper")[
        # Translators: These four share a row: about 9 letters each.
        story and ui.button("story", [art("play"), pgettext("button", "Story")], story, "tile"),
        ui.button(
            "replay", [art("replay"), pgettext("button", "Replay")], replay, "tile", unchecked
        ),
        ui.button(
            "scores", [art("trophy"), pgettext("button", "Scores")], scores, "tile", unchecked
        ),
        ui.button(
            "poster", [art("picture"), pgettext("button", "Poster")], poster, "tile", unchecked
        ),
    ]


def ways_on(ui: Ui, session: GameSession[Any], game: str, rematch: Handler) -> Node:
    if not session.runs_the_game:  # a big screen follows the host
        return not session.is_big_screen and actions(ui.main(_("To the lobby"), session.leave))
    other, title = session.app.routes.other_game(game)
    return actions(
        ui.button("lobby", _("Lobby") if session.signals else _("Home"), session.leave, "narrow"),
        ui.button("other-game", title, partial(session.set_up, other)),
        ui.main(_("Rematch"), rematch),
    )
