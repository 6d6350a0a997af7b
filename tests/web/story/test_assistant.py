"""Beside the real board, the story tells only what was entered."""

import re

from tests.web.feed_the_kraken.assistant.crew import lap, sail, tracker
from tests.web.feed_the_kraken.assistant.test_keeper import convert, entered
from tests.web.feed_the_kraken.assistant.test_tracker import at_the_kraken
from tests.web.reader import missing_art

from .witness import honours, lines


def watched(phone):
    """Its lines, and the page for each."""
    told, pages = lines(phone.app.screen.story()), []
    phone.tap("story")
    while phone.scene == "story":
        assert not missing_art(phone.html)
        pages.append(phone.html)
        phone.tap("main")
    return told, pages


def test_the_keeper_knows_the_sides_and_has_no_chart():
    phone, _cards = entered()  # Chloe leads the Cult, and Ben and Dev are Pirates
    convert(phone.tap("uprising"), 1)
    lap(phone.tap("cabin-search", "seat-4", "seat-3", "main"))
    phone.tap("flogging", "seat-3", "seat-0", "main", "main", "main", "pirate").long_press("main")
    assert not phone.available("story")
    told, pages = watched(phone.tap("all"))
    assert told == [
        (0, "The conversion", "Unknown to the rest, Chloe wins Ben over to the Cult."),
        (0, "Found out", "Eli searches a cabin, and sees that Dev is a Pirate."),
        (0, "Rough justice", "Dev has Ana, a loyal Sailor, flogged."),
        (0, "The Pirates win", "The win goes to Dev."),
    ]
    assert not any("story-chart" in page for page in pages)
    assert "Most wronged" in [name for name, *_rest in honours(phone.app.screen.story())]


def test_a_keeper_that_was_never_called_on_still_knows_the_cult_leader():
    phone, _cards = entered()
    assert watched(phone.tap("main", "sailor").long_press("main").tap("all"))[0] == [
        (0, "In plain sight", "All along, Chloe leads the Cult."),
        (0, "The Sailors win", "The win goes to Ana and Eli."),
    ]


def test_the_tracker_has_the_chart_and_names_nobodys_side():
    phone = sail(tracker(), 1, 2, "blue-drunk").tap("mutiny", "seat-3")
    phone = sail(phone.tap("correct", "ship", "space-0,8"), 1, 4, "blue-drunk")
    phone.tap("main", "winner-0", "main").wait(0)
    told, pages = watched(phone)
    assert told == [
        (1, "Casting off", "Under Captain Ana, the first card of the voyage is blue."),
        (2, "Mutiny", "The crew rises, and Dev takes the hat from Ben."),
        (3, "The card that decided it", "Captain Dev turns up blue, and the voyage is over."),
    ]
    assert all("story-chart" in page for page in pages[:3])
    assert not re.search(
        "Sailor|Pirate|Cult", "".join(it.partition("story-words")[2] for it in pages)
    )


def test_a_leader_who_was_fed_is_known_without_a_keeper():
    told, _pages = watched(at_the_kraken().tap("leader", "main").wait(0))
    text = "Ana feeds Dev to the Kraken, which is just what the Cult Leader wanted."
    assert told == [(1, "The meal that decided it", text)]


def test_a_ship_that_was_put_ashore_by_hand_has_no_card_that_decided_it():
    phone = sail(tracker(), 1, 2, "blue-drunk").tap("correct", "ship", "space-1,9", "main", "main")
    assert watched(phone.wait(0))[0] == [(0, "The Sailors win", "No winners were entered.")]
