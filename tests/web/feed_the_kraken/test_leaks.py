"""Change what a seat has not seen, and the HTML that it is shown stays the same."""

from collections import Counter
from dataclasses import replace

import pytest

from kraken_table.feed_the_kraken.game import RULES, FeedTheKraken
from kraken_table.feed_the_kraken.steps import Step
from kraken_table_web.feed_the_kraken.screen import VoyageScreen
from kraken_table_web.play.session import THIS_PHONE, LocalSession, deal
from kraken_table_web.play.show import Show
from tests.feed_the_kraken.twins import assortment
from tests.web.handset import Handset

from .crew import shows_news

_EACH_STEP = 4


def seated(story, dealer, seen, secret_bids, bots=()):
    """A phone at that position, and its own copy of the table."""
    record = replace(dealer.record(), holders=(THIS_PHONE,) * len(dealer.names), bots=bots)
    saved = deal(RULES, record.names, record.terms.options, {"secret_bids": secret_bids}, bots)
    saved.briefed, saved.seen = len(record.names), seen
    phone = Handset()
    phone.app.storage.settings.sound = True
    copy = type(dealer)(RULES, record, story.chance)
    phone.do(phone.app.go, VoyageScreen(LocalSession(phone.app, copy, saved)))
    return phone.do(phone.app.refresh), copy


def all_shown(phone, seat):
    """Each screen that the seat, or anybody who looks over a shoulder, can get to see."""
    while shows_news(phone):
        yield phone.html, [*phone.device.sounds.heard]
        phone.tap("main")
    yield phone.html
    if phone.look == "cover":
        is_mine = phone.scene.startswith(f"turn-{seat}-")
        phone.keep_finger_on("pad")
        yield phone.html if is_mine else None
        yield phone.lift().dwell().html  # with no finger down, even another's screen is no secret
        phone.tap("hide")
    yield [*phone.device.sounds.heard]
    if phone.look == "spotlight":
        return
    for way in (["log"], ["menu", "crew"], ["menu", "tracker"], phone.available("claim")):
        yield way and phone.tap(*way).html
        phone.do(phone.app.close).do(phone.app.refresh)
    for owner in {seat, 0} - {None}:
        phone.tap("notebooks", f"notebook-{owner}").long_press("pad")
        for tab in phone.available("tab-"):
            yield phone.tap(tab).html
            if owner == seat:
                yield phone.press("pad").html
                phone.lift()
        phone.tap("main")
    yield phone.announced, phone.device.sounds.heard


def leaks(steps):
    for number, twins in enumerate(assortment()):
        seen = 1
        for pair in twins.dealers():
            step, moment = pair[0].referee.ask.step, pair[0].referee.play.moment
            # One position of each step from a pair, so that many pairs are looked at.
            if steps[step] < _EACH_STEP and not steps[step, number]:
                steps.update([step, (step, number)])
                tables = zip((twins.left, twins.right), pair, strict=True)
                phones = (seated(*table, seen, number % 2 == 0)[0] for table in tables)
                ours, theirs = ([*all_shown(phone, twins.seat)] for phone in phones)
                if ours != theirs:
                    yield f"pair {number}, seat {twins.seat}, step {step}"
            seen = moment


def test_twins_are_shown_the_same_html_at_every_kind_of_step():
    steps = Counter()
    assert [*leaks(steps)] == []
    assert set(Step) - steps.keys() == {Step.OVER}


def test_a_secret_planted_in_a_sound_is_caught(monkeypatch):
    honest = Show.follow

    def follow(self):
        honest(self)
        self._sounds.play("cult", self._session.whole_table.sight(0).view.me.chip == "pirate")

    monkeypatch.setattr(Show, "follow", follow)
    assert next(leaks(Counter()))


@pytest.mark.parametrize(
    "secret",
    [lambda voyage: voyage.leader, lambda voyage: len(voyage.piles.draw_pile[0].action)],
    ids=["the Cult Leader", "the top card"],
)
def test_a_secret_planted_on_screen_is_caught(secret, monkeypatch):
    assortment()
    honest = FeedTheKraken.view

    def view(self, *arguments):
        return replace(honest(self, *arguments), draw_pile=secret(self.voyage))

    monkeypatch.setattr(FeedTheKraken, "view", view)
    assert next(leaks(Counter()))
