"""What is stored, when, and what happens when that goes wrong."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from kraken_table.core.codec import dump
from kraken_table.table.local.journal import Renamed, Uncovered, Undone
from kraken_table_web.ports.device import StoreError
from kraken_table_web.storage.formats import GameEncoder
from tests.web.feed_the_kraken.crew import briefed, cast_off, play_out, play_to, screens, view
from tests.web.handset import Handset, Memory

STORE_1 = json.loads((Path(__file__).parents[2] / "fixtures/phone-store-1.json").read_bytes())
STORE_2 = json.loads((Path(__file__).parents[2] / "fixtures/phone-store-2.json").read_bytes())


def test_a_restart_at_any_screen_loses_nothing():
    phone = briefed(5, "characters", "secret-bids")
    for number, _ in enumerate(screens(phone, Random(3), restless=0.2)):
        if number % 7 == 0:
            again = phone.restarted()
            assert view(again, 0) == view(phone, 0)
            # Only a card that was already turned may be turned again.
            assert again.scene == phone.scene or again.look == "spotlight"


def test_each_save_holds_the_whole_game_whichever_was_saved_before():
    phones = [briefed(), briefed(6)]
    encoder = GameEncoder()
    for _, *_screens in zip(range(40), *(screens(it, Random(1)) for it in phones), strict=False):
        for game in 2 * [phones[0].app.screen.saved] + [phones[1].app.screen.saved]:
            assert encoder.write(game) == dump(game)


def test_a_result_is_stored_before_it_is_shown():
    phone = play_to(briefed(), Random(0), "spotlight-waiting")
    on_screen = []
    phone.store.on_write = lambda: on_screen.append(phone.scene)
    before = phone.scene
    assert phone.tap("main").scene != before
    assert on_screen == [before]


@pytest.mark.parametrize(("full", "cause"), [(True, "storage is full"), (False, "refuses storage")])
def test_a_full_or_refused_store_is_reported_and_play_goes_on(full, cause):
    phone = briefed()
    phone.store.error = StoreError(full=full)
    play_to(phone, Random(0), "report")
    assert cause in phone.text
    phone.store.error = None
    assert cause not in phone.tap("main").text
    assert view(phone.restarted()) == view(phone)


def test_several_games_are_kept_and_each_resumes_or_is_deleted_alone():
    phone = play_to(briefed(), Random(0), "report")
    first, first_id = view(phone), phone.app.screen.saved.id
    phone.tap("menu", "leave").from_home("play-feed-the-kraken", "add", "main", "main")
    second_id = phone.app.screen.saved.id
    phone = phone.tap("menu", "leave").restarted()
    assert len(phone.tap("saved").available("resume-")) == 2
    phone = phone.tap(f"more-{second_id}", "delete").long_press("sure").restarted()
    assert phone.tap("saved").available("resume-") == [f"resume-{first_id}"]
    assert view(phone.tap(f"resume-{first_id}")) == first


def test_the_screen_stays_awake_only_during_a_game():
    phone = cast_off()
    assert phone.device.awake
    assert phone.device.storage_kept
    assert not phone.tap("menu", "leave").device.awake


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:200], "cut short"),
        (lambda text: text.replace('"version":2', '"version":3'), "newer version"),
        (lambda text: text.replace('"type":"keep"', '"type":"jump"', 1), "it is damaged"),
        (lambda text: text.replace('"pins":["",', '"pins":['), "it is damaged"),
    ],
)
def test_a_damaged_game_names_the_cause_and_stays_in_the_store(damage, cause):
    phone = play_to(briefed(), Random(0), "spotlight-waiting")
    key = f"game/{phone.app.screen.saved.id}"
    phone.store.texts[key] = damaged = damage(phone.store.texts[key])
    again = phone.restarted()
    assert again.scene == "home"
    assert cause in again.text
    assert again.store.texts[key] == damaged


def test_a_store_of_format_1_opens_whole():
    phone = Handset(Memory(STORE_1))
    storage = phone.app.storage
    assert not storage.unreadable
    assert (storage.settings.sound, storage.crew.names[:2]) == (True, ["Ana", "Ben"])
    saved = phone.app.screen.saved
    assert (saved.pins[2], saved.suspicions[2][3]) == ("1234", "pirate")
    assert (saved.version, saved.dismissed) == (2, len(phone.app.screen.phone.sight().notices))
    assert "Chloe’s notebook was opened." in phone.tap("main", "log").text
    saved.pins[2] = ""
    play_out(phone.tap("close"), Random(0))
    phone.tap("menu", "leave", "history")
    [finished] = set(phone.available("resume-")) - {f"resume-{saved.id}"}
    assert "Rematch" in phone.tap(finished).text


def test_a_game_of_kraken_wind_in_format_1_resumes_where_it_was():
    phone = (
        Handset(Memory(STORE_1)).tap("main", "menu", "leave").from_home("resume-b39fc85017c2e56d")
    )
    ships = [(ship.at, ship.gold) for ship in view(phone).ships]
    assert view(phone).round == 5
    assert ships == [("0,3", 0), ("2,-3", 0), ("3,-1", 2), ("2,-2", 1), ("0,0", 0)]


def test_a_store_of_format_2_opens_whole():
    phone = Handset(Memory(STORE_2))
    assert not phone.app.storage.unreadable
    changed = {key for key, text in STORE_2.items() if phone.store.texts[key] != text}
    assert changed == {"settings", "history"}
    added = {"version": 2, "voices": {}, "knows_auto_lock": False}
    before = json.loads(STORE_2["settings"])
    added["sound"] = before.pop("bell") or None
    assert json.loads(phone.store.texts["settings"]) == before | added
    saved = phone.app.screen.saved
    assert saved.table.names_now == ("Ana", "Zoe", "Chloe", "Dev", "Eli")
    assert (saved.pins[2], saved.suspicions[2][3]) == ("1234", "sailor")
    assert {Undone, Uncovered, Renamed} < set(map(type, saved.table.journal))
    assert "Zoe takes over from Ben." in phone.tap("log").text
    saved.pins[2] = ""
    play_out(phone.tap("close"), Random(0)).tap("all", "menu", "leave", "history")
    assert phone.text.count("Won by") == 2
    assert re.search(r"Won by [\w ]+: Ana’s bot", phone.wait(0).text)
    [veiled] = (id_ for id_, game in phone.app.storage.book.rows().items() if game.veiled)
    assert "Make your last guesses" in phone.tap(f"resume-{veiled}").text
