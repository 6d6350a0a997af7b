"""What is wrong at the table, in a banner, and what can be done about it, one tap away."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from htpy import Node, button, div, p, span

from kraken_table.table.protocol.lobby import Lobby, Presence
from kraken_table.table.wire.mesh import Health
from kraken_table_web.language import _, named, say
from kraken_table_web.ui import Handler, Sheet, Ui, art

from . import motions, roster, seating
from .frame import choice

if TYPE_CHECKING:
    from .gathering import Gathering


@dataclass(frozen=True, slots=True)
class _Trouble:
    icon: str
    text: str
    label: str = ""
    onward: Handler | None = None


def _trouble(gathering: "Gathering") -> _Trouble | None:
    member, lobby = gathering.member, gathering.member.lobby
    if lobby is None or gathering.connection.gone:
        return None
    for motion in sorted(gathering.motions.open, key=lambda it: not it.asks_us):
        show = partial(gathering.motions.show, motion)
        if motion.asks_us:
            return _Trouble("phones", _("The table needs your consent."), _("Answer"), show)
        return _Trouble("phones", motions.tally(motion), _("See"), show)
    if lobby.taking_over and lobby.quorate:
        return _Trouble("phones", _("The new host is opening the sealed record…"))
    if text := roster.trouble(lobby, member.id):
        return _Trouble("link-lost", text, _("Help"), gathering.offer_help)
    if gathering.playing and gathering.own.is_waiting:
        claim = partial(seating.claim, gathering)
        return _Trouble("eye", _("This phone has no seat."), _("Take one"), claim)
    if gathering.playing and len(lobby.phones) == 1:
        invite = gathering.doorway.invite
        return _Trouble("phones", _("No other phone has joined yet."), _("Add one"), invite)
    if gathering.stowage.failed:
        return _Trouble("warning", _("Not saved: if the app closes, this phone loses its place."))
    return None


def banner(gathering: "Gathering", ui: Ui) -> Node:
    trouble = _trouble(gathering)
    if trouble is None:
        return None
    told: Node = [art(trouble.icon), span(".trouble-text")[trouble.text]]
    if trouble.onward is None:
        return p(".trouble", role="alert")[told]
    return div(id="link-trouble", role="alert", inert=bool(gathering.app.sheet))[
        button(".trouble", ui.tap("remedy", trouble.onward))[told, span(".remedy")[trouble.label]]
    ]


def sheet(gathering: "Gathering", ui: Ui) -> Sheet:
    lobby, me = gathering.lobby, gathering.member.id
    lost = [phone for phone in roster.missing(lobby) if not phone.left]
    others = lobby.others(me)
    if roster.dealer_of(lobby).branched:
        lead = _("Gather round the host’s phone. Dealing from here would make a second game of it.")
        rows = [*_without_them(gathering, ui, lobby)][::-1]
    elif others and all(phone.health is not Health.GOOD for phone in others):
        lead = _("Get back on the same Wi-Fi, and wake the others: the links return by themselves.")
        rows = [*_pair_again(gathering, ui, cut_off=True), *_without_them(gathering, ui, lobby)]
    elif roster.missing(lobby):
        lead = (
            _("Locked, or out of range? Wake it and open the app: it comes back by itself.")
            if lost
            else _("The table can go on without that phone.")
        )
        pairing = _pair_again(gathering, ui, cut_off=False) if lost else ()
        rows = [*pairing, *_without_them(gathering, ui, lobby)]
    else:
        back = ui.main(_("Carry on"), gathering.app.close)
        return Sheet(_("All is well"), p[_("Every phone with a seat is linked.")], back)
    stranded = gathering.playing and roster.dealer_of(lobby) in lost
    last = _("If the network is gone for good, the host’s phone can finish the game alone.")
    body = [
        (cause := roster.trouble(lobby, me)) and p(".motion")[cause],
        p(".lead")[lead],
        div(".rows")[rows],
        stranded and p(".fine.frailty")[last],
    ]
    return Sheet(_("What has happened?"), body)


def _pair_again(gathering: "Gathering", ui: Ui, *, cut_off: bool) -> Iterator[Node]:
    doorway = gathering.doorway
    text = _("Show a code"), _("For a phone that restarted, or will not come back by itself.")
    yield choice(ui, "show-code", "link", text, doorway.let_back_in)
    if cut_off:
        text = _("Scan a code"), _("From any phone at the table. Your place is kept.")
        yield choice(ui, "scan-code", "scan", text, doorway.come_back)


def _without_them(gathering: "Gathering", ui: Ui, lobby: Lobby) -> Iterator[Node]:
    member, missing = gathering.member, roster.missing(lobby)
    if roster.dealer_of(lobby) in missing:
        yield take_over(gathering, ui)
    elif gathering.playing and lobby.quorate:
        yield from _moves(gathering, ui, lobby, missing)
    elif member.is_dealer and not gathering.playing:
        for phone in missing:
            text = _("Remove it from the table"), roster.phone_title(lobby, phone, member.id)
            dismiss = partial(gathering.dismiss, phone.id)
            yield choice(ui, f"dismiss-{lobby.phones.index(phone)}", "close", text, dismiss)
    if member.is_dealer and gathering.playing:
        yield finish_alone(gathering, ui)
    elif not lobby.quorate or roster.dealer_of(lobby) in missing:
        text = _("Leave the table"), _("If the game has ended for you.")
        yield choice(ui, "leave", "back", text, gathering.ask_to_leave)


def _moves(gathering: "Gathering", ui: Ui, lobby: Lobby, missing: list[Presence]) -> Iterator[Node]:
    gone = {phone.id for phone in missing}
    for seat, place in enumerate(lobby.seats):
        if place.phone in gone and not place.bot:
            title = say(_("Move {name}’s seat"), name=named(place.name))
            text = title, _("If the battery is dead, or they have gone.")
            whither = partial(gathering.app.open, partial(seating.whither, gathering, seat))
            yield choice(ui, f"move-{seat}", "crew", text, whither)


def take_over(gathering: "Gathering", ui: Ui) -> Node:
    lobby, member = gathering.lobby, gathering.member
    why_not = None
    if not any(phone.votes for phone in lobby.phones if phone.id == member.id):
        why_not = _("Only a phone with a seat can do that.")
    elif lobby.alone and roster.dealer_of(lobby).health is not Health.GOOD:
        why_not = _("With fewer than three playing phones, the game lives on the host’s.")
    elif not lobby.quorate:
        why_not = _("That takes a majority of the phones. Bring more of them back first.")
    text = _("Deal from this phone"), _("If the host’s battery is dead, or the host must go.")
    offer = partial(gathering.motions.propose, member.propose_dealer)
    return choice(ui, "take-over", "cards", text, offer, why_not)


def finish_alone(gathering: "Gathering", ui: Ui) -> Node:
    label = _("Finish on this phone")

    def go() -> None:
        if gathering.member.is_dealer and gathering.playing:
            gathering.finish_alone()
        else:
            gathering.app.close()

    def ask(ui: Ui) -> Sheet:
        body = [
            p[_("Every seat comes to this phone. Pass it round, from where the game stands.")],
            p[_("Notebooks come too. PINs and suspicion marks on other phones do not.")],
            p[
                _(
                    "That is a branch: it is marked as one, no other phone checks it, and it never"
                    " joins this game again."
                )
            ],
        ]
        return Sheet(label, body, ui.hold("sure", label, go, "danger"))

    text = label, _("If the network is gone for good.")
    return choice(ui, "alone", "phone", text, partial(gathering.app.open, ask))
