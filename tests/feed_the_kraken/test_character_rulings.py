"""How characters meet each other and the base rules. K ids are those of docs/play/characters.md."""

from collections import Counter

import pytest

from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.events import Decided, Reshuffled, Voted, VoteSkipped
from kraken_table.feed_the_kraken.notes import Chose, SawDiscards, SawTopCard
from kraken_table.feed_the_kraken.pieces import Character
from kraken_table.feed_the_kraken.vote import Vote

from .rig import DISARMED, MERMAID, RED_DRUNK, UPRISING, Rig, holding


def before_the_draw(*cards, pile=None, team=(1, 2), **rest):
    """All but `pile` cards lie in the discards."""
    rig = holding(*cards, **rest).appoint(team).until("draw")
    if pile is not None:
        rig.piles.discards += rig.piles.draw_pile[pile:]
        del rig.piles.draw_pile[pile:]
    return rig


def hand_sizes(rig):
    return {seat: len(rig.me(seat).hand) for seat in rig.waiting_on()}


def test_k1_agitator_has_no_effect_on_the_captain_or_on_minstrels_targets():
    rig = holding("agitator", "minstrel").appoint().use(4, 1, 2).use(3, 0, 1).until("vote")
    assert {seat: rig.bids(seat)[0] for seat in rig.waiting_on()} == {3: 0, 4: 0, 5: 0, 6: 0}


def test_k2_instigator_may_pick_minstrels_target_but_not_the_captain():
    rig = holding("instigator", "minstrel").appoint().use(4, 1, 2).vote().use(3)
    assert rig.aims(3) == {(seat,) for seat in range(1, 7)}
    rig.everybody().decide(accept=True).settle()
    assert (rig.public.captain, rig.guns[1]) == (1, 0)


def test_k3_smuggler_keeps_one_card_and_discards_two():
    rig = before_the_draw("smuggler").use(3, 0).deal().everybody()
    assert (rig.public.discards, len(rig.me(2).hand)) == (3, 2)


def test_k3_smugglers_three_are_traded_for_two_under_archivist():
    rig = before_the_draw("smuggler", "archivist").use(3, 1).use(4, 1).deal()
    assert hand_sizes(rig) == {1: 3}
    assert (hand_sizes(rig.decide(accept=True)), rig.public.discards) == ({0: 2, 1: 2}, 3)


def test_k4_troublemaker_wins_the_race_for_captain_and_only_real_guns_are_spent():
    rig = holding("troublemaker").appoint().vote({1: 2, 2: 3}).use(3, 1).settle()
    assert (rig.events(Voted)[0].total, rig.public.captain, rig.guns[1:3]) == (7, 1, [1, 0])


def test_k5_an_agitated_player_with_no_guns_bids_none():
    assert holding("agitator", guns={1: 0}).appoint().use(3, 1, 2).until("vote").bids(1) == [0]


def test_k6_equalizer_caps_the_bids_but_not_what_instigator_adds():
    rig = holding("equalizer", "instigator").appoint().use(3).vote({1: 1, 2: 1})
    rig.use(4, 2).decide(accept=True).settle()
    assert (rig.events(Voted)[0].total, rig.public.captain) == (4, 2)


def test_k6_under_equalizer_the_agitated_bid_exactly_one():
    rig = holding("equalizer", "agitator").appoint().use(3).use(4, 1, 2).until("vote")
    assert rig.bids(1) == [1]


def test_k7_mentor_switches_gunsmith_off_until_it_is_paid_for_again():
    rig = holding("gunsmith", "mentor", guns={3: 6}).use(3).use(4, 3)
    assert rig.appoint().vote({1: 3, 3: 2}).settle().guns[3] == 3
    assert rig.use(3).appoint().vote({2: 3, 3: 2}).settle().guns[3] == 1


def test_k8_a_debtor_with_one_gun_chooses_who_gets_it():
    rig = holding("debt_collector", guns={1: 1}).appoint((1, 2)).use(3, 1)
    assert (rig.step, rig.waiting_on(), rig.aims(1)) == ("pay", [1], {(0,), (2,)})
    assert rig.act(do.Aim(Character.DEBT_COLLECTOR, (2,))).guns[:3] == [3, 0, 4]


def test_k9_consultant_obeys_the_limits_on_appointing_and_may_name_themself():
    assert holding("consultant", off_duty=[1, 2], gone=[6]).use(3).aims(3) == {(3,), (4,), (5,)}
    short = holding("consultant", off_duty=[1, 2], gone=[4, 5, 6])
    assert short.use(3).aims(3) == {(1,), (2,), (3,)}


def test_k9_with_two_aboard_consultant_leaves_the_navigators_post_empty():
    rig = holding("consultant", gone=[1, 2, 4, 5, 6]).use(3, 3)
    assert rig.choices(0, do.Appoint) == (do.Appoint(3, None),)


