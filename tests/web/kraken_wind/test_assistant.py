import re

import pytest

from kraken_table.kraken_wind.hexes import Direction
from tests.web.handset import Handset
from tests.web.linking.air import Air
from tests.web.linking.traders import agree
from tests.web.reader import missing_art


def chart(phone):
    return phone.app.screen.phone.sight().view


def purses(phone):
    return [(ship.gold, ship.banked) for ship in chart(phone).ships]


def opened():
    phone = Handset().from_home("play-kraken-wind-assistant")
    return phone.type("name-0", "Ana,<b>Ben</b>").tap("main")


def under_way():
    phone = opened().tap("clear", "tile-3,0", "whirlpool-1", "tile--1,0", "whirlpool-2")
    return phone.tap("main", "main", "main")


def test_a_layout_is_dealt_to_copy_or_entered_tile_by_tile():
    phone = opened()
    assert "Lay out the sea" in phone.text
    dealt = chart(phone).tiles
    assert chart(phone.tap("deal")).tiles != dealt
    phone.tap("clear", "tile-1,0")
    assert not missing_art(phone.html)
    phone.tap("island-crate-basket")
    assert "1 of 6 islands, 0 of 2 whirlpools" in phone.text
    assert "An island with 3 crates. It loves baskets" in phone.html
    assert "1 of 6 islands" in phone.restarted().text
    assert "always in the middle" in phone.tap("tile-0,0").text


def test_a_board_that_lacks_a_whirlpool_is_pointed_out():
    phone = opened().tap("clear", "main")
    assert "Both whirlpools are missing" in phone.text
    assert "A whirlpool is missing" in phone.tap("tile-3,0", "whirlpool-1", "main").text
    assert phone.scene == "wind-assistant-tiles"
    phone = under_way().tap("main")
    assert "missing" not in phone.text
    assert "A whirlpool is missing" in phone.tap("tile-3,0", "ocean").text


def test_five_taps_number_the_spinner_and_the_board_shows_it():
    phone, sides = opened().tap("main"), list(reversed(Direction))
    phone.tap(*(f"side-{side}" for side in sides[:5]))
    assert "All six are placed" in phone.text
    phone.tap("main", "side-west", "ship-1")
    assert "The wind blows west, and <b>Ben</b> sails first." in phone.text
    phone.tap("main", "die", "face-1")
    assert "The die shows 1: every tentacle moves north-west." in phone.text
    assert re.findall(r'wind-point[^>]*data-way="(\w+)"', phone.html) == sides


@pytest.mark.parametrize("first", [0, 1])
def test_the_ledger_opens_on_the_ship_that_sails_first(first):
    phone = opened().tap("main", "main", f"ship-{first}", "main")
    assert re.search(r'data-control="ship-(\d)"[^>]*aria-pressed="true"', phone.html)[1] == str(
        first
    )


def test_each_step_of_a_replay_is_announced():
    phone = under_way().tap("main", "finish").long_press("sure").tap("replay", "main")
    assert phone.announced[-2:] == ["Replay: 1 of 2", "Replay: 2 of 2"]


def test_a_rematch_keeps_the_spinners_numbers():
    phone, sides = opened().tap("main"), tuple(reversed(Direction))
    phone.tap(*(f"side-{side}" for side in sides[:5]), "main", "main", "main", "finish")
    phone.long_press("sure").tap("main")
    assert (chart(phone).round, chart(phone.restarted()).sides) == (0, sides)


def test_a_restart_before_the_first_roll_does_not_ask_for_the_layout_again():
    assert under_way().restarted().scene == "wind-assistant"


def test_before_the_first_roll_it_is_listed_with_no_round():
    for phone in (opened(), opened().tap("deal")):
        assert "Round" not in phone.tap("menu", "leave").text


def test_a_roll_shows_the_wrap_the_stall_and_the_spawn():
    phone = under_way().tap("die", "face-2")
    assert re.findall(r'data-motion="(\w+)"', phone.html) == ["wraps", "stalls"]
    assert "A tentacle leaves the map" in phone.text
    assert "The port stops a tentacle. No tentacle rises: its whirlpool is occupied." in phone.text
    phone.tap("die", "face-1")
    assert "A new tentacle rises" in phone.announced[-1]
    assert "Round 3" in phone.tap("main").text
    assert "Round 2" in phone.tap("undo").text


