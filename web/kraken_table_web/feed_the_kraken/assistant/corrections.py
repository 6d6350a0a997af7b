"""The real board is always right: sheets that bring the assistant into line with it."""

from functools import partial

from htpy import Node, button, div, h3, p, span

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.assistant import entries
from kraken_table.feed_the_kraken.assistant.entries import Fact
from kraken_table.feed_the_kraken.maps import spaces
from kraken_table.feed_the_kraken.pieces import COURSE, Card, Post
from kraken_table.feed_the_kraken.setup import deck
from kraken_table_web.language import _, named
from kraken_table_web.ui import Handler, Sheet, Ui, art
from kraken_table_web.widgets import option, row

from .. import words
from ..cards import card_name, pip
from ..chart.geometry import grid
from ..chart.words import description
from .scribe import Scribe


def board(scribe: Scribe, ui: Ui) -> Sheet:
    view = scribe.view
    players = (
        button(".pick", ui.tap(f"correct-{seat}", partial(open_seat, scribe, seat)))[
            span(".pick-name")[named(name)]
        ]
        for seat, name in enumerate(scribe.sight.names)
    )
    pile = _stepper(
        ui,
        "pile",
        [art("cards"), _("Cards to draw")],
        view.draw_pile,
        [partial(scribe.enter, entries.Recount(more)) for more in (False, True)],
        view.draw_pile + view.discards,
        _("the draw pile"),
    )
    shuffled = partial(scribe.enter, entries.Reshuffle())
    return Sheet(
        _("The real board is right"),
        [
            div(".rows")[
                row(ui, "ship", "sail", _("The ship is elsewhere"), partial(scribe.open, _ship)),
                pile,
                row(ui, "reshuffle", "replay", _("We have just reshuffled"), shuffled),
            ],
            h3[_("Captaincy, signs and résumés")],
            div(".picks")[players],
        ],
    )


def _stepper(
    ui: Ui, name: str, label: Node, count: int, steps: list[Handler], most: int, what: str
) -> Node:
    fewer, more = _("One fewer: {what}").format(what=what), _("One more: {what}").format(what=what)
    return div(".row.stepper")[
        span(".stepper-label")[label],
        ui.icon_button(
            f"fewer-{name}", "minus", fewer, steps[0], None if count else _("There are none.")
        ),
        span(".stepper-count", aria_live="polite")[str(count)],
        ui.icon_button(
            f"more-{name}",
            "plus",
            more,
            steps[1],
            None if count < most else _("That is all of them."),
        ),
    ]


def open_seat(scribe: Scribe, seat: Seat) -> None:
    scribe.open(partial(_seat, seat))


def _seat(seat: Seat, scribe: Scribe, ui: Ui) -> Sheet:
    view = scribe.view
    mate, full = view.seats[seat], deck(view.journey)

    def switch(fact: Fact, icon: str, title: str, text: str, *, unless: bool = False) -> Node:
        holds = getattr(mate, fact)
        flip = partial(scribe.enter, entries.Mark(seat, fact, not holds))
        return option(ui, fact, icon, (title, text), flip, on=holds != unless, role="switch")

    def resumes(card: Card) -> Node:
        steps: list[Handler] = [
            partial(scribe.enter, entries.Resume(seat, card, held)) for held in (False, True)
        ]
        name, held = card_name(card), mate.resumes.count(card)
        key = f"{card.color}-{card.action}"
        return _stepper(ui, key, [pip(card.color), name], held, steps, full.count(card), name)

    captain = option(
        ui,
        "captain",
        "captain",
        (_("Captain"), _("Holds the logbook.")),
        partial(scribe.enter, entries.Name(Post.CAPTAIN, seat)),
        on=seat == view.captain,
        role="switch",
        why_not=None if mate.aboard else _("Not aboard."),
    )
    tracked = view.tracker and [
        captain,
        switch(Fact.OFF_DUTY, "off-duty", _("Off duty"), _("Has a sign.")),
        switch(
            Fact.TONGUE, "off-with-the-tongue", _("No tongue"), _("Never captain."), unless=True
        ),
    ]
    rows = [
        tracked,
        switch(Fact.ABOARD, "overboard", _("Overboard"), _("Out of the game."), unless=True),
        view.keeper
        and switch(Fact.SEARCHED, "cabin-search", _("Cabin searched"), _("Cannot be converted.")),
    ]
    cards = view.tracker and [h3[_("Résumés")], div(".rows")[map(resumes, dict.fromkeys(full))]]
    return Sheet(named(scribe.sight.names[seat]), [div(".rows")[rows], cards])


def _ship(scribe: Scribe, ui: Ui) -> Sheet:
    view = scribe.view
    sea = spaces(view.journey)
    columns, rows = (sorted(set(numbers)) for numbers in zip(*map(grid, sea), strict=True))

    def berth(name: str) -> Node:
        if name not in sea:
            return span(".berth-gap")
        space, here = sea[name], name == view.ship
        icon = "sail" if here else space.victory or (space.action and words.picture(space.action))
        return button(
            ui.tap(f"space-{name}", scribe.entering(entries.PlaceShip(name))),
            class_=["hex", space.victory and COURSE[space.victory]],
            aria_label=description(view.journey, name),
            aria_pressed=str(here).lower(),
        )[icon and art(icon)]

    drawn = (
        div[(berth(f"{column},{row}") for row in rows[::-1] if (row + column) % 2 == 0)]
        for column in columns
    )
    lead = p(".lead")[_("Tap the space that the real ship is on.")]
    return Sheet(_("Where is the ship?"), [lead, div(".hexes")[drawn]])