def consulted_and_rested(rested, **rest):
    rig = holding("consultant", "herbalist", off_duty=[1], **rest)
    return rig.use(3, 2).use(4, 1, rested)


def test_k9_consultants_pick_lapses_if_herbalist_puts_that_lieutenant_off_duty():
    rig = consulted_and_rested(2)
    assert (rig.step, rig.public.lieutenant) == ("appoint", None)
    assert rig.appointable() == {1, 3, 4, 5, 6}
    assert consulted_and_rested(5).public.lieutenant == 2


def test_k9_under_the_first_rules_the_pick_stood():
    assert consulted_and_rested(2, rules=1).public.lieutenant == 2


def test_k10_kleptomaniac_debt_collector_and_spiritualist_take_what_there_is():
    rig = holding("kleptomaniac", "debt_collector", "spiritualist", guns={1: 0})
    assert rig.use(3, 1).appoint((1, 2)).use(4, 1).guns == [3, 0, 3, 3, 3, 3, 3]
    assert rig.sail(UPRISING).use(5, 1, 2, 6).guns == [3, 0, 2, 3, 3, 3, 4]


@pytest.mark.parametrize(("bid", "taken"), [(2, 1), (3, 0)])
def test_k10_guns_that_are_shown_cannot_be_taken_or_paid(bid, taken):
    rig = holding("kleptomaniac", "gunsmith").appoint().vote({4: bid})
    assert rig.can_play(4) == bool(taken)
    assert rig.use(3, 4).guns[3:5] == [3 + taken, 3 - taken]


def test_k11_the_draw_window_opens_again_for_an_emergency_and_grants_last_one_draw():
    rig = before_the_draw("smuggler", "archivist", "bosun").use(3, 0).use(4, 1)
    rig.until("navigator_chooses").act(do.Jump()).act(do.NameNavigator(6))
    assert (rig.step, rig.public.window) == ("draw", "draw")
    assert hand_sizes(rig.use(5).deal()) == {0: 2, 6: 2}


def test_k12_no_character_makes_a_tongueless_player_captain():
    assert holding("chief_cook", tongueless=[1]).appoint().use(3).public.captain == 2
    rig = holding("troublemaker", "instigator", tongueless=[1]).appoint().vote({1: 1, 2: 1})
    assert rig.use(3, 1).use(4, 1).decide(accept=True).settle().public.captain == 2


def test_k12_an_eliminated_players_character_is_never_used():
    rig = holding("gunslinger", "mentor", "gunsmith", used=[5], gone=[3, 5])
    assert (rig.can_play(3), rig.can_play(4)) == (False, False)
    assert rig.appoint().vote({1: 3}).settle().guns[5] == 0


@pytest.mark.parametrize(
    ("card", "marks"), [("mentor", {}), ("herbalist", {}), ("gunsmith", {"guns": {3: 0}})]
)
def test_k13_a_card_with_no_possible_target_or_payment_cannot_be_played(card, marks):
    assert not holding(card, **marks).can_play(3)
    assert holding(card, used=[4], off_duty=[1]).can_play(3)


def test_k14_chief_cook_starts_a_new_round_and_what_was_played_on_the_vote_lapses():
    rig = holding("chief_cook", "equalizer", "minstrel").appoint().use(4).use(5, 2, 3).use(3)
    assert (rig.public.round, rig.public.vote, rig.events(Voted)) == (2, Vote(3), [])
    assert not rig.appoint().can_play(4)


def test_k15_grants_go_with_the_post_when_bosun_swaps_it():
    rig = before_the_draw("smuggler", "archivist", "bosun").use(3, 1).use(4, 1).use(5).deal()
    assert (rig.step, hand_sizes(rig)) == ("redraw", {2: 3})


@pytest.mark.parametrize("accept", [False, True])
def test_k16_everybody_sees_a_redraw_but_not_the_cards(accept):
    rig = before_the_draw("archivist").use(3, 0).deal().decide(accept=accept)
    assert rig.events(Decided) == [Decided(0, Character.ARCHIVIST, accept)]
    assert [seat for seat in range(7) if rig.notes(seat, Chose)] == [0] * accept


def test_k17_the_same_grant_or_doubling_twice_on_one_player_counts_once():
    rig = before_the_draw("smuggler", "mentor").use(3, 0).use(4, 3).use(3, 0).deal()
    assert hand_sizes(rig) == {0: 3, 1: 2}
    rig = holding("troublemaker", "mentor").appoint().vote({1: 1}).use(3, 1).use(4, 3).use(3, 1)
    assert rig.public.vote.total == 2


