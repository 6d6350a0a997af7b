"""Rituals with the phone in the middle."""

from random import Random

import pytest

from kraken_table.feed_the_kraken.notes import Touched
from kraken_table.feed_the_kraken.pieces import Faction, Ritual
from kraken_table_web.feed_the_kraken.narrator import cues, tasks
from kraken_table_web.feed_the_kraken.private import eyes_shut
from tests.web.feed_the_kraken.crew import NAMES, briefed, step, view
from tests.web.feed_the_kraken.nights import (
    JUMPER,
    Night,
    dealt_night,
    resumed,
    to_the_end,
    until,
)

CONVERSION, STASH, SEARCH = Ritual
BOT = 6


def witnessed(night, *names, at="Cult Leader, wake up"):
    """All that a table could hear, or see with no finger down, while the Leader presses names."""
    phone, names = night.phone, [*names]

    def leader():
        while names and at in phone.text and phone.available("pick-"):
            phone.press(f"pick-{names.pop()}").lift()

    pages = [phone.html, *to_the_end(phone.tap("main"), leader)]
    assert not any('class="secret"' in page for page in pages)
    announced = phone.announced[:-1]  # the last is the public result, once eyes are open
    return pages, phone.voice.heard, announced, phone.device.rings, phone.device.sounds.heard


def cultists(night):
    return {seat for seat in range(7) if night.view(seat).me.faction is Faction.CULT}


@pytest.mark.parametrize(
    ("ritual", "voices"), [*((ritual, ["en"]) for ritual in Ritual), (CONVERSION, [])]
)
def test_it_sounds_and_looks_the_same_whoever_leads_and_if_they_are_slow_or_gone(ritual, voices):
    def night(leader):
        return Night(ritual, leader, jump=True, voices=voices)

    quick = witnessed(night(0), 3, 3, 4)
    assert len(quick[0]) > 40
    assert witnessed(night(5), 1, 0, 6, 0, at="last call") == quick
    assert witnessed(night(JUMPER)) == quick


@pytest.mark.parametrize("ritual", Ritual)
def test_it_sounds_and_looks_the_same_when_a_bot_leads(ritual):
    by_a_bot = witnessed(Night(ritual, BOT, bots=[BOT]))
    assert witnessed(Night(ritual, 1, bots=[BOT]), BOT, BOT, BOT) == by_a_bot


@pytest.mark.parametrize("ritual", [CONVERSION, STASH])
def test_a_leader_who_misses_both_calls_is_asked_again_as_chance_has_anybody_be(ritual):
    late = Night(ritual, 5, jump=True)
    missed = witnessed(late, 1, 1, 1, at="asks again")
    assert sum("asks again" in line for line in late.phone.voice.said) == 1
    assert witnessed(Night(ritual, JUMPER, jump=True, encores=1)) == missed
    assert witnessed(Night(ritual, 0, jump=True, encores=1), 3, 3, 3) == missed


def test_a_planted_leak_is_caught(monkeypatch):
    def leaking(leader, *names):
        night = Night(STASH, leader, jump=True)
        with monkeypatch.context() as patch:
            if not tasks.leader(night.phone.app.screen.phone):
                patch.setattr(cues, "last_call", cues.encore)
            return witnessed(night, *names)

    assert leaking(0, 1, 1, 1) == leaking(5, 1, 1, 1) != leaking(JUMPER)


def test_the_last_name_pressed_is_converted_and_the_leaders_own_is_refused():
    night = Night(CONVERSION, 5)
    phone = until(night.phone.tap("main"), "press the name")
    phone.press("pick-1").lift().press("pick-3").lift()
    assert "Already in the Cult" in phone.press("pick-5").text
    until(phone.lift(), "touch the fist")
    assert "Dev That is your convert" in phone.press("pad").text
    to_the_end(phone.lift())
    assert cultists(night) == {3, 5}
    assert "The ritual is over" in phone.text


def test_the_last_three_presses_get_the_guns_and_nobody_sees_them_before_dawn():
    night = Night(STASH, 5)
    phone = until(night.phone.tap("main"), "three guns")
    for seat in (0, 5, 1, 1):
        phone.press(f"pick-{seat}").lift()
    until(phone, "sit as before")
    assert [mate.guns for mate in night.view().seats] == [3] * 7
    to_the_end(phone)
    assert [mate.guns for mate in night.view().seats] == [3, 5, 3, 3, 3, 4, 3]


