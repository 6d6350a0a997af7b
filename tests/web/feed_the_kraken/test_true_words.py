"""What a screen says must hold in the state that it is said in."""

from dataclasses import replace
from random import Random

import pytest

from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.actions import Bid
from kraken_table.feed_the_kraken.maps import spaces
from kraken_table.feed_the_kraken.pieces import Card, CardAction, Color, Team
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.vote import Vote
from kraken_table_web.feed_the_kraken.public import news
from kraken_table_web.feed_the_kraken.solo.coach import lesson_for
from kraken_table_web.feed_the_kraken.staging.props import Players
from kraken_table_web.feed_the_kraken.staging.spotlights import spotlight
from kraken_table_web.feed_the_kraken.text import words
from kraken_table_web.feed_the_kraken.text.story import Story
from kraken_table_web.text.language import plain

from . import loner
from .crew import NAMES, briefed, play_to, view

PLAYERS = Players(NAMES, ["face-0"] * len(NAMES))


@pytest.mark.parametrize(
    ("post", "label", "other"), [("officers", "PASS ON", "SAIL"), ("navigator", "SAIL", "PASS ON")]
)
def test_only_the_navigator_is_told_that_a_card_sails(post, label, other):
    phone = play_to(briefed(), Random(0), rf"turn-\d+-{post}").long_press("pad").dwell()
    assert f"that you want to {label.lower()}." in phone.tap("main").text
    assert phone.press("card-0").text.count(label) == 2, "on the card and on the chart"
    assert other not in phone.text


@pytest.mark.parametrize("action", CardAction)
def test_a_winning_card_announces_no_action(action):
    sight = briefed().app.screen.phone.sight()
    rule = words.card_action(action)[1]
    for name, space in spaces(sight.view.journey).items():
        sailed = events.Sailed(Team(0, 1, 2), Card(Color.YELLOW, action), name)
        assert (rule in spotlight(sight, PLAYERS, sailed).text) == (space.victory is None)


def test_a_gun_that_counts_double_is_not_said_to_be_two():
    vote = Vote(3, doubled=(1,), bids=(None, 1, 1, 0, 0))
    assert words.tally(vote) == "2 guns count as 3, 3 needed"
    assert words.tally(replace(vote, doubled=(3,))) == "2 guns shown, 3 needed"
    voted = events.Voted(vote.bids, vote.total, vote.threshold, vote.mutiny)
    sight = briefed().app.screen.phone.sight()
    sight = replace(sight, view=replace(sight.view, log=(events.Appointed(Team(0, 1, 2)), voted)))
    report = news.report(sight, PLAYERS, news.News(voted, [voted], 1, 2), hidden_bids=True)
    assert report.text.startswith("2 guns count as 3, 3 needed.")
    assert plain(Story(NAMES).tell(voted)).endswith("Ben (1) and Chloe (1). Some count double.")


def test_the_coach_says_how_to_accuse_while_that_works():
    phone = loner.dealt(7, coached=True, level="hard")
    next(now for now in loner.screens(phone, Random(7)) if 'id="coach-accused"' in now.html)
    assert "now: during a vote it is too late" in phone.text
    assert phone.tap("seat-1").available("accuse-")


@pytest.mark.parametrize("legal", [(), (Bid(0), Bid(1))], ids=["silenced", "voting"])
def test_that_lesson_waits_while_the_player_cannot_accuse(legal):
    assert lesson_for(events.Accused(1, 2), legal) is None


def test_a_claim_that_must_wait_for_the_vote_says_so():
    phone = briefed()
    assert view(play_to(phone, Random(0), "deck.*vote")).step is Step.VOTE
    assert "Nothing goes on the record during a vote." in phone.tap("claim").text
