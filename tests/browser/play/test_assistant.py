"""The keeper of secrets and the tracker, beside a board that is not in the browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.friends import Friends
from tests.browser.harness import wait_until_ready
from tests.browser.layout import assert_fits
from tests.browser.phones import choose_game, seat, turn_every_seat, wait_for
from tests.browser.shipmates import IMPATIENT, Shipmates

pytestmark = pytest.mark.assistant

GAME = "feed-the-kraken-assistant"
NAMES = ["Ana", "Ben", "Chloe", "Dev", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit"]
_COUNT_TAPS = "window.taps = 0; addEventListener('click', () => window.taps++, true)"


def beside_the_board(page, site, part, players, *choices):
    friends = Friends(page)
    friends.open(site)
    for name in ("assistant", f"play-{GAME}", part):
        friends.tap(name)
    page.get_by_label("Name in seat 1", exact=True).fill("\n".join(NAMES[:players]))
    friends.onward()
    for choice in choices:
        friends.tap(choice)
    friends.onward()
    return friends


def enter(friends, *steps):
    """Each tap, and then what must be on screen before the next: a save comes between."""
    for name, text in zip(steps[::2], steps[1::2], strict=True):
        friends.tap(name)
        expect(friends.page.locator(".stage")).to_contain_text(text)
        assert_fits(friends.page)


@pytest.mark.long
def test_the_tracker_takes_four_taps_a_round_resumes_and_can_be_put_right(phone, site):
    friends = beside_the_board(phone, site, "tracker", 11)
    enter(friends, "seat-0", "Tap the lieutenant")
    phone.evaluate(_COUNT_TAPS)
    enter(friends, "seat-1", "Now tap", "seat-2", "Vote, then", "main", "Which card")
    enter(friends, "card-red-drunk", "Captain Ben appoints")
    assert phone.evaluate("window.taps") == 4
    chores = phone.get_by_role("list", name="On the real board").get_by_role("listitem")
    told = [
        "Move the ship along the red arrow.",
        "Ana is drunk, and Ben is now captain.",
        "Off-duty signs: Ana, Ben and Chloe.",
    ]
    expect(chores).to_have_text(told)
    phone.reload()
    wait_until_ready(phone)
    expect(chores).to_have_text(told)
    enter(friends, "mutiny", "Who takes over", "seat-5", "Captain Fay appoints")
    enter(friends, "correct", "The real board is right", "ship", "Where is the ship")
    enter(friends, "space-2,10", "Landfall! The Sailors win", "main", "Open your bags")
    enter(friends, "main", "No winners were entered")


def test_the_keeper_takes_real_chips_converts_and_reveals_on_one_phone(phone, site):
    friends = beside_the_board(phone, site, "keeper", 5, "entered")
    friends.onward()

    def lap(*picks):
        """Returns what each player read."""
        seen = []
        for pick in picks:
            friends.open_cover()
            seen.append(phone.locator(".veil").inner_text())
            assert_fits(phone)
            friends.lift_finger()
            expect(phone.locator(".secret")).to_have_count(0)
            phone.clock.fast_forward(3100)
            if pick:
                phone.get_by_role("button", name=pick, exact=True).tap()
            friends.onward()
        return seen

    lap("Sailor", "Pirate", "Cult Leader", "Pirate", "Sailor")
    assert "Dev" in lap(*[None] * 5)[1]
    enter(friends, "uprising", "Which ritual card", "conversion", "Cancel", "main", "Pass the")
    lap("Eli", "Eli", "Ben", "Eli", "Ana")
    chosen = ["You have been chosen" in note for note in lap(*[None] * 5)]
    assert chosen == [False, True, False, False, False]
    enter(
        friends, "feed-the-kraken", "Tap the captain", "seat-0", "Ana feeds", "seat-2", "Feed Chl"
    )
    friends.onward(friends.long_press)
    enter(friends, "main", "The Cult wins", "all", "Converted Pirate")
    expect(phone.locator(".wins .who")).to_have_text(["Ben", "Chloe"])


@pytest.mark.long
def test_the_keeper_on_separate_phones_shows_a_search_only_to_the_captain(fleet):
    crews = NAMES[:4], ["Eli"]
    ana, eli = pages = fleet.open(len(crews), script=IMPATIENT)
    seat(pages, crews)
    choose_game(ana, GAME)
    press(ana, "main", "#muster")
    for page in pages:
        wait_for(page, "muster")
    crew = Shipmates(pages)

    def until_all_are_on_deck():
        while away := [page for page in pages if not page.locator(".errand").count()]:
            if not any([step(page) for page in away]):  # noqa: C419
                ana.wait_for_timeout(50)

    def step(page):
        return not page.locator("main.deck").count() and crew.step(page)

    until_all_are_on_deck()
    roles = {number: role for page in pages for number, role in page.evaluate("roles").items()}
    press(ana, "cabin-search", "[data-control=cancel]")
    press(ana, "seat-4", ".mate.captain")
    expect(ana.locator("h1")).to_contain_text("Eli")
    press(ana, "seat-1", ".mate.chosen")
    press(ana, "main", "[data-control=nudge]")
    press(eli, "pad", ".secret")
    expect(eli.locator(".role-name")).to_have_text(roles["1"])
    expect(ana.locator("h1")).to_contain_text("Waiting for")
    assert not ana.locator(".secret").count()
    until_all_are_on_deck()

    press(eli, "uprising", "[role=dialog]")
    press(eli, "guns_stash", "[data-control=cancel]")
    press(eli, "main", "main:not(.deck)")
    for page in pages:
        page.wait_for_selector("main:not(.deck)")
    until_all_are_on_deck()
    (found,) = {page.locator(".chores").inner_text() for page in pages}
    assert "Guns turn up" in found

    press(eli, "main", "[role=dialog]")
    press(eli, "sailor", "[data-hold]")
    press(eli, "main", "main.ending")
    for page in pages:
        expect(page.locator(".trust")).to_have_text("Verified: 2 of 2 phones agree", timeout=30_000)
    turn_every_seat(pages)
    for page in pages:
        expect(page.locator(".was")).to_have_text([roles[str(number)] for number in range(5)])


def press(page, name, until):
    """Again if need be: a tap is ignored during a save, and other phones cause those."""
    page.wait_for_function(
        """([name, until]) => document.querySelector(until) ?? document.querySelector(
             `button[data-control="${name}"]:not([inert] *)`)?.click()""",
        arg=[name, until],
        polling=250,
    )
