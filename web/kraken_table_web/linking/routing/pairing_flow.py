"""The pairing that is on screen: to join a table, to find it again, or to let other phones in."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Protocol

from htpy import Node

from kraken_table.core.ids import PhoneId
from kraken_table.table.wire.mesh import Health
from kraken_table_web.storage.formats import KnownPhone
from kraken_table_web.text.language import _, pgettext, say
from kraken_table_web.ui.drawing import Handler

from ..joining.scanning import Joining
from ..joining.showing import Inviting, Summoning
from ..known.recall import DEAF_SECONDS
from ..net.contact import Contact
from ..net.setbacks import SetbackKind
from ..screens import words
from ..screens.frame import Frame
from ..screens.pairing_screen import PairingScreen, Purpose
from ..table import roster
from ..table.client import TableClient
from .room_flow import RoomFlow


class Exits(Protocol):
    @property
    def room(self) -> RoomFlow: ...

    @property
    def shows_an_ending(self) -> bool: ...

    def carry_on(self) -> None: ...

    def offer_help(self) -> None: ...

    def turn_back(self, cause: SetbackKind) -> None: ...

    def leave(self) -> None: ...

    def start_again(self, way: Callable[[RoomFlow], None]) -> None: ...


class PairingFlow:
    def __init__(self, client: TableClient, frame: Frame, exits: Exits) -> None:
        self._app, self._client, self._frame, self._exits = frame.app, client, frame, exits
        self._member, self._recall = client.member, client.connection.recall
        self._screen: PairingScreen | None = None
        self._is_done: Callable[[], bool] | None = None  # None until its owner says so
        self._seated = False  # since before this pairing
        self._in_reach: set[PhoneId] = set()  # when it began
        self._used = False  # one of its links has opened
        self._call: int | None = None  # the link of a call, if it began by showing that answer
        self._remedied: float | None = None  # the waking after which a remedy was last opened

    @property
    def is_open(self) -> bool:
        return self._screen is not None

    # On the phone that comes

    def join(self) -> None:
        told = _("Ask anybody at the table to tap “Add a phone”. In a game it is under “Phones”.")
        if self._recall.phonebook.phones:
            told = _("The host shows one for the whole crew. Or ask anybody to tap “Add a phone”.")
        purpose = Purpose(
            Joining, pgettext("heading", "Join a table"), told, self._exits.leave, self._everybody
        )
        if self._client.link_ports.relays:
            type_it = partial(self._exits.start_again, RoomFlow.ask_for_code)
            purpose = replace(purpose, instead=[("type-code", _("Type a room’s code"), type_it)])
        self._open(replace(purpose, room_link=self._follow_link), lambda: True)

    def _follow_link(self, link: str) -> None:
        self._exits.start_again(partial(RoomFlow.use, text=link))

    def come_back(self, reply: tuple[PhoneId, int, str] | None = None) -> None:
        told = _("Your place is kept. The host shows a code, or anybody can under “Help”.")
        instead = [("show-code", _("Show a code"), self.let_back_in)]
        purpose = Purpose(Joining, _("Back to the table"), told, self._exits.carry_on)
        purpose = replace(purpose, contacts=self._everybody, instead=instead)
        if reply:
            # Translators: {phone} is “Ana’s phone”, “Phone 2” or “Host’s phone”, and is not
            # inflected: it may go after a colon.
            told = _("On {phone}, tap “Help”, then “Show a code”. Its camera reads this.")
            whose = words.whose(self._client.lobby, reply[0])
            purpose = replace(purpose, to_answer=say(told, phone=whose))
        self._open(purpose, self._is_back, reply and reply[1:])

    # On a phone at the table

    def invite(self) -> None:
        def aboard() -> Node:
            return self._used and words.aboard(self._client.lobby)

        told = _("On it, tap “A phone each”, then “Join a table”.")
        purpose = Purpose(
            Inviting, pgettext("heading", "Add a phone"), told, self._exits.carry_on, news=aboard
        )
        self._open(replace(purpose, instead=self._online_instead()))

    def call_the_crew(self) -> None:
        told = _("On each phone, tap “A phone each”, then “Join a table”.")
        purpose = Purpose(
            Summoning, pgettext("heading", "Call the crew"), told, self._exits.carry_on
        )
        self._summon(replace(purpose, instead=self._online_instead()), self._client.crew_away)

    def let_back_in(self) -> None:
        told = _("Open the app on it. It asks for this code by itself, or under “Carry on”.")
        purpose = Purpose(Inviting, _("Let a phone back in"), told, self._exits.carry_on)
        missed = self._client.missed()
        if cut_off := self._is_cut_off():
            told = _("Open the app on the others. Each asks for this code by itself.")
            purpose = replace(purpose, title=_("Back to the table"), first=told)
        if cut_off or any(phone.is_dealer for phone in missed):
            purpose = replace(purpose, instead=[("scan-code", _("Scan a code"), self.come_back)])
        if missed and all(self._recall.contact(phone.id) for phone in missed):
            self._summon(replace(purpose, kind=Summoning), self._client.missed_and_known)
        else:
            self._open(purpose, self._is_back)

    def close(self) -> None:
        if self._screen:
            self._screen.pairing.end()
            self._screen = None

    # From the table

    def opened(self, link: int) -> None:
        if not (self._screen and (pairing := self._screen.pairing).owns(link)):
            return
        self._used = True
        if isinstance(pairing, Joining):
            pairing.await_welcome(link)
        elif isinstance(pairing, Inviting):
            if self._client.playing or self._is_done:
                self._exits.carry_on()
            else:
                pairing.begin()
        self._app.refresh()

    def follow(self) -> None:
        if self._screen and self._is_done and self._is_done():
            self._exits.carry_on()

    def tick(self) -> None:
        if (screen := self._screen) is None:
            self._remedy()
            return
        self._remedied = self._recall.woke_at
        link, links = screen.pairing.link, self._client.connection.links
        if link is not None and link == self._call and links.is_closed(link):
            self._remedied = None  # that answer is no good now, so on to the next remedy
            self._exits.carry_on()
            self._remedy()
            return
        screen.tick()
        if screen.pairing.cause is not SetbackKind.NO_WELCOME:
            return
        if self._seated and link is not None:
            screen.pairing.cause = SetbackKind.OTHER_TABLE
            links.hang_up(link)
        else:
            self._exits.turn_back(SetbackKind.NO_WELCOME)
        self._app.refresh()

    def _remedy(self) -> None:
        """Once for each waking, when no call has brought the table back."""
        client, recall = self._client, self._recall
        due = client.link_ports.clock.now() >= recall.woke_at + DEAF_SECONDS
        if not (due and recall.is_deaf and client.at_table) or self._remedied == recall.woke_at:
            return
        if self._exits.shows_an_ending or client.connection.room.is_online or not client.missed():
            return
        self._remedied = recall.woke_at
        if (reply := recall.reply_to_show()) or not self._member.is_dealer:
            self.come_back(reply)
        else:
            self.let_back_in()
        self._app.refresh()

    def _summon(self, purpose: Purpose, away: Callable[[], list[KnownPhone]]) -> None:
        def awaited() -> list[KnownPhone]:
            keys = {phone.key for phone in away()}
            return [phone for phone in called if phone.key in keys]

        def is_done() -> bool:
            # A phone that was cut off needs no code once a call has found the table after all.
            return not awaited() or (cut_off and not self._used and self._is_back())

        called, cut_off = away(), self._is_cut_off()
        if contacts := self._recall.phonebook.contacts(called):
            instead = [("invite", _("Add a new phone"), self.invite), *purpose.instead]
            purpose = replace(purpose, contacts=lambda: contacts, instead=instead)
            self._open(replace(purpose, news=lambda: words.awaited(awaited())), is_done)
        else:
            self.invite()

    def _online_instead(self) -> list[tuple[str, str, Handler]]:
        state = self._client.state()
        is_offered = state.may_open_a_room or state.room is not None
        return [("online", _("Online"), self._exits.room.show)] if is_offered else []

    def _is_cut_off(self) -> bool:
        return bool(self._client.missed()) and self._reach() == {self._member.id}

    def _is_back(self) -> bool:
        link = self._screen.pairing.link if self._screen else None
        proven = link is not None and self._member.phone_on(link)
        return bool(proven or self._reach() - self._in_reach)

    def _everybody(self) -> list[Contact]:
        return self._recall.phonebook.contacts(self._recall.phonebook.phones)

    def _reach(self) -> set[PhoneId]:
        lobby = self._member.lobby
        return {it.id for it in lobby.phones if it.health is Health.GOOD} if lobby else set()

    def _open(
        self,
        purpose: Purpose,
        is_done: Callable[[], bool] | None = None,
        reply: tuple[int, str] | None = None,
    ) -> None:
        client, frame = self._client, self._frame
        self.close()
        self._is_done, self._used, self._call = is_done, False, reply[0] if reply else None
        self._seated, self._in_reach = self._member.lobby is not None, self._reach()
        if self._seated and (client.playing or roster.missing(client.lobby)):
            frame = replace(frame, leave=self._other_ways, label=_("Other ways to carry on"))
        self._screen = PairingScreen(frame, client.link_ports, client.connection.links, purpose)
        self._screen.open(reply)

    def _other_ways(self) -> None:
        self._exits.carry_on()
        self._exits.offer_help()
