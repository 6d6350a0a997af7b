"""The list of finished games, a page at a time, and its filters."""

from collections.abc import Callable, Iterable
from functools import partial

from htpy import Node, div, h3, p, span, ul

from kraken_table_web.app import App
from kraken_table_web.storage.book import HEARD
from kraken_table_web.storage.standings import People
from kraken_table_web.storage.summary import Summary
from kraken_table_web.text.language import _, listed, named, pgettext, say
from kraken_table_web.ui.drawing import Handler, Sheet, Ui, art
from kraken_table_web.ui.widgets import actions, pick_button, row

from . import words
from .parts import side_mark
from .saved_games import deleting, game_row, seat_names, ways_in

_PAGE = 30
_MOST_PEOPLE = 30  # to filter by: those who played last


class History:
    def __init__(self, app: App, why_locked: Callable[[str], str | None]) -> None:
        """`why_locked` says why a game cannot be opened or deleted from here."""
        self._app, self._book, self._why_locked = app, app.storage.book, why_locked
        self._first = 0
        self._filters = {"game": "", "side": "", "player": ""}
        self._listed: object = None
        self._all: list[tuple[str, Summary]] = []
        self._games = self._all

    def update(self) -> None:
        book, held = self._book, self._app.storage.history
        if self._listed == (now := (book.revision, len(held), *self._filters.values())):
            return
        self._listed, self._people = now, People(book)
        results, own = book.results(), {id_: it for id_, it in book.rows().items() if id_ in held}
        here = {it.deal for it in own.values()}
        games = own | {HEARD + deal: it for deal, it in results.items() if deal not in here}
        self._all = sorted(games.items(), key=lambda it: -it[1].saved_at)
        self._games = self._all
        if any(self._filters.values()):
            self._games = [it for it in self._all if self._passes(it[1])]
        self._first = min(self._first, max(len(self._games) - 1, 0) // _PAGE * _PAGE)

    def _passes(self, game: Summary) -> bool:
        kind, side, player = self._filters.values()
        return (
            kind in ("", game.game)
            and side in ("", game.won_by)
            and (not player or self._people[player] in map(self._people.__getitem__, game.names))
        )

    def body(self, ui: Ui) -> Node:
        if not self._all:
            told = _("Finished games are kept here, each with its replay.")
            return div(".centre")[art("log"), p(".purpose")[told]]
        games, first = self._games, self._first
        shown = games[first : first + _PAGE]
        count = words.games(len(games))
        if len(games) > _PAGE:
            told = _("{first} to {last} of {all}")
            count = told.format(first=first + 1, last=first + len(shown), all=len(games))
        label = _("Filtered") if any(self._filters.values()) else pgettext("verb", "Filter")
        look = "narrow filtered" if any(self._filters.values()) else "narrow quiet"
        ask = partial(self._app.open, self._filter_sheet)

        def turn(name: str, label: str, to: int, at_the_end: str) -> Node:
            why_not = None if 0 <= to < len(games) else at_the_end
            return ui.button(name, label, partial(setattr, self, "_first", to), "", why_not)

        return [
            div(".scroll", id=f"history-{first}")[
                div(".caption")[p[count], ui.button("filter", [art("search"), label], ask, look)],
                ul(".rows")[[self._row(ui, *it) for it in shown]],
            ],
            len(games) > _PAGE
            and actions(
                turn(
                    "newer",
                    pgettext("games", "Newer"),
                    first - _PAGE,
                    _("These are the newest games."),
                ),
                turn(
                    "older",
                    pgettext("games", "Older"),
                    first + _PAGE,
                    _("These are the oldest games."),
                ),
            ),
        ]

    def _row(self, ui: Ui, id_: str, game: Summary) -> Node:
        ways: tuple[Handler, Handler] = ways_in(self._app, id_)
        if id_.startswith(HEARD):
            ways = (partial(self._app.open, partial(self._only_heard, game)),) * 2
        elif why_not := self._why_locked(id_):
            ways = (partial(self._app.toast, why_not),) * 2
        mark = art("eye-shut") if game.veiled else side_mark(game.won_by)
        return game_row(ui, self._app, id_, game, mark, self._outcome(game), ways)

    def _outcome(self, game: Summary) -> str:
        if game.veiled:  # the winners' names would give the roles away
            return _("Open it to see who won")
        names = seat_names(game, [self._people[it].name for it in game.names])
        # Translators: In place of the winners’ names.
        winners = listed(names[seat] for seat in game.winners) or _("nobody")
        if game.won_by:
            side = words.side(game.game, game.won_by)
            # Translators: {side} is “Pirates”, not inflected.
            return say(_("Won by {side}: {winners}"), side=side, winners=winners)
        return say(_("Won by {winners}"), winners=winners)

    def _only_heard(self, game: Summary, ui: Ui) -> Sheet:
        delete = deleting(self._app, partial(self._app.storage.forget_result, game.deal))
        body = [
            p[self._outcome(game)],
            p(".lead")[_("Only its result is here. The replay is on the phone that played it.")],
            row(ui, "delete", "trash", _("Delete"), delete),
        ]
        return Sheet(words.title(game.game), body)

    def _filter_sheet(self, ui: Ui) -> Sheet:
        def choose(name: str, value: str) -> None:
            self._filters[name], self._first = "" if self._filters[name] == value else value, 0

        def group(name: str, title: str, choices: Iterable[tuple[str, Node]]) -> Node:
            picks = [
                pick_button(
                    ui.tap(f"{name}-{at}", partial(choose, name, value)),
                    value == self._filters[name],
                )[span(".pick-name")[label] if name == "player" else label]
                for at, (value, label) in enumerate(choices)
            ]
            return bool(picks) and [h3[title], div(".picks.two")[picks]]

        games = [game for _id, game in self._all]
        sides = {it.won_by: it.game for it in games if it.won_by}
        spelt = {name: 0 for it in games for at, name in enumerate(it.names) if at not in it.bots}
        people = [*dict.fromkeys(self._people[it].name for it in spelt)][:_MOST_PEOPLE]
        body = [
            group(
                "game",
                _("The game"),
                ((it, words.title(it)) for it in sorted({it.game for it in games})),
            ),
            group(
                "side", _("Winning side"), ((it, words.side(sides[it], it)) for it in sorted(sides))
            ),
            group("player", _("Player"), ((it, named(it)) for it in sorted(people))),
        ]
        clear = partial(self._filters.update, dict.fromkeys(self._filters, ""))
        buttons = [
            ui.button("clear", _("All games"), clear),
            ui.main(words.games(len(self._games)), self._app.close),
        ]
        return Sheet(pgettext("heading", "Filter"), body, buttons)
