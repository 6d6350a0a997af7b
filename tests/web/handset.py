"""The real app on fake ports: no browser, and time passes only when a test says so."""

import asyncio
import re
from html import unescape
from unittest.mock import AsyncMock, Mock

from kraken_table.core.chance import SeededChance
from kraken_table_web.gestures import HOLD_SECONDS
from kraken_table_web.launch import launch
from kraken_table_web.ports import Seaworthiness
from kraken_table_web.turn import DWELL_SECONDS
from tests.web import gallery
from tests.web.fake_voice import FakeVoice

_LOOP = asyncio.new_event_loop()


class Memory:
    def __init__(self, texts=()):
        self.texts = dict(texts)
        self.error = None
        self.on_write = lambda: None

    async def read_all(self):
        return dict(self.texts)

    async def write(self, key, text):
        self.on_write()
        if self.error:
            raise self.error
        self.texts[key] = text

    async def delete(self, key):
        self.texts.pop(key, None)


class Handset:
    first_tab = True
    languages = ("en-GB",)

    def __init__(self, store=None, *more_ports):
        self.store = store or Memory()
        self.html = ""
        self.announced = []
        self.device = Mock()
        self.device.seaworthiness.return_value = Seaworthiness(
            "ready", 9, 9, persistent=True, installed=False, can_prompt=False, system="other"
        )
        self.voice = self.device.voice = FakeVoice(clock=lambda: self._now)
        self.device.claim_tab = AsyncMock(return_value=self.first_tab)
        self.device.languages.return_value = self.languages
        self._now, self._timers = 0, []
        ports = self, self.device, self.store, SeededChance("places"), *more_ports
        self.app = _LOOP.run_until_complete(launch(*ports))
        self.do(lambda: None)

    def restarted(self):
        """The same phone after the app was killed."""
        return Handset(Memory(self.store.texts))

    # The Display port

    def show(self, html):
        self.html = html

    def hide_secrets(self):
        pass

    def announce(self, text):
        self.announced.append(text)

    def report(self, fault):
        raise fault

    def after(self, seconds, callback):
        self._timers.append((self._now + seconds, callback))

    # What is on screen

    @property
    def text(self):
        return " ".join(unescape(re.sub("<[^>]*>", " ", re.sub("</?bdi>", "", self.html))).split())

    @property
    def scene(self):
        return re.search('<main id="([^"]*)"', self.html)[1]

    @property
    def look(self):
        return re.search('class="screen ([^ "]*)', self.html)[1]

    @property
    def shows_a_secret(self):
        return 'class="secret"' in self.html

    def available(self, prefix=""):
        """The names of the controls that are not greyed out, on the top layer."""
        layer = self.html.partition('class="overlay"')[2] or self.html
        tags = re.findall(f'<button[^>]*data-control="({prefix}[^"]*)"([^>]*)>', layer)
        return [name for name, rest in tags if "aria-disabled" not in rest]

    # Fingers

    def do(self, event, *arguments, **keywords):
        async def run():
            event(*arguments, **keywords)
            while waiting := asyncio.all_tasks() - {asyncio.current_task()}:
                await asyncio.wait(waiting)
                await asyncio.sleep(0)
                for task in waiting:
                    if not task.cancelled():
                        task.result()
            gallery.hang(self.html, self._redrawn)

        _LOOP.run_until_complete(run())
        return self

    def _redrawn(self):
        self.app.refresh()
        return self.html

    def wait(self, seconds):
        self._now += seconds
        while due := [timer for timer in self._timers if timer[0] <= self._now]:
            self._timers.remove(due[0])
            self.do(due[0][1])
        return self

    def press(self, name):
        assert f'data-control="{name}"' in self.html, f"no {name} in: {self.text}"
        return self.do(self.app.press, 1, name)

    def lift(self):
        return self.do(self.app.release, 1)

    def tap(self, *names):
        for name in names:
            self.press(name).lift().do(self.app.tap, name, by_pointer=True)
        return self

    def key(self, *names):
        for name in names:
            self.do(self.app.tap, name, by_pointer=False)
        return self

    def keep_finger_on(self, name):
        return self.press(name).wait(HOLD_SECONDS + 0.01)

    def long_press(self, name):
        return self.keep_finger_on(name).lift().do(self.app.tap, name, by_pointer=True)

    def type(self, name, text):
        return self.do(self.app.typed, name, text)

    def dwell(self):
        return self.wait(DWELL_SECONDS)
