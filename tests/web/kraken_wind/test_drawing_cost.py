"""What a drawing may not do again. Work is counted, never timed."""

from unittest.mock import Mock

from kraken_table.kraken_wind.events import TurnBegan
from kraken_table_web.kraken_wind import board, chapters, fleet
from kraken_table_web.kraken_wind.text import words
from kraken_table_web.text import language
from tests.kraken_wind.rig import COAST

from .player import Player


def idle_log(rounds):
    player = Player().deal([1, 2, 3, 4, 5, 6] * 20)
    while player.view.round < rounds:
        player.tap("main")
    return player.view.log


def test_a_step_redraws_only_the_tiles_round_the_ship_and_none_of_the_fleet(monkeypatch):
    player = Player().sit_at(COAST)
    language.speak("en")  # forgets what other tests drew
    assert player.html
    monkeypatch.setattr(board, "face", tile := Mock(wraps=board.face))
    monkeypatch.setattr(fleet, "named", card := Mock(wraps=fleet.named))
    player.tap("sail-0,1")
    assert player.html
    assert 0 < tile.call_count <= 10
    assert not card.called


def test_an_unchanged_board_is_not_described_again_and_still_answers_taps(monkeypatch):
    player = Player().sit_at(COAST)
    first = player.html
    monkeypatch.setattr(words, "describe", None)
    assert player.html == first
    player.tap("tile-0,3")
    assert "You cannot enter" in player.text


def test_the_news_reads_each_event_once_however_often_it_is_drawn(monkeypatch):
    log, news, seen = idle_log(12), chapters.News(), 0
    monkeypatch.setattr(chapters, "after", after := Mock(wraps=chapters.after))
    monkeypatch.setattr(chapters, "positions", positions := Mock(wraps=chapters.positions))
    while chapter := news.unseen(log, seen):
        assert news.unseen(log, seen) == chapter
        seen = chapter.until
    assert after.call_count < len(log)
    assert positions.call_count == 1


def test_the_news_agrees_with_the_replay_from_wherever_it_is_taken_up():
    log, news = idle_log(6), chapters.News()
    rolls = [c for c in chapters.chapters(log) if not c.all(TurnBegan)]
    for chapter in (*rolls[3:], *reversed(rolls)):
        assert news.unseen(log, chapter.until - len(chapter.events)) == chapter
