"""The lobby: who is at the table, in what order, how well linked, and what they will play."""

from collections.abc import Callable
from functools import lru_cache, partial

from htpy import Node, button, div, p, span

from kraken_table.table.messages.lobby import MAX_PHONES, Lobby
from kraken_table_web.app import Screen
from kraken_table_web.play.game_entry import GameEntry
from kraken_table_web.ports.links import CodeCarrier
from kraken_table_web.storage.last_game import LastGame
from kraken_table_web.text.language import _, labelled, named, ngettext, pgettext, say
from kraken_table_web.ui.drawing import Page, Sheet, Ui, art
from kraken_table_web.ui.widgets import caution, row_text

from ..table import roster
from ..table.state import TableState
from . import help_sheets, lobby_bots, lobby_table, words
from .commands import Commands
from .frame import Frame, choice, waiting
from .room import rows as room_rows
from .room.invitation import way_to_join


class LobbyScreen(Screen):
    def __init__(
        self, frame: Frame, state: Callable[[], TableState], do: Commands, carrier: CodeCarrier
    ) -> None:
        self._frame, self._state, self._do = frame, state, do
        self._draw_code = lru_cache(1)(carrier.draw)
        self._chosen: str | None = None

    def back(self) -> None:
        self._do.ask_to_leave()

    def page(self, ui: Ui) -> Page:
        state, do = self._state(), self._do
        lobby = state.lobby
        banner = help_sheets.banner(state, do, ui)
        around = partial(self._frame.around, ui, _("The table"), self.back)
        if lobby.dealing:
            body = waiting(_("Every phone is helping to shuffle…"))
            stop = state.is_dealer and ui.button("stop", _("Call it off"), do.to_lobby)
            return Page("dealing", "lobby", around(body, stop), banner=banner)
        status = _("A game is under way.") if state.playing else _("The host starts the game.")
        entries, is_big = self._frame.game_entries, do.app.is_big_screen
        needed = entries[self._game(lobby)].screen.rules.seats[0] if state.is_dealer else 0
        ways_in = [
            not (lobby.playing or state.room) and _call_the_crew(state, do, ui),
            room_rows.row(state, do, ui),
            not (state.playing or is_big) and _swap(state, do, ui),
        ]
        beside = [
            is_big and way_to_join(state, self._draw_code),
            lobby_bots.way_back(state),
            state.is_dealer and not lobby.playing and lobby_bots.add(state, do, ui),
            (state.is_dealer or not is_big) and div(".rows.ways-in")[ways_in],
            not is_big and caution(words.frailty(state)),
            lobby_table.onlookers(state, do, ui),
            not is_big and p(".purpose")[_hint(state)],
        ]
        body = [
            state.problem and _problem(do, ui, words.problem(state.problem)),
            div(".scroll")[
                div(".gathering")[lobby_table.table(state, do, ui, needed)], div(".beside")[beside]
            ],
            div(".lobby-foot")[self._games(ui, lobby) if state.is_dealer else p[status]],
        ]
        framed = around(body, *self._buttons(state, ui))
        return Page("lobby", "lobby", framed, said=lobby_table.head_count(lobby), banner=banner)

    def _game(self, lobby: Lobby) -> str:
        entries, last = self._frame.game_entries, LastGame.recall(self._frame.app.storage)
        names = sorted(entries, key=lambda name: (name, "phones") != (last.game, last.way))
        suitable = (name for name in names if not words.fit(lobby, name, entries[name]))
        return self._chosen or next(suitable, names[0])

    def _games(self, ui: Ui, lobby: Lobby) -> Node:
        """A line for each game, with the ways to play it side by side."""

        def way(name: str, entry: GameEntry) -> Node:
            choose = ui.tap(f"game-{name}", partial(setattr, self, "_chosen", name))
            return button(choose, role="radio", aria_checked=str(name == chosen).lower())[
                span(".unseen")[labelled(entry.title)],
                _("Real board") if entry.assistant else _("In the app"),
            ]

        def game(name: str, entry: GameEntry) -> Node:
            ways = {other: it for other, it in entries.items() if it.title == entry.title}
            seats = entry.screen.rules.seats
            fit = words.fit(lobby, name, entry) or ngettext(
                "{fewest} to {most} player", "{fewest} to {most} players", seats[-1]
            ).format(fewest=seats[0], most=seats[-1])
            return div(class_=["game-pick", {"picked": chosen in ways}])[
                row_text(entry.title, fit), span(".ways")[(way(*it) for it in ways.items())]
            ]

        chosen, entries = self._game(lobby), self._frame.game_entries
        games = (game(name, entry) for name, entry in entries.items() if not entry.assistant)
        return div(".game-picks", role="radiogroup", aria_label=_("The game"))[games]

    def _buttons(self, state: TableState, ui: Ui) -> list[Node]:
        do, lobby = self._do, state.lobby
        if state.playing:
            return [ui.main(_("Back to the game"), do.to_game)]
        full = ngettext(
            "The table takes {count} phone at most.",
            "The table takes {count} phones at most.",
            MAX_PHONES,
        ).format(count=MAX_PHONES)
        game = self._game(lobby)
        game_entry = self._frame.game_entries[game]
        why_not = words.why_not(lobby, game, game_entry)
        too_few = len(lobby.seats) < game_entry.screen.rules.seats[0]
        add_first = state.is_dealer and (too_few or len(lobby.phones) == 1)
        invite = ui.button(
            "invite",
            [art("plus"), _("Add a phone")],
            do.add_a_phone,
            "brass" if add_first else "",
            full if len(lobby.phones) >= MAX_PHONES else None,
        )
        host = partial(do.set_up, game)
        play = ui.button(
            "main", pgettext("verb", "Play"), host, "" if add_first else "brass", why_not
        )
        return [invite, state.is_dealer and play]


