"""Joins the protocol to the links, the clock and the store. Nothing is sent before it is stored."""

from functools import partial
from typing import Protocol

from kraken_table.table.events import Event, Forget, Restarted, Send, Store, Whispered
from kraken_table.table.member import Member
from kraken_table_web.app import App

from .ports import Tackle
from .rigging import Rigging
from .stowage import Stowage
from .switchboard import Switchboard

TICK_SECONDS = 0.5


class Listener(Protocol):
    def opened(self, link: int) -> None: ...

    def heard(self, event: Event) -> bool:
        """Returns whether the screen may have changed."""

    def follow(self) -> None:
        """Catch up with the table, before the screen is drawn."""

    def tick(self) -> None: ...


class Connection:
    def __init__(
        self, app: App, tackle: Tackle, member: Member, stowage: Stowage, listener: Listener
    ) -> None:
        self._app = app
        self._clock = tackle.clock
        self._member = member
        self._stowage = stowage
        self._listener = listener
        self.board = Switchboard(tackle.network, tackle.clock, self)
        self._rigging = Rigging(member, self.board, self.pump)
        self.gone = False

    def tick(self) -> None:
        """Call it once, and it goes on by itself."""
        if self.gone:
            return
        self._clock.after(TICK_SECONDS, self.tick)
        self._member.tick(self._clock.now())
        self._rigging.tend(self._clock.now())
        self.pump()
        if not self.gone:
            self._listener.tick()

    def pump(self) -> None:
        """Store and send what the member has to say, and act on what it has heard."""
        redraw = False
        while not self.gone and (output := self._member.drain()):
            for event in self._carry(output):
                if isinstance(event, Restarted):
                    self._rigging.restarted(event.phone)
                if isinstance(event, Whispered):
                    self._rigging.heard(event.phone, event.data)
                redraw |= not self.gone and self._listener.heard(event)
        if redraw and not self.gone:
            self._listener.follow()
        if redraw:
            # The app draws nothing while the shelf has changes, and ours may be on their way still.
            self._app.shelf.changed |= self._stowage.is_saving
            self._app.refresh()

    def hang_up(self) -> None:
        """For good: the store forgets this table."""
        self.gone = True
        self._stowage.wipe()
        self._carry(self._member.drain())
        self._stowage.then(self.board.close_all)

    def step_away(self) -> None:
        """As if the app had been closed: the store keeps this place."""
        self.gone = True
        self._stowage.then(self.board.close_all)

    def _carry(self, output: list[Store | Forget | Send | Event]) -> list[Event]:
        events = []
        for item in output:
            match item:
                case Store(key, text):
                    self._stowage.keep_page(key, text)
                case Forget(keys):
                    self._stowage.forget_pages(keys)
                case Send(link, data):
                    self._stowage.then(partial(self.board.send, link, data))
                case _:
                    events.append(item)
        return events

    # From the switchboard

    def opened(self, link: int) -> None:
        if not self.gone:
            self._member.link_up(link)
            self._listener.opened(link)
            self.pump()

    def received(self, link: int, data: bytes) -> None:
        if not self.gone:
            self._member.receive(link, data)
            self.pump()

    def closed(self, link: int) -> None:
        if not self.gone:
            self._member.link_down(link)
            self.pump()
