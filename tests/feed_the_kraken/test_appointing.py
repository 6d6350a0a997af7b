import pytest

from kraken_table import IllegalAction
from kraken_table.feed_the_kraken import actions as do

from .rig import BEFORE_KRAKEN, DISARMED, RED_DRUNK, Rig


@pytest.mark.parametrize("team", [(0, 1), (1, 0), (1, 1), (1, 3), (4, 1), (1, None)])
def test_the_team_is_two_other_players_aboard_and_on_duty(team):
    with pytest.raises(IllegalAction):
        Rig(off_duty=[3], gone=[4]).appoint(team)


@pytest.mark.parametrize(
    ("players", "resting"),
    [
        (5, {2}),
        (6, {2}),
        (7, {1, 2}),
        (8, {1, 2}),
        (9, {0, 1, 2}),
        (10, {0, 1, 2}),
        (11, {0, 1, 2}),
    ],
)
def test_signs_go_to_the_navigator_then_the_lieutenant_then_the_captain(players, resting):
    assert Rig(players).sail(DISARMED, (1, 2)).off_duty == resting


def test_the_next_navigation_brings_the_off_duty_back():
    assert Rig().sail(DISARMED, (1, 2)).sail(DISARMED, (3, 4)).off_duty == {3, 4}


def test_a1_with_too_few_on_duty_every_sign_is_ignored_but_stays():
    rig = Rig(gone=[4, 5, 6], off_duty=[1, 2])
    assert rig.appointable() == {1, 2, 3}
    assert rig.appoint((1, 2)).off_duty == {1, 2}


def test_a1_two_on_duty_are_enough():
    assert Rig(gone=[5, 6], off_duty=[1, 2]).appointable() == {3, 4}


def test_a2_after_drunk_the_sign_goes_to_the_captain_who_navigated():
    rig = Rig(9).sail(RED_DRUNK, (3, 4))
    assert (rig.public.captain, rig.off_duty) == (1, {0, 3, 4})


def test_a3_a_captains_sign_sleeps_until_they_are_deposed():
    rig = Rig(9, off_duty=[0]).appoint().vote({3: 3, 4: 1})
    assert rig.public.captain == 3
    assert 0 not in rig.appointable()


def test_a4_signs_do_not_move_on_a_mutiny():
    assert Rig(off_duty=[5, 6]).appoint((1, 2)).vote({3: 3}).off_duty == {5, 6}


def test_a5_the_sign_of_a_fed_officer_goes_unused():
    rig = Rig(7, "long", off_duty=[4, 5]).sail(DISARMED, (1, 2), BEFORE_KRAKEN).act(do.Feed(2))
    assert rig.off_duty == {1}


@pytest.mark.parametrize("team", [(1, 2), (0, 1)])
def test_a6_a_new_captain_may_pick_the_rejected_team_or_the_old_captain(team):
    view = Rig().appoint((1, 2)).vote({3: 3}).appoint(team).public
    assert (view.captain, view.lieutenant, view.navigator) == (3, *team)


def test_a7_the_pick_binds_only_once_the_captain_calls_the_vote():
    rig = Rig()
    assert (rig.public.lieutenant, len(rig.legal_actions(0))) == (None, 6 * 5)
    assert (rig.appoint((1, 2)).step, rig.legal_actions(0)) == ("vote", ())
