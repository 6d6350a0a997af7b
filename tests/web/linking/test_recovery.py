"""Each mishap, and the taps that mend it, in games of Kraken Wind."""

import json
import time
from pathlib import Path
from unittest.mock import patch

import pytest

from kraken_table_web.linking.opening.resume import EVENING_SECONDS
from kraken_table_web.ports.device import StoreError
from tests.web.handset import Memory

from .traders import agree, begin, finish, log, one_phone, play, seats_of

pytestmark = pytest.mark.usefixtures("_short_wind")

SAMPLE = Path(__file__).parents[2] / "fixtures" / "table-store-1.json"


@pytest.fixture
def three(air):
    phones = begin(air, ["Anna"], ["Ben"], ["Cleo"])
    play(air, phones, 2)
    return phones


@pytest.fixture
def two(air):
    return begin(air, ["Anna"], ["Ben"])


def table_keys(phone):
    return [key for key in phone.store.texts if key.startswith("table/")]


def test_a_locked_phone_is_missed_and_catches_up_with_no_scan(air, three):
    host, ben, cleo = three
    air.kill(cleo)
    air.wait(8)
    assert host.banner == ben.banner == "Link lost to Cleo."
    cleo.asleep, cleo.in_range = False, True
    air.wait(5)
    assert not any(phone.banner for phone in three)
    play(air, three, 3)


def test_nothing_is_sent_or_shown_before_it_is_stored(air, three):
    [mover] = (phone for phone in three if "Your move" in phone.text)
    before, during = (mover.html, []), []
    mover.store.on_write = lambda: during.append((mover.html, [*air.in_flight]))
    mover.key("main")
    assert during
    assert all(seen == before for seen in during)
    assert air.in_flight


@pytest.mark.parametrize(("who", "helper"), [(2, 1), (0, 2)])
def test_a_phone_that_cannot_call_pairs_with_any_other_and_the_rest_relink(air, three, who, helper):
    before = log(three[who]), three[who].scene
    three[who].store.texts["certificate"] = "ff" * 32
    three[who] = back = air.restart(three[who])
    air.wait(8)
    assert "Back to the table" in back.text
    if who == 0:
        back.tap("scan-code")
    air.pair(three[helper], back, "remedy", "show-code", "invite")
    air.wait(6)
    assert (log(back), back.scene) == before
    assert seats_of(back) == (who,)
    assert all(air.links(back, phone) == 1 for phone in three if phone is not back)
    assert not any(phone.banner for phone in three)
    play(air, three, 3)


def test_a_phone_that_is_cut_off_and_scans_another_table_keeps_its_place(air, two):
    [stranger] = air.table(["Zed"])
    air.lock(two[0])
    back = air.pair(stranger, air.reload(two[1]))
    air.wait(10)
    assert back.cause == "other_table"
    air.wake(two[0])
    air.wait(4)
    back.tap("main").sees(two[0].code)
    air.wait(3)
    assert seats_of(back) == (1,)


def test_the_table_outlives_its_dealer_who_comes_back_as_a_guest(air, three):
    host, ben, cleo = three
    air.kill(host)
    air.wait(8)
    assert ben.banner == "Link lost to the host: Anna."
    ben.tap("remedy", "take-over")
    air.wait(1)
    assert ben.banner == "Waiting for a majority: 1 agreed, 2 needed."
    assert "Let Ben’s phone deal from now on." in cleo.text
    agree(air, cleo)
    assert "From now on the host is Ben’s phone." in cleo.text
    assert cleo.banner == "Link lost to Anna."
    back = air.reload(host)
    assert "finish" not in back.tap("menu", "phones").text.lower()
    phones = [back.tap("close"), ben, cleo]
    finish(air, phones)
    assert all("Verified: 3 of 3 phones agree" in phone.text for phone in phones)


def test_a_cut_off_host_that_ended_the_game_is_taken_back_into_it(air, three):
    host, ben, cleo = three
    air.cut(host)
    air.wait(8)
    assert host.tap("menu", "leave").long_press("sure").scene == "lobby"
    ben.tap("remedy", "take-over")
    agree(air, cleo)
    host.in_range = True
    air.wait(8)
    assert (host.look, log(host)) == ("deck", log(ben))


def test_a_minority_is_told_to_wait_and_cannot_take_over(air, three):
    host, ben, cleo = three
    air.cut(ben, cleo)
    air.wait(8)
    assert host.banner == "Link lost to Ben and Cleo. Waiting for a majority of the phones."
    assert ben.banner == "This phone is cut off from the table."
    assert {"scan-code", "show-code", "leave"} <= {*ben.tap("remedy").available()}
    assert "take-over" not in ben.available()
    assert "That takes a majority" in ben.text
    assert "What has happened? This phone is cut off from the table." in ben.text


