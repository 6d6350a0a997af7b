"""Who is at the table, in words."""

from collections.abc import Sequence

from markupsafe import Markup

from kraken_table.table.events import Cause
from kraken_table.table.protocol.lobby import MAX_NAME, Lobby, Presence
from kraken_table.table.wire.mesh import Health
from kraken_table_web.language import _, listed, named, ngettext, say
from kraken_table_web.names import likeness

from .frame import Box

_NAMES_IN_A_LINE = 3


def names_on(lobby: Lobby, *phones: str) -> list[str]:
    return [seat.name for seat in lobby.seats if seat.phone in phones]


def phone_label(lobby: Lobby, phone: Presence) -> str:
    if phone.is_dealer:
        return _("Host’s phone")
    return _("Phone {number}").format(number=lobby.phones.index(phone) + 1)


def trouble(lobby: Lobby) -> str | None:
    """A lost device that neither deals nor holds a seat holds nobody up."""
    lost = [phone for phone in lobby.phones if phone.health is Health.LOST]
    # Without the dealer, nothing is known of the phones behind it.
    if dealer := next((phone for phone in lost if phone.is_dealer), None):
        if names := names_on(lobby, dealer.id):
            return say(_("Link lost to the host: {names}."), names=_some(names))
        return _("Link lost to the host’s device.")
    if names := names_on(lobby, *(phone.id for phone in lost)):
        return say(_("Link lost to {names}."), names=_some(names))
    return None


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
        return _("A phone here has an older app, without {game}.").format(game=box.title)
    if len(lobby.seats) not in box.seats:
        return _("{game} takes {fewest} to {most} players, and the table has {count}.").format(
            game=box.title, fewest=box.seats[0], most=box.seats[-1], count=len(lobby.seats)
        )
    if any(phone.health is Health.LOST for phone in lobby.phones):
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
            "The host called off a deal. If that keeps happening, let another phone host."
        ),
        Cause.GAME_ABANDONED: _("The host ended the game before it was over."),
        Cause.AUDIT_SKIPPED: _("The host left the last game before it could be checked."),
        Cause.AUDIT_FAILED: _("The last game failed its check. Let another phone host."),
    }[cause]
