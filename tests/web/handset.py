"""The real app on fake ports: no browser, and time passes only when a test says so."""

import asyncio
import re
from functools import partial
from html import unescape

from kraken_table.core.chance import SeededChance
from kraken_table_web.launch import launch
from kraken_table_web.play.private_turn import DWELL_SECONDS
from kraken_table_web.ui.gestures import HOLD_SECONDS
from tests.home_screen import way_to
from tests.web import first_taps, gallery
from tests.web.ports.fake_device import FakeDevice

_LOOP = asyncio.new_event_loop()


class Memory:
    def __init__(self, texts=()):
        self.texts = dict(texts)
        self.error = None
        self.on_write = lambda: None

    async def keys(self):
        return sorted(self.texts)

    async def read(self, keys):
        return {key: self.texts[key] for key in keys if key in self.texts}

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
    link = shortcut = ""  # that the app is opened by

    def __init__(self, store=None, *more_ports):
        self.store = store or Memory()
        self.html = ""
        self.announced = []
        self.device = FakeDevice(
            self.store, lambda: self._now, self.languages, first_tab=self.first_tab
        )
        self.voice, self.device.link = self.device.voice, self.link
        self.device.opened_by = self.shortcut
        self._now, self._timers = 0, []
        ports = self, self.device, SeededChance("places"), *more_ports
        self.app = _LOOP.run_until_complete(launch(*ports))
        self.app.draw = partial(self._draw_with_no_effects, self.app.draw)
        self.do(lambda: None)

    def _draw_with_no_effects(self, draw):
        """Every drawing is watched: a second one would not show an effect that happens once."""
        before = self.effects()
        draw()
        changed = [kind for kind, now in self.effects().items() if now != before[kind]]
        assert not changed, f"drawing {self.scene} changed: {', '.join(changed)}"

    def effects(self):
        app = self.app
        return {
            "store": app.storage.changed,
            "timers": len(self._timers),  # a toast has one too
            "tasks": asyncio.all_tasks(_LOOP),
            "sounds": (self.device.rings, len(self.voice.heard), len(self.device.sounds.heard)),
            "screen": (app.screen, app.sheet),
        }

    def restarted(self):
        """The same phone after the app was killed."""
        return Handset(Memory(self.store.texts))

    # The Display port

    def show(self, html):
        self.html = html

    def meaning(self, control):
        """As in shields.js: its label and its place, unless it is in the bar of every scene."""
        page, _, sheet = self.html.partition('class="overlay"')
        tag = f'data-control="{re.escape(control)}"[^>]*>(?:<span>([^<]*))?'
        if not (found := re.search(tag, sheet or page)):
            return ""
        if sheet:
            return f"{control} {found[1]} {re.search('<h2[^>]*>([^0-9<]*)', sheet)[1]}"
        bar = re.search('<header class="bar.*?</header>', page)
        lasting = bar and control != "back" and found[0] in bar[0]
        return f"{control} {found[1]} {'' if lasting else self.scene}"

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
        spaced = re.sub("<[^>]*>", " ", re.sub("</?bdi[^>]*>", "", self.html))
        return " ".join(unescape(spaced).split())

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
        first_taps.try_each(self)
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

    def from_home(self, first, *names):
        return self.tap(*way_to(first), *names)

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
