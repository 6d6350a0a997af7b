"""When characters can be played, and that a window gives nobody away."""

from random import Random

import pytest

import kraken_table as kt
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.events import CharacterPlayed, GunsShown
from kraken_table.feed_the_kraken.pieces import Character
from tests.conformance.games import DESCRIPTORS, random_move

from .rig import BEFORE_SEARCH, DISARMED, UPRISING, Rig, holding

ANY = {"kleptomaniac", "gunslinger", "gunsmith", "look_out", "mentor"}
CARDS = {
    "before": {"herbalist", "consultant"},
    "appointed": {"minstrel", "agitator", "equalizer", "debt_collector", "chief_cook"},
    "guns_shown": {
        *("troublemaker", "peacemaker", "master_strategist", "rabble_rouser", "instigator")
    },
    "draw": {"bosun", "smuggler", "archivist"},
    "yellow": {"spiritualist"},
}
ALL = ANY.union(*CARDS.values())
every_window = pytest.mark.parametrize("window", CARDS)


def reach(window, rig):
    if window == "yellow":
        return rig.sail(UPRISING)
    return rig.until("appoint" if window == "before" else window)


def test_the_before_window_lasts_from_the_start_of_a_round_until_the_captain_appoints():
    rig = Rig(cast={})
    assert (rig.step, rig.public.window) == ("appoint", "before")
    assert rig.appoint().public.window != "before"
    assert rig.vote({1: 3}).settle().public.window == "before"


def test_the_appointed_window_lasts_from_the_appointment_until_the_vote_is_called():
    rig = Rig(cast={}).appoint()
    assert rig.public.window == "appointed"
    assert (rig.act(do.CallVote()).step, rig.public.window) == ("vote", None)


@pytest.mark.parametrize(("guns", "after"), [(0, "draw"), (3, "appoint")])
def test_the_guns_shown_window_opens_whatever_the_total_and_nothing_is_spent_yet(guns, after):
    rig = Rig(cast={}).appoint().vote({1: guns})
    assert (rig.public.window, rig.guns[1], rig.public.captain) == ("guns_shown", 3, 0)
    assert rig.events(GunsShown) == [GunsShown((None, guns, 0, 0, 0, 0, 0))]
    assert rig.settle().step == after


def test_the_draw_window_lasts_from_a_failed_vote_until_the_cards_are_drawn():
    rig = Rig(cast={}).appoint().vote().settle()
    assert (rig.public.window, rig.public.draw_pile) == ("draw", 19)
    assert (rig.act(do.Deal()).public.window, rig.public.draw_pile) == (None, 15)


def test_the_yellow_window_lasts_from_after_the_map_action_until_the_ritual_is_turned():
    rig = Rig(7, "long", cast={}).sail(UPRISING, origin="1,1")
    assert (rig.step, rig.public.window) == ("cabin_search", None)
    assert (rig.until("uprising").public.window, rig.public.rituals) == ("yellow", ())
    assert rig.act(do.Reveal()).public.window is None


def test_no_yellow_window_follows_another_colour():
    rig = Rig(7, "long", cast={}).sail(DISARMED, origin=BEFORE_SEARCH).everybody().everybody()
    assert rig.public.window == "before"


@every_window
def test_a_window_takes_its_own_cards_and_those_for_any_window(window):
    # The used card gives Mentor a target, and the sign gives Herbalist one.
    rigs = {card: reach(window, holding(card, used=[4], off_duty=[6])) for card in ALL}
    assert {card for card, rig in rigs.items() if rig.can_play(3)} == CARDS[window] | ANY


@every_window
def test_a_window_looks_the_same_whether_or_not_anybody_can_use_it(window):
    idle = sorted(ALL - ANY - CARDS[window])[:7]
    quiet = reach(window, Rig(cast=dict(enumerate(idle))))
    armed = reach(window, Rig(cast=dict(enumerate(idle)) | {3: min(CARDS[window])}))
    assert quiet.public.window == window
    assert quiet.public == armed.public
    for seat in (0, 1, 2, 4, 5, 6):
        assert quiet.view(seat) == armed.view(seat)
        assert quiet.legal_actions(seat) == armed.legal_actions(seat)


@every_window
def test_a_window_waits_for_one_action_from_the_captain_and_outlasts_a_card(window):
    rig = reach(window, holding("gunslinger"))
    assert rig.waiting_on() == [0]
    assert (rig.use(3).waiting_on(), rig.public.window) == ([0], window)
    assert rig.everybody().public.window != window


@pytest.mark.parametrize(
    "crew", [{}, {"cast": {}, "used": range(7)}, {"cast": {}, "used": range(6), "gone": [6]}]
)
def test_no_window_opens_when_the_table_can_see_that_no_card_is_left(crew):
    rig = Rig(**crew)
    assert rig.public.window is None
    assert rig.appoint().step == "vote"
    assert rig.vote().step == "officers_choose"


def test_a_card_is_used_once_and_then_lies_face_up():
    rig = holding("gunslinger")
    assert rig.public.seats[3].character is None
    mate = rig.use(3).sail(DISARMED).public.seats[3]
    assert (mate.character, mate.face_up, rig.can_play(3)) == ("gunslinger", True, False)


def test_nobody_can_play_a_card_that_they_do_not_hold():
    with pytest.raises(kt.IllegalAction):
        holding("gunslinger").apply(4, do.PlayCharacter(Character.GUNSLINGER))


def test_e3_random_play_uses_every_card_and_only_ever_in_a_window():
    played, setups = set(), DESCRIPTORS["feed-the-kraken"].setups
    for seed, setup in enumerate(setups * 6):
        game, random = kt.new_game("feed-the-kraken", seed=seed, **setup), Random(seed)
        while game.outcome is None:
            ask, view = game._referee.ask, game.view(None)
            if view.window is None:
                offers = (offer for seat in range(len(view.seats)) for offer in ask.offers(seat))
                assert not any(isinstance(offer, do.PlayCharacter) for offer in offers)
            else:
                assert (ask.secret, view.playing) == (False, None)
            game.apply(*random_move(game, random))
        played |= {e.character for e in game.view(None).log if isinstance(e, CharacterPlayed)}
    assert played == ALL == set(Character) - {Character.CAPTAIN}
