"""What interrupts a player: a request for consent, what came of one, and a table grown frail."""

from functools import partial

from kraken_table.core.ids import MotionId
from kraken_table.table.consensus.motions import Motion
from kraken_table.table.events import Announced, DealerChanged, Defeated, Event
from kraken_table_web.text.language import _, prose, say

from ..screens import votes, words
from ..screens.commands import Commands
from ..table.client import TableClient
from .pairing_flow import PairingFlow

_WARNING_SECONDS = 4


class Announcer:
    def __init__(self, client: TableClient, pairing: PairingFlow, do: Commands) -> None:
        self._app, self._client, self._pairing, self._do = do.app, client, pairing, do
        self._asked: set[MotionId] = set()
        self._shown: tuple[MotionId, object] | None = None  # the latest motion, and its sheet
        self._news: list[str] = []
        self._told: list[str] = []
        self._told_at = 0.0
        self._warned_in: str | None = None  # the game in which the table's frailty was told

    def show(self, motion: Motion) -> None:
        self._do.open(partial(votes.sheet, motion))
        self._shown = motion.id, self._app.sheet

    def heard(self, event: Event) -> None:
        client = self._client
        if (lobby := client.member.lobby) is None:
            return
        match event:
            case Announced(move) if before := client.seats_before(move):
                self._news.append(votes.moved(move, before))
            case DealerChanged(_old, new) if new == client.member.id:
                self._news.append(_("This phone deals from now on."))
            case DealerChanged(_old, new):
                # Translators: {phone} is “Ana’s phone”, “Phone 2” or “Host’s phone”, and is not
                # inflected: it may go after a colon.
                told = _("From now on the host is {phone}.")
                self._news.append(say(told, phone=words.whose(lobby, new)))
            case Defeated():
                self._news.append(_("The table said no."))

    def follow(self) -> None:
        if not self._client.at_table:
            return
        app, state, game = self._app, self._client.state(), self._client.member.game
        if game and state.playing and game.id != self._warned_in and words.frailty(state):
            self._warned_in = game.id
            # Whatever made the table so small is announced first.
            app.after(_WARNING_SECONDS, partial(self._warn, game.id))
        if self._news:
            # One change may come in several messages, and the last must not hide the first.
            now = self._client.link_ports.clock.now()
            self._told = [*(self._told if now - self._told_at < 2 else ()), *self._news]
            self._told_at, self._news = now, []
            app.toast(prose(*dict.fromkeys(self._told)))
        self._ask(state.open_motions)

    def _ask(self, motions: list[Motion]) -> None:
        app = self._app
        if self._shown and app.sheet is self._shown[1]:
            if self._shown[0] in (motion.id for motion in motions):
                return  # the words under a finger must not change while it is agreeing to them
            app.close()
        fresh = next((it for it in motions if it.asks_us and it.id not in self._asked), None)
        if fresh and not self._pairing.is_open:
            self._asked.add(fresh.id)
            app.look_away()
            self.show(fresh)
            if app.storage.settings.my_move:
                app.device.ring()

    def _warn(self, game_id: str) -> None:
        game = self._client.member.game
        if not (game and game.id == game_id and self._client.at_table):
            return
        if self._pairing.is_open:
            self._warned_in = None  # it would cover the instructions, so it waits for the game
        elif frailty := words.frailty(self._client.state()):
            self._app.toast(frailty)
