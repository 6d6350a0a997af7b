import re
from random import Random

import pytest

from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.actions import Jump
from kraken_table.feed_the_kraken.claims import truth
from kraken_table_web.feed_the_kraken.screen import begin_solo
from kraken_table_web.feed_the_kraken.solo.wishes import Wishes
from tests.web.handset import Handset, Memory

from .crew import view
from .loner import act, dealt, follow, is_passing, screens, seeded


def sail_to(phone, wanted, seed=1):
    return next(now for now in screens(phone, Random(seed)) if wanted(now))


def test_one_tap_deals_a_game_and_shows_the_side_with_no_cover():
    with seeded(1):
        phone = Handset().from_home("solo-feed-the-kraken")
    assert "You are" in phone.text
    assert not phone.available("pad")
    assert len(phone.app.screen.phone.sight().bots) == 6
    assert phone.wait(60).scene == "briefing-0"
    assert len(view(phone).log) == 1


@pytest.mark.parametrize("side", ["sailor", "pirate", "cult_leader"])
def test_the_options_deal_again_and_are_remembered(side):
    phone = dealt().tap("options", f"side-{side}", "level-hard", "more").type("name", " Rowbot ")
    phone.tap("deal")
    again = phone.restarted()
    again.do(begin_solo, again.app).do(again.app.refresh)
    for each in (phone, again):
        sight = each.app.screen.phone.sight(0)
        assert sight.view.me.chip == side
        assert [*sight.bots.values()] == ["hard"] * 5
        assert sight.names[:2] == ("Rowbot", "Tugbot")
        assert len(each.app.storage.games) == 1


@pytest.mark.parametrize("kept", [{"players": 99}, {"level": 3}, {"side": "kraken"}])
def test_wishes_that_make_no_sense_give_way_to_the_usual_ones(kept):
    phone = Handset()
    phone.app.storage.crew.choices["feed-the-kraken/solo"] = kept
    assert Wishes.of(phone.app) == Wishes()


def test_a_game_runs_by_itself_between_the_players_moves():
    phone, random, waited = dealt(2), Random(2), 0
    while phone.look != "ending":
        assert phone.look != "cover"
        if is_passing(phone):
            phone.wait(3)
            waited += 1
            assert waited < 400
        else:
            act(phone, random)
    assert re.search("You (win|lose)", phone.text)
    assert waited > 20


@pytest.mark.parametrize("seed", [1, 2])
def test_prompts_and_news_call_the_player_you(seed):
    told = set()
    for phone in screens(dealt(seed, characters=True), Random(seed)):
        unquoted = phone.html.partition('class="bot-speech"')[0]
        told |= {*re.findall("<(?:h1|p)[ >].*?</(?:h1|p)>", unquoted)}
    assert any(re.search(">You (appoint|have the card|deal)", line) for line in told)
    in_a_list = "(Off duty next round:|Guns turn up for) [^.]*|[^.]* tie for"
    assert [line for line in told if "Matey" in re.sub(in_a_list, "", line)] == []


def test_a_guided_game_with_hints_then_its_replay_and_a_rematch():
    phone, random = dealt(4, coached=True, level="hard", side="pirate"), Random(4)
    lessons, hints = [], set()
    for _ in range(900):
        if phone.wait(0).look == "ending":
            break
        lessons += re.findall('id="coach-([a-z]*)', phone.html)
        if phone.available("hint") and not phone.available("got-it"):
            hints.add(phone.tap("hint").text.partition("A hint")[2].split()[0])
            assert "The odds, from what you have seen" in phone.text
            follow(phone)
        else:
            act(phone, random)
    assert len(lessons) == len(set(lessons))
    assert {"start", "team", "vote", "sailed", "claims", "claim"} <= set(lessons)
    assert {"Raise", "Say:"} <= hints

    over = view(phone)
    liars = [
        event.sighting.seat
        for at, event in enumerate(over.log)
        if isinstance(event, events.Claimed)
        and event.claim != truth(event.sighting, over.unmasked[event.sighting.seat].notes, at)
    ]
    phone.tap("all", "replay")
    while "It believed that" not in phone.text:
        assert phone.available("main")
        phone.tap("main")
    for bot in range(1, 5):
        assert "believed Its odds at this step" in phone.tap(f"seat-{bot}").text
        assert phone.text.partition("Lies, over")[2].count("It was") == liars.count(bot)
        phone.tap("close")

    phone.tap("back", "main")
    assert view(phone, 0).me.chip == "pirate"
    assert not phone.tap("main").available("got-it")


def test_the_bots_wait_for_the_coach_a_sheet_and_a_player_who_has_looked_away():
    phone = dealt(3, coached=True).tap("main")
    assert view(phone).captain != 0
    phone.wait(1).wait(60).tap("no-coach", "menu").wait(1).wait(60).tap("close")
    phone.do(phone.app.left_the_front).wait(1).wait(60)
    assert len(view(phone).log) == 1
    phone.tap("resume").wait(1).wait(2)
    assert isinstance(view(phone).log[1], events.Appointed)


def test_news_can_be_made_to_wait_for_a_tap():
    phone = sail_to(dealt(2), lambda now: "speech" in now.scene)
    scene = phone.tap("menu", "pace", "close").scene
    assert phone.wait(60).scene == phone.restarted().wait(60).scene == scene
    assert phone.tap("menu", "pace", "close").wait(60).scene != scene


def test_a_restart_resumes_and_the_bots_make_the_same_moves():
    phone = sail_to(dealt(5, level="hard"), lambda now: now.available("bid-"))
    twins = [phone, phone.restarted(), Handset(Memory(phone.store.texts))]
    logs = [view(sail_to(twin, lambda now: len(view(now).wake) > 2)).log for twin in twins]
    assert logs[0] == logs[1] == logs[2]


def test_a_player_who_is_overboard_can_skip_to_the_end():
    for phone in (now for seed in range(9) for now in screens(dealt(seed), Random(seed))):
        if phone.available("jump"):
            break
        assert not (view(phone).seats[0].aboard and phone.available("skip"))
    phone.long_press("jump")
    assert Jump() not in phone.app.screen.phone.sight(0).legal
    sail_to(phone, lambda now: now.available("skip")).tap("skip")
    assert "The bots sail on" in phone.text
    assert phone.wait(0).look == "ending"
    assert phone.restarted().look == "ending"


def test_a_bot_answers_an_accusation_and_the_log_keeps_it():
    phone = sail_to(dealt(2), lambda now: now.scene == "watching" and now.available("claim"))
    phone.tap("seat-1", "accuse-1")
    assert "Rowbot Look at these blisters, Matey! I am a Sailor!" in phone.text
    assert "Rowbot: “Look at these blisters" in phone.tap("log").text


def test_a_bot_captain_stops_for_a_character_that_can_be_played():
    for seed in range(20):
        phone = dealt(seed, characters=True)
        if view(phone, 0).me.character in ("equalizer", "chief_cook") and view(phone).captain:
            break
    sail_to(phone, lambda now: now.available("play")).wait(1).wait(60).tap("play")
    assert view(phone).seats[0].face_up


def test_the_suspicions_are_still_in_sight_after_the_teach():
    phone = dealt().tap("main", "notebooks", "tab-suspicions", "rules", "teach")
    phone.do(phone.app.back)
    assert phone.scene == "notebook-0"
    assert "No mark" in phone.text
