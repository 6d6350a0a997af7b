"""Feed the Kraken with bots, by touch on one small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.friends import Friends
from tests.browser.harness import reload_app
from tests.browser.layout import assert_fits

_LONGEST_WAIT_MS = 15_000
_SKIP_ANIMATIONS = "document.getAnimations().forEach((animation) => animation.finish())"
# The app draws once its save is done, and a read queues behind that save.
_AFTER_THE_SAVE = """async () => {
  const done = (target, event) => new Promise((then) => target.addEventListener(event, then));
  for (const { name } of [...(await indexedDB.databases()), ...(await indexedDB.databases())]) {
    const store = (await done(indexedDB.open(name), "success")).target.result;
    await done(store.transaction([...store.objectStoreNames]), "complete");
    store.close();
  }
}"""


class WithBots(Friends):
    """The clock stands still, so that no screen moves on under a finger."""

    def open(self, site):
        super().open(site)
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 60)

    def step(self):
        page = self.page
        page.clock.run_for(1)
        page.evaluate(_AFTER_THE_SAVE)
        page.evaluate(_SKIP_ANIMATIONS)
        self.on_screen("arrived")
        if self.look == "ending":
            return
        if self.control("got-it").count():
            self.tap("got-it")
        elif self.scene == "watching":
            self.tap("skip" if self.control("skip").count() else "hurry")
        elif self.scene == "skipping":
            page.clock.run_for(_LONGEST_WAIT_MS)
        elif self.control("truth").count():
            self.onward(lambda _main: self.tap("truth"))
        elif self.scene.startswith(("deck", "turn")) and self.control("hint").count():
            self.tap("hint")
            self.on_screen("hint")
            held = self.control("follow").get_attribute("data-hold") is not None
            self.onward(lambda _main: (self.long_press if held else self.tap)("follow"))
        elif self.look == "private":
            self.onward()
        else:
            super().step()


@pytest.fixture
def crew(phone, site):
    friends = WithBots(phone, 3, lambda _moment: assert_fits(phone))
    friends.open(site)
    return friends


def test_a_guided_solo_game_to_the_end_and_its_replay(crew):
    page = crew.page
    crew.onward(lambda _main: crew.tap("solo-feed-the-kraken"))
    expect(page.locator(".role-name")).to_be_visible()
    crew.onward()
    expect(page.locator(".coach")).to_be_visible()
    crew.play_until("ending")
    expect(page.locator(".purpose")).to_contain_text("You ")
    crew.onward(lambda _main: crew.tap("all"))
    crew.onward(lambda _main: crew.tap("replay"))
    crew.tap("last")
    crew.tap("seat-1")
    expect(page.locator(".odds tbody tr")).to_have_count(6)


def test_three_friends_sail_two_rounds_with_bots_and_survive_a_reload(crew):
    page = crew.page
    crew.onward(lambda _main: crew.tap("play-feed-the-kraken"))
    page.get_by_label("Name in seat 1", exact=True).fill("Ana\nBen\nChloe")
    crew.tap("add-bot")
    crew.tap("add-bot")
    assert_fits(page)
    crew.onward()
    crew.onward()
    spoken = 0
    while page.locator(".crew .mate-facts .pip").count() < 2 or crew.look != "deck":
        spoken += page.locator(".bot-speech").count()
        crew.step()
    assert spoken
    assert len(crew.roles) == 3
    reload_app(page)
    crew.play_until("deck")
    expect(page.locator(".bot-mark")).to_have_count(2)
