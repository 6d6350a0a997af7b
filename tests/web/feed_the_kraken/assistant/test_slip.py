"""The slip lists what is still to be done, as things stand now."""

from .crew import cast_off, lap, sail, tracker

MOVE = "Move the ship"


def test_it_follows_a_correction_of_the_captain_and_the_signs():
    phone = sail(tracker(), 1, 2, "red-drunk")
    assert "Ana is drunk, and Ben is now captain. Off-duty signs: Chloe." in phone.text
    phone.tap("correct", "correct-3", "captain", "close")
    assert "Dev is captain. Off-duty signs: Chloe." in phone.text
    phone.tap("correct", "correct-2", "off_duty", "close")
    assert "Nobody has an off-duty sign." in phone.text
    phone.tap("correct", "correct-4", "off_duty", "close")
    assert "Off-duty signs: Eli." in phone.text
    assert "Ben is now captain" not in phone.text


def test_it_forgets_a_jump_that_was_corrected():
    phone = tracker().tap("seat-1", "seat-2", "other", "jump")
    assert "jumps overboard" in phone.text
    assert "jumps overboard" not in phone.tap("correct", "correct-2", "aboard", "close").text


def test_a_corrected_ship_is_not_moved_again():
    assert MOVE not in sail(tracker(), 1, 2, "red-drunk").tap("correct", "ship", "space-1,1").text


def test_once_an_officer_is_named_only_what_still_holds_is_left():
    phone = sail(tracker(), 1, 2, "blue-disarmed")
    assert MOVE in phone.text
    assert "loses a gun" in phone.text
    named = phone.tap("seat-3").text, phone.restarted().text
    for text in (*named, phone.tap("seat-3").text, phone.tap("undo").text):
        assert MOVE not in text
        assert "loses a gun" not in text
        assert "Off-duty signs: Chloe." in text
    assert MOVE in phone.tap("seat-4", "main", "card-blue-disarmed").text


def test_a_card_that_is_taken_back_and_entered_again_moves_the_ship():
    phone = sail(tracker(), 1, 2, "blue-disarmed").tap("seat-3", "undo", "undo")
    assert MOVE in phone.tap("main", "card-blue-disarmed").text


def at_a_cabin():
    phone = cast_off("keeper", 5, "tracker").tap("main")
    lap(phone)
    sail(phone.tap("seat-0", "correct", "ship", "space-0,2"), 1, 2, "red-mermaid")
    assert MOVE in phone.text
    return phone


def test_the_move_is_not_called_again_after_a_search():
    phone = at_a_cabin().tap("seat-1", "main")
    lap(phone)
    for text in (phone.text, phone.restarted().text):
        assert "Ana searches Ben’s cabin." in text
        assert MOVE not in text


def test_nor_after_a_search_that_was_skipped():
    assert MOVE not in at_a_cabin().tap("skip").text
