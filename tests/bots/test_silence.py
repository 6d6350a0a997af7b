"""Telling a quiet table from one that talks. Seat 0 is the captain throughout."""

import pytest

from kraken_table.bots.feed_the_kraken.fitted import Company
from kraken_table.bots.feed_the_kraken.hard import Hard
from kraken_table.bots.feed_the_kraken.mind import mind
from kraken_table.bots.feed_the_kraken.silence import Silence
from kraken_table.core.chance import SeededChance
from kraken_table.feed_the_kraken import actions as do
from tests.feed_the_kraken.rig import BEFORE_TONGUE, DISARMED, Rig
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


def test_cutting_out_a_tongue_does_not_make_a_second_silent_player():
    rig = Rig(7, "long").sail(DISARMED, (1, 2), BEFORE_TONGUE).act(do.CutTongue(1))
    assert company(claiming(rig, 2).appoint((3, 4))) is Company.TALKING


@pytest.mark.parametrize(("silent", "quiet"), [(1, False), (6, True)])
def test_one_player_cannot_change_how_the_bots_play_by_keeping_silent(silent, quiet):
    def bot(seat):
        hard = Hard(chance := SeededChance(str(seat)))
        return Silent(chance, hard) if seat < silent else hard

    assert {Company.QUIET in companies(seed, bot) for seed in "abc"} == {quiet}
