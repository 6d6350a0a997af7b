"""Bids and appointments at a quiet table. Seats 4 and 5 are the Pirates."""

import pytest

from kraken_table.bots.feed_the_kraken.outlook import Outlook
from kraken_table.bots.feed_the_kraken.rebellion import rebellion
from kraken_table.bots.feed_the_kraken.rebellion.bidders import Bidders
from kraken_table.bots.feed_the_kraken.worlds import PIRATE, SAILOR
from kraken_table.feed_the_kraken import actions as do
from tests.feed_the_kraken.rig import DISARMED, MERMAID, Rig

from .asking import choices, hand, say

MIDWAY, LATE = "0,4", "-1,5"  # where the card before the vote sails from


def vote(origin, *armed):
    rig = Rig(guns={seat: 0 for seat in range(7) if seat not in armed})
    return rig.sail(DISARMED, (2, 1), origin).until("appoint").appoint((3, 6))


def worthiest_bid(rig, seat):
    view = rig.view(seat)
    duel = rebellion(Outlook(view, view.me))
    return max(range(4), key=lambda guns: duel.worth(guns, *duel.chances(guns)))


def test_of_two_pirates_who_could_each_mutiny_it_pays_only_one_to_spend_its_guns():
    assert choices("hard", vote(MIDWAY, 5), 5) == {do.Bid(3)}
    both = vote(MIDWAY, 4, 5)
    assert choices("hard", both, 4) == {do.Bid(3)}
    assert [worthiest_bid(both, seat) for seat in (4, 5)] == [3, 0]


def test_a_pirate_lets_those_who_have_hoarded_their_guns_spend_them_first():
    assert choices("hard", vote(LATE, 4), 4) == {do.Bid(3)}
    assert choices("hard", vote(LATE, 0, 1, 2, 3, 4, 6), 4) == {do.Bid(0)}


def test_whom_a_captain_appoints_counts_only_as_far_as_the_team_can_outlast_the_vote():
    def share_that_counts(guns):
        rig = Rig(guns=dict.fromkeys(range(7), guns)).sail(MERMAID, (1, 2)).sail(DISARMED, (3, 4))
        view = rig.until("appoint").view(0)
        outlook = Outlook(view, view.me)
        assert outlook.among_simple_players
        duel, teams = rebellion(outlook), ((1, 2), (5, 6))
        ours, plain = [duel.naming(*it) for it in teams], [outlook.worth(0, *it) for it in teams]
        return (ours[0] - ours[1]) / (plain[0] - plain[1])

    assert share_that_counts(0) == pytest.approx(1)
    assert share_that_counts(3) < 0.9


def test_a_bidder_is_known_by_its_claims_its_bids_and_the_cards_that_the_team_has_sailed():
    rig = Rig().appoint((1, 2)).vote({3: 1}).sail(DISARMED)
    crew = Bidders(say(rig, {1: hand("blue", "red")}).public.log)
    assert [crew.kind(seat, "early") for seat in (1, 3)] == [
        "early heard never",
        "early unheard often",
    ]
    marked = Bidders(Rig().sail(MERMAID, (1, 2)).public.log)
    teams = (3, 4, 5), (4, 5, 6), (0, 5, 6), (0, 1, 6)
    assert [marked.mood(3, SAILOR, team) for team in teams] == [0, 3, 4, 5]
    assert crew.mood(3, SAILOR, (0, 1, 6)) == 3
    assert marked.mood(3, PIRATE, (0, 1, 6)) == 1
