"""The set-up checklist, against the printed set-up and against a real deal."""

from collections import Counter

import pytest

from kraken_table.core.referee import Referee, agree_terms
from kraken_table.feed_the_kraken.game import RULES
from kraken_table.feed_the_kraken.pieces import Journey
from kraken_table_web.feed_the_kraken.assistant.checklist import begin, chores
from kraken_table_web.feed_the_kraken.cards import card_name
from kraken_table_web.feed_the_kraken.text import words
from tests.web.handset import Handset
from tests.web.reader import missing_art


def listed(players, journey, characters=True):
    return {c.name: c for c in chores(players, Journey(journey), characters=characters)}


def counts(chore):
    return Counter({piece.name: piece.count for piece in chore.pieces})


def checklist(phone=None):
    phone = phone or Handset()
    return phone.do(begin, phone.app, phone.app.go_home).do(phone.app.refresh)


def test_the_quick_journey_as_printed():
    found = listed(5, "quick")
    assert counts(found["tokens"]) == {"Cabin search": 3, "Feed the Kraken": 2}
    assert counts(found["spare"]) == {"Yellow Uprising": 1, "Blue Drunk": 1, "Red Armed": 2}
    assert counts(found["chips"]) == {"Sailor": 3, "Pirate": 2, "Cult Leader": 1}
    assert "put one bag away unseen" in found["chips"].how
    assert found["signs"].title == "1 off-duty sign"
    assert "Mentor, Minstrel and Debt Collector" in found["characters"].how
    assert "flogging" not in found


def test_the_long_journey_as_printed():
    found = listed(11, "long", characters=False)
    assert [*counts(found["tokens"]).values()] == [4, 2, 1, 3]
    assert counts(found["rituals"]) == {"Conversion": 3, "Guns stash": 1, "Cult search": 1}
    assert (found["signs"].title, found["crew"].how) == (
        "3 off-duty signs",
        "A mutiny takes 5 guns.",
    )
    assert {"flogging", "captain", "spare", "characters"} & found.keys() == {"flogging", "captain"}


@pytest.mark.parametrize("players", range(5, 12))
def test_it_lists_what_the_engine_deals(players):
    for journey in ["quick", "long"][: 1 + (players >= 7)]:
        game = Referee(RULES, agree_terms(RULES, players, 1, {"journey": journey}))
        voyage, found = game.play.voyage, listed(players, journey)
        dealt = Counter(words.chip_name(game.view(seat).me.chip) for seat in range(players))
        assert dealt <= counts(found["chips"])
        assert counts(found["chips"]).total() - players == ("away" in found["chips"].how)
        assert counts(found["deck"]) == Counter(map(card_name, voyage.piles.draw_pile))
        assert f" {voyage.board.supply} " in found["guns"].how


def test_a_change_of_crew_or_map_unticks_only_the_lines_that_it_changes():
    phone = checklist()
    assert "takes 7 or more" in phone.tap("long").text
    assert "5 to 11" in phone.tap("fewer").text
    phone.tap("more", "more")
    assert "11 of 11 done" in phone.tap(*phone.available("chore-")).text
    assert "7 of 11 done" in phone.tap("long").text  # board, tokens, flogging cards and deck
    assert not missing_art(phone.html)
    assert "6 of 11 done" in phone.tap("chore-guns").text
    assert "Quick journey side up" in phone.tap("fewer").text


def test_quick_taps_all_count_while_the_first_is_being_saved():
    phone = checklist()
    phone.do(lambda: [phone.app.tap("more", by_pointer=False) for _ in range(3)])
    assert "8 players" in phone.text
    assert "8 players" in checklist(phone.tap("chore-chips").restarted()).text


def test_the_narrator_is_a_tap_away_and_the_ticks_wait():
    phone = checklist().tap("chore-chips", "narrator")
    assert phone.scene == "narrator"
    assert "1 of 11 done" in phone.tap("back").text
    assert phone.tap("main").scene == "home"


def test_the_ticks_outlast_a_restart_and_go_once_the_box_is_set_up():
    phone = checklist(checklist().tap("more", "chore-chips").restarted())
    assert "6 players" in phone.text
    assert "1 of 11 done" in phone.text
    assert "0 of 11 done" in phone.tap("untick").text
    phone.tap(*phone.available("chore-"), "main")
    assert "0 of 11 done" in checklist(phone.restarted()).text
