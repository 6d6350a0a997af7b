"""At seven, seats 0 to 3 are Sailors, 4 and 5 are Pirates, and 6 leads the Cult."""

from dataclasses import replace

import pytest

import kraken_table as kt
from kraken_table.bots.feed_the_kraken.hints import Why, hint
from kraken_table.bots.feed_the_kraken.reasons import Ground, Reason, appointment_reason, bid_reason
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.events import Appointed, GunsShown, Voted
from kraken_table_cli.simulation import play_out
from tests.feed_the_kraken.rig import (
    BEFORE_SEARCH,
    BLUE_DRUNK,
    DISARMED,
    RED_DRUNK,
    UPRISING,
    Rig,
    holding,
)

from .asking import GAME, cabin, hand, say, volunteered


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
    assert dict(accusations) == {0: do.Accuse(4), 4: do.Accuse(0)}


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize("seat", [3, 5, 6])
def test_whoever_is_accused_answers_once(level, seat):
    rig = Rig().sail(DISARMED, (1, 2))
    talk_it_out(rig, level)
    say(rig, {1: do.Accuse(seat)})
    assert talk_it_out(rig, level) == [(seat, do.Accuse(1))]
    assert talk_it_out(rig.appoint().vote({3: 3}), level) == []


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


def latest(rig, kind):
    return max(at for at, event in enumerate(rig.public.log) if isinstance(event, kind))


def for_team(rig, team):
    return appointment_reason(rig.appoint(team).public, latest(rig, Appointed))


def for_bid(rig, team, seat, guns):
    rig.appoint(team).vote({seat: guns})
    return bid_reason(rig.public, latest(rig, Voted), seat)


def test_an_appointment_is_put_down_to_the_best_that_can_be_said():
    assert for_team(Rig(), (1, 2)) == Reason(Ground.FRESH_HANDS, 2)
    assert for_team(Rig(6).sail(DISARMED, (1, 2)), (1, 3)) == Reason(Ground.WENT_BLUE, 1)
    twice = Rig(6).sail(DISARMED, (1, 2)).sail(DISARMED, (1, 3))
    assert for_team(twice, (1, 2)) == Reason(Ground.BLUE_TWICE, 1)
    rig = Rig(7, "long").sail(DISARMED, (1, 2), BEFORE_SEARCH).act(do.Search(4)).everybody()
    assert for_team(say(rig, {0: cabin("sailor")}), (4, 5)) == Reason(Ground.VOUCHED_FOR, 4)


def test_a_bid_is_put_down_to_something_that_the_table_has_seen():
    assert for_bid(Rig(), (1, 2), 3, 3).ground is Ground.UNTESTED
    assert for_bid(Rig(), (1, 2), 1, 0) == Reason(Ground.ON_THE_TEAM)
    assert for_bid(Rig(6).sail(RED_DRUNK, (2, 3)), (0, 2), 4, 3).ground is Ground.WENT_RED
    spent = Rig().appoint().vote({3: 3, 4: 3}).act(do.Strike(4))
    assert for_bid(spent, (1, 2), 4, 0) == Reason(Ground.NO_GUNS)
    goaded = holding("agitator").appoint((1, 2)).use(3, 4, 5).vote()
    assert bid_reason(goaded.public, latest(goaded, GunsShown), 4) == Reason(Ground.GOADED)


def test_a_contradiction_is_given_as_a_reason():
    rig = say(dropped_blue(4, 6), {0: hand("blue", "blue"), 4: hand("red", "red")})
    rig.appoint((0, 3)).vote({2: 1, 5: 1})
    reasons = {bid_reason(rig.public, latest(rig, Voted), seat) for seat in (2, 5)}
    assert Reason(Ground.CONTRADICTED, 0) in reasons


def test_reasons_need_only_the_public_log_so_far_and_are_varied():
    grounds = set()
    for seed in range(4):
        game, bot = kt.new_game(GAME, 7, seed), kt.bot(GAME, "hard", seed)
        play_out(game, 7, lambda _seat, _view, bot=bot: bot)
        end = game.view(0)
        for at, event in enumerate(end.log):
            then = replace(end, log=end.log[: at + 1], me=None, unmasked=(), seats=())
            if isinstance(event, Appointed):
                assert appointment_reason(then, at) == appointment_reason(end, at)
            if isinstance(event, Voted):
                for seat in (seat for seat, guns in enumerate(event.bids) if guns is not None):
                    reason = bid_reason(then, at, seat)
                    assert reason == bid_reason(end, at, seat)
                    grounds.add(reason.ground)
    assert len(grounds) >= 10
