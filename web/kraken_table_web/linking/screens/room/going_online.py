"""Before a phone first uses a relay: who will see its address, and what plain http gives up."""

from collections.abc import Iterator
from dataclasses import dataclass

from htpy import Node, div

from kraken_table_web.app import Screen
from kraken_table_web.ports.relays import Relays
from kraken_table_web.storage.local import Storage
from kraken_table_web.text.language import _, pgettext, series
from kraken_table_web.ui.drawing import Handler, Page, Ui, art

from ..frame import Frame, points

_KEY = "online"


def has_agreed(storage: Storage, relays: Relays) -> bool:
    hosts = storage.crew.choices.get(_KEY, {}).get("hosts")
    return isinstance(hosts, list | tuple) and all(host in hosts for host in relays.hosts)


@dataclass(eq=False)
class GoingOnline(Screen):
    _frame: Frame
    _relays: Relays
    _is_secure: bool
    _then: Handler
    _give_up: Handler

    def back(self) -> None:
        self._give_up()

    def page(self, ui: Ui) -> Page:
        is_own = self._relays.is_own
        body = div(".scroll")[art("lanterns", "lanterns"), points([*self._points()])]
        agree = ui.main(pgettext("button", "Carry on") if is_own else _("Go online"), self._agree)
        title = _("Through a computer") if is_own else _("Online")
        return Page(
            "going-online", "gangway", self._frame.around(ui, title, self.back, body, agree)
        )

    def _points(self) -> Iterator[tuple[str, str, Node]]:
        hosts = series(self._relays.hosts)
        if self._relays.is_own:
            told = _("It passes sealed messages on. It and the other players see your address.")
            yield "relay", _("The computer at {host} is the relay").format(host=hosts), told
        else:
            told = _("The other players, and these servers: {hosts}.").format(hosts=hosts)
            yield "globe", _("Who will see your internet address"), told
            told = _("Servers pass on sealed messages, and see only their time and size.")
            yield "lock", _("No server reads the game"), told
            yield "claim", _("Bring your own call"), _("The app carries no voices.")
        if not self._is_secure:
            told = _(
                "Anybody on this network could alter the app on its way, and so read your secrets."
                " It cannot be installed, and the screen may lock."
            )
            yield "warning", _("This is plain http"), told

    def _agree(self) -> None:
        storage = self._frame.app.storage
        storage.crew.choices[_KEY] = {"hosts": [*self._relays.hosts]}
        storage.keep_crew()
        self._then()
