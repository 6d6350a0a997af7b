"""What needs the table's consent: asking for it, giving it, and announcing what came of it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from htpy import Node, li, p, span, ul
from markupsafe import Markup

from kraken_table.core.errors import BadOptions
from kraken_table.table.events import DealerChanged, Defeated, SeatMoved
from kraken_table.table.protocol.lobby import Lobby, Presence
from kraken_table.table.protocol.recovery.motions import Motion
from kraken_table.table.wire.mesh import Health
from kraken_table_web.bot_crew import level_name
from kraken_table_web.language import _, listed, named, say
from kraken_table_web.ui import Sheet, Ui, art

from . import roster
from .frame import caution

if TYPE_CHECKING:
    from .gathering import Gathering


_WARNING_SECONDS = 4


def moved(lobby: Lobby, move: SeatMoved) -> Markup:
    name = named(lobby.seats[move.seat].name)
    if move.bot:
        return say(_("A bot now plays for {name}."), name=name)
    phone = roster.whose(lobby, move.new, but=move.seat)
    return say(_("{name}’s seat has moved to {phone}."), name=name, phone=phone)


def tally(motion: Motion) -> str:
    if motion.needed == 1:
        return _("Waiting for the host to agree.")
    text = _("Waiting for a majority: {count} agreed, {needed} needed.")
    return text.format(count=len(motion.ayes), needed=motion.needed)


def _can_carry(lobby: Lobby, motion: Motion) -> bool:
    """With the phones that are in reach. It comes up again if more return."""
    near = [it for it in lobby.phones if it.in_reach]
    willing = {*motion.ayes, *(it.id for it in near if it.votes and it.id not in motion.noes)}
    return len(willing) >= motion.needed


class Motions:
    def __init__(self, gathering: "Gathering") -> None:
        self._gathering = gathering
        self._app, self._member = gathering.app, gathering.member
        self._asked: set[str] = set()
        self._on_screen: tuple[str, Callable[[Ui], Sheet]] | None = None
        self._news: list[str] = []
        self._told: list[str] = []
        self._told_at = 0.0
        self._warned_in: str | None = None  # the game in which the table's frailty was told

    @property
    def open(self) -> list[Motion]:
        lobby = self._member.lobby
        return [it for it in self._member.motions if lobby and _can_carry(lobby, it)]

    def propose(self, proposal: Callable[[], object]) -> None:
        self._app.close()
        try:
            proposal()
        except BadOptions:
            self._app.toast(_("The table has changed since, so that cannot be asked now."))
        self._gathering.pump()

    def show(self, motion: Motion) -> None:
        self._on_screen = motion.id, partial(self._sheet, motion)
        self._app.open(self._on_screen[1])

    def announce(self, news: SeatMoved | DealerChanged | Defeated) -> None:
        if (lobby := self._member.lobby) is None:
            return
        match news:
            case SeatMoved() if news.seat < len(lobby.seats):
                self._news.append(moved(lobby, news))
            case DealerChanged(_old, new) if new == self._member.id:
                self._news.append(_("This phone deals from now on."))
            case DealerChanged(_old, new):
                told = _("From now on the host is {phone}.")
                self._news.append(say(told, phone=roster.whose(lobby, new)))
            case Defeated():
                self._news.append(_("The table said no."))

    def follow(self) -> None:
        app, motions = self._app, self.open
        game, frailty = self._member.game, roster.frailty(self._gathering)
        if game and frailty and game.id != self._warned_in and self._gathering.playing:
            self._warned_in = game.id
            # Whatever made the table so small is announced first.
            app.after(_WARNING_SECONDS, partial(self._warn, game.id))
        if self._news:
            # One change may come in several messages, and the last must not hide the first.
            now = self._gathering.tackle.clock.now()
            self._told = [*(self._told if now - self._told_at < 2 else ()), *self._news]
            self._told_at, self._news = now, []
            app.toast(Markup(" ").join(dict.fromkeys(self._told)))
        if self._on_screen and self._on_screen[0] not in (motion.id for motion in motions):
            if app.sheet is self._on_screen[1]:
                app.close()
            self._on_screen = None
        fresh = next((it for it in motions if it.asks_us and it.id not in self._asked), None)
        # The words under a finger must not change while it is agreeing to something else.
        busy = self._on_screen and app.sheet is self._on_screen[1]
        if fresh and not busy and not self._gathering.doorway.is_open:
            self._asked.add(fresh.id)
            self.show(fresh)
            if app.shelf.settings.my_move:
                app.device.ring()

    def _warn(self, game_id: str) -> None:
        game, gathering = self._member.game, self._gathering
        still_on = game and game.id == game_id and not gathering.connection.gone
        if still_on and gathering.doorway.is_open:
            self._warned_in = None  # it would cover the instructions, so it waits for the game
        elif still_on and (frailty := roster.frailty(gathering)):
            self._app.toast(frailty)

    def _sheet(self, shown: Motion, ui: Ui) -> Sheet:
        lobby, member = self._gathering.lobby, self._member
        motion = next((it for it in member.motions if it.id == shown.id), shown)
        title, what, risk = self._words(lobby, motion)
        voters = (
            li(class_={"aye": phone.id in motion.ayes, "no": phone.id in motion.noes})[
                span(".one-line")[roster.phone_title(lobby, phone, member.id)],
                self._answer(motion, phone),
            ]
            for phone in lobby.phones
            if phone.votes and (phone.is_dealer or not lobby.alone)
        )
        body = [
            p(".motion")[what],
            self._oddities(lobby, motion),
            p(".lead")[risk],
            ul(".ballot")[voters],
            p(".fine", role="status")[tally(motion)],
            bool(roster.missing(lobby))
            and ui.button("help", _("Other ways to carry on"), self._gathering.offer_help, "link"),
        ]
        buttons: Node = None
        if motion.asks_us:
            vote = partial(member.vote, motion.id)
            buttons = [
                ui.button("no", _("No"), partial(self.propose, partial(vote, agree=False))),
                ui.hold(
                    "aye", _("Agree"), partial(self.propose, partial(vote, agree=True)), "brass"
                ),
            ]
        elif motion.proposer == member.id:
            buttons = ui.button("withdraw", _("Withdraw"), partial(self.propose, member.withdraw))
        return Sheet(title, body, buttons)

    def _oddities(self, lobby: Lobby, motion: Motion) -> Node:
        """What a voter should check with its own eyes."""
        linked = {it.id for it in lobby.phones if it.is_linked}
        holders = {lobby.seats[move.seat].phone for move in motion.seats}
        facts = []
        if any(not move.bot and not roster.names_on(lobby, move.phone) for move in motion.seats):
            facts.append(_("That phone has no seat yet: see who is holding it."))
        if holders & linked - {motion.proposer}:
            facts.append(_("The phone that has the seat now is still linked."))
        return [*map(caution, facts)]

    def _answer(self, motion: Motion, phone: Presence) -> Node:
        if phone.id in motion.ayes:
            return span[art("check"), _("Agrees")]
        if phone.id in motion.noes:
            return span[art("close"), _("Says no")]
        return span[_("Out of reach") if phone.health is Health.LOST else _("No answer yet")]

    def _words(self, lobby: Lobby, motion: Motion) -> tuple[str, Node, str]:
        if not motion.seats:
            return (
                _("A new host?"),
                say(_("Let {phone} deal from now on."), phone=roster.whose(lobby, motion.proposer)),
                _("The game goes on where it stands. The host’s phone holds every secret."),
            )
        names = listed(named(lobby.seats[move.seat].name) for move in motion.seats)
        if level := motion.seats[0].bot:
            return (
                _("A bot takes over?"),
                say(_("Hand {names} to a bot ({level})."), names=names, level=level_name(level)),
                _("The bot learns what that seat knows, and plays to win for it."),
            )
        phones = dict.fromkeys(roster.whose(lobby, move.phone) for move in motion.seats)
        return (
            _("Move a seat?"),
            say(_("Move {names} to {phone}."), names=names, phone=listed(phones)),
            _("Whoever holds that phone can see the seat’s secrets. Agree only if it is right."),
        )
