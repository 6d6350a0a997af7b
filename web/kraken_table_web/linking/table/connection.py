"""Joins the protocol to the links, the clock and the store. Nothing is sent before it is stored."""

from dataclasses import dataclass
from functools import partial
from typing import Protocol

from kraken_table.core.ids import PhoneId
from kraken_table.table.events import Event, Forget, Restarted, Send, Store, Whispered
from kraken_table.table.member import Member
from kraken_table_web.app import App
from kraken_table_web.ports.links import LinkPorts

from ..known.phones import Phonebook
from ..known.recall import Recall
from ..net.auto_link import AutoLink, direct_links
from ..net.links import Links
from ..room.room import Room
from .lull import Lull
from .own_seats import remembered
from .storage import TableStorage

TICK_SECONDS = 0.5


class Listener(Protocol):
    def opened(self, link: int) -> None: ...

    def heard(self, event: Event) -> bool:
        """Returns whether the screen may have changed."""

    def follow(self) -> None:
        """Catch up with the table, before the screen is drawn."""

    def tick(self) -> None: ...


@dataclass(eq=False)
class Connection:
    _app: App
    _ports: LinkPorts
    _member: Member
    _table_storage: TableStorage
    _listener: Listener

    def __post_init__(self) -> None:
        self._clock = self._ports.clock
        self.links = Links(self._ports.network, self._clock, self)
        member, storage = self._member, self._app.storage
        self.recall = Recall(
            member,
            self.links,
            self._clock,
            Phonebook(storage, self._ports.crypto),
            self._table_storage,
            lambda: remembered(storage) or (),
            self.pump,
        )
        self._auto_link = AutoLink(member, self.links, self.pump, self.recall.can_recall)
        self.lull = Lull(member, self.links, self._clock, self._tick_soon)
        self.gone = False
        self.direct: frozenset[PhoneId] = frozenset()  # as the screen last showed
        self.room = Room(
            member, self.links, self._ports, self._table_storage, self.pump, self._redraw
        )

    def tick(self) -> None:
        """Call it once, and it goes on by itself."""
        if self.gone or self.lull.begin():
            return
        self._tick_soon()
        self._member.tick(self._clock.now())
        self.room.tend(self._clock.now())
        self.recall.tend(self._clock.now(), in_a_rush=self.room.is_filling)
        self._auto_link.tend(self._clock.now(), in_a_rush=self.room.is_filling)
        self.pump()
        if not self.gone and self.direct != direct_links(self._member, self.links).keys():
            self._redraw()
        if not self.gone:
            self._listener.tick()

    def _tick_soon(self) -> None:
        self._clock.after(TICK_SECONDS, self.tick)

    def pump(self) -> None:
        """Store and send what the member has to say, and act on what it has heard."""
        self.links.rouse()
        redraw = False
        while not self.gone and (output := self._member.drain()):
            for event in self._carry(output):
                if isinstance(event, Restarted):
                    self._auto_link.restarted(event.phone)
                    self.recall.restarted(event.phone)
                    self.room.restarted(event.phone)
                if isinstance(event, Whispered):
                    self._auto_link.heard(event.phone, event.data)
                    redraw |= self.recall.heard(event.phone, event.data)
                    redraw |= self.room.heard(event.phone, event.data)
                redraw |= not self.gone and self._listener.heard(event)
        if redraw and not self.gone:
            self.room.follow()
            self._listener.follow()
        if redraw:
            self._redraw()

    def hang_up(self) -> None:
        """For good: the store forgets this table."""
        self.gone = True
        self._table_storage.wipe()
        self._carry(self._member.drain())
        self._table_storage.then(self._close)

    def step_away(self) -> None:
        """As if the app had been closed: the store keeps this place."""
        self.gone = True
        self._table_storage.then(self._close)

    def _close(self) -> None:
        self.links.close_all()
        self.room.close()

    def _redraw(self) -> None:
        self.direct = frozenset(direct_links(self._member, self.links))
        # The app draws nothing while there are changes to store, and ours may be on their way.
        self._app.storage.changed |= self._table_storage.is_saving
        self._app.refresh()

    def _carry(self, output: list[Store | Forget | Send | Event]) -> list[Event]:
        events = []
        for item in output:
            match item:
                case Store(key, text):
                    self._table_storage.keep_page(key, text)
                case Forget(keys):
                    self._table_storage.forget_pages(keys)
                case Send(link, data):
                    self._table_storage.then(partial(self.links.send, link, data))
                case _:
                    events.append(item)
        return events

    # From the links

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
