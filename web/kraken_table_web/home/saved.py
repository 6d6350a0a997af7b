"""What there is to carry on with: the last thing played, and all the rest."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from htpy import Node, button, div, li, p, span, ul

from kraken_table.core.errors import BadRecord
from kraken_table_web.app import App
from kraken_table_web.games import GAME_ENTRIES
from kraken_table_web.linking.opening.resume import return_to
from kraken_table_web.linking.table.storage import Label, TableStorage, table_keys
from kraken_table_web.logbook import words
from kraken_table_web.logbook.saved_games import (
    deleting,
    game_row,
    marked_if_a_branch,
    resume,
    seat_names,
    ways_in,
)
from kraken_table_web.storage.formats import SavedGame
from kraken_table_web.storage.last_game import LastGame
from kraken_table_web.storage.summary import Summary
from kraken_table_web.text.language import _, listed, named, pgettext, say
from kraken_table_web.text.refusals import details, in_words
from kraken_table_web.ui.drawing import Handler, Sheet, Ui, art
from kraken_table_web.ui.widgets import deletion, row_text

from .importing import choose_file
from .ways import ways


class _Offer(NamedTuple):
    at: int  # when it was played
    control: str
    icon: str
    verb: str
    title: str
    told: Node
    take: Handler


class Saved:
    """For one drawing."""

    def __init__(self, app: App) -> None:
        self._app = app
        games = (it for it in app.storage.games.values() if it.winners is None)
        self._games = sorted(games, key=lambda it: -it.saved_at)
        self._tables: dict[int, TableStorage] = {}
        self._damaged: dict[int, tuple[TableStorage, BadRecord]] = {}
        for number, key in enumerate(table_keys(app.storage) if app.fetch_link_ports else ()):
            if (table := TableStorage(app, key)).is_labelled:
                try:
                    table.read_label()
                    self._tables[number] = table
                except BadRecord as error:
                    self._damaged[number] = table, error

    def __len__(self) -> int:
        return len(self._games) + len(self._tables)

    @property
    def may_lapse(self) -> bool:
        """A later start wipes a table with no game under way."""
        return any(not table.label.playing for table in self._tables.values())

    def last_played(self, ui: Ui) -> Node:
        if not (offer := max(self._offers(), key=lambda it: it.at, default=None)):
            return None
        title = [span(".verb")[offer.verb], span[offer.title]]
        return button(".row.last-played", ui.tap(offer.control, offer.take))[
            art(offer.icon), row_text(title, offer.told, ".fine.one-line")
        ]

    def _offers(self) -> Iterator[_Offer]:
        app, verb = self._app, pgettext("button", "Carry on")
        for number, table in self._tables.items():
            back, label = partial(return_to, app, GAME_ENTRIES, table), table.label
            yield _Offer(label.saved_at, f"table-{number}", "play", verb, *_describe(label), back)
        for saved in self._games[:1]:
            game, back = Summary.of(saved), partial(resume, app, saved)
            text = words.title(game.game), marked_if_a_branch(game, _progress(saved, game))
            yield _Offer(saved.saved_at, f"resume-{saved.id}", "play", verb, *text, back)
        last = LastGame.recall(app.storage)
        if entry := GAME_ENTRIES.get(last.game):
            beside = entry.assistant and last.way != "phones"
            if way := ways(app).get("assistant" if beside else last.way):
                again = partial(way.games().get(last.game, way.begin), app)
                text = entry.title, way.title
                yield _Offer(last.ended_at, "play-again", "replay", _("Play again"), *text, again)

    def unreadable(self, ui: Ui) -> Node:
        """Each stays in sight, with its cause, until its owner deletes it."""
        app, rows = self._app, []
        for number, (table, cause) in self._damaged.items():
            rows.append(li(".saved")[_cannot_open(cause), self._forget(ui, number, table)])
        for key, cause in app.storage.unreadable.items():
            delete = deleting(app, partial(app.storage.forget_unreadable, key), details(cause))
            bin_ = ui.icon_button(f"delete-{key}", "trash", _("Delete"), delete)
            rows.append(li(".saved")[_cannot_open(cause), bin_])
        return bool(rows) and ul(".rows")[rows]

    def rows(self, ui: Ui) -> Iterator[Node]:
        for number, table in self._tables.items():
            back = ui.tap(f"table-{number}", partial(return_to, self._app, GAME_ENTRIES, table))
            text = row_text(*_describe(table.label), ".fine.one-line")
            yield li(".saved")[
                button(".row", back)[art("phones"), text], self._forget(ui, number, table)
            ]
        for saved in self._games:
            game, ways_to_it = Summary.of(saved), ways_in(self._app, saved.id)
            told = _progress(saved, game)
            yield game_row(ui, self._app, saved.id, game, art("sail"), told, ways_to_it)

    def _forget(self, ui: Ui, number: int, table: TableStorage) -> Node:
        app = self._app
        told = _("This phone forgets that table for good. Its seats can still be moved to another.")
        ask = partial(deletion, _("Give up this place?"), p[told], table.wipe, app.close)
        name = f"forget-table-{number}"
        return ui.icon_button(name, "trash", _("Delete"), partial(app.open, ask))


def saved_sheet(app: App, ui: Ui) -> Sheet:
    rows = [*Saved(app).rows(ui)]
    lead = _("Unfinished games wait here. Finished ones are in the logbook.")
    from_file = ui.button("import", _("Open a game file"), partial(choose_file, app))
    return Sheet(_("Saved games"), [p(".lead")[lead], bool(rows) and ul(".rows")[rows]], from_file)


def _progress(saved: SavedGame, game: Summary) -> Node:
    crew = listed(seat_names(game, game.names))
    if saved.round:  # an assistant may count no rounds
        return say(_("Round {number}: {crew}"), number=saved.round, crew=crew)
    return crew


def _describe(label: Label) -> tuple[str, str]:
    notes = label.notes
    if not (label.playing and notes and label.game in GAME_ENTRIES):
        return _("A phone each"), _("A table, between games")
    crew = listed(map(named, label.names))
    told = say(_("A phone each, round {number}: {crew}"), number=notes.round, crew=crew)
    return GAME_ENTRIES[label.game].full_title, told if notes.round else crew


def _cannot_open(cause: BadRecord) -> Node:
    # Translators: {cause} is a clause from the context “cause”, with no full stop.
    why = _("The cause: {cause}.").format(cause=in_words(cause))
    return div(".row")[art("warning"), row_text(_("Cannot be opened"), why)]
