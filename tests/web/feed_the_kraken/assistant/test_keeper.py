import json
import re
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

from kraken_table.feed_the_kraken.pieces import Chip
from kraken_table_cli.sodium import Sodium
from tests.web.feed_the_kraken.crew import NAMES, view
from tests.web.handset import Handset, Memory
from tests.web.linking.air import Air
from tests.web.linking.traders import agree

from .crew import cast_off, keeper, lap, sail

SAMPLE = Path(__file__).parents[3] / "fixtures" / "assistant-store-1.json"
SAILOR, PIRATE, LEADER = range(3)  # the buttons
CHIPS = (SAILOR, PIRATE, LEADER, PIRATE, SAILOR)


def entered(*choices):
    """Chloe leads the Cult. Ben and Dev are the Pirates."""
    phone = cast_off("keeper", 5, "entered", *choices).tap("main")
    lap(phone, lambda seat: [CHIPS[seat]])
    return phone, lap(phone)


def convert(phone, target):
    lap(phone.tap("conversion", "main"), lambda seat: [target] * (seat == 2))
    return lap(phone)


def test_the_app_deals_and_the_pirates_meet_with_eyes_open():
    phone, cards = keeper(7)
    chips = [view(phone, seat).me.chip for seat in range(7)]
    one, other = (seat for seat in range(7) if chips[seat] is Chip.PIRATE)
    assert f"Your fellow Pirates {NAMES[other]}" in cards[one]
    assert sum("Your fellow Pirates" in card for card in cards.values()) == 2


def test_chips_that_do_not_add_up_name_nobody_and_are_entered_again():
    shown = set()
    for wrong, chip in ((0, LEADER), (2, SAILOR), (4, PIRATE)):
        phone = cast_off("keeper", 5, "entered").tap("main")
        lap(phone, lambda seat, it={wrong: chip}: [it.get(seat, CHIPS[seat])])
        shown.add(phone.html)
    assert len(shown) == 1
    assert "do not add up" in phone.text
    lap(phone.tap("main"), lambda seat: [CHIPS[seat]])
    assert "Your fellow Pirates Dev" in lap(phone)[1]


def test_a_chip_is_on_screen_only_under_a_finger():
    screens = set()
    for chip in range(4):
        phone = cast_off("keeper", 5, "entered").tap("main").long_press("pad")
        screens.add(phone.tap(f"pick-{chip}").html)
    assert len(screens) == 1
    assert "Your chip Cultist" in phone.press("pad").text


def test_a_conversion_shows_in_a_search_the_notebooks_and_the_reveal():
    phone, _ = entered()
    notes = convert(phone.tap("uprising"), 1)
    assert ["Chloe is the Cult Leader" in notes[seat] for seat in range(5)].count(True) == 1
    found = lap(phone.tap("cabin-search", "seat-4", "seat-1", "main"))
    assert found.keys() == {4}
    assert "Pirate, now a Cultist" in found[4]
    phone.tap("notebooks", "notebook-4").long_press("pad").tap("tab-notes")
    assert "At sea Searched Ben" in phone.press("pad").text
    phone.lift().tap("main", "main", "pirate").long_press("main").tap("all")
    assert "Converted Pirate" in phone.text
    assert phone.app.screen.saved.winners == (3,)
    assert "Chloe’s notebook: Converted Ben" in phone.tap("replay", "main", "main").text


def test_the_stash_the_cult_search_and_a_flogging():
    phone, _ = entered()
    lap(phone.tap("uprising", "guns_stash", "main"), lambda seat: [seat, seat, 0])
    assert "Guns turn up for Ana (1) and Chloe (2)" in phone.text
    phone.tap("main", "uprising", "cult_search", "seat-3", "seat-0", "seat-1", "main")
    seen = lap(phone)
    assert "Dev Pirate Ana Sailor Ben Pirate" in seen.pop(2)
    assert all(text.count("Hidden from you") == 3 for text in seen.values())
    phone.tap("flogging", "seat-0", "seat-1", "main")
    assert re.search("Ben is not (a Sailor|in the Cult)", phone.text)


def test_feeding_looks_the_same_until_the_pause_is_over():
    pauses = []
    for target, after in ((1, "not the Cult Leader"), (2, "The Cult wins")):
        phone = entered()[0].tap("feed-the-kraken", "seat-0", f"seat-{target}").long_press("main")
        pauses.append(re.sub(rf"{NAMES[target]}|face-\d+", "", phone.html))
        assert after in phone.tap("main").text
    assert pauses[0] == pauses[1]


def test_a_player_who_jumps_is_left_out_of_rituals():
    phone = entered()[0].tap("seat-0", "aboard", "close", "uprising")
    assert convert(phone, 4).keys() == {1, 2, 3, 4}


