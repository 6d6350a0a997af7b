"""The browser's own ways of giving a secret away, and the deal's independence of the browser."""

import json

import pytest
from playwright.sync_api import expect

import kraken_table as kt
from tests.browser.conftest import PHONE
from tests.browser.friends import Friends
from tests.browser.harness import open_app, run_in_pyodide

_SEEDS_IN_STORE = """async () => {
  const done = (request) => new Promise((resolve) => { request.onsuccess = resolve; })
    .then(() => request.result);
  const [{ name }] = await indexedDB.databases();
  const base = await done(indexedDB.open(name));
  const [shelf] = base.objectStoreNames;
  const texts = await done(base.transaction(shelf).objectStore(shelf).getAll());
  return texts.flatMap((text) => JSON.parse(text).table?.terms.seed ?? []);
}"""

_GAMES = """
import hashlib, json
import kraken_table as kt

for name, players in (("feed-the-kraken", 5), ("feed-the-kraken", 11), ("kraken-wind", 3)):
    game, bot = kt.new_game(name, players=players, seed=players), kt.bot(name, "blind", seed=1)
    while game.outcome is None:
        seat = game.waiting_on()[0]
        game.apply(seat, bot.choose(game.view(seat), game.legal_actions(seat)))
    story = kt.save(game) + json.dumps(kt.to_json(game.view(0)))
    print(hashlib.sha256(story.encode()).hexdigest())
"""


def test_the_same_seed_and_actions_give_the_same_game_in_cpython_and_pyodide(capsys):
    exec(_GAMES, {})
    here = capsys.readouterr().out.split()
    assert len(set(here)) == 3
    assert run_in_pyodide(_GAMES).split() == here


@pytest.mark.long
def test_two_cold_starts_give_different_deals(browser, site):
    def deal():
        with browser.new_context(**PHONE) as context:
            page = context.new_page()
            open_app(page, site)
            for control in ("one-phone", "play-feed-the-kraken", "main", "main"):
                page.locator(f'[data-control="{control}"]').tap()
            page.wait_for_selector("#muster")
            (seed,) = page.evaluate(_SEEDS_IN_STORE)
        game = kt.new_game("feed-the-kraken", players=11, seed=int(seed, 16))
        return json.dumps([kt.to_json(game.view(seat).me) for seat in range(11)])

    assert deal() != deal()


def test_a_secret_leaves_the_page_with_the_finger_the_focus_or_the_back_gesture(phone, site):
    friends = Friends(phone)
    friends.open(site)
    friends.set_up(list("ABCDE"))
    friends.onward()
    address, secret = phone.url, phone.locator(".secret")
    for interruption in (
        lambda: phone.evaluate("dispatchEvent(new Event('blur'))"),
        lambda: phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))"),
        lambda: phone.evaluate("history.back()"),
    ):
        friends.open_cover()
        interruption()
        expect(phone.locator("main.cover")).to_be_visible()
        expect(secret).to_have_count(0)
        friends.lift_finger()
    phone.wait_for_function("() => history.state === 'aboard'")
    assert phone.url == address

    # A card that has the focus must lose its face like any other.
    while "officers" not in friends.scene:
        friends.step()
    friends.control("pad").press("Enter")
    friends.control("pad").press("Enter")
    friends.control("card-0").press("Enter")
    expect(friends.control("card-0").locator(".secret")).to_be_visible()
    friends.control("pad").press("Enter")
    expect(secret).to_have_count(0)
    friends.control("card-1").click()
    expect(friends.control("card-1")).to_be_focused()
    expect(secret).to_have_count(0)


def test_a_full_store_is_reported_and_play_goes_on(phone, site):
    friends = Friends(phone)
    friends.open(site)
    phone.evaluate(
        """() => { IDBObjectStore.prototype.put = () => {
             throw new DOMException("full", "QuotaExceededError"); }; }"""
    )
    friends.set_up(list("ABCDE"))
    friends.play_until("deck")
    expect(phone.get_by_role("alert")).to_contain_text("storage is full")
