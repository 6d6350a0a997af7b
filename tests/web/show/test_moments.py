"""Feed the Kraken's moments: each is acted out once, can be skipped, and has its sound."""

import re
from random import Random
from typing import get_args

import pytest

from kraken_table_web.ports.sounds import Sound
from tests.web.feed_the_kraken.crew import briefed, cast_off, play_to, screens, view
from tests.web.handset import Handset


def is_playing(phone):
    return bool(re.search('<main[^>]*class="[^"]* playing', phone.html))


def at_the_vote(*choices):
    phone = play_to(briefed(5, *choices).tap("sound"), Random(0), "deck-vote|turn-.-vote")
    phone.device.sounds.heard.clear()
    return phone


def voters(phone):
    return [seat for seat in range(5) if seat != view(phone).captain]


def test_whole_games_play_every_sound_of_the_voyage():
    heard = set()
    for seed in range(1, 6):
        phone = briefed(11, "long", "characters", "secret-bids", seed=seed).tap("sound")
        for now in screens(phone, Random(seed), restless=0.1):
            heard.update(now.device.sounds.names)
        [tune] = {it for it in phone.device.sounds.names if it.startswith("tune")}
        assert tune == f"tune-{view(phone).log[-1].faction}"
    others = {"roll", "hit", "sale", "bank", *(it for it in get_args(Sound) if "tune" in it)}
    assert heard == set(get_args(Sound)) - others


def test_the_app_counts_for_real_fists_as_often_as_it_is_asked():
    phone = at_the_vote().tap("count")
    assert "One, two, three, open!" in phone.html
    assert "One, two, three" not in phone.wait(3.1).html
    assert phone.tap("count").device.sounds.names == ["count", "fists"] * 2
    assert view(phone).step == "vote"


def test_a_mutiny_opens_the_fists_then_fires_a_shot_and_moves_the_hat():
    phone = at_the_vote()
    old, rebel = view(phone).captain, voters(phone)[0]
    phone.tap(*[f"seat-{rebel}"] * 3, "main")
    assert phone.device.sounds.names == ["fists", "shot", "hat"]  # the table has counted already
    assert is_playing(phone)
    assert "Mutiny! 3 /3" in phone.text
    assert view(phone).captain == rebel != old
    assert "--from-x:0.00;--from-y:0.00" not in phone.html
    assert phone.wait(60).scene.startswith("report")
    assert not is_playing(phone)


def test_secret_bids_open_on_a_count_and_a_calm_needs_no_tap():
    phone = at_the_vote("secret-bids")
    for _voter in voters(phone):
        phone.long_press("pad").tap("pick-0", "main")
    (start, count), (opened, fists), (_later, calm) = phone.device.sounds.heard
    assert (count, fists, calm, round(opened - start, 1)) == ("count", "fists", "calm", 1.8)
    assert "No mutiny" in phone.wait(4).text
    assert phone.wait(2).look == "cover"


def test_a_shut_fist_looks_the_same_whatever_is_in_it():
    phone = at_the_vote("secret-bids").long_press("pad")
    assert "art-prop-palm" in phone.html
    assert 'class="held">2' in phone.press("pick-2").html
    shut = {phone.lift().tap(f"pick-{guns}").html for guns in range(4)}
    assert len(shut) == 1
    assert "art-prop-fist" in phone.html


def test_with_characters_the_guns_open_once_and_the_calm_follows_the_deal():
    phone = at_the_vote("characters")
    phone.tap(f"seat-{voters(phone)[0]}", "main").wait(3)
    assert "1 gun shown, 3 needed" in phone.text
    phone.tap("notebooks", "notebook-0", "back")
    assert not is_playing(phone)
    assert "No mutiny" in phone.tap("main").text
    assert phone.device.sounds.names == ["fists", "calm"]


@pytest.mark.parametrize(("way", "stays"), [("to-the-result", True), ("main", False)])
def test_a_skipped_moment_plays_no_more_of_its_sounds(way, stays):
    phone = at_the_vote()
    phone.tap(*[f"seat-{voters(phone)[0]}"] * 3, "main").wait(0.5).tap(way)
    assert phone.device.sounds.names == ["fists"]
    assert (is_playing(phone), "Mutiny!" in phone.text) == (False, stays)


def test_a_vote_that_was_taken_back_is_acted_out_again():
    phone = at_the_vote()
    guns = [f"seat-{voters(phone)[0]}"] * 3
    assert is_playing(phone.tap(*guns, "main").wait(9).tap("undo", *guns, "main"))


def test_sound_is_offered_until_it_is_answered_and_mutes_with_one_tap():
    phone = cast_off()
    assert "Play with sound?" in phone.text
    assert phone.device.sounds.heard == []
    assert "Play with sound?" not in phone.tap("with-sound").restarted().text
    assert phone.device.sounds.has_sea
    assert not phone.tap("sound").device.sounds.has_sea
    assert "Play with sound?" not in cast_off(phone=phone.tap("menu", "leave")).text


def test_the_sea_stops_with_the_game():
    phone = cast_off(phone=Handset()).tap("with-sound", "menu", "leave")
    assert not phone.device.sounds.has_sea
