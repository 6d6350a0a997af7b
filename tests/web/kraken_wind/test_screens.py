import re
from collections import Counter
from math import dist

import kraken_table as kt
from kraken_table.kraken_wind.hexes import AXIAL
from kraken_table.kraken_wind.pieces import Good
from kraken_table.kraken_wind.tentacles import danger
from kraken_table_web.kraken_wind import setup
from kraken_table_web.kraken_wind.learn import reference
from kraken_table_web.kraken_wind.learn.slides import slides
from tests.browser.traders import control_for
from tests.kraken_wind.rig import COAST, NE, SE, E
from tests.web.reader import missing_art

from .player import Player

MOORED = COAST.replace("Bc ", "Bc0")


def test_tiles_say_where_they_lead_what_is_there_and_which_step_is_free():
    player = Player().sit_at(COAST)
    assert player.label("sail-1,0") == (
        "Sail east, free. An island with 3 barrels. It loves crates, and pays 2 gold each."
    )
    assert player.label("sail-0,1") == "Sail south-east. Open sea."
    assert player.label("tile-0,3").startswith("Row 7, tile 4. A whirlpool")
    assert player.html.count('data-control="sail-') == 6


def test_the_free_step_is_labelled_on_an_island_too():
    player = Player().sit_at(COAST)
    assert re.search(r'wind-free wind-aside"><svg[^>]*><use[^>]*></svg><span>Free<', player.html)
    assert player.marked("wind-blocked") == {}


def test_a_free_step_into_a_closed_tile_is_shown_as_blocked():
    player = Player().sit_at(COAST.replace("Bc ", "Bc1"))
    assert player.marked("wind-blocked") == {"1,0": "Blocked"}
    assert "Step blocked" in player.text
    assert "Free" not in player.text
    player.tap("sail-0,1")
    assert player.marked("wind-blocked") == {}
    assert "Free step" in player.text


def test_only_a_long_name_gets_the_small_heading():
    player = Player().sit_at(COAST)
    assert "wind-long" not in player.html
    player.tap("main")
    assert "wind-long" in player.html


def test_every_ship_in_port_keeps_to_its_berth_even_in_its_turn():
    player = Player().sit_at(COAST, players=3)
    assert re.findall(r'data-berth="(\d)"', player.html) == ["0", "1", "2"]


def test_a_turn_waits_for_the_free_step_when_the_actions_are_gone():
    player = Player().sit_at(COAST)
    player.tap("sail-0,1")
    player.tap("sail-0,2")
    assert "the wind will still carry you east" in player.text
    assert re.findall('data-control="sail-([^"]+)"', player.html) == ["1,2"]


def test_what_is_unavailable_says_why_and_changes_nothing():
    player = Player().sit_at(COAST)
    before = player.view
    for control, why in (
        ("gather", "Sail onto an island"),
        ("trade", "nothing to sell"),
        ("bank", "no gold aboard"),
        ("tile-0,3", "You cannot enter"),
        ("tile-3,-3", "too far for this turn"),
    ):
        player.tap(control)
        assert why in player.text
    assert player.view == before


def test_buyers_are_marked_with_their_price_once_there_is_cargo():
    player = Player().sit_at(MOORED)
    assert player.marked("wind-offer") == {}
    player.tap("gather")
    assert player.marked("wind-offer") == {"3,-3": "+2", "0,0": "+1"}


def test_a_mixed_cargo_is_sold_one_chosen_good_at_a_time():
    player = Player().sit_at(COAST, ships={0: {"cargo": (Good.CRATE, Good.BASKET)}})
    player.tap("trade-basket")
    player.tap("bank")
    assert "Ana, in the Star: 1 crate, 0 gold aboard and 1 banked." in player.text


def test_the_overlay_shows_the_odds_on_every_tile_at_risk():
    player = Player().deal([SE])
    player.tap("main")
    player.tap("main")
    assert "wind-odds" not in player.html
    player.tap("danger")
    pips = re.search('class="wind-odds" d="([^"]*)', player.html)[1]
    centres = {at: (100 * q + 50 * r, 86.6 * r) for at, (q, r) in AXIAL.items()}
    marked = Counter(
        min(centres, key=lambda at: dist(centres[at], (int(x), int(y))))
        for x, y in re.findall(r"M(\S+) (\S+?)h0", pips)
    )
    assert marked == danger(player.view.tentacles) != {}


