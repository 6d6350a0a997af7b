"""Choosing a seat and its next phone, in mid-game. The table must then agree."""

from functools import partial
from typing import TYPE_CHECKING

from htpy import button, div, h3, p, span

from kraken_table.bots.levels import LEVELS as GAMES_WITH_BOTS
from kraken_table.core.rules import Seat
from kraken_table_web.bot_crew import LEVELS, bot_label
from kraken_table_web.language import _, named, say
from kraken_table_web.names import likeness
from kraken_table_web.ui import Sheet, Ui, art
from kraken_table_web.widgets import option

from . import roster
from .frame import choice

if TYPE_CHECKING:
    from .gathering import Gathering


def which(gathering: "Gathering", ui: Ui) -> Sheet:
    buttons = (
        button(
            ".pick",
            ui.tap(f"move-{seat}", partial(gathering.app.open, partial(whither, gathering, seat))),
        )[span(".pick-name")[named(place.name)]]
        for seat, place in enumerate(gathering.lobby.seats)
    )
    return Sheet(_("Whose seat moves?"), div(".picks.two")[buttons])


def whither(gathering: "Gathering", seat: Seat, ui: Ui) -> Sheet:
    lobby, member, propose = gathering.lobby, gathering.member, gathering.motions.propose
    if not (member.game and gathering.playing):
        return Sheet(_("Move a seat"), p[_("The game is over.")])
    place = lobby.seats[seat]
    phones = (
        choice(
            ui,
            f"to-{number}",
            "phone",
            (
                roster.phone_title(lobby, phone, member.id),
                _("Shared, and passed between its players.")
                if roster.names_on(lobby, phone.id)
                else _("It has no seat yet."),
            ),
            partial(propose, partial(member.propose_seats, {seat: phone.id})),
        )
        for number, phone in sorted(enumerate(lobby.phones), key=lambda it: it[1].id != member.id)
        if (phone.id != place.phone or place.bot) and phone.is_linked
    )
    newcomer = _("Another phone"), _("Pair it, and it asks for the seat.")
    bots = (
        button(
            ".pick",
            ui.tap(f"to-{level}", partial(propose, partial(member.propose_bot, seat, level))),
        )[art("bot"), bot_label(level)]
        for level in LEVELS
    )
    body = [
        p(".lead")[_("The seat keeps its role and its notebook. The table must agree.")],
        div(".rows")[phones, choice(ui, "invite", "plus", newcomer, gathering.doorway.invite)],
        member.game.name in GAMES_WITH_BOTS
        and not place.bot
        and [h3[_("Or let a bot play")], div(".picks.two")[bots]],
    ]
    return Sheet(say(_("Where does {name} play?"), name=named(place.name)), body)


def claim(gathering: "Gathering") -> None:
    """For a phone that has come in mid-game. Seats with its players' names are ticked."""
    member, ours = gathering.member, set(map(likeness, gathering.own.names))
    seats = gathering.lobby.seats
    chosen = {seat for seat, place in enumerate(seats) if likeness(place.name) in ours}

    def ask() -> None:
        member.propose_seats(dict.fromkeys(sorted(chosen), member.id))

    def watch() -> None:
        gathering.own.wants_one = False
        gathering.app.close()

    def sheet(ui: Ui) -> Sheet:
        lobby = gathering.lobby
        away = {phone.id for phone in roster.missing(lobby)}

        def where(seat: Seat) -> str:
            place = lobby.seats[seat]
            if place.bot:
                return bot_label(place.bot)
            return _("Its phone is gone") if place.phone in away else _("On another phone")

        free = (seat for seat, place in enumerate(lobby.seats) if place.phone != member.id)
        rows = (
            option(
                ui,
                f"claim-{seat}",
                "bot" if lobby.seats[seat].bot else "crew",
                (named(lobby.seats[seat].name), where(seat)),
                partial(chosen.symmetric_difference_update, {seat}),
                on=seat in chosen,
                role="checkbox",
            )
            for seat in sorted(
                free,
                key=lambda it: (likeness(seats[it].name) not in ours, seats[it].phone not in away),
            )
        )
        body = [p(".lead")[_("A game is under way. Who plays on this phone?")], div(".rows")[rows]]
        why_not = None if chosen else _("Tick a seat first.")
        done = ui.main(_("Ask the table"), partial(gathering.motions.propose, ask), why_not)
        return Sheet(_("Take a seat"), body, [ui.button("watch", _("Just watch"), watch), done])

    gathering.app.open(sheet)
