"""The app with no browser and nothing saved, for screens that are only read."""

import re
from pathlib import Path
from unittest.mock import Mock

from markupsafe import Markup

from kraken_table.core.chance import SeededChance
from kraken_table_web.app import App, Screen
from kraken_table_web.ports.device import Display
from kraken_table_web.storage.local import Storage
from kraken_table_web.ui.drawing import Page
from tests.web import gallery
from tests.web.handset import Memory
from tests.web.ports.fake_device import FakeDevice
from tooling.project import ROOT

ART: dict[str, Path] = {file.stem: file for file in (ROOT / "web" / "art").rglob("*.svg")}


def missing_art(html):
    return set(re.findall(r'href="#art-([\w-]+)"', str(html))) - ART.keys()


class Lobby(Screen):
    covered = False

    def page(self, ui):
        return Page("lobby", "", "The lobby")

    def back(self):
        pass

    def cover(self):
        self.covered = True


class Unsaved(Storage):
    """It never asks to be flushed, so no drawing waits and no event loop is needed."""

    changed = property(lambda _storage: False, lambda _storage, _changed: None)


class Reader:
    def __init__(self):
        self.display, self.lobby = Mock(Display), Lobby()
        store, chance = Memory(), SeededChance("places")
        routes = Mock(other_game=lambda _than: ("another", "Another game"))
        self.app = App(
            self.display, FakeDevice(store), Unsaved(store), chance, lambda _app: self.lobby, routes
        )

    def _drawn(self):
        self.app.refresh()
        return self.display.show.call_args.args[0]

    @property
    def html(self):
        gallery.hang(self._drawn(), self._drawn)
        return self.display.show.call_args.args[0]

    @property
    def text(self):
        return Markup(self.html).striptags()

    def can_tap(self, name):
        return f'data-control="{name}"' in self.html

    def tap(self, name):
        assert self.can_tap(name)
        self.app.tap(name, by_pointer=False)

    def search(self, text):
        assert self.can_tap("search")
        return self.app.typed("search", text)