def parting(state: TableState, do: Commands, ui: Ui) -> Sheet:
    if state.is_dealer and state.lobby.alone:
        title, told = _("Close the table?"), _("This phone deals, so it ends for everybody.")
    elif state.is_dealer:
        title, told = _("Leave the table?"), _("The others can agree on a new host, and go on.")
    elif state.playing and roster.names_on(state.lobby, state.me):
        title, told = _("Leave the table?"), _("The others can move your seat, and go on.")
    elif state.is_online:
        title, told = _("Leave the table?"), _("Coming back takes the link.")
    else:
        title, told = _("Leave the table?"), _("Coming back takes a scan.")
    buttons = [
        ui.button("stay", pgettext("verb", "Stay"), do.app.close),
        ui.button("leave", pgettext("verb", "Leave"), do.leave, "danger"),
    ]
    return Sheet(title, p[told], buttons)


def _hint(state: TableState) -> str:
    lobby = state.lobby
    if state.room and state.room.is_apart:
        return _("Apart? Start a call of your own. This table is then the circle, clockwise.")
    if len(lobby.phones) == 1 and not state.room:
        return _("Add each new phone with two scans. From then on, the phones know each other.")
    if roster.names_on(lobby, state.me):
        return _("Any phone here can add another. Tap your face to change it, or your name.")
    return _("Any phone here can add another. To play on this one, tap its row.")


def _call_the_crew(state: TableState, do: Commands, ui: Ui) -> Node:
    text = _("Call the crew"), words.awaited(state.crew_away)
    return bool(state.crew_away) and choice(ui, "call-crew", "scan", text, do.pairing.call_the_crew)


def _swap(state: TableState, do: Commands, ui: Ui) -> Node:
    if not (state.swap_offered or (do.app.storage.history and len(state.lobby.phones) > 1)):
        return None
    told = _("So that everybody sees the same standings")
    if state.swap_offered:
        # Translators: “Those” are results, and {trip} is a trip’s name.
        told = say(_("A phone here offers those of {trip}"), trip=named(state.swap_offered))
    ask = partial(do.app.routes.logbook, do.app, "swap")
    return choice(ui, "swap", "trophy", (_("Swap results"), told), ask)


def _problem(do: Commands, ui: Ui, text: str) -> Node:
    return div(".setback.lobby-notice", role="alert")[
        art("warning"), p[text], ui.icon_button("noted", "close", _("Close"), do.put_problem_away)
    ]
