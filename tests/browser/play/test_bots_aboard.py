"""Feed the Kraken with bots, by touch on one small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.friends import Friends
from tests.browser.harness import reload_app, wait_for_save
from tests.browser.layout import assert_fits

_LONGEST_WAIT_MS = 15_000
_SKIP_ANIMATIONS = "document.getAnimations().forEach((animation) => animation.finish())"


class WithBots(Friends):
    """The clock stands still, so that no screen moves on under a finger."""

    def open(self, site):
        super().open(site)
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 60)

    def step(self):
        page = self.page
        page.clock.run_for(1)
        wait_for_save(page)
        page.evaluate(_SKIP_ANIMATIONS)
        self.on_screen("arrived")
        scene = self.scene  # once, as the last of a rush of moves may be drawn at any time
        if self.look == "ending":
            return
        if self.control("got-it").count():
            self.tap("got-it")
        elif scene == "watching":
            self.tap("skip" if self.control("skip").count() else "hurry")
        elif scene == "skipping":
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


@pytest.mark.long
def test_a_guided_solo_game_to_the_end_and_its_replay(crew):
    page = crew.page
    crew.from_home("solo-feed-the-kraken")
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
    crew.from_home("play-feed-the-kraken")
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
    expect(page.locator(".crew .portrait [href*=bot]")).to_have_count(2)


def test_a_medium_bot_answers_twice_in_other_words_and_back_closes_its_sheet(crew):
    page = crew.page
    crew.from_home("solo-feed-the-kraken")
    crew.tap("options")
    crew.tap("level-medium")
    crew.tap("deal")
    expect(page.locator(".sheet")).to_have_count(0)
    while not page.locator("[data-control=seat-1][aria-haspopup]").count():
        crew.step()
    crew.tap("seat-1")
    expect(page.locator(".temper")).to_have_text("Medium bot · Bold and talkative")
    page.evaluate(_SKIP_ANIMATIONS)
    question, answer = crew.control("ask-suspicion"), page.locator(".reply .words")
    place = question.bounding_box()
    crew.tap("ask-suspicion")
    first = answer.inner_text()
    crew.tap("ask-suspicion")
    expect(answer).not_to_have_text(first)
    assert question.bounding_box() == place
    assert_fits(page)
    page.go_back()
    expect(page.locator(".sheet")).to_have_count(0)
