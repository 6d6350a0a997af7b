"""What is wrong at the table, in a banner, and what can be done about it, one tap away."""

from collections.abc import Iterable, Iterator
from functools import partial

from htpy import Node, div, p, span

from kraken_table.table.member import Member
from kraken_table.table.messages.lobby import Lobby, Presence
from kraken_table.table.wire.mesh import Health
from kraken_table_web.play import notices
from kraken_table_web.text.language import _, named, pgettext, say
from kraken_table_web.ui.drawing import Sheet, Ui, art

from ..net.setbacks import explain
from ..table import roster
from ..table.state import TableState
from . import move_seat, votes, words
from .commands import Commands, requesting
from .frame import bad_news, choice
from .room import rows as room_rows


def banner(state: TableState, do: Commands, ui: Ui) -> Node:
    lobby, remedy = state.lobby, partial(notices.banner, do.app, ui, "remedy")
    for motion in sorted(state.open_motions, key=lambda it: not it.asks_us):
        show = partial(do.show_motion, motion)
        if motion.asks_us:
            return remedy(
                "phones", _("The table needs your consent."), pgettext("verb", "Answer"), show
            )
        return remedy("phones", votes.tally(motion), pgettext("verb", "See"), show)
    if lobby.taking_over and lobby.quorate:
        return _alert("phones", _("The new host is opening the sealed record…"))
    for knock in state.room.knocks if state.room else ():
        see = partial(do.open, partial(room_rows.knock_sheet, knock))
        return notices.banner(
            do.app, ui, "knock", "bell", _("A phone is knocking."), pgettext("verb", "See"), see
        )
    if text := words.trouble(lobby, state.me):
        if state.relay_trouble and not any(it.is_linked for it in lobby.others(state.me)):
            text = explain(state.relay_trouble)[0]
        return remedy("link-lost", text, pgettext("noun", "Help"), do.offer_help)
    if state.playing and state.wants_a_seat:
        return remedy(
            "eye",
            _("This phone has no seat."),
            # Translators: A seat.
            _("Take one"),
            do.claim_seat,
        )
    if state.playing and len(lobby.phones) == 1:
        return remedy(
            "phones",
            _("No other phone has joined yet."),
            # Translators: A phone.
            _("Add one"),
            do.add_a_phone,
        )
    if state.unsaved:
        return _alert("warning", _("Not saved: if the app closes, this phone loses its place."))
    return None


def _alert(icon: str, text: str) -> Node:
    return p(".trouble", role="alert")[art(icon), span(".trouble-text")[text]]


def sheet(state: TableState, do: Commands, ui: Ui) -> Sheet:
    lobby, me = state.lobby, state.me
    lost = [phone for phone in roster.missing(lobby) if not phone.left]
    others = lobby.others(me)
    if roster.dealer_of(lobby).branched:
        lead = _("Gather round the host’s phone. Dealing from here would make a second game of it.")
        rows = [*_without_them(state, do, ui)][::-1]
    elif others and all(phone.health is not Health.GOOD for phone in others):
        lead = (
            _("This phone keeps calling the others, and comes back by itself.")
            if state.is_online
            else _("Get on the same Wi-Fi. Then one phone shows a code, and the others scan it.")
        )
        rows = _in_order(
            state, _pair_again(state, do, ui, adrift=True), _without_them(state, do, ui)
        )
    elif roster.missing(lobby):
        lead = (
            _("Locked, or out of range? Wake it and open the app: it comes back by itself.")
            if lost
            else _("The table can go on without that phone.")
        )
        pairing = _pair_again(state, do, ui, adrift=roster.dealer_of(lobby) in lost) if lost else ()
        rows = _in_order(state, pairing, _without_them(state, do, ui))
    else:
        back = ui.main(pgettext("button", "Carry on"), do.app.close)
        told = (
            _("Every phone with a seat is linked.")
            if others
            else _("No other phone has joined yet.")
        )
        return Sheet(_("All is well"), p[told], back)
    stranded = state.playing and roster.dealer_of(lobby) in lost
    last = _("If the network is gone for good, the host’s phone can finish the game alone.")
    body = [
        (cause := words.trouble(lobby, me)) and p(".motion")[cause],
        state.relay_trouble and bad_news(state.relay_trouble),
        p(".lead")[lead],
        div(".rows")[rows],
        stranded and p(".fine.frailty")[last],
    ]
    return Sheet(_("What has happened?"), body)


