"""Change what a seat has not seen, and the HTML that the keeper shows it stays the same."""

from dataclasses import replace

from kraken_table.feed_the_kraken.assistant.game import RULES
from kraken_table.table.local.game_runner import GameRunner
from kraken_table_web.feed_the_kraken.assistant.screen import AssistantScreen
from kraken_table_web.play.session import THIS_PHONE, LocalSession, fresh
from tests.feed_the_kraken.assistant.test_leaks import NAME_THE_LEADER
from tests.feed_the_kraken.assistant.twins import assortment
from tests.web.handset import Handset


def all_shown(story):
    """Each screen that the seat, or anybody who looks over a shoulder, gets to see."""
    record = story.runner().record()
    record = replace(record, holders=(THIS_PHONE,) * len(record.names))
    phone, runner = Handset(), GameRunner(RULES, record, story.chance)
    screen = AssistantScreen(LocalSession(phone.app, runner, fresh(record, {})))
    phone.do(phone.app.go, screen).do(phone.app.refresh).tap("main")
    for seat, action in (*story.moves, (None, None)):
        while phone.look == "spotlight" or phone.scene.startswith("briefing"):
            yield from look(phone, story.seat)
            phone.dwell().tap("main")
        yield from look(phone, story.seat)
        if action:
            phone.do(screen.cover).do(runner.play, {seat: action}).do(phone.app.refresh)
    yield phone.tap("log").html
    for owner in {story.seat, 0} - {None}:
        phone.do(phone.app.close).do(phone.app.refresh).tap("notebooks", f"notebook-{owner}")
        yield from look(phone, story.seat)
        yield phone.tap("tab-notes").html
        yield owner == story.seat and phone.press("pad").html
        phone.lift().tap("main")
    yield phone.announced


def look(phone, seat):
    yield phone.html
    if phone.look == "cover":
        is_mine = phone.scene.split("-")[1] == str(seat)
        phone.keep_finger_on("pad")
        yield is_mine and phone.html
        yield phone.lift().html


def screens_differ():
    for left, right in assortment()[:3]:
        yield [*all_shown(left)] != [*all_shown(right)]


def test_twins_are_shown_the_same_html():
    assert not any(screens_differ())


def test_a_secret_planted_on_screen_is_caught(monkeypatch):
    NAME_THE_LEADER(monkeypatch)
    assert any(screens_differ())
