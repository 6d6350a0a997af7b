"""Whole games on one small phone, by touch alone, with the server stopped."""

import pytest
from playwright.sync_api import expect

from kraken_table_web.feed_the_kraken.text.character_words import character
from tests.browser.friends import Friends
from tests.browser.harness import reload_app, wait_for_cache
from tests.browser.layout import assert_fits

AWKWARD_NAMES = [
    "<img src=x onerror=alert(1)>",
    "Zoë 🐙🦑 Featherstone",
    "محمد عبد الرحمن",
    "אברהם בן דוד",
    "Bart & {Lisa} &amp;",
    "Maximilian von Hohenberg",
    "Christopher Anderson",
    "Christopher Andersen",
    "Wolfeschlegelsteinhausen",
    "Guðrún Ósvífursdóttir",
    "Alexandria-Catherine de la Mare-Aldridge",
]


class Watcher:
    """Checks the layout of every screen, and reloads once in each kind of secret step."""

    def __init__(self):
        self.friends = None
        self.reloaded = {}

    def __call__(self, moment):
        friends, page = self.friends, self.friends.page
        assert_fits(page)
        if moment != "viewing":
            return False
        scene, secret = friends.scene, page.locator(".secret").all_text_contents()
        kind = scene.split("-")[2] if scene.startswith("turn") else "briefing"
        if kind in self.reloaded:
            before = self.reloaded[kind]
            assert scene != before[0] or sorted(secret) == sorted(before[1])
            return False
        self.reloaded[kind] = scene, secret
        reload_app(page)
        friends.lift_finger()
        assert (friends.scene, friends.look) == (scene, "cover")
        expect(page.locator(".secret")).to_have_count(0)
        return True


@pytest.fixture
def at_sea(phone, site):
    def set_sail(seed, players, *choices):
        watcher = Watcher()
        watcher.friends = friends = Friends(phone, seed, watcher)
        phone.on("dialog", lambda dialog: pytest.fail("a name ran as a script"))
        friends.open(site)
        wait_for_cache(phone)
        site.stop()
        reload_app(phone)
        friends.set_up(AWKWARD_NAMES[:players], *choices)
        return friends, watcher

    return set_sail


def assert_unmasked(friends):
    page = friends.page
    friends.onward(lambda _main: friends.tap("all"))
    assert_fits(page)
    assert page.locator(".who").all_text_contents() == AWKWARD_NAMES[: len(friends.roles)]
    dealt = [text.removeprefix("Converted ") for text in page.locator(".was").all_text_contents()]
    assert dealt == friends.roles
    expect(page.locator("#app img")).to_have_count(0)


@pytest.mark.long
def test_five_bid_in_secret_and_a_reload_shows_the_same_behind_a_cover(at_sea):
    friends, watcher = at_sea(1, 5, "secret-bids")
    while "navigator_chooses" not in watcher.reloaded:
        friends.step()
    friends.play_until("spotlight")
    assert {"briefing", "vote", "officers_choose"} < watcher.reloaded.keys()


@pytest.mark.long
def test_eleven_play_the_long_map_with_a_character_in_every_window_and_replay_it(at_sea):
    friends, watcher = at_sea(2, 11, "long", "characters")
    page, anytime = friends.page, character("gunslinger").when
    # By the step that each window is folded into, a character that has only that window.
    windows = {
        "appoint": "herbalist",
        "appointed": "minstrel",
        "guns_shown": "peacemaker",
        "draw": "bosun",
        "uprising": "spiritualist",
    }
    unused = {step: character(card).when for step, card in windows.items()}
    claims = []

    def speak_up():
        kind, step, *_ = friends.scene.split("-")
        if kind == "report" and len(claims) < 4 and friends.choices("claim").count():
            claims.append(friends.claim())
        if kind != "deck":
            return False
        if step == "guns_shown" and step not in unused and "Deal" in page.inner_text("footer"):
            step = "draw"
        holders = sorted(friends.characters.items(), key=lambda held: held[1] == anytime)
        for seat, when in holders if step in unused else ():
            fits = when == unused[step] or (when == anytime and step != "draw")
            if fits and friends.try_character(seat):
                del unused[step], friends.characters[seat]
                return True
        return False

    friends.on_deck = speak_up
    friends.play_until("ending")
    assert unused == {}
    assert {"conversion", "conversion_note", "search_result"} < watcher.reloaded.keys()
    assert_unmasked(friends)

    friends.onward(lambda _main: friends.tap("replay"))
    friends.tap("pause")
    replayed, verdicts = [], 0
    while True:
        rows = page.locator(".held").all()
        replayed += [sorted(row.locator(".chit-name").all_text_contents()) for row in rows]
        verdicts += page.locator(".verdict").count()
        assert_fits(page)
        if friends.control("main").get_attribute("aria-disabled"):
            break
        friends.tap("main")
    assert sorted(replayed) == sorted(friends.hands)
    assert verdicts == len(claims) == 4
