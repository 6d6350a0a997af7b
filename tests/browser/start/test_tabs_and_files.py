"""Two tabs of one phone, and a game that changes phones as a file."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.friends import Friends
from tests.browser.harness import PHONE, START_MS, open_app, watch

pytestmark = pytest.mark.recovery


def test_one_of_two_tabs_plays_and_the_other_says_so(phone, site):
    friends = Friends(phone)
    friends.open(site)
    friends.set_up(list("ABCDE"))
    friends.onward()
    second = phone.context.new_page()
    open_app(second, site)
    expect(second.get_by_role("heading")).to_have_text("Already open in another tab")

    friends.private_turn()
    prompt = friends.scene
    second.get_by_role("button", name="Play here instead").tap()
    expect(second.locator("main")).to_have_id(prompt)
    expect(phone.locator("#other-tab")).to_be_visible(timeout=START_MS)
    second.close()
    expect(phone.locator("main")).to_have_id(prompt)


@pytest.mark.long
def test_a_game_moves_by_file_and_a_bad_file_is_refused(phone, site, browser):
    friends = Friends(phone)
    friends.open(site)
    friends.set_up(list("ABCDE"))
    friends.play_until("deck")
    friends.tap("menu")
    friends.tap("export")
    expect(phone.get_by_role("dialog")).to_contain_text("holds all its secrets")
    with phone.expect_download() as download:
        friends.long_press("sure")
    game = json.loads(download.value.path().read_text(encoding="utf-8"))

    with browser.new_context(**PHONE) as context:
        watch(context, site.origin, problems := [])
        other = context.new_page()
        open_app(other, site)

        def give(text):
            other.get_by_role("button", name="Saved games").tap()
            with other.expect_file_chooser() as chooser:
                other.get_by_role("button", name="Open a game file").tap()
            file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
            chooser.value.set_files(file)

        for text, cause in {
            json.dumps(game)[:200]: "not JSON",
            '{"recipe": "grog"}': "not a game that this app saved",
            json.dumps(game | {"version": 99}): "from a newer Kraken Table",
            "x" * 9_000_000: "far too large",
        }.items():
            give(text)
            expect(other.get_by_role("dialog")).to_contain_text(cause)
            other.get_by_role("button", name="Close").tap()
        give("\ufeff" + json.dumps(game, indent=2).replace("\n", "\r\n"))
        expect(other.locator("main")).to_have_id(friends.scene)
    assert not problems