def test_with_the_tracker_the_keeper_is_called_in_turn_and_knows_the_team():
    phone = sail(entered("tracker")[0].tap("seat-0"), 1, 3, "yellow-uprising")
    seen = lap(phone.tap("main", "cult_search", "main"))
    assert "Ana Sailor Ben Pirate Dev Pirate" in seen[2]
    assert "Ana searches a cabin" in sail(phone, 1, 4, "red-drunk").text
    assert "Cult Leader" in lap(phone.tap("seat-2", "main"))[0]
    assert "Ben is now captain" in phone.text


def test_a_restart_in_a_ritual_comes_back_to_the_cover():
    phone = entered()[0].tap("uprising", "conversion", "main").keep_finger_on("pad")
    again = phone.restarted()
    assert (again.scene, again.look, again.shows_a_secret) == (phone.scene, "cover", False)


def test_a_game_is_listed_by_its_round_only_if_rounds_are_tracked():
    for phone in (cast_off("keeper"), keeper()[0], cast_off("tracker")):
        home = phone.tap("menu", "leave").text
        assert "Ana, Ben" in home
        assert "Round" not in home
    phone = sail(keeper(5, "tracker")[0].tap("seat-0"), 1, 2, "red-drunk")
    assert "Round 2: Ana, Ben" in phone.tap("menu", "leave").text


def test_with_a_phone_each_a_miscount_stays_until_it_has_been_read():
    air = Air()
    board, *players = air.table([], NAMES[:3], NAMES[3:5])
    board.tap("game-feed-the-kraken-assistant", "main", "entered", "main")
    air.wait(1)
    for phone in players:
        lap(phone.tap("main"), lambda seat: [PIRATE])
        air.settle()
    air.wait(12)
    assert all("do not add up" in phone.text for phone in players)
    assert "The chips are being entered" in board.text


def test_the_stored_sample_opens_in_the_middle_of_its_ritual():
    phone = Handset(Memory(json.loads(SAMPLE.read_text())))
    now = view(phone)
    assert (now.round, now.ship, now.captain, now.draw_pile) == (4, "-1,5", 4, 2)
    assert "You have been chosen" in lap(phone)[3]


@pytest.fixture
def linked():
    """A seatless dealer, and two phones. The keeper has dealt, and Ana is captain."""
    with patch.object(Sodium, "random", staticmethod(Random(2).randbytes)):
        air = Air()
        board, *players = air.table([], NAMES[:3], NAMES[3:5])
        board.tap("game-feed-the-kraken-assistant", "main", "tracker", "main")
        air.wait(1)
        for phone in players:
            lap(phone.tap("main"))
        players[1].tap("seat-0")
        air.wait(6)
        yield air, board, *players


def test_any_phone_enters_and_a_card_is_not_entered_twice(linked):
    air, board, one, other = linked
    for phone, name in ((one, "seat-1"), (other, "seat-2"), (one, "main"), (other, "main")):
        phone.tap(name)
        air.settle()
    one.tap("card-red-drunk")
    other.tap("card-red-drunk")
    air.settle()
    for phone in (board, one, other):
        assert view(phone).wake == ("0,0", "-1,1")
        assert "Ben is now captain" in phone.text
    one.tap("main")
    other.tap("main", "card-red-mermaid")
    air.settle()
    assert not one.available("card-")
    assert "has no seat" in board.tap("seat-3").text


def test_a_search_entered_on_one_phone_is_shown_on_the_captains_and_all_verify(linked):
    air, board, one, other = linked
    other.tap("other", "cabin-search", "seat-3", "main")
    air.settle()
    assert "Waiting for Ana" in other.text
    assert "In Dev" in lap(one)[0]
    air.settle()
    other.tap("other", "landed", "cult").long_press("main")
    air.wait(2)
    for phone in (board, one, other):
        assert "The Cult wins" in phone.text
        assert "Verified: 3 of 3" in phone.text


def test_a_ritual_outlives_the_dealers_phone(linked):
    air, board, one, other = linked
    sides = [view(one, seat).me for seat in range(3)]
    one.tap("other", "uprising", "guns_stash", "main")
    air.settle()
    lap(one.tap("main"))
    air.settle()
    air.kill(board)
    air.wait(8)
    one.tap("remedy", "take-over")
    air.wait(1)
    agree(air, other)
    assert [view(one, seat).me for seat in range(3)] == sides
    for phone in (one, other):
        lap(phone.tap("main") if phone.look == "spotlight" else phone)
        air.settle()
    assert all("Guns turn up for Ana (3)" in phone.text for phone in (one, other))
