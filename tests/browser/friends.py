"""Friends round one phone. They know only what the screen shows, and they only touch it."""

import random

from playwright.sync_api import expect

from tests.browser.harness import open_app
from tests.home_screen import way_to

# The deal comes from the browser's generator. Seeding that makes a test's game repeatable. Each
# size of request has its own stream, so that what Python draws as it starts changes no deal.
_SEEDED_CRYPTO = """
const states = {};
crypto.getRandomValues = (array) => {
  const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
  let state = states[bytes.length] ?? %d;
  for (let at = 0; at < bytes.length; at++) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    bytes[at] = state >>> 24;
  }
  states[bytes.length] = state;
  return array;
};
"""
_SKIP_ANIMATIONS = "document.getAnimations().forEach((animation) => animation.finish())"
# In one turn of the page: a touch could come just as it moves on by itself.
_PASS_A_CALM_VOTE = """() => {
  const report = document.querySelector("main[id^=report]:has(.calm)");
  report?.querySelector("[data-control=main]").click();
  return report?.id;
}"""
_LONG_PRESS_MS = 700
DWELL_MS = 3100


def seed_the_deal(page, seed):
    page.add_init_script(_SEEDED_CRYPTO % seed)


class Friends:
    def __init__(self, page, seed=1, on_screen=lambda moment: None):
        self.page = page
        self.on_screen = on_screen
        self.roles = []
        self.characters = {}  # by seat, as each read it on their own screen
        self.hands = []
        self.on_deck = lambda: False  # true if it has taken this step itself
        self._random = random.Random(seed)
        self._touch = page.context.new_cdp_session(page)
        seed_the_deal(page, seed)
        page.clock.install()

    def control(self, name):
        return self.page.locator(f'button[data-control="{name}"]:not([inert] *)')

    def choices(self, prefix):
        return self.page.locator(f'[data-control^="{prefix}"]:not([aria-disabled])')

    @property
    def scene(self):
        return self.page.locator("main").get_attribute("id")

    @property
    def look(self):
        return self.page.locator("main").get_attribute("class").split()[1]

    def tap(self, name):
        self.control(name).tap()

    def put_finger_on(self, name):
        self.control(name).tap(trial=True)
        box = self.control(name).bounding_box()
        point = {"x": box["x"] + box["width"] / 4, "y": box["y"] + box["height"] / 2}
        self._touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})

    def lift_finger(self):
        self._touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def keep_finger_on(self, name):
        self.put_finger_on(name)
        self.page.wait_for_selector(".hold.down, .private")
        self.page.clock.fast_forward(_LONG_PRESS_MS)

    def long_press(self, name):
        self.keep_finger_on(name)
        self.lift_finger()

    def onward(self, how=None):
        """Take the main action, and wait for the screen that follows it."""
        before = self.scene
        (how or self.tap)("main")
        self.page.wait_for_selector(f'main:not([id="{before}"])')
        self.page.evaluate(_SKIP_ANIMATIONS)

    def open(self, site):
        open_app(self.page, site)

    def from_home(self, name):
        self.onward(lambda _main: self.tap(way_to(name)[0]))
        self.onward(lambda _main: self.tap(name))

    def set_up(self, names, *choices, game="feed-the-kraken"):
        self.from_home(f"play-{game}")
        self.page.get_by_label("Name in seat 1", exact=True).fill("\n".join(names))
        self.on_screen("crew")
        self.onward()
        if len(names) >= 8 and game == "feed-the-kraken" and "eyes-shut" not in choices:
            self.tap("lap")
        for choice in choices:
            self.tap(choice)
        self.on_screen("choices")
        self.onward()

    def play_until(self, look, most=900):
        for _ in range(most):
            if self.look == look:
                return
            self.step()
        raise AssertionError(f"never reached the {look} screen")

    def step(self):
        self.on_screen("arrived")
        if calm := self.page.evaluate(_PASS_A_CALM_VOTE):
            self.page.wait_for_selector(f'main:not([id="{calm}"])')
        elif self.look == "cover":
            self.private_turn()
        elif self.look == "deck":
            self._in_the_open()
        else:
            self.onward()

    def open_cover(self):
        """Leaves the finger down, and so the secret showing."""
        self.keep_finger_on("pad")
        self.page.wait_for_selector(".secret")

    def private_turn(self):
        page = self.page
        expect(page.locator(".secret")).to_have_count(0)
        self.open_cover()
        if self.on_screen("viewing"):
            return  # the watcher has interrupted this turn
        self._remember()
        self.lift_finger()
        expect(page.locator(".secret")).to_have_count(0)
        page.clock.fast_forward(DWELL_MS)
        if self.control("jump").count() and self._random.random() < 0.15:
            self.onward(lambda _main: self.long_press("jump"))
            return
        before = self.scene
        if "redraw" in before:
            self.tap("pick-1")
        while self.scene == before:  # a Cult Leader may be told to pick another name
            while self.control("main").get_attribute("aria-disabled"):
                self._tap_any("card-" if self.choices("card-").count() else "pick-")
            self.on_screen("chosen")
            self.tap("main")
            page.wait_for_selector(f'main:not([id="{before}"]), [data-control=main][aria-disabled]')
        page.evaluate(_SKIP_ANIMATIONS)

    def _remember(self):
        page = self.page
        if self.scene.startswith("briefing"):
            for moment in page.locator(".role-character .fine").all_text_contents():
                self.characters[len(self.roles)] = moment
            self.roles.append(page.locator(".role-name").text_content())
        if self.choices("card-").count() or "redraw" in self.scene:
            colors = page.locator(".secret .card-band").all_text_contents()
            actions = page.locator(".secret .card-name").all_text_contents()
            self.hands.append(sorted(map(" ".join, zip(colors, actions, strict=True))))

    def try_character(self, seat):
        """Take the phone, and play the card if it says that it can be played."""
        self.tap("character")
        self.tap(f"notebook-{seat}")
        self.open_cover()
        self.on_screen("character")
        playable = self.page.get_by_text("You can play it now.").count()
        self.lift_finger()
        self.onward((lambda _main: self.long_press("play")) if playable else None)
        return bool(playable)

    def claim(self):
        self.tap("claim")
        self.on_screen("claims")
        if not self.choices("claim-").count():
            self._tap_any("speaker-")
            self.on_screen("accusing")
        self._tap_any("claim-" if self.choices("claim-").count() else "accuse-")
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def _in_the_open(self):
        if self.on_deck():
            return
        main = self.control("main")
        if main.text_content() == "No guns shown" and self._random.random() < 0.4:
            for _ in range(self._random.randint(1, 7)):
                self._tap_any("seat-")
        while main.get_attribute("aria-disabled"):
            self._tap_any("seat-")
        self.on_screen("chosen")
        self.onward(self.tap if main.get_attribute("data-hold") is None else self.long_press)

    def _tap_any(self, prefix):
        choices = self.choices(prefix)
        choices.nth(self._random.randrange(choices.count())).tap()
