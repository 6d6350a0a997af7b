"""A last call or a vote that is under way when a phone goes, or a seat changes hands."""

from random import Random

import pytest

from kraken_table.feed_the_kraken.events import Voted
from tests.web.linking.traders import agree

from .crew import briefed, play_to, view
from .test_a_phone_each import Table
from .test_linked_with_bots import TableWithBots, same_deal_every_time  # noqa: F401

CALL, HELD = "Last call for characters:", "holds the window open"


def calling(table):
    return table.play_until(lambda: all(CALL in phone.text for phone in table.phones))


def back_in(table, phone):
    """At once, before anybody has missed it."""
    back = table.air.restart(phone)
    table.air.wait(1)
    return back


def test_a_bot_captain_calls_again_for_whoever_takes_over_during_its_last_call():
    table = TableWithBots("characters")
    host, ben, cleo = table.phones
    table.play_until(lambda: view(host).captain >= 3 and CALL in ben.text and CALL in cleo.text)
    before = len(view(ben).log), view(ben).step
    table.air.kill(host)
    table.air.wait(8)
    assert CALL not in ben.text
    ben.tap("remedy", "take-over")
    agree(table.air, cleo)
    table.air.wait(15)
    assert (len(view(ben).log), view(ben).step) != before


def test_a_last_call_ends_when_its_captain_restarts():
    table = calling(Table("characters"))
    captain = back_in(table, table.due)
    table.air.wait(5)
    assert not any(CALL in phone.text for phone in table.phones if not phone.asleep)
    assert "Your move" in captain.text


def test_a_hold_ends_when_its_phone_restarts():
    table = calling(Table("characters"))
    holder = next(phone for phone in table.players[1:] if phone is not table.due)
    holder.tap("hold")
    table.air.wait(1)
    back_in(table, holder)
    table.air.wait(13)
    assert view(table.board).step == "vote"


def test_a_hold_that_an_older_app_says_only_once_is_kept_for_a_minute():
    table = calling(Table("characters"))
    older = next(phone for phone in table.players if phone is not table.due)
    older.do(older.app.screen.session.signal, {"hold": True})
    table.air.wait(55)
    assert HELD in table.board.text
    table.air.wait(13)
    assert view(table.board).step == "vote"


def test_a_captain_may_hand_their_seat_to_a_bot_during_their_own_last_call():
    table = calling(Table("characters"))
    captain, seat = table.due, view(table.board).captain
    captain.tap("menu", "to-bot")
    captain.tap(*captain.available(f"whose-{seat}"), "level-easy")
    table.air.wait(30)
    assert view(table.board).step != "appoint"


def test_a_vote_that_is_finished_on_one_phone_goes_on_and_says_who_has_bid():
    table = Table()
    table.play_until(lambda: view(table.board).step == "vote")
    host, names = table.board, table.board.app.screen.phone.sight().names
    early = [it for it in table.players[1:] if view(it).captain not in it.app.screen.phone.seats][
        :2
    ]
    seats = [phone.app.screen.phone.seats[0] for phone in early]
    for phone in early:
        phone.tap("pick-1").dwell().tap("main")
    table.air.wait(1)
    host.tap("menu", "phones", "alone").long_press("sure")
    while host.look == "cover":
        host.long_press("pad").dwell().tap("main")

    assert f"{names[seats[0]]} and {names[seats[1]]} have bid, unseen." in host.text
    assert host.text.count("Has bid") == 2
    assert "No guns shown" not in host.text
    assert "has bid already" in host.tap(f"seat-{seats[0]}").text
    host.tap("main")
    [vote] = (event for event in view(host).log if isinstance(event, Voted))
    assert [vote.bids[seat] for seat in seats] == [1, 1]
    assert host.scene.startswith("report"), "the table must be shown the bids that were hidden"


@pytest.mark.parametrize("choices", [(), ("secret-bids",)])
def test_whoever_takes_a_bots_seat_in_a_vote_is_told_that_it_has_bid(choices):
    phone = briefed(5, *choices)
    seat = (view(phone).captain + 1) % 5
    phone.tap("menu", "to-bot", f"whose-{seat}", "level-easy")
    play_to(phone, Random(1), ".*-vote-").wait(2)
    phone.tap("menu", "from-bot").long_press("sure").do(phone.app.back)
    assert f"{phone.app.screen.phone.sight().names[seat]} has bid, unseen." in phone.text
    assert "No guns shown" not in phone.text


def test_a_hold_ends_when_its_phone_loses_its_last_seat():
    table = calling(Table("characters"))
    holder = next(phone for phone in table.players[1:] if phone is not table.due)
    [seat] = holder.app.screen.phone.seats
    holder.tap("hold")
    table.board.tap("menu", "phones", "move", f"move-{seat}", "to-easy")
    agree(table.air, *[phone for phone in table.players if phone is not holder][:2])
    table.air.wait(10)
    assert not holder.app.screen.phone.seats
    assert not any(HELD in phone.text for phone in table.phones)
