import re

import pytest

from kraken_table.bots.kraken_wind.hints import hint
from kraken_table.core import referee
from kraken_table.kraken_wind.events import TurnEnded
from kraken_table.kraken_wind.tentacles import danger
from kraken_table_web.text import language
from tests.browser.traders import control_for
from tests.web.handset import Handset
from tests.web.linking.air import Air
from tests.web.reader import missing_art

from .player import view


@pytest.fixture(autouse=True)
def _the_same_deal(monkeypatch):
    monkeypatch.setattr(referee.secrets, "randbits", lambda _bits: 3)


def advised(phone):
    """The control that the screen marks as its hint."""
    if step := re.search(r'data-q="(\S+)" data-r="(\S+)" class="[^"]*wind-advised', phone.html):
        return f"sail-{step[1]},{step[2]}"
    tool = re.search(r'data-control="([^"]*)" data-advised', phone.html)
    return tool[1] if tool else "main"


def until(phone, control):
    for _ in range(50):
        if control in phone.available():
            return phone
        phone.tap("hurry" if "hurry" in phone.available() else "main")
    raise AssertionError(f"{control} never came")


def unguided():
    return until(until(Handset().from_home("solo-kraken-wind"), "unguided").tap("unguided"), "hint")


def test_the_first_game_teaches_as_it_goes_and_can_be_played_by_its_hints():
    phone, lessons = Handset().from_home("solo-kraken-wind"), []
    while phone.scene != "wind-ending":
        controls = phone.available()
        assert not missing_art(phone.html)
        if "unguided" in controls:
            lessons.append(re.search("<h1[^>]*>(.*?)<", phone.html)[1])
            phone.tap("main")
        elif "hint" in controls:
            exposed = danger(view(phone).tentacles)[view(phone).ships[0].at]
            assert not exposed or "A tentacle is near" in lessons
            assert "wind-hinting" in phone.html or "Your first gold" in lessons
            if "wind-hinting" not in phone.html:
                phone.tap("hint")
            assert advised(phone) == control_for(hint(view(phone)).order)
            phone.tap(advised(phone))
        else:
            phone.tap("hurry" if "hurry" in controls else "main")
    assert lessons[0] == "Your ship is the Star"
    assert len(set(lessons)) == len(lessons) == 4
    assert view(phone).ships[0].fortune > 0
    assert not re.search("Matey (sails|rides|gathers|sells|is hit|wins)", str(phone.announced))
    assert "You sell" in phone.tap("log").text
    phone.tap("close")
    assert phone.app.screen.saved.over
    phone.tap("menu", "leave").from_home("solo-kraken-wind")
    assert "wind-hinting" not in until(phone, "hint").html


def test_a_hint_says_why_and_lasts_for_the_turn():
    phone = unguided()
    before = view(phone)
    assert re.search(
        r"Sail [\w, -]+\. The flagged island has \w+ to gather", phone.tap("hint").text
    )
    assert "wind-goal" in phone.html
    assert "The flagged island" in phone.announced[-1]
    assert view(phone) == before
    assert "wind-hinting" in phone.tap(advised(phone)).html
    assert "wind-hinting" not in until(phone.tap("main"), "hint").html


def test_bots_move_one_step_at_a_time_but_never_behind_a_roll_or_a_sheet():
    phone = until(unguided().tap("main"), "hurry")
    start = len(view(phone).log)
    phone.tap("menu").wait(0).wait(5).wait(5)
    assert len(view(phone).log) == start
    phone.tap("close").wait(0.4).wait(0.6)
    assert len(view(phone).log) == start + 1
    assert re.search(r"Rowbot (sails|rides the wind|gathers) [\w -]+\.", phone.text)
    for _ in range(60):
        moment, scene = len(view(phone).log), phone.scene
        phone.wait(0.5)
        assert scene == "wind-turn" or len(view(phone).log) == moment
    assert "hint" in phone.available() or "Over to Matey" in phone.text


def test_hurry_plays_whole_turns_and_leaves_their_wakes():
    phone = until(unguided().tap("main"), "hurry").tap("hurry")
    assert "hurry" not in phone.available()
    assert "wind-trail wind-seat-1" in until(phone, "hint").html


def test_rivals_and_level_are_remembered_and_an_untouched_game_is_not_kept():
    phone = Handset().from_home("solo-kraken-wind", "rivals", "rivals-4", "level-hard", "main")
    assert len(phone.app.storage.games) == 1
    phone = phone.restarted().tap("menu", "leave").from_home("solo-kraken-wind")
    assert phone.app.screen.phone.sight().bots == dict.fromkeys(range(1, 5), "hard")


def test_friends_can_add_a_bot_get_no_hints_and_leave_the_game_to_bots():
    phone = Handset().from_home("play-kraken-wind").type("name-0", "Ana,Ben")
    phone.tap("add-bot", "main", "teach", "main")
    assert phone.app.screen.phone.sight().bots.keys() == {2}
    until(phone, "sail-1,0")
    assert "hint" not in phone.available()
    phone.tap("menu", "to-bot", "whose-0", "level-easy", "menu", "to-bot", "level-easy", "skip")
    while phone.scene != "wind-ending":
        phone.wait(0.1)
    assert phone.app.screen.saved.over


def test_with_a_phone_each_every_phone_watches_a_bot_and_the_dealer_can_hurry_it():
    air = Air()
    phones = ana, ben, _cleo = air.table(["Ana"], ["Ben"], ["Cleo"])
    ana.tap("game-kraken-wind", "main", "main")
    air.wait(12)
    ben.tap("menu", "to-bot", "level-hard")
    air.wait(1)
    while view(ana).turn.seat != 1 or ana.scene != "wind-turn":
        phones[view(ana).turn.seat if ana.scene == "wind-turn" else 0].tap("main")
        air.settle()
        for phone in phones:
            while phone.scene != "wind-turn":
                phone.tap("main")
    assert "Ben sails" in ben.text
    assert "hurry" not in ben.available()
    ana.tap("hurry")
    for _ in range(5):
        air.settle()
        ana.wait(0)
    assert view(ana) == view(ben)
    assert TurnEnded(1) in view(ben).log


def test_what_is_kept_from_one_drawing_to_the_next_follows_the_language():
    phone = unguided()
    try:
        language.speak("de")
        phone.do(phone.app.refresh)
    finally:
        language.speak("en")
    assert "Open sea." not in phone.html
    assert "Free step" not in phone.text
