"""Choosing a seat and its next phone, in mid-game. The table must then agree."""

from collections.abc import Sequence
from functools import partial

from htpy import Node, div, h3, p

from kraken_table.bots.levels import LEVELS as GAMES_WITH_BOTS
from kraken_table.core.rules import Seat
from kraken_table.table.member import Member
from kraken_table.table.messages.lobby import Presence, has_level
from kraken_table.table.messages.types import Place
from kraken_table_web.play.bot_handover import level_picks
from kraken_table_web.text.bots import bot_label
from kraken_table_web.text.language import _, named, say
from kraken_table_web.text.names import likeness
from kraken_table_web.ui.drawing import Sheet, Ui
from kraken_table_web.ui.widgets import name_button, option

from ..table import roster
from ..table.state import TableState
from . import words
from .commands import Commands, TableSheet, requesting
from .frame import choice


def which(state: TableState, do: Commands, ui: Ui) -> Sheet:
    buttons = (
        name_button(ui, f"move-{seat}", place.name, partial(do.open, partial(where_to, seat)))
        for seat, place in enumerate(state.lobby.seats)
    )
    return Sheet(_("Whose seat moves?"), div(".picks.two")[buttons])


def where_to(seat: Seat, state: TableState, do: Commands, ui: Ui) -> Sheet:
    lobby = state.lobby
    if not state.playing:
        return Sheet(_("Move a seat"), p[_("The game is over.")])
    place = lobby.seats[seat]

    def way_to(number: int, phone: Presence) -> Node:
        shared = roster.names_on(lobby, phone.id)
        told = _("Shared, and passed between its players.") if shared else _("It has no seat yet.")
        text = words.phone_title(lobby, phone, state.me), told
        propose = requesting(do, Member.propose_seats, {seat: phone.id})
        return choice(ui, f"to-{number}", "phone", text, propose)

    def to_bot(level: str) -> None:
        do.request(lambda member: member.propose_bot(seat, level))

    phones = (
        way_to(number, phone)
        for number, phone in sorted(enumerate(lobby.phones), key=lambda it: it[1].id != state.me)
        if (phone.id != place.phone or place.bot) and phone.is_linked
    )
    newcomer = _("Another phone"), _("Pair it, and it asks for the seat.")
    known = partial(has_level, lobby.protocol)
    takes_a_bot = state.playing in GAMES_WITH_BOTS and not place.bot
    body = [
        p(".lead")[_("The seat keeps its role and its notebook. The table must agree.")],
        div(".rows")[phones, choice(ui, "invite", "plus", newcomer, do.pairing.invite)],
        takes_a_bot and [h3[_("Or let a bot play")], level_picks(ui, "to", to_bot, known)],
    ]
    return Sheet(say(_("Where does {name} play?"), name=named(place.name)), body)


def claim(seats: Sequence[Place], own_names: Sequence[str]) -> TableSheet:
    """For a phone that has come in mid-game. Seats with its players' names are ticked."""
    alike = set(map(likeness, own_names))
    ours = {seat for seat, place in enumerate(seats) if likeness(place.name) in alike}
    chosen = set(ours)

    def ask(member: Member) -> None:
        member.propose_seats(dict.fromkeys(sorted(chosen), member.id))

    def sheet(state: TableState, do: Commands, ui: Ui) -> Sheet:
        lobby = state.lobby
        away = {phone.id for phone in roster.missing(lobby)}

        def tick_box(seat: Seat) -> Node:
            place = lobby.seats[seat]
            where = _("Its phone is gone") if place.phone in away else _("On another phone")
            icon, told = ("bot", bot_label(place.bot)) if place.bot else ("crew", where)
            text = named(place.name), told
            flip = partial(chosen.symmetric_difference_update, {seat})
            return option(ui, f"claim-{seat}", icon, text, flip, on=seat in chosen, role="checkbox")

        free = [seat for seat, place in enumerate(lobby.seats) if place.phone != state.me]
        free.sort(key=lambda it: (it not in ours, seats[it].phone not in away))
        rows = map(tick_box, free)
        body = [p(".lead")[_("A game is under way. Who plays on this phone?")], div(".rows")[rows]]
        why_not = None if chosen else _("Tick a seat first.")
        done = ui.main(_("Ask the table"), requesting(do, ask), why_not)
        watch = ui.button("watch", _("Just watch"), do.just_watch)
        return Sheet(_("Take a seat"), body, [watch, done])

    return sheet
