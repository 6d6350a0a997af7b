"""A hasty thumb in the built app: real touches, at the same point, on a page that is changing."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.friends import Friends
from tests.browser.harness import keep_shields, open_app, skip_shields, wait_for_save
from tests.browser.phones import control, from_home, wait_for

CREW = ["Ana", "Ben", "Chloe", "Dev", "Eli"]
_WIND_ON = "(ms) => { for (const each of document.getAnimations()) each.currentTime += ms }"
_WATCH = "() => { window.reached = false; app.onpointerdown = () => { reached = true } }"
_LONG_AGO_MS = 5000


class Thumb:
    """Its page's clocks move only when told, so a gap is the same however busy the machine is."""

    def __init__(self, page):
        self.page = page

    def wait(self, ms):
        self.page.evaluate(_WIND_ON, ms)
        self.page.clock.run_for(ms)

    def sees(self, text):
        expect(self.page.locator(".stage")).to_contain_text(text, timeout=30_000)

    def aim(self, name):
        """At a control that has been there for a while."""
        control(self.page, name).wait_for()
        self.page.evaluate(_WIND_ON, _LONG_AGO_MS)
        return self.spot(name)

    def spot(self, name):
        box = control(self.page, name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, point):
        """Returns whether it reached the app."""
        self.page.evaluate(_WATCH)
        self.page.touchscreen.tap(*point)
        return self.page.evaluate("reached")

    def double_tap(self, name, gap, then):
        """The first tap leads to the text `then`, and the second to nothing."""
        point = self.aim(name)
        assert self.touch(point)
        self.sees(then)
        self.wait(gap)
        assert not self.touch(point)
        self.sees(then)
        return point

    def drum(self, name, times):
        point = self.aim(name)
        for _ in range(times):
            assert self.touch(point)
            wait_for_save(self.page)  # the clock stands still, but a slow disk does not
            self.wait(120)


@contextmanager
def hasty(friends):
    page = friends.page
    session = page.context.new_cdp_session(page)
    session.send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    keep_shields(page)
    yield Thumb(page)
    skip_shields(page)
    page.clock.resume()
    session.send("Animation.setPlaybackRate", {"playbackRate": 1})


@pytest.fixture
def friends(phone, site):
    friends = Friends(phone)
    friends.open(site)
    return friends


@pytest.fixture(params=[120, pytest.param(700, marks=pytest.mark.long)])
def gap(request):
    return request.param


def assisted(friends, game, *part):
    from_home(friends.page, f"play-{game}-assistant", *part)
    friends.page.get_by_label("Name in seat 1", exact=True).fill("\n".join(CREW))
    friends.onward()


def to_a_bots_turn(page):
    page.wait_for_function(
        """() => {
          const find = (name) => document.querySelector(`[data-control=${name}]`);
          if (!find("hurry")) (find("unguided") ?? find("main"))?.click();
          return find("hurry");
        }""",
        polling=100,
    )


@pytest.mark.long
def test_neither_undo_nor_end_turn_ends_a_turn_that_was_not_meant(friends, gap):
    page = friends.page
    friends.set_up(CREW[:2], "teach", game="kraken-wind")
    while friends.scene != "wind-turn":
        friends.onward()
    first = page.locator("h1").text_content()
    other = next(name for name in CREW[:2] if name not in first)
    with hasty(friends) as thumb:
        assert thumb.touch(thumb.aim(friends.choices("sail-").first.get_attribute("data-control")))
        point = thumb.aim("undo")
        assert thumb.touch(point)
        expect(control(page, "undo")).to_have_count(0)
        thumb.wait(gap)
        assert not thumb.touch(point)
        expect(page.locator("h1")).to_have_text(first)
        thumb.double_tap("main", gap, f"{other} sails")