def test_with_two_phones_the_game_lives_on_the_dealers(air, two):
    host, ben = two
    assert "the game lives on this one" in host.tap("menu", "phones").text
    air.kill(host)
    air.wait(8)
    assert "take-over" not in ben.tap("remedy").available()
    assert "the game lives on the host’s" in ben.text


def test_a_dead_phones_seat_moves_and_its_key_no_longer_acts(air, three):
    host, ben, cleo = three
    air.kill(cleo)
    air.wait(8)
    ben.tap("remedy", "move-2", "to-1")
    air.wait(1)
    assert "Move Cleo to Ben’s phone." in host.text
    agree(air, host)
    assert all("Cleo’s seat has moved to Ben’s phone." in phone.text for phone in (host, ben))
    air.wait(4)
    assert "the game lives on the host’s" in ben.text
    assert not host.banner
    play(air, [host, ben], 3)
    back = air.reload(cleo)
    assert (seats_of(ben), seats_of(back)) == ((1, 2), ())
    assert back.banner == "This phone has no seat."


def test_a_newcomer_takes_the_seat_of_one_who_left(air, three):
    host, ben, cleo = three
    cleo.tap("menu", "leave").long_press("sure")
    air.wait(10)
    assert (cleo.scene, table_keys(cleo)) == ("home", [])
    assert host.banner == ben.banner == "Cleo has left the table."
    dev = air.pair(ben, air.phone().enter("join", ["Dev"]), "remedy", "move-2", "invite")
    air.wait(3)
    dev.tap("claim-2", "main")
    assert dev.banner == "Waiting for the host to agree."
    agree(air, host)
    dev.long_press("sure")
    assert (seats_of(dev), dev.banner) == ((2,), None)
    play(air, [host, ben, dev], 3)
    assert "Cleo’s seat has moved" in host.tap("menu", "phones").text


def test_the_table_can_say_no(air, three):
    host, ben, cleo = three
    ben.tap("menu", "phones", "move", "move-2", "to-1")
    air.wait(1)
    assert host.tap("close").banner == "The table needs your consent."
    host.tap("remedy", "no")
    cleo.tap("no")
    air.wait(1)
    assert "The table said no." in ben.text
    assert seats_of(ben) == (1,)
    ben.tap("menu", "phones", "take-over")
    air.wait(1)
    ben.tap("remedy", "withdraw")
    air.wait(1)
    assert not any(phone.banner or phone.app.sheet for phone in three)


@pytest.mark.parametrize("ending", ["a no", "its proposer dies"])
def test_a_motion_that_cannot_carry_gives_way_to_help(air, three, ending):
    host, ben, cleo = three
    air.kill(cleo)
    air.wait(8)
    ben.tap("remedy", "move-2", "to-1")
    air.wait(1)
    if ending == "a no":
        host.tap("no")
        air.wait(1)
        assert all("The table said no." in phone.text for phone in (host, ben))
    else:
        air.kill(ben)
    air.wait(8)
    assert host.banner.startswith("Link lost to")
    assert "alone" in host.tap("remedy").available()


def test_a_bot_takes_a_dead_phones_seat(air, three):
    host, ben, cleo = three
    air.kill(cleo)
    air.wait(8)
    host.tap("remedy", "move-2", "to-easy")
    agree(air, ben)
    assert "A bot now plays for Cleo." in ben.text
    play(air, [host, ben], 4)


def test_bots_join_in_the_lobby_and_a_seat_goes_to_one_and_back(air):
    host, ben = phones = air.table(["Anna"], ["Ben"])
    host.tap("add-easy", "add-hard", "add-easy", "seat-2", "dismiss")
    air.wait(1)
    assert ben.seats == ["Anna", "Ben", "Tugbot", "Halibot"]
    assert "Hard bot" in ben.text
    assert not ben.available("add-")
    assert "real board takes no bots" in host.tap("game-kraken-wind-assistant", "main").text
    host.tap("seat-2", "dismiss", "game-kraken-wind", "main", "main")
    play(air, phones, 3)
    ben.tap("menu", "to-bot", "level-easy")
    play(air, [host], 2)
    assert seats_of(ben) == ()
    ben.tap("menu", "from-bot")
    if ben.available("whose-1"):
        ben.tap("whose-1")
    ben.long_press("sure")
    air.wait(1)
    assert seats_of(ben) == (1,)


