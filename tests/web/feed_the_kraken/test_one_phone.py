"""Whole games on one phone, and what the table is shown on the way."""

import re
from random import Random

import pytest

from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.notes import Chose
from kraken_table_web.feed_the_kraken.cards import card_name

from .crew import NAMES, briefed, cast_off, play_out, play_to, screens, step, try_character, view


def logged(phone, kind):
    return [event for event in view(phone).log if isinstance(event, kind)]


@pytest.mark.parametrize(
    ("players", "choices"),
    [
        (5, ()),
        (5, ("characters", "secret-bids")),
        (6, ("characters",)),
        (8, ("long", "secret-bids")),
        (11, ("long", "characters")),
    ],
)
def test_a_game_ends_and_no_secret_is_ever_left_on_screen(players, choices):
    phone = briefed(players, *choices, seed=players)
    for _ in screens(phone, Random(players), restless=0.5):
        assert not phone.shows_a_secret
    assert "Make your last guesses" in phone.text
    assert bool(logged(phone, events.CharacterPlayed)) == ("characters" in choices)


def test_five_players_are_told_only_that_there_are_one_or_two_pirates():
    assert "Pirates 1 or 2 aboard" in cast_off(5).text
    assert "Pirates 2 aboard" in cast_off(6).text


def test_a_first_game_is_quick_and_without_characters_and_the_next_follows_the_crew():
    phone = briefed(8)
    assert (view(phone).journey, view(phone).characters) == ("quick", ())
    play_out(phone, Random(0))
    phone.tap("menu", "leave").from_home("play-feed-the-kraken", "main", "main")
    assert view(phone).journey == "long"
    assert len(view(phone).characters) == 21
    assert phone.app.screen.phone.sight().names == tuple(NAMES[:8])


def test_single_characters_can_be_left_out():
    phone = cast_off(5, "characters", "cast", "bosun", "mentor", "close")
    assert {"bosun", "minstrel"}.isdisjoint(view(phone).characters)
    assert "mentor" in view(phone).characters


def test_all_characters_can_be_ticked_or_unticked_at_once():
    assert len(view(cast_off(5, "characters", "cast", "all", "close")).characters) == 21
    phone = cast_off(5, "characters", "cast", "none", "bosun", "close")
    assert "1 of 21" in phone.text
    assert "at least one character for each player" in phone.text


def test_off_duty_players_look_unavailable_only_where_they_are():
    phone, random = briefed(), Random(1)
    while "searches a cabin" not in phone.text or len(view(phone).wake) < 3:
        step(phone, random)
    resting = [seat for seat, mate in enumerate(view(phone).seats) if mate.off_duty]
    assert {f"seat-{seat}" for seat in resting} & {*phone.available()}
    assert " rests" not in phone.html


def test_the_long_journey_says_why_five_cannot_take_it():
    assert view(cast_off(5, "long")).journey == "quick"


@pytest.mark.parametrize("choices", [(), ("characters",)])
def test_a_plain_round_takes_three_hand_overs(choices):
    phone, random, covers = briefed(7, *choices), Random(0), []
    random.random = lambda: 1  # nobody raises a gun or jumps
    while not logged(phone, events.Sailed):
        covers += re.findall(r"Pass the phone to (\w+)", phone.text)
        step(phone, random)
    (sailed,) = logged(phone, events.Sailed)
    assert covers == [NAMES[seat] for seat in sailed.team.members]


def test_an_unavailable_player_says_why():
    phone = briefed()
    assert "cannot take a second post" in phone.tap(f"seat-{view(phone).captain}").text


def test_the_tally_of_fists_is_a_draft_until_confirmed_and_a_mutiny_can_be_taken_back():
    phone = play_to(briefed(), Random(0), "deck-vote")
    captain, rebel = view(phone).captain, phone.available("seat-")[0]
    assert "No guns shown" in phone.tap(*[rebel] * 4).text
    assert "Confirm 3 guns: mutiny!" in phone.tap(*[rebel] * 3).text
    assert not logged(phone, events.Voted)
    assert view(phone.tap("main")).captain != captain
    assert "Taken back: the show of fists." in phone.tap("undo").text
    assert (view(phone).captain, view(phone).step) == (captain, "vote")
    assert "Taken back: the show of fists." in phone.restarted().tap("log").text


def test_nothing_can_be_taken_back_once_drawn_cards_have_been_seen():
    phone = play_to(briefed(), Random(0), r"turn-\d+-officers")
    assert not phone.long_press("pad").tap("hide").available("undo")