def test_it_keeps_the_gold_through_a_restart_and_names_the_winner():
    phone = under_way().tap("main", "loved_sale", "bank", "port_sale", "ship-1", "loved_sale")
    assert "bank" not in phone.tap("hit").available()
    assert "Hit, and misses this turn." in phone.text
    phone = phone.restarted()
    assert purses(phone) == [(1, 2), (0, 0)]
    assert "Ana sells a good for 2 gold. Ana banks 2 gold." in phone.tap("log").text
    assert "<b>" not in phone.html
    phone.tap("close", "finish").long_press("sure")
    assert "Ana wins" in phone.text
    assert "0 goods sold" not in phone.text
    assert "unverified" not in phone.text
    assert phone.app.screen.saved.winners == (0,)
    assert "The die shows" in phone.tap("replay", "last").text
    assert "Lay out the sea" in phone.tap("back", "main").text


def test_whatever_differs_from_the_real_board_can_be_corrected():
    phone = under_way().tap("die", "face-5", "tile-2,0", "tentacle", "tile-0,2", "tentacle")
    assert chart(phone).tentacles == ("-2,0", "0,2")
    phone.tap("correct", "tally", "more-aboard-1", "more-banked-0", "more-round")
    assert "less-aboard-0" not in phone.available()
    phone.tap("close", "correct", "wind", "side-east", "main")
    assert phone.scene == "wind-assistant"
    assert (purses(phone), chart(phone).round, chart(phone).wind) == ([(0, 1), (1, 0)], 2, "east")


def test_on_a_phone_each_anybody_rolls_and_no_quick_tap_is_lost():
    air = Air()
    ana, ben, board = air.table(["Ana"], ["Ben"], [])
    ana.tap("game-kraken-wind-assistant", "main")
    air.wait(1)
    ben.tap("main", "main", "main", "die", "face-3")
    air.wait(1)
    assert all("The die shows 3" in phone.text for phone in (ana, ben, board))
    ben.tap("loved_sale", "loved_sale", "port_sale")
    ana.tap("port_sale")
    air.wait(3)
    assert purses(ana) == purses(ben) == [(1, 0), (5, 0)]
    assert "only watches" in board.tap("main").text
    ben.tap("finish").long_press("sure")
    air.wait(3)
    assert all("Ben wins" in phone.text for phone in (ana, ben, board))
    assert ben.app.screen.saved.verified


@pytest.fixture
def linked():
    """Ana's phone deals. The spinner is their own, one round has begun, and Ben has sold a good."""
    air = Air()
    ana, ben, cy = air.table(["Ana"], ["Ben"], ["Cy"])
    ana.tap("game-kraken-wind-assistant", "main")
    air.wait(1)
    for taps in (["main", "side-west", "main", "main"], ["die", "face-1"], ["loved_sale"]):
        ben.tap(*taps)
        air.wait(1)
    assert purses(cy) == [(0, 0), (2, 0), (0, 0)]
    assert "every tentacle moves west" in cy.text
    return air, [ana, ben, cy]


def play_to_the_end(air, phones):
    for taps in (["ship-2", "port_sale"], ["main"], ["finish"]):
        phones[-1].tap(*taps)
        air.wait(1)
    phones[-1].long_press("sure")
    air.wait(3)
    for phone in phones:
        assert "After 2 rounds Ben wins" in phone.text
        assert purses(phone)[2] == (1, 0)
        assert phone.app.screen.saved.verified


def test_a_linked_rematch_keeps_the_spinners_numbers(linked):
    air, phones = linked
    sides = chart(phones[0]).sides
    play_to_the_end(air, phones)
    phones[0].tap("main")
    air.wait(4)
    for phone in phones:
        assert (phone.scene, chart(phone).sides) == ("wind-assistant-tiles", sides)


@pytest.mark.parametrize("who", [0, 1], ids=["the dealer", "another"])
def test_a_reloaded_phone_comes_back_to_the_same_chart(linked, who):
    air, phones = linked
    before, back = chart(phones[who]), air.reload(phones.pop(who))
    assert (back.scene, chart(back)) == ("wind-assistant", before)
    play_to_the_end(air, [*phones, back])


def test_it_outlives_the_dealer_and_a_sale_tapped_again_and_again_counts_once(linked):
    air, (ana, ben, cy) = linked
    tentacles = chart(ben).tentacles
    air.kill(ana)
    for _ in range(4):
        ben.tap("loved_sale")
        air.wait(2)
    assert "still on its way" in ben.tap("loved_sale").text
    ben.tap("remedy", "take-over")
    agree(air, cy)
    assert purses(ben) == purses(cy) == [(0, 0), (4, 0), (0, 0)]
    assert chart(cy).tentacles == tentacles
    play_to_the_end(air, [ben, cy])
