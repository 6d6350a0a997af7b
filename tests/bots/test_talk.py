"""At seven, seats 0 to 3 are Sailors, 4 and 5 are Pirates, and 6 leads the Cult."""

import pytest

from kraken_table.bots.feed_the_kraken.hints import Why, hint
from kraken_table.feed_the_kraken import actions as do
from tests.feed_the_kraken.rig import (
    BEFORE_SEARCH,
    BLUE_DRUNK,
    DISARMED,
    RED_DRUNK,
    UPRISING,
    Rig,
)

from .asking import cabin, hand, say, volunteered


def dropped_blue(navigator, crew=7, space="0,0"):
    """The captain had two blue cards, the lieutenant two red, and the navigator chose red."""
    rig = Rig(crew, deck=[DISARMED] * 2 + [RED_DRUNK] * 2)
    rig.board.wake += (space,)
    return rig.deal((1, navigator)).everybody().act(do.Keep(RED_DRUNK)).act(do.Reveal())


def talk_it_out(rig, level="hard"):
    said = []
    for _ in range(5):
        for seat in range(len(rig.public.seats)):
            if action := volunteered(rig, seat, level):
                rig.apply(seat, action)
                said.append((seat, action))
    assert not any(volunteered(rig, seat, level) for seat in range(len(rig.public.seats)))
    return said


def test_a_pirate_lies_only_when_the_truth_would_give_it_away():
    guilty = dropped_blue(4)
    assert volunteered(guilty, 4) == hand("red", "red")
    assert hint(guilty.view(4), guilty.legal_actions(4)).why is Why.KEEP_COVER
    clean = Rig(deck=[BLUE_DRUNK, BLUE_DRUNK, RED_DRUNK, RED_DRUNK]).deal((1, 4)).everybody()
    clean.act(do.Keep(BLUE_DRUNK)).act(do.Reveal())
    assert volunteered(clean, 4) == hand("red", "blue")
    assert hint(clean.view(4), clean.legal_actions(4)).why is Why.TELL_THE_TRUTH


def test_a_lie_is_made_to_fit_what_others_have_said():
    rig = Rig(deck=[UPRISING, UPRISING, RED_DRUNK, DISARMED]).deal((4, 1))
    rig.everybody({4: do.Keep(RED_DRUNK)}).act(do.Keep(UPRISING)).act(do.Reveal())
    say(rig, {0: hand("yellow", "yellow"), 1: hand("red", "yellow")})
    assert volunteered(rig, 4) == hand("red", "red")


def test_near_the_kraken_the_leader_would_rather_be_taken_for_a_pirate():
    assert volunteered(dropped_blue(6), 6) == hand("red", "red")
    assert volunteered(dropped_blue(6, space="1,5"), 6) == hand("red", "blue")


def reported(rig, target):
    captain = rig.public.captain
    rig.sail(DISARMED, origin=BEFORE_SEARCH).act(do.Search(target)).everybody()
    return volunteered(say(rig, {captain: hand("blue", "blue")}), captain)


def test_what_is_said_of_a_cabin_serves_the_speakers_side():
    assert reported(Rig(7, "long"), 4) == cabin("pirate")
    assert reported(Rig(7, "long", captain=4), 5) == cabin("sailor")
    assert reported(Rig(7, "long").convert(0), 6) == cabin("pirate")


def test_bots_who_contradict_each_other_accuse_each_other_and_leave_it_there():
    accusations = [(seat, a) for seat, a in talk_it_out(dropped_blue(4)) if type(a) is do.Accuse]
    assert {(0, do.Accuse(4)), (4, do.Accuse(0))} <= set(accusations)
    assert {accusation.target for seat, accusation in accusations if seat != 4} == {4}


@pytest.mark.parametrize("seat", [3, 5, 6])
def test_an_easy_bot_answers_an_accusation_once(seat):
    rig = Rig().sail(DISARMED, (1, 2))
    talk_it_out(rig, "easy")
    say(rig, {1: do.Accuse(seat)})
    assert talk_it_out(rig, "easy") == [(seat, do.Accuse(1))]
    assert talk_it_out(rig.appoint().vote({3: 3}), "easy") == []


@pytest.mark.parametrize("seat", [3, 5, 6])
def test_a_hard_bot_does_not_accuse_anybody_merely_for_accusing_it(seat):
    rig = Rig().sail(DISARMED, (1, 2))
    talk_it_out(rig)
    assert talk_it_out(say(rig, {1: do.Accuse(seat)})) == []


def test_a_trusted_bot_accuses_on_evidence_that_nobody_has_put_to_it():
    rig = say(dropped_blue(4), {0: hand("blue", "blue"), 1: hand("red", "red")})
    assert volunteered(rig, 5) is None  # until it has heard them all
    assert volunteered(say(rig, {4: hand("red", "blue")}), 5) == do.Accuse(4)


@pytest.mark.parametrize("navigator_first", [False, True])
def test_a_pirate_tells_no_truth_that_would_give_the_other_away(navigator_first):
    """The lieutenant had to pass blue, and the navigator threw it away."""
    rig = Rig(deck=[RED_DRUNK] * 2 + [DISARMED] * 2).deal((4, 5)).everybody()
    rig.act(do.Keep(RED_DRUNK)).act(do.Reveal())
    for seat in (5, 4) if navigator_first else (4, 5):
        rig.apply(seat, claim := volunteered(rig, seat))
        assert claim == hand("red", "red")


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_whether_a_bot_speaks_does_not_depend_on_its_faction(level):
    """The same table talk is played out over each deal, and the same seats want to speak next."""

    def speakers(crew):
        rig = dropped_blue(4, crew)
        script = [(0, hand("blue", "blue")), (4, hand("red", "red")), (2, do.Accuse(5))]
        for seat, action in [*script, (1, hand("red", "red")), (0, do.Accuse(4))]:
            yield [type(volunteered(rig, anybody, level)) for anybody in range(7)]
            rig.apply(seat, action)

    first, *others = (list(speakers(crew)) for crew in ("SSSSPPL", "PPSSLSS", "LSPPSSS"))
    assert others == [first, first]
    assert {do.Claim, do.Accuse} <= {kind for moment in first for kind in moment}