def test_the_card_that_is_labelled_pass_on_is_the_one_kept_wherever_it_lies():
    places = set()
    for seed in range(6):
        phone = play_to(briefed(seed=seed), Random(seed), r"turn-\d+-officers")
        for _ in range(2):
            seat = int(phone.scene.split("-")[1])
            phone.long_press("pad").dwell().press("card-0")
            color, action = re.search(r"PASS ON (\w+) (\w+)", phone.text).groups()
            assert "DISCARD" in phone.text
            hand = view(phone, seat).me.hand
            phone.lift().tap("main")
            places |= {[*map(card_name, hand)].index(f"{color} {action}")}
            me = view(phone, seat).me
            kept = me.answer.card if me.answer else me.notes[-1].note.kept
            assert card_name(kept) == f"{color} {action}"
    assert places == {0, 1}


def ritual_laps(ritual):
    """Who is handed the phone in the first such ritual that some seed reaches."""
    for seed in range(40):
        phone, laps = briefed(7, seed=seed), {}
        for _ in screens(phone, Random(seed)):
            if turn := re.match(rf"turn-(\d+)-({ritual}\w*)", phone.scene):
                laps.setdefault(turn[2], []).append(int(turn[1]))
                during = view(phone)
            elif laps:
                return laps, during
    raise AssertionError("no such ritual")


@pytest.mark.parametrize("ritual", ["conversion", "guns_stash", "cult_search"])
def test_a_ritual_goes_round_everybody_in_seat_order(ritual):
    laps, during = ritual_laps(ritual)
    clockwise = [(during.captain + step) % 7 for step in range(7)]
    aboard = [seat for seat in clockwise if during.seats[seat].aboard]
    assert laps.pop(ritual) == aboard
    convertible = [seat for seat in aboard if during.seats[seat].convertible]
    assert laps == ({"conversion_note": convertible} if ritual == "conversion" else {})


def test_taking_the_phone_for_a_character_is_listed_whether_or_not_it_is_played():
    phone = briefed(7, "characters")
    for seat in range(7):
        while not phone.available("character"):
            step(phone, Random(0))
        try_character(phone, seat)
    assert 0 < len(logged(phone, events.CharacterPlayed)) < 7
    assert len(phone.app.screen.phone.sight().notices) == 7


def test_a_claim_takes_two_taps_and_stands_in_the_log_under_its_navigation():
    phone = play_to(briefed(), Random(0), "spotlight-card").tap("main", "claim")
    phone.tap(phone.available("claim-")[0])
    assert re.search(r"résumé\. \w+ claims to have held 2 red\.", phone.tap("log").text)


def test_seats_turn_over_one_by_one_with_the_cult_leader_last():
    phone = play_out(briefed(), Random(1))
    for turned in range(5):
        assert phone.html.count('id="unmasked-') == turned
        assert "Cult Leader" not in phone.text
        assert not phone.app.screen.saved.over
        phone.tap("main")
    assert "Cult Leader" in phone.text


def test_the_replay_shows_every_hand_and_marks_each_claim():
    phone = play_out(briefed(7, "characters", seed=4), Random(4), restless=0.7)
    end, logged_before = view(phone), logged(phone, events.Appointed)
    held = [n.note.hand for me in end.unmasked for n in me.notes if isinstance(n.note, Chose)]
    phone.tap("all", "replay", "pause")
    pages = [phone.html]
    while phone.available("main"):
        pages.append(phone.tap("main").html)
    rows = re.findall('<li class="held">(.*?)</li>', "".join(pages))
    shown = [re.findall('"chit-name">([^<]*)', row) for row in rows]
    assert sorted(shown) == sorted([*map(card_name, hand)] for hand in held)
    talk = [event for event in end.log if isinstance(event, events.Claimed | events.Accused)]
    verdicts = re.findall('class="verdict (true|lie)"', "".join(pages))
    assert len(verdicts) == len(talk)
    assert set(verdicts) == {"true", "lie"}
    assert phone.tap("earlier").html == pages[-2]
    skips = 0
    while phone.available("first"):
        skips += phone.tap("first").html in pages
    assert (phone.html, skips) == (pages[0], len(logged_before) + 1)


def test_a_rematch_deals_afresh_and_the_scores_add_up():
    phone = play_out(briefed(), Random(1)).tap("all")
    first = phone.app.screen.saved
    play_out(phone.tap("main"), Random(2)).tap("all")
    second = phone.app.screen.saved
    assert second.table.terms.seed != first.table.terms.seed
    wins = first.winners + second.winners
    scores = phone.tap("scores").text
    assert all(f"{name} {wins.count(seat)} 2" in scores for seat, name in enumerate(NAMES[:5]))
    assert len(phone.tap("close", "menu", "leave", "history").available("resume-")) == 2
