"""Setting up the real box: what to take out for this crew and map, ticked off line by line."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self

from htpy import Node, button, div, h2, span

from kraken_table.feed_the_kraken import setup
from kraken_table.feed_the_kraken.maps import spaces
from kraken_table.feed_the_kraken.pieces import Card, Chip, Journey, MapAction
from kraken_table_web.app import App, Screen
from kraken_table_web.storage.local import Storage
from kraken_table_web.storage.preferences import Remembered
from kraken_table_web.text.language import _, listed, ngettext, pgettext, prose
from kraken_table_web.ui.drawing import Handler, Page, Ui, art
from kraken_table_web.ui.widgets import actions, option, pick_button, title_bar

from ..cards import card_name
from ..learn.reference import open_rules
from ..narrator import screen as narrator
from ..public.chart.words import map_action
from ..setup.crew_size import crew_size
from ..text import words
from ..text.character_words import character


@dataclass(frozen=True, slots=True)
class Piece:
    count: int
    name: str
    icon: str
    tint: str = ""


@dataclass(frozen=True, slots=True)
class Chore:
    name: str
    title: str
    how: str
    pieces: tuple[Piece, ...] = ()


def chores(players: int, journey: Journey, *, characters: bool) -> list[Chore]:
    return [*_board(journey), *_decks(journey), *_crew(players), _captain(players, characters)]


def _board(journey: Journey) -> Iterator[Chore]:
    sides = {Journey.QUICK: _("Quick journey side up"), Journey.LONG: _("Long journey side up")}
    yield Chore("board", sides[journey], _("The ship starts in the south."))
    found = Counter(space.action for space in spaces(journey).values())
    tokens = (Piece(found[kind], map_action(kind), words.picture(kind)) for kind in MapAction)
    how = _("One on each space that shows its picture.")
    yield Chore("tokens", _("Map tokens"), how, tuple(token for token in tokens if token.count))
    if found[MapAction.FLOGGING]:
        how = _("Beside the board, with the card that they are shown on.")
        yield Chore("flogging", _("Flogging cards"), how)


def _cards(counts: Mapping[Card, int]) -> tuple[Piece, ...]:
    return tuple(Piece(count, card_name(c), c.action, c.color) for c, count in counts.items())


def _decks(journey: Journey) -> Iterator[Chore]:
    deck = Counter(setup.deck(journey))
    if spare := Counter(setup.deck(Journey.LONG)) - deck:
        yield Chore("spare", _("Cards to take out"), _("They stay in the box."), _cards(spare))
    how = ngettext(
        "Shuffle this {count} face down.", "Shuffle these {count} face down.", deck.total()
    ).format(count=deck.total())
    yield Chore("deck", _("Draw pile"), how, _cards(deck))
    rituals = tuple(
        Piece(count, words.ritual(which)[0], words.picture(which))
        for which, count in Counter(setup.RITUALS).items()
    )
    yield Chore("rituals", _("Ritual cards"), _("Shuffled, face down by the board."), rituals)


def _crew(players: int) -> Iterator[Chore]:
    crew = setup.CREW_CARDS[players]
    # Translators: {count} is a number of players.
    title = ngettext("Crew card for {count}", "Crew card for {count}", players).format(
        count=players
    )
    yield Chore("crew", title, words.mutiny_takes(crew.guns_to_mutiny))
    signs = ngettext("{count} off-duty sign", "{count} off-duty signs", crew.off_duty_signs)
    yield Chore("signs", signs.format(count=crew.off_duty_signs), _("Beside the board."))
    left = setup.GUNS_IN_THE_BOX - setup.GUNS_EACH * players
    each = ngettext("{count} gun each", "{count} guns each", setup.GUNS_EACH)
    rest = ngettext("The other {count} is the supply.", "The other {count} are the supply.", left)
    yield Chore("guns", each.format(count=setup.GUNS_EACH), rest.format(count=left))
    chips = [
        Piece(crew.sailors, words.chip_name(Chip.SAILOR), "sailor", "blue"),
        Piece(crew.pirates, words.chip_name(Chip.PIRATE), "pirate", "red"),
        Piece(1, words.chip_name(Chip.CULT_LEADER), "cult-leader", "yellow"),
        Piece(crew.cultists, words.chip_name(Chip.CULTIST), "cult", "yellow"),
    ]
    how = _("One to a bag. Mix the bags, and hand them out.")
    if sum(chip.count for chip in chips) > players:
        how = _(
            "One to a bag. Mix the Sailors and Pirates, and put one bag away unseen. Only then mix"
            " in the Cult Leader, and hand them out."
        )
    yield Chore("chips", _("Faction chips"), how, tuple(chip for chip in chips if chip.count))
    how = _("Eyes shut, so that the Pirates can find each other. The narrator can call it.")
    yield Chore("gathering", _("Pirates’ gathering"), how)


def _captain(players: int, characters: bool) -> Chore:
    if not characters:
        return Chore("captain", _("First captain"), _("Draw lots for the logbook and the badges."))
    how = ngettext(
        "Mix the Captain card with {count} other, and deal them face down. Whoever has"
        " it shows it, takes the logbook and the badges, and draws a new character.",
        "Mix the Captain card with {count} others, and deal them face down. Whoever has"
        " it shows it, takes the logbook and the badges, and draws a new character.",
        players - 1,
    ).format(count=players - 1)
    if left_out := [character(card).name for card in setup.usually_left_out(players)]:
        # Translators: {cards} is a list of characters’ names.
        advice = _("A crew this small leaves out {cards}.").format(
            cards=listed(left_out).unescape()
        )
        how = prose(advice, how)
    return Chore("characters", _("Characters"), how)


@dataclass(frozen=True)
class Progress(Remembered):
    """Kept on the phone until the box is set up."""

    key = "feed-the-kraken/checklist"
    players: int = 0
    wanted: Journey | None = None
    characters: bool = False
    done: tuple[str, ...] = ()  # the names of the ticked lines

    @classmethod
    def of(cls, storage: Storage) -> Self:
        kept, known = cls.recall(storage), len(storage.crew.names)
        if kept.done and kept.players in setup.CREW_CARDS:
            return kept
        return cls(known if known in setup.CREW_CARDS else min(setup.CREW_CARDS))

    @property
    def journey(self) -> Journey:
        if self.players < setup.LONG_JOURNEY_FROM:
            return Journey.QUICK
        return self.wanted or setup.usual_journey(self.players)

    @property
    def chores(self) -> list[Chore]:
        return chores(self.players, self.journey, characters=self.characters)


def begin(app: App, back: Handler) -> None:
    app.go(Checklist(app, back))


class Checklist(Screen):
    def __init__(self, app: App, back: Handler) -> None:
        self._app = app
        self._leave = back
        self._now = Progress.of(app.storage)

    def back(self) -> None:
        self._leave()

    def _change(self, **changes: Any) -> None:
        """A line whose figures change is to be done again."""
        now = replace(self._now, **changes)
        same = {chore.name for chore in {*self._now.chores} & {*now.chores}}
        self._now = replace(now, done=tuple(sorted(same.intersection(now.done))))
        self._now.remember(self._app.storage)

    def _finish(self) -> None:
        self._change(done=())
        self._leave()

    def page(self, ui: Ui) -> Page:
        app = self._app
        todo = self._now.chores
        done = sum(chore.name in self._now.done for chore in todo)
        # Translators: Lines of a checklist.
        progress = ngettext("{done} of {all} done", "{done} of {all} done", done).format(
            done=done, all=len(todo)
        )
        narrate = partial(narrator.begin, app, partial(app.go, self))
        untick = partial(self._change, done=())
        body = [
            title_bar(ui, _("Setting up"), self.back, partial(open_rules, app)),
            div(".scroll")[
                self._choices(ui),
                div(".ticked")[
                    h2[progress], done > 0 and ui.button("untick", _("Untick all"), untick, "link")
                ],
                div(".rows")[(self._line(ui, chore) for chore in todo)],
            ],
            actions(
                ui.button("narrator", _("Narrator"), narrate),
                ui.main(_("Done"), self._finish)
                if done == len(todo)
                else ui.button("main", _("Done"), self.back),
            ),
        ]
        return Page("checklist", "form checklist", body, progress)

    def _choices(self, ui: Ui) -> Node:
        def journey(which: Journey, label: str, why_not: str | None = None) -> Node:
            choose = ui.tap(which, partial(self._change, wanted=which), why_not)
            return pick_button(choose, which is self._now.journey)[label]

        players = self._now.players
        counted = ngettext("{count} player", "{count} players", players).format(count=players)
        fewest = setup.LONG_JOURNEY_FROM
        too_few = ngettext(
            "The long journey takes {count} or more.",
            "The long journey takes {count} or more.",
            fewest,
        ).format(count=fewest)
        small = players < fewest
        cast = _("Characters"), _("A secret power each. Not for a first game.")
        switch = partial(self._change, characters=not self._now.characters)
        return div(".rows")[
            crew_size(ui, players, counted, lambda size: self._change(players=size)),
            div(".picks.two", role="group", aria_label=pgettext("noun", "Map"))[
                journey(Journey.QUICK, _("Quick journey")),
                journey(Journey.LONG, _("Long journey"), too_few if small else None),
            ],
            option(ui, "cast", "character", cast, switch, on=self._now.characters, role="switch"),
        ]

    def _line(self, ui: Ui, chore: Chore) -> Node:
        done, flipped = chore.name in self._now.done, {*self._now.done} ^ {chore.name}
        tick = ui.tap(f"chore-{chore.name}", partial(self._change, done=tuple(flipped)))
        pieces = [
            span(class_=["piece", piece.tint])[art(piece.icon), f"{piece.count} × {piece.name}"]
            for piece in chore.pieces
        ]
        return button(".row.chore", tick, role="checkbox", aria_checked=str(done).lower())[
            span(".tick")[done and art("check")],
            span(".row-text")[
                span(".row-title")[chore.title],
                bool(pieces) and span(".pieces")[pieces],
                span(".fine")[chore.how],
            ],
        ]
