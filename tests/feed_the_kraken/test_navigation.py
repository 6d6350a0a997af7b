import pytest

from kraken_table import IllegalAction
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.events import Reshuffled, Voted
from kraken_table.feed_the_kraken.notes import Chose

from .rig import (
    ARMED,
    BEFORE_KRAKEN,
    BEFORE_SEARCH,
    BLUE_DRUNK,
    DISARMED,
    MERMAID,
    RED_DRUNK,
    TELESCOPE,
    UPRISING,
    Rig,
)

FOUR = [DISARMED, RED_DRUNK, MERMAID, UPRISING]


def test_each_officer_keeps_a_card_and_the_navigator_keeps_one_of_those():
    rig = Rig(deck=FOUR).deal((1, 2)).everybody({0: do.Keep(DISARMED), 1: do.Keep(UPRISING)})
    assert rig.legal_actions(2) == (do.Keep(DISARMED), do.Keep(UPRISING), do.Jump())
    assert rig.act(do.Keep(DISARMED)).public.ship == "0,0"
    view = rig.act(do.Reveal()).public
    assert (view.ship, view.seats[0].resumes) == ("1,1", (DISARMED,))
    assert (view.draw_pile, view.discards) == (15, 3)


def test_the_navigator_cannot_tell_who_gave_which_card():
    def navigator_sees(deck):
        keeps = {0: do.Keep(deck[0]), 1: do.Keep(deck[2])}
        rig = Rig(deck=deck).deal((1, 2)).everybody(keeps)
        return rig.view(2), rig.legal_actions(2)

    assert navigator_sees(FOUR) == navigator_sees(FOUR[2:] + FOUR[:2])


@pytest.mark.parametrize(("journey", "draws"), [("quick", 4), ("long", 5)])
def test_n1_the_pile_is_reshuffled_just_before_a_draw_and_never_sooner(journey, draws):
    rig = Rig(7, journey)
    for card in [RED_DRUNK] * draws:
        rig.sail(card)
    assert (rig.public.draw_pile, rig.events(Reshuffled)) == (3, [])
    size = 4 * draws + 3
    assert (rig.deal().public.draw_pile, rig.public.discards) == (size - draws - 4, 0)


def test_n1_an_emergency_draw_reshuffles_too():
    rig = Rig().sail(RED_DRUNK).sail(RED_DRUNK).sail(RED_DRUNK).jump()
    assert rig.events(Reshuffled) == []
    assert rig.everybody().events(Reshuffled) == [Reshuffled()]


def test_n3_a_pile_that_empties_in_a_draw_is_refilled_without_the_cards_in_hand():
    piles = Rig().piles
    piles.draw_pile, piles.discards = [MERMAID], [UPRISING, UPRISING]
    assert piles.draw(2) == [MERMAID, UPRISING]
    assert (piles.draw_pile, piles.discards) == ([UPRISING], [])


def test_n4_the_captain_gets_the_top_two_cards():
    rig = Rig(deck=FOUR, captain=5).deal((1, 2))
    assert (set(rig.me(5).hand), set(rig.me(1).hand)) == (set(FOUR[:2]), set(FOUR[2:]))


def test_n5_two_identical_cards_still_need_a_choice():
    rig = Rig(deck=[UPRISING] * 4).deal((1, 2))
    assert rig.waiting_on() == [0, 1]
    assert rig.everybody().waiting_on() == [2]


def test_n6_an_officer_must_name_a_card_and_cannot_leave_it_to_chance():
    rig = Rig(deck=FOUR).deal((1, 2))
    assert set(rig.legal_actions(0)) == {do.Keep(DISARMED), do.Keep(RED_DRUNK)}


@pytest.mark.parametrize("seat", [0, 1, 2])
def test_n7_only_a_navigator_who_has_seen_the_cards_may_jump(seat):
    with pytest.raises(IllegalAction):
        Rig().deal((1, 2)).apply(seat, do.Jump())


def test_n7_a_jump_discards_both_cards_unseen_and_moves_nothing():
    view = Rig().jump((1, 2)).public
    assert (view.ship, view.discards, view.seats[0].resumes) == ("0,0", 4, ())
    assert not view.seats[2].aboard
    assert view == Rig(deck=[UPRISING] * 4).jump((1, 2)).public


