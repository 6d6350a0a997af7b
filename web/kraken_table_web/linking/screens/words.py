"""Who is at the table and what is amiss, in words."""

from collections.abc import Sequence

from markupsafe import Markup

from kraken_table.bots.levels import LEVELS as GAMES_WITH_BOTS
from kraken_table.core.ids import PhoneId
from kraken_table.table.events import Cause
from kraken_table.table.messages.lobby import Lobby, Presence, has_level
from kraken_table.table.wire.mesh import Health
from kraken_table_web.play.game_entry import GameEntry
from kraken_table_web.storage.formats import KnownPhone
from kraken_table_web.text.bots import level_too_new
from kraken_table_web.text.language import _, listed, named, ngettext, prose, say

from ..table.roster import dealer_of, missing, names_on
from ..table.state import Problem, TableState

_NAMES_IN_A_LINE = 3


def people(lobby: Lobby, phone: PhoneId) -> Markup:
    return listed(map(named, names_on(lobby, phone)))


def phone_label(lobby: Lobby, phone: Presence) -> str:
    if phone.is_dealer:
        return _("Host’s phone")
    return _("Phone {number}").format(number=lobby.phones.index(phone) + 1)


def phone_title(lobby: Lobby, phone: Presence, me: PhoneId) -> str:
    return _("This phone") if phone.id == me else whose(lobby, phone.id)


def whose(lobby: Lobby, phone: PhoneId) -> str:
    """A phone by its one or two players, and otherwise by the label that it shows."""
    if 0 < len(names := names_on(lobby, phone)) <= 2:
        return phone_of(names)
    labels = (phone_label(lobby, each) for each in lobby.phones if each.id == phone)
    return next(labels, _("a phone that has left"))


def phone_of(names: Sequence[str]) -> Markup:
    # Translators: {name} is one name, or “Ana and Ben”.
    told = _("{name}’s phone") if len(names) <= 2 else _("the phone shared by {name}")
    return say(told, name=_some(names))


def aboard(lobby: Lobby) -> Markup:
    names = [seat.name for seat in reversed(lobby.seats) if not seat.bot]
    return say(_("Aboard: {names}. Who is next?"), names=_some(names)) if names else Markup()


def known_as(phones: Sequence[KnownPhone]) -> Markup:
    # Translators: In a list of names: a device that only shows the board.
    return _some([name for phone in phones for name in phone.names or [_("a board")]])


def awaited(phones: Sequence[KnownPhone]) -> Markup:
    return say(_("Still to come: {names}."), names=known_as(phones))


def trouble(lobby: Lobby, me: PhoneId) -> str | None:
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
    return prose(cause, _("Waiting for a majority of the phones."))


def frailty(state: TableState) -> str | None:
    lobby = state.lobby
    if not lobby.alone or len(lobby.phones) == 1:
        return None
    if state.is_dealer:
        return _(
            "With fewer than three playing phones, the game lives on this one. Keep it charged."
        )
    return _("With fewer than three playing phones, the game lives on the host’s. Keep it charged.")


def _some(names: Sequence[str]) -> Markup:
    if len(names) <= _NAMES_IN_A_LINE:
        return listed(map(named, names))
    shown = _NAMES_IN_A_LINE - 1
    rest = len(names) - shown
    # Translators: Ends a list of names: “Ana, Ben and 3 others”.
    others = ngettext("{count} other", "{count} others", rest).format(count=rest)
    return listed([*map(named, names[:shown]), others])


def fit(lobby: Lobby, game: str, game_entry: GameEntry) -> str | None:
    """In a few words, why this game does not suit the table."""
    seats = game_entry.screen.rules.seats
    short, extra = seats[0] - len(lobby.seats), len(lobby.seats) - seats[-1]
    if game not in lobby.games:
        return _("Not on every phone")
    if short > 0:
        # Translators: Players, for this game.
        return ngettext("Needs {count} more", "Needs {count} more", short).format(count=short)
    if extra > 0:
        # Translators: Players, for this game.
        return ngettext("{count} too many", "{count} too many", extra).format(count=extra)
    return None


def why_not(lobby: Lobby, game: str, game_entry: GameEntry) -> str | None:
    title, seats = game_entry.full_title, game_entry.screen.rules.seats
    if game not in lobby.games:
        return _("A phone here has an older app, without {game}.").format(game=title)
    if game not in GAMES_WITH_BOTS and any(seat.bot for seat in lobby.seats):
        return _("{game} takes no bots. Tap each to remove it.").format(game=title)
    if too_new := [seat.name for seat in lobby.seats if not has_level(lobby.protocol, seat.bot)]:
        return prose(level_too_new(), say(_("Tap {name} to remove it."), name=named(too_new[0])))
    if len(lobby.seats) not in seats:
        told = ngettext(
            "{game} takes {fewest} to {most} player, and the table has {count}.",
            "{game} takes {fewest} to {most} players, and the table has {count}.",
            seats[-1],
        )
        return told.format(game=title, fewest=seats[0], most=seats[-1], count=len(lobby.seats))
    if missing(lobby):
        return _("A link is lost. Wake that phone, or remove it in the lobby.")
    return None


def problem(kind: Problem | Cause) -> str:
    return {
        Problem.BAD_OPTIONS: _("Those options do not suit this crew. Choose them again."),
        Problem.OPTION_TOO_NEW: _(
            "A phone here has an older app, which lacks an option that you changed. Update that"
            " app, or put the option back."
        ),
        Problem.BAD_NAME: _("The host’s phone cannot show that name. Choose another."),
        Problem.BOT_HAS_NAME: _(
            "A bot has that name. You get it back once the host removes the bot."
        ),
        Problem.TOO_FEW_SEATS: _("There are not enough free seats for everybody on this phone."),
        Cause.DEAL_ABANDONED: _(
            "A deal was broken off. If that keeps happening, let another phone host."
        ),
        Cause.GAME_ABANDONED: _("The host ended the game before it was over."),
        Cause.AUDIT_SKIPPED: _("The host left the last game before it could be checked."),
        Cause.AUDIT_FAILED: _("The last game failed its check. Let another phone host."),
    }[kind]
