"""Twins again, with bots in other seats: neither the page nor a bot's pace tells them apart."""

from collections import Counter
from dataclasses import replace

from kraken_table.feed_the_kraken.game import FeedTheKraken
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.table.local.bot_moves import BotMove
from tests.feed_the_kraken.twins import assortment

from .crew import shows_news
from .test_leaks import seated


def all_shown(phone, dealer, seat):
    while shows_news(phone):
        yield phone.html
        phone.tap("main")
    yield phone.html
    for bot in sorted(dealer.bots.keys() & dealer.referee.waiting_on()):
        yield phone.app.screen.bot_pause(BotMove(bot, dealer.referee.ask.due[bot][-1]))
    if phone.scene.startswith(f"turn-{seat}-") and phone.look == "cover":
        yield phone.keep_finger_on("pad").html
    for way in ("hint", "log"):
        if phone.available(way):
            yield phone.tap(way).html
            phone.tap("close")
    yield phone.announced, phone.device.sounds.heard


def leaks(steps):
    for number, twins in enumerate(assortment()):
        if twins.seat is None:
            continue
        players, alone, seen = twins.left.terms.players, number % 3 == 0, 1
        people = {twins.seat} if alone else {twins.seat, (twins.seat + 2) % players}
        bots = tuple("" if seat in people else "hard" for seat in range(players))
        for pair in twins.dealers():
            step, moment = pair[0].referee.ask.step, pair[0].referee.play.moment
            if not steps[step, alone]:
                steps.update([step, (step, alone)])
                tables = zip((twins.left, twins.right), pair, strict=True)
                phones = [seated(*table, seen, secret_bids=False, bots=bots) for table in tables]
                ours, theirs = ([*all_shown(*phone, twins.seat)] for phone in phones)
                if ours != theirs:
                    yield f"pair {number}, seat {twins.seat}, step {step}"
            seen = moment


def test_twins_with_bots_are_shown_the_same_html_at_the_same_pace():
    steps = Counter()
    assert [*leaks(steps)] == []
    assert set(Step) - steps.keys() == {Step.OVER}


def test_a_secret_planted_on_screen_is_caught(monkeypatch):
    assortment()
    honest = FeedTheKraken.view

    def view(self, *arguments):
        return replace(honest(self, *arguments), draw_pile=self.voyage.leader)

    monkeypatch.setattr(FeedTheKraken, "view", view)
    assert next(leaks(Counter()))
