"""Who is at the table, in words."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from htpy import Node, span
from markupsafe import Markup

from kraken_table.bots.levels import LEVELS as GAMES_WITH_BOTS
from kraken_table.core.rules import Seat
from kraken_table.table.events import Cause
from kraken_table.table.member import Member
from kraken_table.table.protocol.lobby import MAX_NAME, Lobby, Presence
from kraken_table.table.wire.mesh import Health
from kraken_table_web.language import _, listed, named, ngettext, say
from kraken_table_web.names import likeness
from kraken_table_web.ui import art

from .frame import Box

if TYPE_CHECKING:
    from .gathering import Gathering

_NAMES_IN_A_LINE = 3


def names_on(lobby: Lobby, *phones: str) -> list[str]:
    """People only."""
    return [seat.name for seat in lobby.seats if seat.phone in phones and not seat.bot]


def people(lobby: Lobby, phone: str) -> Markup:
    return listed(map(named, names_on(lobby, phone)))


def dealer_of(lobby: Lobby) -> Presence:
    return next(phone for phone in lobby.phones if phone.is_dealer)


def phone_label(lobby: Lobby, phone: Presence) -> str:
    if phone.is_dealer:
        return _("Host’s phone")
    return _("Phone {number}").format(number=lobby.phones.index(phone) + 1)


def phone_title(lobby: Lobby, phone: Presence, me: str) -> str:
    return _("This phone") if phone.id == me else whose(lobby, phone.id)


def whose(lobby: Lobby, phone: str, *, but: Seat | None = None) -> str:
    """A phone by its one or two players, and otherwise by the label that it shows."""
    places = (place for seat, place in enumerate(lobby.seats) if seat != but)
    names = [named(place.name) for place in places if place.phone == phone and not place.bot]
    if 0 < len(names) <= 2:
        return say(_("{name}’s phone"), name=listed(names))
    labels = (phone_label(lobby, each) for each in lobby.phones if each.id == phone)
    return next(labels, _("a phone that has left"))


def health_mark(member: Member, phone: Presence) -> Node:
    if phone.id == member.id:
        look, icon, word = "here", "phones", _("This one")
    elif phone.left:
        look, icon, word = "here", "back", _("Left")
    elif phone.health is Health.LOST:
        look, icon, word = "lost", "link-lost", _("Lost")
    elif phone.health is Health.SLOW:
        look, icon, word = "weak", "warning", _("Weak")
    elif (member.is_dealer or phone.is_dealer) and not member.is_direct(phone.id):
        look, icon, word = "weak", "relay", _("Relayed")
    else:
        look, icon, word = "good", "link", _("Linked")
    return span(class_=["health", look])[art(icon), word]


def missing(lobby: Lobby) -> list[Presence]:
    """A device that neither deals nor holds a person's seat holds nobody up."""
    away = (phone for phone in lobby.phones if not phone.in_reach)
    return [phone for phone in away if phone.is_dealer or names_on(lobby, phone.id)]


def trouble(lobby: Lobby, me: str) -> str | None:
    away, dealer = missing(lobby), dealer_of(lobby)
    lost = names_on(lobby, *(phone.id for phone in away if not phone.left))
    left = names_on(lobby, *(phone.id for phone in away if phone.left))
    if dealer.branched:
        return _("The host has taken every seat, and finishes the game on one phone.")
    if dealer.left:
        return _("The host has left the table.")
    others = lobby.others(me)
    if dealer in away and len(others) > 1 and all(it.health is Health.LOST for it in others):
        return _("This phone is cut off from the table.")
    if dealer in away:
        names = names_on(lobby, dealer.id)
        told = (
            _("Link lost to the host: {names}.") if names else _("Link lost to the host’s device.")
        )
        cause = say(told, names=_some(names))
    elif lost:
        cause = say(_("Link lost to {names}."), names=_some(lost))
    elif left:
        told = ngettext("{names} has left the table.", "{names} have left the table.", len(left))
        cause = say(told, names=_some(left))
    else:
        return None
    if lobby.quorate or lobby.alone or not lobby.playing:
        return cause
    return say(_("{cause} Waiting for a majority of the phones."), cause=cause)


def frailty(gathering: "Gathering") -> str | None:
    lobby = gathering.lobby
    if not lobby.alone or len(lobby.phones) == 1:
        return None
    if gathering.member.is_dealer:
        return _(
            "With fewer than three playing phones, the game lives on this one. Keep it charged."
        )
    return _("With fewer than three playing phones, the game lives on the host’s. Keep it charged.")


def _some(names: Sequence[str]) -> Markup:
    if len(names) <= _NAMES_IN_A_LINE:
        return listed(map(named, names))
    shown = _NAMES_IN_A_LINE - 1
    others = _("{count} others").format(count=len(names) - shown)
    return listed([*map(named, names[:shown]), others])


def fit(lobby: Lobby, game: str, box: Box) -> str | None:
    """In a few words, why this game does not suit the table."""
    short, extra = box.seats[0] - len(lobby.seats), len(lobby.seats) - box.seats[-1]
    if game not in lobby.games:
        return _("Not on every phone")
    if short > 0:
        return ngettext("Needs {count} more", "Needs {count} more", short).format(count=short)
    if extra > 0:
        return ngettext("{count} too many", "{count} too many", extra).format(count=extra)
    return None


def why_not(lobby: Lobby, game: str, box: Box) -> str | None:
    if game not in lobby.games:
        return _("A phone here has an older app, without {game}.").format(game=box.full_title)
    if game not in GAMES_WITH_BOTS and any(seat.bot for seat in lobby.seats):
        return _("{game} takes no bots. Tap each to remove it.").format(game=box.full_title)
    if len(lobby.seats) not in box.seats:
        return _("{game} takes {fewest} to {most} players, and the table has {count}.").format(
            game=box.full_title, fewest=box.seats[0], most=box.seats[-1], count=len(lobby.seats)
        )
    if missing(lobby):
        return _("A link is lost. Wake that phone, or remove it in the lobby.")
    return None


def made_unique(names: Sequence[str], lobby: Lobby, phone: str) -> list[str]:
    """A name that another phone has gets a number, so that its owner still has a seat."""
    taken = {likeness(seat.name.strip()) for seat in lobby.seats if seat.phone != phone}
    free = []
    for name in names:
        candidate, number = name, 1
        while likeness(candidate) in taken:
            number += 1
            candidate = f"{name[: MAX_NAME - 3].rstrip()} {number}"
        taken.add(likeness(candidate))
        free.append(candidate)
    return free


def namesakes(lobby: Lobby) -> list[bool]:
    """By seat, whether its name repeats another, but for case or for made_unique's number."""
    alike = [likeness(seat.name) for seat in lobby.seats]

    def repeats(name: str) -> bool:
        stem, _space, number = name.rpartition(" ")
        return alike.count(name) > 1 or (number.isdecimal() and stem in alike)

    return [*map(repeats, alike)]


def loose_end(cause: Cause) -> str:
    return {
        Cause.DEAL_ABANDONED: _(
            "A deal was broken off. If that keeps happening, let another phone host."
        ),
        Cause.GAME_ABANDONED: _("The host ended the game before it was over."),
        Cause.AUDIT_SKIPPED: _("The host left the last game before it could be checked."),
        Cause.AUDIT_FAILED: _("The last game failed its check. Let another phone host."),
    }[cause]