def test_hurry_does_not_become_end_turn_by_a_tap_or_by_the_bots_own_move(friends, gap):
    page = friends.page
    with hasty(friends) as thumb:
        from_home(page, "solo-kraken-wind")
        to_a_bots_turn(page)
        point = thumb.aim("hurry")
        assert thumb.touch(point)
        expect(control(page, "hurry")).to_have_count(0)
        thumb.wait(gap)
        assert not thumb.touch(point)

        to_a_bots_turn(page)
        point = thumb.aim("hurry")
        page.clock.run_for(600)
        while control(page, "hurry").count():
            page.clock.run_for(200)
        page.evaluate(_WIND_ON, gap)
        assert not thumb.touch(point)
        assert thumb.touch(thumb.spot("menu"))  # which has not changed
        thumb.sees("Settings")


@pytest.mark.long
def test_real_die_enters_no_face_and_a_face_books_nothing(friends, gap):
    assisted(friends, "kraken-wind")
    while friends.scene != "wind-assistant":
        friends.onward()
    with hasty(friends) as thumb:
        for number, face in enumerate((1, 5), start=1):
            thumb.double_tap("die", gap, "What does the die show?")
            thumb.double_tap(f"face-{face}", gap, f"Round {number}")
        thumb.double_tap("main", gap, "Round 3")


def test_card_played_enters_no_card_and_a_dropped_tap_is_answered(friends, gap):
    page = friends.page
    assisted(friends, "feed-the-kraken", "tracker")
    friends.onward()
    with hasty(friends) as thumb:
        for seat, then in enumerate(("Tap the lieutenant", "Now tap", "Vote, then")):
            assert thumb.touch(thumb.spot(f"seat-{seat}") if seat else thumb.aim("seat-0"))
            thumb.sees(then)
        point = thumb.double_tap("main", gap, "Which card")
        expect(page.locator(".shield.struck")).to_be_visible()
        for _ in range(4):  # well past the first shield's end
            thumb.wait(300)
            assert not thumb.touch(point)
        expect(page.locator(".shield").last).to_have_attribute(
            "data-words", "This has changed. Pause, then tap."
        )
        control(page, "close").press("Enter")  # a key never waits
        expect(page.get_by_role("dialog")).to_have_count(0)
        thumb.wait(800)
        assert thumb.touch(point)
        thumb.sees("Which card")


@pytest.mark.long
def test_the_vote_and_the_ending_take_quick_repeats_and_nothing_else(friends, gap):
    page = friends.page
    friends.set_up(CREW, "characters")
    while "Call the vote" not in page.locator("main").text_content():
        friends.step()
    with hasty(friends) as thumb:
        thumb.double_tap("main", gap, "No guns shown")
        thumb.drum(friends.choices("seat-").first.get_attribute("data-control"), 2)
        thumb.sees("Confirm 2 guns")
    friends.play_until("ending")
    with hasty(friends) as thumb:
        thumb.drum("main", len(CREW) - 1)
        thumb.double_tap("main", gap, "Rematch")
        thumb.double_tap("replay", gap, "Replay: 1 of")
        thumb.drum("main", 4)
        thumb.sees("Replay: 5 of")


@pytest.mark.long
def test_removing_a_player_spares_the_one_who_moves_up(friends, gap):
    from_home(friends.page, "play-kraken-wind")
    control(friends.page, "name-0").fill(",".join(CREW))
    with hasty(friends) as thumb:
        thumb.double_tap("remove-0", gap, "Ben")


def test_a_script_that_clicks_by_name_waits_for_each_shield(phone, site):
    open_app(phone, site)
    keep_shields(phone)
    for name in ("one-phone", "play-kraken-wind", "add", "add", "main"):
        control(phone, name).click()
    for name in ("back", "back", "back", "settings", "close", "history", "close", "assistant"):
        control(phone, name).tap()
    control(phone, "play-kraken-wind-assistant").click()
    wait_for(phone, "crew")


def test_escape_ends_a_composition_and_stays_on_the_screen(phone, site):
    open_app(phone, site)
    from_home(phone, "play-kraken-wind")
    control(phone, "name-0").focus()
    composition = {"text": "か", "selectionStart": 1, "selectionEnd": 1}
    phone.context.new_cdp_session(phone).send("Input.imeSetComposition", composition)
    phone.keyboard.press("Escape")
    assert phone.locator("main").get_attribute("id") == "crew"
    phone.keyboard.insert_text("Kai")
    phone.keyboard.press("Escape")
    wait_for(phone, "which-game")
