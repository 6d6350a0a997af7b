"""The real board is always right: sheets that bring the assistant into line with it."""

from collections.abc import Sequence
from functools import partial

from htpy import Node, button, div, h3, p, span

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.assistant import entries
from kraken_table.feed_the_kraken.assistant.entries import Fact
from kraken_table.feed_the_kraken.maps import spaces
from kraken_table.feed_the_kraken.pieces import COURSE, Card, Post
from kraken_table.feed_the_kraken.setup import deck
from kraken_table_web.text.language import _, named, pgettext
from kraken_table_web.ui.drawing import Handler, Sheet, Ui, art
from kraken_table_web.ui.widgets import name_button, option, row

from ..cards import card_name, pip
from ..public.chart.geometry import grid
from ..public.chart.words import description
from ..text import words
from .controller import AssistantController


def board(controller: AssistantController, ui: Ui) -> Sheet:
    view = controller.view
    players = (
        name_button(ui, f"correct-{seat}", name, partial(open_seat, controller, seat))
        for seat, name in enumerate(controller.sight.names)
    )
    recount = [partial(controller.enter, entries.Recount(more)) for more in (False, True)]
    label, most = [art("cards"), _("Cards to draw")], view.draw_pile + view.discards
    shuffled = partial(controller.enter, entries.Reshuffle())
    rows = [
        row(ui, "ship", "sail", _("The ship is elsewhere"), partial(controller.open, _ship)),
        _stepper(ui, "pile", label, view.draw_pile, recount, most, _("the draw pile")),
        row(ui, "reshuffle", "replay", _("We have just reshuffled"), shuffled),
    ]
    body = [div(".rows")[rows], h3[_("Captaincy, signs and résumés")], div(".picks")[players]]
    return Sheet(_("The real board is right"), body)


def _stepper(
    ui: Ui, name: str, label: Node, count: int, steps: Sequence[Handler], most: int, what: str
) -> Node:
    # Translators: For a screen reader. {what} is “the draw pile” or a card’s name.
    fewer, more = _("One fewer: {what}").format(what=what), _("One more: {what}").format(what=what)
    no_fewer = None if count else _("There are none.")
    no_more = None if count < most else _("That is all of them.")
    return div(".row.stepper")[
        span(".stepper-label")[label],
        ui.icon_button(f"fewer-{name}", "minus", fewer, steps[0], no_fewer),
        span(".stepper-count", aria_live="polite")[str(count)],
        ui.icon_button(f"more-{name}", "plus", more, steps[1], no_more),
    ]


def open_seat(controller: AssistantController, seat: Seat) -> None:
    controller.open(partial(_seat, seat))


def _seat(seat: Seat, controller: AssistantController, ui: Ui) -> Sheet:
    view = controller.view
    mate, full = view.seats[seat], deck(view.journey)

    def switch(fact: Fact, icon: str, title: str, text: str, *, unless: bool = False) -> Node:
        holds = getattr(mate, fact)
        flip = partial(controller.enter, entries.Mark(seat, fact, not holds))
        return option(ui, fact, icon, (title, text), flip, on=holds != unless, role="switch")

    def resumes(card: Card) -> Node:
        steps = [partial(controller.enter, entries.Resume(seat, card, it)) for it in (False, True)]
        name, held = card_name(card), mate.resumes.count(card)
        key = f"{card.color}-{card.action}"
        return _stepper(ui, key, [pip(card.color), name], held, steps, full.count(card), name)

    post, leads = (_("Captain"), _("Holds the logbook.")), seat == view.captain
    appoint = partial(controller.enter, entries.Name(Post.CAPTAIN, seat))
    gone = None if mate.aboard else _("Not aboard.")
    tracked = view.tracker and [
        option(ui, "captain", "captain", post, appoint, on=leads, role="switch", why_not=gone),
        switch(
            Fact.OFF_DUTY, "off-duty", pgettext("a player’s state", "Off duty"), _("Has a sign.")
        ),
        switch(
            Fact.TONGUE,
            "off-with-the-tongue",
            pgettext("a player’s state", "No tongue"),
            _("Never captain."),
            unless=True,
        ),
    ]
    rows = [
        tracked,
        switch(
            Fact.ABOARD,
            "overboard",
            pgettext("a player’s state", "Overboard"),
            _("Out of the game."),
            unless=True,
        ),
        view.keeper
        and switch(
            Fact.SEARCHED,
            "cabin-search",
            pgettext("a player’s state", "Cabin searched"),
            _("Cannot be converted."),
        ),
    ]
    # Translators: The cards that a captain has sailed with, which stay face up. Not CVs.
    cards = view.tracker and [h3[_("Résumés")], div(".rows")[map(resumes, dict.fromkeys(full))]]
    return Sheet(named(controller.sight.names[seat]), [div(".rows")[rows], cards])


def _ship(controller: AssistantController, ui: Ui) -> Sheet:
    view = controller.view
    sea = spaces(view.journey)
    columns, rows = (sorted(set(numbers)) for numbers in zip(*map(grid, sea), strict=True))

    def berth(name: str) -> Node:
        if name not in sea:
            return span(".berth-gap")
        space, here = sea[name], name == view.ship
        icon = "sail" if here else space.victory or (space.action and words.picture(space.action))
        return button(
            ui.tap(f"space-{name}", controller.entering(entries.PlaceShip(name))),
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