@pytest.mark.parametrize("order", [(DISARMED, UPRISING), (UPRISING, DISARMED)])
def test_k18_chance_decides_which_of_smugglers_discards_the_mermaid_sees(order):
    deck, wishes = [MERMAID, DISARMED, UPRISING, MERMAID, RED_DRUNK], {"discards": [order]}
    rig = before_the_draw("smuggler", deck=deck, wishes=wishes).use(3, 0).deal()
    rig.everybody(dict.fromkeys([0, 1], do.Keep(MERMAID))).sail().act(do.ShowMermaid(5))
    assert set(rig.notes(5, SawDiscards)[0].cards) == {order[1], RED_DRUNK, MERMAID}


def test_k19_spiritualist_waits_for_a_yellow_card_and_its_taker_is_neither_giver():
    rig = holding("spiritualist")
    assert not rig.can_play(3)
    assert rig.sail(UPRISING).step == "uprising"
    aims = rig.use(3).aims(3)
    assert (0, 1, 2) in aims
    assert not any(taker in givers for *givers, taker in aims)


def looked_out(pile, **rest):
    """Look-Out has seen the top card in the Draw window, with that many cards left before it."""
    rig = holding("look_out", **rest).appoint((1, 2)).vote()
    rig.piles.discards += rig.piles.draw_pile[pile:]
    del rig.piles.draw_pile[pile:]
    return rig.settle().use(3)


def test_n1_the_pile_is_topped_up_before_the_draw_window_so_look_outs_card_is_drawn():
    rig = looked_out(pile=3).act(do.Look(discard=False))
    assert (rig.step, rig.events(Reshuffled)) == ("draw", [Reshuffled()])
    (saw,) = rig.notes(3, SawTopCard)
    assert saw.card in rig.deal().me(0).hand
    assert rig.events(Reshuffled) == [Reshuffled()]


def test_n1_the_pile_is_not_topped_up_again_after_the_draw_window():
    rig = looked_out(pile=4).act(do.Look(discard=True))
    left = rig.piles.draw_pile[:2]
    assert rig.deal().me(0).hand == tuple(sorted(left))


def test_n1_under_the_first_rules_the_pile_was_topped_up_after_the_window():
    rig = looked_out(pile=3, rules=1).act(do.Look(discard=False))
    assert rig.events(Reshuffled) == []
    assert rig.deal().events(Reshuffled) == [Reshuffled()]


def test_n3_a_character_that_empties_the_pile_mid_draw_causes_a_reshuffle_then():
    rig = before_the_draw("smuggler", pile=4).use(3, 0)
    top = list(rig.piles.draw_pile)
    rig.deal()
    assert (Counter(rig.me(0).hand), top[3] in rig.me(1).hand) == (Counter(top[:3]), True)
    assert (rig.events(Reshuffled), rig.public.draw_pile) == ([Reshuffled()], 14)


def test_c4_a_redraw_that_reshuffles_can_leave_the_mermaid_only_two_cards():
    rig = before_the_draw("archivist", pile=4, team=(None, 3), gone=[1, 2, 4, 5, 6])
    rig.use(3, 0).deal().decide(accept=True).sail(MERMAID).act(do.ShowMermaid(3))
    assert [len(note.cards) for note in rig.notes(3, SawDiscards)] == [2]
    assert {len(claim.colors) for claim in rig.everybody().choices(3, do.Claim)} == {2}


def test_m8_an_unarmed_crew_votes_as_long_as_a_character_is_face_down():
    unarmed = dict.fromkeys(range(7), 0)
    assert Rig(cast={}, guns=unarmed, used=range(1, 7)).appoint().everybody().step == "vote"
    assert Rig(cast={}, guns=unarmed, used=range(7)).appoint().events(VoteSkipped)


def test_p6_a_tongueless_player_may_play_a_character():
    assert holding("gunslinger", tongueless=[3]).use(3).guns[3] == 5


def test_p8_characters_never_bring_more_than_forty_guns_into_play():
    rig = holding("gunslinger", "kleptomaniac", guns={0: 21}).use(3)
    assert (rig.guns[3], sum(rig.guns)) == (4, 40)
    assert rig.use(4, 0).guns[4] == 4


def test_p9_an_eliminated_players_character_stays_unseen():
    rig = Rig(cast={2: "gunslinger"}).jump((1, 2)).until("draw")
    assert (rig.public.seats[2].character, rig.can_play(2)) == (None, False)


def test_e3_clashing_characters_take_effect_in_the_order_declared():
    def shown():
        return holding("peacemaker", "instigator").appoint().vote({1: 1})

    assert shown().use(3, 1).use(4, 1).decide(accept=True).public.vote.total == 3
    assert shown().use(4, 1).decide(accept=True).use(3, 1).public.vote.total == 0


def test_e4_a_card_that_turns_face_down_again_stays_known_to_all():
    mate = holding("gunslinger", "mentor").use(3).use(4, 3).sail(DISARMED).public.seats[3]
    assert (mate.character, mate.face_up) == ("gunslinger", False)
