from collections import Counter

import pytest
from htpy import div
from markupsafe import Markup

from kraken_table.table.local.phone import Sight
from kraken_table_web.feed_the_kraken.public.tracker import tracker, unplayed
from tests.feed_the_kraken.rig import DISARMED, Rig
from tests.feed_the_kraken.twins import make_twins
from tests.web.reader import missing_art


def drawn(sight):
    return str(div[tracker(sight).body])


def html(game):
    return drawn(Sight(game.public, (), (), (), (), can_undo=False, outcome=None))


def text(game):
    return Markup(html(game)).striptags()


@pytest.mark.parametrize(
    ("journey", "totals", "pile"),
    [
        ("quick", ("Red9 of 9", "Yellow5 of 5", "Blue5 of 5"), "19 to draw"),
        ("long", ("Red11 of 11", "Yellow6 of 6", "Blue6 of 6"), "23 to draw"),
    ],
)
def test_it_starts_with_the_whole_deck(journey, totals, pile):
    game = Rig(journey=journey)
    assert [part for part in (*totals, pile, "0 discarded") if part not in text(game)] == []
    assert ("Armed" in text(game)) == (journey == "long")
    assert missing_art(html(game)) == set()


def test_the_played_card_is_taken_off_and_the_discards_are_not():
    game = Rig().sail(DISARMED)
    assert unplayed(game.public).total() == 18
    assert "Blue Disarmed: 1 of 2 left" in html(game)
    assert html(game).count("copy spent") == 1
    assert "15 to draw3 discarded" in text(game)


def test_cards_in_hand_are_counted_apart():
    game = Rig()
    assert "in hand" not in text(game)
    assert "4 in hand" in text(game.deal())


def test_resumes_of_those_overboard_stay_played():
    assert "Red Drunk: 3 of 5 left" in html(Rig(resumes={3: 2}, gone=[3]))


def test_it_counts_down_to_the_reshuffle():
    game = Rig(11)
    assert "4 more draws" in text(game)
    for warning in ("3 more draws", "2 more draws", "1 more draw,", "A reshuffle is due"):
        assert warning in text(game.until("officers_choose"))
        game.jump()
    assert "0 discarded" in text(game.until("officers_choose"))


def test_a_turned_ritual_is_taken_off():
    shown = html(Rig().ritual("conversion"))
    assert "Conversion: 2 of 3 left" in shown
    assert "Guns stash: 1 of 1 left" in shown


@pytest.mark.parametrize(("players", "seat"), [(5, 2), (7, None), (11, 0)])
def test_twin_games_have_one_tracker_though_their_draw_piles_differ(players, seat):
    piles_differed = False
    twins = make_twins(players, seat, seed=players)
    for dealers, (left, right) in zip(twins.dealers(), twins.phones(), strict=True):
        assert drawn(left.sight(seat)) == drawn(right.sight(None))
        one, other = (Counter(d.referee.play.voyage.piles.draw_pile) for d in dealers)
        piles_differed |= one != other
    assert piles_differed
