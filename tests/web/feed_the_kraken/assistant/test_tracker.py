from random import Random

import pytest

from tests.web.feed_the_kraken.crew import view

from .crew import cast_off, fiddle, sail, tracker

NORTH = "yellow-uprising"


def test_a_plain_round_is_four_taps_and_the_next_can_begin_at_once():
    phone = tracker(7)
    for number, officers in enumerate([(1, 2), (3, 4), (5, 6)], start=1):
        assert f"Round {number}" in phone.text
        taps = [f"seat-{officers[0]}", f"seat-{officers[1]}", "main", "card-blue-disarmed"]
        assert len(taps) == 4
        phone.tap(*taps)
    assert view(phone).wake == ("0,0", "1,1", "2,2", "2,4")
    assert view(phone).round == 4


def test_it_says_what_to_do_on_the_real_board_and_says_it_aloud():
    phone = sail(sail(tracker(9), 1, 2, "red-mermaid"), 3, 4, "red-drunk")
    chores = [
        "Move the ship along the red arrow.",
        "Ana searches a cabin.",
        "Ana is drunk, and Ben is now captain.",
        "Off-duty signs: Ana, Dev and Eli.",
    ]
    assert " ".join(chores) in phone.text
    assert " ".join(chores) in phone.announced[-1]
    assert "gun" not in phone.html.partition('id="crew-strip"')[2].partition("</ol>")[0]


def test_the_supply_line_and_the_reshuffle_are_called():
    phone = tracker(7, "long")
    for number in range(1, 6):
        sail(phone, 5, 6, "blue-disarmed")
        assert ("Supply line" in phone.text) == (number == 4)
        assert ("shuffle the discards" in phone.text) == (number == 5)


def test_a_telescope_over_an_empty_pile_calls_for_a_shuffle_first():
    phone = tracker().tap("correct", *["fewer-pile"] * 15, "close")
    slip = "shuffled back into the draw pile. The captain lends the telescope."
    assert slip in sail(phone, 1, 2, "red-telescope").text
    assert "shuffled" not in sail(phone, 1, 3, "red-telescope").text


def test_a_player_with_no_tongue_is_pointed_out_in_a_mutiny():
    phone = tracker().tap("correct", "correct-2", "tongue", "close", "mutiny")
    assert "Chloe has no tongue, and cannot take over" in phone.text


def test_an_off_duty_officer_is_pointed_out_but_not_refused():
    phone = sail(tracker(), 1, 2, "red-mermaid").tap("seat-2")
    assert "Chloe is off duty, unless" in phone.text
    assert view(phone).lieutenant == 2


def test_a_mutiny_a_jump_and_a_discard():
    phone = tracker().tap("seat-1", "seat-2", "mutiny", "seat-3")
    assert "Dev is captain" in phone.text
    assert "Mutiny" in phone.tap("log").text.partition("Ship’s log")[2]
    phone.tap("close", "seat-1", "seat-2", "other", "jump")
    assert "Tap the emergency navigator" in phone.text
    phone.tap("seat-4", "main", "card-red-telescope", "discarded")
    assert "10 to draw" in phone.text
    assert not phone.available("discarded")
    assert [mate.off_duty for mate in view(phone).seats] == [False] * 4 + [True]


def at_the_kraken():
    phone = tracker().tap("correct", "ship", "space--1,5")
    return sail(phone, 1, 2, NORTH).tap("seat-3").long_press("main")


def test_it_asks_whether_the_leader_was_fed_and_keeps_no_secret():
    phone = at_the_kraken()
    assert "Was Dev the Leader?" in phone.text
    assert "not the Cult Leader" not in phone.text
    assert "Dev was fed, and was not the Cult Leader" in phone.tap("main").text
    assert not phone.available("notebooks")


def test_the_table_names_the_winners_and_the_game_joins_the_history():
    phone = at_the_kraken().tap("leader")
    assert "The Cult wins" in phone.text
    phone.tap("winner-3", "winner-1", "winner-0", "winner-1", "main").wait(0)
    assert phone.app.screen.saved.winners == (0, 3)
    assert "feeds Dev" in phone.tap("replay", "last", "main").text
    assert "Who is the first captain" in phone.tap("back", "main").text


def test_a_wrong_landfall_can_be_taken_back_or_corrected():
    phone = sail(tracker().tap("correct", "ship", "space-0,8"), 1, 2, "blue-drunk")
    assert "Landfall! The Sailors win" in phone.text
    assert view(phone.tap("main", "undo", "undo")).ship == "0,8"
    phone.tap("main", "card-blue-drunk", "correct", "ship", "space-2,6")
    assert "Captain Ben appoints" in phone.text


def test_everything_can_be_corrected_and_is_logged():
    phone = tracker().tap("correct", "fewer-pile", "correct-1", "more-red-drunk", "off_duty")
    phone.tap("close", "correct", "correct-2", "tongue", "close", "correct", "correct-3", "aboard")
    assert "Ben is off duty" in phone.tap("close", "log").text
    sail(phone.tap("close"), 2, 4, "blue-drunk")
    assert (view(phone).captain, view(phone).draw_pile) == (4, 14)


def test_the_narrator_is_a_tap_away_and_leads_back():
    phone = sail(tracker(), 1, 2, NORTH)
    before = phone.html
    for way in (["narrate"], ["menu", "narrator"]):
        assert phone.tap(*way).scene.startswith("narrator")
        assert phone.tap("back").html == before


def test_it_resumes_where_it_was():
    phone = sail(tracker(), 1, 2, "red-drunk").tap("seat-3")
    assert phone.restarted().html == phone.html


@pytest.mark.parametrize(
    "choices", [("tracker", 7, "long"), ("keeper", 5), ("keeper", 9, "tracker")], ids=str
)
def test_no_order_of_taps_leads_to_a_fault_or_a_dead_end(choices):
    phone, random = cast_off(*choices), Random(2)
    for _ in range(150):
        if phone.look == "ending":
            break
        fiddle(phone, random)
    assert len(view(phone).log) > 5
    assert view(phone.restarted()) == view(phone)
