"""Claims and accusations. T ids are those of docs/play/characters.md."""

from collections import Counter
from random import Random

import pytest

from kraken_table.core.referee import Referee, agree_terms
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.claims import truth
from kraken_table.feed_the_kraken.events import Accused, Claimed
from kraken_table.feed_the_kraken.game import RULES
from kraken_table.feed_the_kraken.pieces import Color, Secret, Sighting
from tests.conformance.games import random_move

from .rig import BEFORE_SEARCH, DISARMED, MERMAID, RED_DRUNK, TELESCOPE, UPRISING, Rig, holding

TWO_RED = do.Claim(Secret.HAND, (Color.RED, Color.RED))


def talkers(rig, kind=do.Talk):
    return [seat for seat in range(rig.terms.players) if rig.choices(seat, kind)]


def test_t1_talk_is_never_waited_for_and_only_adds_to_the_log():
    rig = Rig().sail(DISARMED, (1, 2))
    before = rig.step, rig.waiting_on(), rig.public.seats, rig.choices(0)
    for seat, talk in ((1, TWO_RED), (0, TWO_RED), (5, do.Accuse(1))):
        rig.apply(seat, talk)
        assert (rig.step, rig.waiting_on(), rig.public.seats, rig.choices(0)) == before
    claims = tuple(Claimed(Sighting(seat, Secret.HAND, 2), TWO_RED) for seat in (1, 0))
    assert rig.public.log[-3:] == (*claims, Accused(5, 1))


def test_t2_nobody_talks_from_the_draw_to_the_reveal_even_in_an_emergency():
    rig = Rig(cast={3: "archivist"}).sail(DISARMED, (1, 2)).appoint((4, 5)).until("draw").use(3, 0)
    assert talkers(rig)
    steps = []
    while rig.step != "reveal":
        jump = rig.step == "navigator_chooses" and "emergency" not in steps
        steps.append((rig.act(do.Jump()) if jump else rig.everybody()).step)
        assert talkers(rig) == []
    assert {"redraw", "emergency", "draw"} < set(steps)
    assert talkers(rig.act(do.Reveal()).until("appoint"), do.Claim) == [0, 1, 4]


def test_t2_nobody_talks_at_a_secret_step():
    assert talkers(Rig().sail(DISARMED).appoint()) == []
    assert talkers(Rig().sail(MERMAID).act(do.ShowMermaid(4))) == []
    assert talkers(Rig().ritual("conversion")) == []


def test_t3_the_tongueless_and_the_eliminated_say_nothing():
    rig = Rig(tongueless=[1]).jump((1, 2)).act(do.NameNavigator(3)).sail(DISARMED)
    assert (talkers(rig, do.Claim), talkers(rig)) == ([0, 3], [0, 3, 4, 5, 6])


def test_t4_each_sighting_is_claimed_once():
    rig = Rig().sail(TELESCOPE, (1, 2)).act(do.LendTelescope(1)).everybody()
    assert Counter(claim.of for claim in rig.choices(1, do.Claim)) == {"hand": 6, "top_card": 3}
    rig.apply(1, TWO_RED)
    assert {claim.of for claim in rig.choices(1, do.Claim)} == {"top_card"}


def test_t4_a_sighting_outlasts_a_mutiny_but_not_the_next_draw():
    rig = Rig().sail(DISARMED, (1, 2)).appoint().vote({3: 3})
    assert talkers(rig, do.Claim) == [0, 1, 2]
    assert talkers(rig.sail(DISARMED, (4, 5)), do.Claim) == [3, 4, 5]


def test_t5_a_player_accuses_once_a_round_anybody_else_aboard():
    rig = Rig(gone=[6]).sail(DISARMED)
    assert rig.choices(4, do.Accuse) == tuple(map(do.Accuse, (0, 1, 2, 3, 5)))
    rig.apply(4, do.Accuse(0))
    assert talkers(rig, do.Accuse) == [0, 1, 2, 3, 5]
    assert 4 in talkers(rig.appoint().vote({3: 3}), do.Accuse)


def test_t5_accusations_begin_once_somebody_has_seen_something():
    rig = holding("look_out")
    assert talkers(rig) == []
    rig.use(3).everybody().apply(3, rig.choices(3, do.Claim)[0])
    assert talkers(rig, do.Accuse) == list(range(7))


def test_t6_what_may_be_said_does_not_depend_on_what_was_seen():
    def searched(crew, card):
        rig = Rig(crew, "long", deck=[card] * 4).sail(DISARMED, (1, 2), BEFORE_SEARCH)
        return rig.act(do.Search(4)).everybody()

    one, other = searched("SSSSPPL", RED_DRUNK), searched("PPSSLSS", UPRISING)
    assert all(one.choices(seat, do.Talk) == other.choices(seat, do.Talk) for seat in range(7))
    assert Counter(claim.of for claim in one.choices(0, do.Claim)) == {"hand": 6, "cabin": 3}


def test_t7_the_truth_about_a_converts_cabin_is_cult():
    rig = Rig(7, "long").convert(4).sail(DISARMED, origin=BEFORE_SEARCH).act(do.Search(4))
    honest = truth(Sighting(0, Secret.CABIN, cabin=4), rig.me(0).notes, len(rig.public.log))
    assert honest == do.Claim(Secret.CABIN, faction="cult")


def test_the_truth_cannot_be_had_from_another_seats_notes():
    rig = Rig().sail(DISARMED, (1, 2))
    with pytest.raises(ValueError, match="not the notes"):
        truth(Sighting(1, Secret.HAND, 2), rig.me(5).notes, len(rig.public.log))


def in_sight(referee):
    """What is really before somebody's eyes now, read from the pieces and not from any notes."""
    voyage, (seat, *_) = referee.play.voyage, referee.waiting_on()
    cards = {(book.seat, Secret.HAND): book.hand for book in voyage.notebooks if book.hand}
    match referee.ask.step:
        case "mermaid_cards":
            cards[seat, Secret.DISCARDS] = voyage.piles.discards[-3:]
        case "telescope_card":
            cards[seat, Secret.TOP_CARD] = voyage.piles.draw_pile[:1]
        case "search_result":
            faction = voyage.notebooks[referee.moves[-1][1].target].faction
            return {(seat, Secret.CABIN): do.Claim(Secret.CABIN, faction=faction)}
    return {
        (seat, of): do.Claim(of, tuple(sorted((c.color for c in held), key=list(Color).index)))
        for (seat, of), held in cards.items()
    }


def test_t7_the_truth_is_what_was_really_seen_and_could_always_have_been_claimed():
    kinds = set()
    for seed in range(40):
        referee, random = Referee(RULES, agree_terms(RULES, 7 + seed % 5, seed, {})), Random(seed)
        seen, honest = {}, {}
        while referee.outcome is None:
            seen |= in_sight(referee)
            seat, action = random_move(referee, random)
            if isinstance(action, do.Claim):
                honest[referee.play.moment] = seen[seat, action.of]
                assert seen[seat, action.of] in referee.legal_actions(seat)
            referee.apply(seat, action)
        ending = referee.view(None)
        for moment, claim in honest.items():
            sighting = ending.log[moment].sighting
            assert truth(sighting, ending.unmasked[sighting.seat].notes, moment) == claim
            kinds.add((sighting.of, sighting.cards))
    assert kinds >= {("hand", 2), ("hand", 3), ("discards", 3), ("top_card", 1), ("cabin", 0)}