def test_undo_is_offered_until_somebody_else_acts():
    player = Player().sit_at(COAST)
    assert not player.can_tap("undo")
    player.tap("sail-1,0")
    player.tap("undo")
    assert player.view.ships[0].at == "0,0"
    player.tap("sail-1,0")
    player.tap("main")
    player.tap("undo")
    assert player.view.turn.seat == 0
    player.tap("main")
    player.tap("sail-0,1")
    player.tap("undo")
    assert (player.view.turn.seat, player.can_tap("undo")) == (1, False)


def test_each_roll_is_shown_before_anybody_sails():
    player = Player().deal([SE, NE])
    assert "Ana sails first." in player.text
    assert "The die shows" not in player.text
    player.tap("main")
    assert "The die shows 3: every tentacle moves south-east." in player.text
    assert 'data-control="sail-' not in player.html
    for _ in range(3):
        player.tap("main")
    assert "The die shows 1" in player.text
    assert re.search("A new tentacle rises|No tentacle rises", player.text)


def test_when_every_ship_is_hit_the_next_roll_gets_its_own_screen():
    board = """
           T   .   .   Cb
         .   .   0   .   .
       T   .   .   .   .   .
     .   .   1   P   .   .   .
       .   .   .   .   .   .
         .   .   .   .   .
           .   .   .   .
    """
    player = Player().sit_at(board, [SE, E, SE], ships={0: {"gold": 2}})
    player.tap("main")
    player.tap("main")
    assert "Ana is hit and swept to port, losing 2 gold and this turn." in player.text
    assert "Roll for the Kraken" in player.text
    player.tap("main")
    assert "Round 3" in player.text


def test_last_call_and_a_turn_that_passes_by_itself_are_announced():
    player = Player().sit_at(MOORED.replace("Cb", ". "), stock=1)
    player.tap("gather")
    assert "sell your cargo by round 11" in player.text
    player = Player().sit_at(COAST, stock=0, ships={0: {"gold": 1}, 1: {"cargo": (Good.CRATE,)}})
    player.tap("bank")
    assert "Ana banks 1 gold. Ana has nothing left to do, and passes." in player.text


def test_a_tie_names_every_winner_and_goes_into_the_history():
    ships = {0: {"cargo": (Good.CRATE,)}, 2: {"banked": 1}}
    player = Player().sit_at(COAST, players=3, stock=0, ships=ships)
    player.tap("trade-crate")
    assert "A shared win" in player.text
    assert player.html.count('aria-label="Winner"') == 2
    assert player.app.screen.saved.winners == (0, 2)


def test_a_whole_game_and_its_replay_keep_names_as_text_and_have_all_their_art():
    player, bot = Player().deal([], players=3), kt.bot("kraken-wind", "easy", seed=1)
    phone = player.app.screen.phone

    def check():
        html = player.html
        assert not missing_art(html)
        assert "<b>" not in html
        assert "style=" not in html
        return html

    while 'id="wind-ending"' not in (html := check()):
        if 'id="wind-turn"' in html:
            sight = phone.sight(player.view.turn.seat)
            player.tap(control_for(bot.choose(sight.view, sight.legal)))
        else:
            player.tap("main")
    player.tap("replay")
    while "This is the end." not in check():
        player.tap("main")
    assert "The last good is sold or sunk." in player.text


def test_a_large_crew_picks_who_sits_out_and_is_still_remembered():
    player = Player()
    player.app.storage.crew.names = list("ABCDEFGH")
    setup.begin(player.app)
    player.tap("main")
    player.tap("berth-7")
    assert "All six ships are taken" in player.text
    for control in ("berth-0", "berth-7", "main"):
        player.tap(control)
    assert "Get rich" in player.text
    player.tap("skip")
    assert player.app.screen.saved.table.names == tuple("BCDEFH")
    assert sum(ship.banked for ship in player.view.ships) == 6
    assert player.app.storage.crew.names == list("ABCDEFGH")


def test_the_teach_can_be_read_aloud_in_a_minute():
    assert sum(len(f"{slide.title} {slide.text}".split()) for slide in slides()) <= 150


def test_the_reference_has_its_art_and_marks_the_house_rulings():
    player = Player()
    reference.open_rules(player.app)
    player.search("the")
    assert not missing_art(player.html)
    player.search("house ruling tie")
    assert "share the win" in player.text