def test_n7_the_leader_wins_nothing_by_jumping_on_a_kraken_space():
    rig = Rig()
    rig.board.wake += ("1,7",)
    assert (rig.jump((1, 6)).outcome, rig.step) == (None, "emergency")


def test_n8_the_emergency_navigator_is_anybody_else_and_gets_no_vote():
    rig = Rig(off_duty=[3], deck=FOUR + [BLUE_DRUNK] * 2 + [TELESCOPE] * 2).jump((1, 2))
    assert rig.targets(0) == {3, 4, 5, 6}
    rig.act(do.NameNavigator(3))
    assert len(rig.events(Voted)) == 1
    assert (rig.me(0).hand, rig.me(1).hand) == ((BLUE_DRUNK,) * 2, (TELESCOPE,) * 2)


def test_n8_the_emergency_navigator_may_jump_too():
    assert Rig().jump((1, 2)).act(do.NameNavigator(3)).jump().targets(0) == {4, 5, 6}


def test_n9_the_emergency_navigator_takes_the_sign_and_the_cards_effect():
    rig = Rig().jump((1, 2)).act(do.NameNavigator(3)).sail(DISARMED)
    assert (rig.off_duty, rig.guns[3]) == ({1, 3}, 2)


def test_n10_with_two_aboard_the_other_takes_either_post_and_still_votes():
    rig = Rig(5, gone=[2, 3, 4])
    assert set(rig.legal_actions(0)) == {do.Appoint(1, None), do.Appoint(None, 1)}
    assert (rig.appoint().step, rig.waiting_on()) == ("vote", [1])


def test_n10_chance_plays_the_empty_post_unseen():
    rig = Rig(5, gone=[2, 3, 4], deck=FOUR, wishes={"empty post": [UPRISING]}).deal((None, 1))
    assert rig.act(do.Keep(DISARMED)).me(1).hand == (DISARMED, UPRISING)
    assert rig.notes(0, Chose) == [Chose("captain", (DISARMED, RED_DRUNK), DISARMED)]


def test_n10_if_a_jump_leaves_two_the_lieutenant_stays_and_chance_navigates():
    rig = Rig(5, gone=[3, 4]).jump((1, 2))
    assert (rig.waiting_on(), rig.public.navigator) == ([0, 1], None)
    assert rig.everybody().step == "reveal"


def test_n11_a_lone_captain_picks_a_card_with_no_vote_and_no_jump():
    rig = Rig(5, gone=[1, 2, 3, 4])
    assert (rig.step, rig.waiting_on()) == ("officers_choose", [0])
    assert rig.everybody().step == "reveal"


@pytest.mark.parametrize("card", [MERMAID, TELESCOPE, ARMED, DISARMED, RED_DRUNK])
@pytest.mark.parametrize("origin", [BEFORE_SEARCH, BEFORE_KRAKEN])
def test_n11_actions_that_need_another_player_do_nothing(card, origin):
    rig = Rig(7, "long", gone=range(1, 7)).sail(card, origin=origin)
    assert (rig.step, rig.public.round, rig.guns[0]) == ("officers_choose", 2, 3)


def test_n12_the_captain_can_never_be_eliminated():
    rig = Rig(7, "long")
    assert 0 not in rig.appointable()
    assert 0 not in rig.sail(DISARMED, origin=BEFORE_KRAKEN).targets(0)
    with pytest.raises(AssertionError):
        rig.board.put_overboard(0)


@pytest.mark.parametrize(("card", "to"), [(RED_DRUNK, "2,6"), (UPRISING, "2,6"), (DISARMED, "3,7")])
def test_n13_the_ship_follows_the_printed_arrow_not_the_compass(card, to):
    assert Rig().sail(card, origin="3,5").public.ship == to


def test_n14_a_winning_move_ends_the_game_before_its_card_acts():
    rig = Rig().sail(UPRISING, origin="0,8")
    assert (rig.outcome.winners, rig.public.rituals, rig.waiting_on()) == ((6,), (), [])
