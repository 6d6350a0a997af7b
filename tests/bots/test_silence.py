"""Telling a table of simple players from one that talks. Seat 0 is the captain throughout."""

import pytest

from kraken_table.bots.feed_the_kraken.fitted import Company
from kraken_table.bots.feed_the_kraken.hard import Hard
from kraken_table.bots.feed_the_kraken.mind import mind
from kraken_table.bots.feed_the_kraken.silence import Silence
from kraken_table.core.chance import SeededChance
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.pieces import Character
from tests.feed_the_kraken.rig import BEFORE_TONGUE, DISARMED, MERMAID, Rig
from training.feed_the_kraken import games
from training.feed_the_kraken.sparring import Silent

from .asking import hand, say


def company(rig):
    """Every seat and a spectator must agree on it."""
    views = map(rig.view, (None, *range(7)))
    (agreed,) = {mind(view, view.me).company for view in views}
    return agreed


def claiming(rig, *seats):
    return say(rig, dict.fromkeys(seats, hand("blue", "red")))


def companies(seed, bot):
    """Each that the table has been taken for, in a whole game."""
    games.play(game := games.dealt(7, seed), seed, lambda seat, _faction, _seed: bot(seat))
    silence, seen = Silence(), set()
    for event in game.view(None).log:
        silence = silence.after(event)
        seen.add(silence.company)
    return seen


def test_a_table_is_quiet_once_two_have_let_the_next_appointment_pass():
    rig = claiming(Rig().sail(DISARMED, (1, 2)), 0)
    assert company(rig) is Company.TALKING
    assert company(rig.appoint((3, 4))) is Company.QUIET


def test_a_late_claim_still_counts():
    rig = claiming(Rig(cast={}).sail(DISARMED, (1, 2)), 0).appoint((3, 4))
    assert company(claiming(rig, 1)) is Company.TALKING


def test_silences_of_different_voyages_add_up_only_if_they_are_two_players():
    def after_silence_of(*talkers):
        rig = claiming(Rig().sail(DISARMED, (1, 2)), 1, 2)
        return company(claiming(rig.sail(DISARMED, (3, 4)), *talkers).appoint((1, 5)))

    assert after_silence_of(3, 4) is Company.TALKING
    assert after_silence_of(0, 3) is Company.QUIET


def test_a_table_at_which_only_navigators_keep_silent_is_guarded_until_an_officer_does():
    rig = claiming(Rig(cast={}).sail(DISARMED, (1, 2)), 0, 1)
    rig = claiming(rig.sail(DISARMED, (3, 4)), 0, 3)
    assert company(rig.sail(MERMAID, (1, 5))) is Company.GUARDED  # they have yet to speak
    assert company(claiming(rig.until("appoint"), 0).appoint((3, 4))) is Company.QUIET


def test_officers_who_speak_after_one_has_kept_silent_do_not_make_a_table_guarded():
    rig = claiming(Rig(cast={}).sail(DISARMED, (1, 2)), 0)
    rig = claiming(rig.sail(DISARMED, (3, 4)), 0, 3)
    assert company(rig.appoint((1, 5))) is Company.QUIET


def test_cutting_out_a_tongue_does_not_make_a_second_silent_player():
    rig = Rig(7, "long").sail(DISARMED, (1, 2), BEFORE_TONGUE).act(do.CutTongue(1))
    assert company(claiming(rig, 2).appoint((3, 4))) is Company.TALKING


@pytest.mark.parametrize(
    ("bids", "taken_for"),
    [({3: 2, 4: 3}, Company.QUIET), ({3: 1, 4: 3}, Company.TALKING)],
)
def test_two_who_show_several_guns_before_the_first_card_are_taken_for_simple(bids, taken_for):
    assert company(Rig().appoint((1, 2)).vote(bids)) is taken_for


def test_haste_is_forgiven_once_a_whole_team_has_claimed_and_later_guns_are_no_haste():
    rig = claiming(Rig().appoint((1, 2)).vote({3: 2, 4: 3}).sail(DISARMED, (1, 2)), 4, 1, 2)
    assert company(rig) is Company.TALKING
    rig = claiming(Rig().sail(DISARMED, (1, 2)), 0, 1).appoint((3, 4)).vote({5: 2, 6: 3})
    assert company(rig) is Company.TALKING


@pytest.mark.parametrize(("hasty", "taken_for"), [(3, Company.GUARDED), (2, Company.TALKING)])
def test_a_character_spent_at_once_counts_with_another_players_silence(hasty, taken_for):
    rig = Rig(cast={hasty: Character.GUNSLINGER}).use(hasty).sail(DISARMED, (1, 2))
    assert company(claiming(rig, 0, 1).appoint((3, 4))) is taken_for


@pytest.mark.parametrize(("crafty", "taken_for"), [(1, Company.TALKING), (0, Company.QUIET)])
def test_a_silent_player_who_times_a_character_shows_that_the_table_is_not_simple(
    crafty, taken_for
):
    rig = claiming(Rig(cast={crafty: Character.EQUALIZER}).sail(DISARMED, (1, 2)), 0).appoint(
        (3, 4)
    )
    assert company(rig) is Company.QUIET
    assert company(rig.use(crafty)) is taken_for


@pytest.mark.parametrize(("silent", "simple"), [(1, False), (6, True)])
def test_one_player_cannot_change_how_the_bots_play_by_keeping_silent(silent, simple):
    def bot(seat):
        hard = Hard(chance := SeededChance(str(seat)))
        return Silent(chance, hard) if seat < silent else hard

    assert {companies(seed, bot) != {Company.TALKING} for seed in "abc"} == {simple}


@pytest.mark.parametrize(
    ("level", "taken_for"),
    [("easy", Company.GUARDED), ("erratic", Company.QUIET), ("miser", Company.QUIET)],
)
def test_each_simple_style_is_known_for_what_it_is(level, taken_for):
    for seed in "abc":
        assert taken_for in companies(seed, lambda seat: games.of_level(level, seat))