def test_a_search_shows_the_teams_chips_only_while_held_and_only_in_the_leaders_time():
    phone = until(Night(SEARCH, 0).phone.tap("main"), "read the team")
    assert "Ana Cult Leader Ben Sailor Chloe Sailor" in phone.press("pad").text
    assert not until(phone, "sit as before").shows_a_secret  # though the finger is still down


def test_a_bots_convert_learns_of_it_in_a_roll_call():
    night, notes = Night(CONVERSION, BOT, bots=[BOT]), {}
    phone = night.phone.tap("main")
    for seat in range(BOT):
        notes[seat] = until(phone, f"{NAMES[seat]}, wake up").press("pad").text
        phone.lift()
    to_the_end(phone)
    told = {seat for seat, note in notes.items() if "Gus is the Cult Leader" in note}
    assert len(told) == 1
    assert cultists(night) == {BOT, *told}
    assert night.view().round == 2


def test_chimes_cannot_call_a_roll_so_those_notes_go_round_by_hand():
    night = Night(CONVERSION, BOT, bots=[BOT], voices=[])
    assert "chimes" in night.phone.text
    to_the_end(night.phone.tap("main"))
    assert night.phone.look == "cover"
    assert "Second lap" in night.phone.text


@pytest.mark.parametrize("ritual", [CONVERSION, STASH])
def test_killed_at_any_cue_it_resumes_on_a_cover_and_nothing_told_is_lost(ritual):
    texts, leader = dealt_night(ritual)
    first, second = (leader + 1) % 7, (leader + 2) % 7
    phone, kills = resumed(texts).tap("main"), {}

    def choosing(phone, seat):
        return lambda: phone.available("pick-") and phone.press(f"pick-{seat}").lift()

    def each_second():
        choosing(phone, first)()
        kills.setdefault(phone.voice.said[-1], dict(phone.store.texts))

    to_the_end(phone, each_second)
    touched = False
    for line, kept in kills.items():
        touched |= "touch the fist" in line
        again = resumed(kept)
        assert not again.shows_a_secret
        assert again.voice.heard == []
        assert (again.scene == "eyes-shut") == (line != "Wake up, all of you.")
        if again.scene == "eyes-shut":
            to_the_end(again.tap("main"), choosing(again, second))
        assert view(again).round == 2
        if ritual is CONVERSION:
            notes = [noted.note for noted in view(again, leader).me.notes]
            assert [n.seat for n in notes if isinstance(n, Touched)] == [
                first if touched else second
            ]


@pytest.mark.parametrize("how", ["stop", "back", "hidden"])
def test_cut_short_it_falls_silent_enters_nothing_and_can_be_a_lap_instead(how):
    night = Night(STASH, 5)
    phone = until(night.phone.tap("main"), "three guns").press("pick-1").lift()
    entries = len(night.runner.record().journal)
    if how == "stop":
        phone.long_press("stop")
    elif how == "back":
        phone.do(phone.app.back)
    else:
        phone.voice.on_screen = False
    phone.wait(1).wait(100)
    assert phone.voice.heard[-1][1] == "hush"
    assert "cut short" in phone.text
    assert len(night.runner.record().journal) == entries
    assert phone.tap("lap").look == "cover"


def test_a_whole_game_has_no_hand_over_in_a_ritual_and_passes_no_decoy_off_as_a_suspicion():
    phone, random = briefed(5, "eyes-shut", seed=3), Random(3)
    while phone.look != "ending":
        if phone.scene == "eyes-shut":
            to_the_end(
                phone.tap("main"),
                lambda: (
                    (names := phone.available("pick-")) and phone.press(random.choice(names)).lift()
                ),
            )
            for seat in range(5) if view(phone).rituals[-1] is CONVERSION else ():
                phone.tap("notebooks", f"notebook-{seat}").long_press("pad").tap("tab-notes")
                assert "Suspected" not in phone.press("pad").text
                phone.lift().tap("main")
        else:
            assert not (phone.look == "cover" and view(phone).step in eyes_shut.RITUAL_STEPS)
            step(phone, random)
    assert CONVERSION in view(phone).rituals
    phone.tap("all", "replay")
    while phone.available("main"):
        assert "suspected" not in phone.tap("main").text