def _in_order(state: TableState, pairing: Iterable[Node], without: Iterable[Node]) -> list[Node]:
    """A camera is no help to players who are apart."""
    return [*without, *pairing] if state.is_online else [*pairing, *without]


def _pair_again(state: TableState, do: Commands, ui: Ui, *, adrift: bool) -> Iterator[Node]:
    if not state.has_camera:
        return
    text = _("Show a code"), _("One for every phone that does not come back by itself.")
    yield choice(ui, "show-code", "link", text, do.pairing.let_back_in)
    if adrift:
        text = _("Scan a code"), _("From any phone at the table. Your place is kept.")
        yield choice(ui, "scan-code", "scan", text, do.pairing.come_back)


def _without_them(state: TableState, do: Commands, ui: Ui) -> Iterator[Node]:
    lobby = state.lobby
    missing = roster.missing(lobby)
    if roster.dealer_of(lobby) in missing:
        yield take_over(state, do, ui)
    elif state.playing and lobby.quorate:
        yield from _moves(do, ui, lobby, missing)
    elif state.is_dealer and not state.playing:
        for phone in missing:
            text = _("Remove it from the table"), words.phone_title(lobby, phone, state.me)
            dismiss = partial(do.dismiss, phone.id)
            yield choice(ui, f"dismiss-{lobby.phones.index(phone)}", "close", text, dismiss)
    if state.is_dealer and state.playing:
        yield finish_alone(state, do, ui)
    elif not lobby.quorate or roster.dealer_of(lobby) in missing:
        text = _("Leave the table"), _("If the game has ended for you.")
        yield choice(ui, "leave", "back", text, do.ask_to_leave)


def _moves(do: Commands, ui: Ui, lobby: Lobby, missing: list[Presence]) -> Iterator[Node]:
    gone = {phone.id for phone in missing}
    for seat, place in enumerate(lobby.seats):
        if place.phone in gone and not place.bot:
            title = say(_("Move {name}’s seat"), name=named(place.name))
            text = title, _("If the battery is dead, or they have gone.")
            where_to = partial(do.open, partial(move_seat.where_to, seat))
            yield choice(ui, f"move-{seat}", "crew", text, where_to)


def take_over(state: TableState, do: Commands, ui: Ui) -> Node:
    lobby = state.lobby
    why_not = None
    if not any(phone.votes for phone in lobby.phones if phone.id == state.me):
        why_not = _("Only a phone with a seat can do that.")
    elif lobby.alone and roster.dealer_of(lobby).health is not Health.GOOD:
        why_not = _("With fewer than three playing phones, the game lives on the host’s.")
    elif not lobby.quorate:
        why_not = _("That takes a majority of the phones. Bring more of them back first.")
    text = _("Deal from this phone"), _("If the host’s battery is dead, or the host must go.")
    offer = requesting(do, Member.propose_dealer)
    return choice(ui, "take-over", "cards", text, offer, why_not)


def finish_alone(_state: TableState, do: Commands, ui: Ui) -> Node:
    label = _("Finish on this phone")

    def ask(_state: TableState, do: Commands, ui: Ui) -> Sheet:
        branch = _(
            "That is a branch: it is marked as one, no other phone checks it, and it never"
            " joins this game again."
        )
        body = [
            p[_("Every seat comes to this phone. Pass it round, from where the game stands.")],
            p[_("Notebooks come too. PINs and suspicion marks on other phones do not.")],
            p[branch],
        ]
        return Sheet(label, body, ui.hold("sure", label, do.finish_alone, "danger"))

    text = label, _("If the network is gone for good.")
    return choice(ui, "alone", "phone", text, partial(do.open, ask))