def test_the_dealer_finishes_alone_as_a_labelled_branch(air, three):
    host = three[0]
    before = log(host)
    air.cut(host)
    air.wait(8)
    host.tap("remedy", "alone").long_press("sure")
    assert (log(host), seats_of(host), table_keys(host)) == (before, (0, 1, 2), [])
    assert not host.radio.listeners
    later = air.restart(host)
    assert "Branch" in later.tap("menu", "leave").text
    later.tap(*later.available("resume-"))
    finish(air, [later])
    assert "A branch, finished on one phone" in later.text


def test_a_guest_in_reach_is_told_of_the_branch(air, two):
    two[0].tap("menu", "phones", "alone").long_press("sure")
    air.wait(2)
    assert two[1].cause == "branched"


def test_a_one_phone_game_spreads_and_its_deal_stays_unverified(air):
    host = one_phone(air)
    before = log(host)
    host.tap("menu", "phones", "spread")
    assert not [key for key in host.store.texts if key.startswith("game/")]
    ben = air.phone().enter("join", ["ben"]).sees(host.code)
    host.sees(ben.code)
    air.wait(3)
    ben.tap("main")
    agree(air, host)
    assert (seats_of(host), seats_of(ben), log(ben)) == ((0,), (1,), before)
    finish(air, [host, ben])
    assert "Moves verified, deal unverified" in ben.text
    later = air.phone(Memory(ben.tap("main", "back", "leave").store.texts)).tap("history")
    assert "deal unverified" in later.tap(*later.available("resume-")).text


def test_a_game_that_spread_to_nobody_goes_on_unmarked(air):
    host = one_phone(air).tap("menu", "phones", "spread", "back")
    assert host.banner == "No other phone has joined yet."
    host.tap("menu", "phones", "alone").long_press("sure")
    [saved] = host.app.storage.games.values()
    assert not saved.branch_of


@pytest.mark.parametrize("room", [True, False])
def test_the_only_phones_game_moves_by_pairing_once_the_other_has_stored_it(air, room):
    old, new = one_phone(air), air.phone().enter("join", ["Ben"])
    before = log(old)
    new.store.error = None if room else StoreError(full=True)
    air.pair(old, new, "menu", "phones", "move-out")
    air.wait(3)
    assert ("The game has moved" if room else "The game is still here") in old.text
    keeper, other = (new, old) if room else (old, new)
    assert log(air.restart(keeper)) == before
    assert not [key for key in other.store.texts if key.startswith(("game/", "table/"))]
    assert not old.radio.listeners


def test_a_phone_that_a_fault_sends_home_is_never_at_the_table_twice(air, two):
    ben = two[1]
    ben.do(ben.app.go_home).do(ben.app.refresh)
    air.wait(8)
    assert not ben.radio.listeners
    ben.tap("table-0")
    air.wait(3)
    play(air, two, 2)


def test_a_failing_store_is_named_and_holds_no_place_until_it_has_caught_up(air, two):
    host, ben = two
    ben.store.error = StoreError(full=True)
    play(air, two, 2)
    assert "this phone loses its place" in ben.text
    too_soon = air.phone(Memory(ben.store.texts))
    assert (too_soon.scene, table_keys(too_soon)) == ("home", [])
    ben.store.error = None
    play(air, two, 2)
    assert "Not saved" not in ben.text
    back = air.reload(ben)
    play(air, [host, back], 2)


def test_an_old_table_waits_on_the_home_screen_and_one_between_games_is_forgotten(air, two):
    lobby = air.table(["Zed"], ["Yan"])[1]
    with patch("time.time", return_value=time.time() + EVENING_SECONDS + 1):
        playing, idle = air.restart(two[1]), air.restart(lobby)
    assert not table_keys(idle)
    assert "A phone each, round 1: Anna and Ben" in playing.text
    playing.tap("table-0")
    air.wait(3)
    play(air, [two[0], playing], 2)


@pytest.mark.parametrize("part", ["label", "page-"])
def test_a_damaged_table_is_named_and_can_be_deleted(air, two, part):
    key = next(key for key in table_keys(two[1]) if part in key)
    two[1].store.texts[key] = "{"
    back = air.restart(two[1])
    assert "cut short" in back.text
    back.app.close()
    if not back.do(back.app.refresh).available("forget-"):  # only its pages are damaged
        back.tap("saved")
    back.tap("forget-table-0").long_press("sure")
    assert not table_keys(back)


def test_a_table_stored_by_the_first_version_opens(air):
    phone = air.phone(Memory(json.loads(SAMPLE.read_text())))
    if phone.scene == "home":
        phone.tap("table-0")
    assert seats_of(phone) == (1,)
    assert "Round 1" in phone.text
