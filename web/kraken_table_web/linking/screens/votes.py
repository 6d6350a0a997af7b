"""What needs the table's consent: the ballot, and what came of it in words."""

from collections.abc import Sequence

from htpy import Node, li, p, span, ul
from markupsafe import Markup

from kraken_table.table.consensus.motions import Motion
from kraken_table.table.events import SeatMoved
from kraken_table.table.member import Member
from kraken_table.table.messages.lobby import Lobby, Presence
from kraken_table.table.messages.types import Place
from kraken_table.table.wire.mesh import Health
from kraken_table_web.text.bots import level_name
from kraken_table_web.text.language import _, listed, named, say
from kraken_table_web.ui.drawing import Sheet, Ui, art
from kraken_table_web.ui.widgets import caution

from ..table import roster
from ..table.state import TableState
from . import words
from .commands import Commands, requesting


def moved(move: SeatMoved, before: Sequence[Place]) -> Markup:
    """By the players of that moment. A phone's number or office would not stay true."""
    name = named(before[move.seat].name)
    if move.bot:
        return say(_("A bot now plays for {name}."), name=name)
    others = [*before[: move.seat], *before[move.seat + 1 :]]
    if company := [it.name for it in others if it.phone == move.new and not it.bot]:
        phone = words.phone_of(company)
        # Translators: {phone} is “Ana’s phone”, “Phone 2” or “Host’s phone”, and is not inflected:
        # it may go after a colon.
        return say(_("{name}’s seat has moved to {phone}."), name=name, phone=phone)
    return say(_("{name}’s seat has moved to a phone of its own."), name=name)


def tally(motion: Motion) -> str:
    if motion.needed == 1:
        return _("Waiting for the host to agree.")
    text = _("Waiting for a majority: {count} agreed, {needed} needed.")
    return text.format(count=len(motion.ayes), needed=motion.needed)


def sheet(shown: Motion, state: TableState, do: Commands, ui: Ui) -> Sheet:
    lobby = state.lobby
    motion = next((it for it in state.motions if it.id == shown.id), shown)
    title, what, risk = _words(lobby, motion)
    voters = (
        li(class_={"aye": phone.id in motion.ayes, "no": phone.id in motion.noes})[
            span(".one-line")[words.phone_title(lobby, phone, state.me)],
            _answer(motion, phone),
        ]
        for phone in lobby.phones
        if phone.votes and (phone.is_dealer or not lobby.alone)
    )
    body = [
        p(".motion")[what],
        _oddities(state, motion),
        p(".lead")[risk],
        ul(".ballot")[voters],
        p(".fine", role="status")[None if motion.asks_us and motion.needed == 1 else tally(motion)],
        bool(roster.missing(lobby))
        and ui.button("help", _("Other ways to carry on"), do.offer_help, "link"),
    ]
    buttons: Node = None
    if motion.asks_us:
        buttons = [
            ui.button("no", _("No"), requesting(do, Member.vote, motion.id, agree=False)),
            ui.hold("aye", _("Agree"), requesting(do, Member.vote, motion.id, agree=True), "brass"),
        ]
    elif motion.proposer == state.me:
        buttons = ui.button("withdraw", _("Withdraw"), requesting(do, Member.withdraw))
    return Sheet(title, body, buttons)


def _oddities(state: TableState, motion: Motion) -> Node:
    """What a voter should check with its own eyes."""
    lobby = state.lobby
    linked = {it.id for it in lobby.phones if it.is_linked}
    holders = {lobby.seats[move.seat].phone for move in motion.seats}
    facts = []
    phones = {move.phone for move in motion.seats if not move.bot}
    if seatless := [phone for phone in phones if not roster.names_on(lobby, phone)]:
        facts.append(_("That phone has no seat yet: see who is holding it."))
        if given := state.names_given.get(seatless[0]):
            facts.append(say(_("It gives the name {names}."), names=listed(map(named, given))))
    if holders & linked - {motion.proposer}:
        facts.append(_("The phone that has the seat now is still linked."))
    return [*map(caution, facts)]


def _answer(motion: Motion, phone: Presence) -> Node:
    if phone.id in motion.ayes:
        return span[art("check"), _("Agrees")]
    if phone.id in motion.noes:
        return span[art("close"), _("Says no")]
    return span[_("Out of reach") if phone.health is Health.LOST else _("No answer yet")]


def _words(lobby: Lobby, motion: Motion) -> tuple[str, Node, str]:
    if not motion.seats:
        return (
            _("A new host?"),
            # Translators: {phone} is “Ana’s phone”, “Phone 2” or “Host’s phone”, and is not
            # inflected: it may go after a colon.
            say(_("Let {phone} deal from now on."), phone=words.whose(lobby, motion.proposer)),
            _("The game goes on where it stands. The host’s phone holds every secret."),
        )
    names = listed(named(lobby.seats[move.seat].name) for move in motion.seats)
    if level := motion.seats[0].bot:
        return (
            _("A bot takes over?"),
            say(_("Hand {names} to a bot ({level})."), names=names, level=level_name(level)),
            _("The bot learns what that seat knows, and plays to win for it."),
        )
    phones = dict.fromkeys(words.whose(lobby, move.phone) for move in motion.seats)
    return (
        _("Move a seat?"),
        # Translators: {phone} is “Ana’s phone”, “Phone 2” or “Host’s phone”, and is not inflected:
        # it may go after a colon.
        say(_("Move {names} to {phone}."), names=names, phone=listed(phones)),
        _("Whoever holds that phone can see the seat’s secrets. Agree only if it is right."),
    )
