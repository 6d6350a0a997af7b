"""One-phone games that have just turned a ritual card, for a table that plays with eyes shut."""

from itertools import count

from kraken_table.core.codec import dump
from kraken_table.core.referee import agree_terms
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.game import RULES
from kraken_table.feed_the_kraken.pieces import Chip
from kraken_table.table.local.game_runner import GameRunner
from kraken_table.table.local.journal import TableRecord
from kraken_table_web.feed_the_kraken.screen import VoyageScreen
from kraken_table_web.play.session import THIS_PHONE, LocalSession, fresh
from kraken_table_web.storage.formats import Settings
from tests.feed_the_kraken.rig import UPRISING
from tests.stacked import Stacked
from tests.web.feed_the_kraken.crew import NAMES
from tests.web.handset import Handset, Memory

JUMPER = 2


def _table(players, seed, bots=(), chance=None):
    terms = agree_terms(RULES, players, seed, {"journey": "quick", "characters": False})
    levels = tuple("easy" * (seat in bots) for seat in range(players)) if bots else ()
    record = TableRecord(terms, tuple(NAMES[:players]), (THIS_PHONE,) * players, (), levels)
    return GameRunner(RULES, record, chance)


def _sail_north(runner, *, jump=False):
    """Returns whether a ritual came of it."""
    referee = runner.referee
    wanted = [do.Appoint(1, JUMPER), do.Keep(UPRISING), do.Bid(0)]
    while not referee.view(None).rituals and referee.view(None).round < 2:
        seat = referee.waiting_on()[0]
        legal = referee.ask.due[seat]
        liked = [do.Jump()] * (jump and seat == JUMPER) + wanted
        runner.play({seat: next((action for action in liked if action in legal), legal[0])})
    return bool(referee.view(None).rituals)


def _saved(runner):
    saved = fresh(runner.record(), {"eyes_shut": True})
    saved.briefed, saved.seen = len(runner.names), len(runner.referee.view(None).log)
    return saved


class Night:
    """Seat 0 is captain. With `jump`, JUMPER has left the ship. `encores` loads the phone's die."""

    def __init__(self, ritual, leader, *, jump=False, bots=(), encores=0, voices=("en",)):
        chips = [Chip.SAILOR] * 4 + [Chip.PIRATE] * 2
        chips.insert(leader, Chip.CULT_LEADER)
        deck = [UPRISING, None, None, None] * 2
        wishes = {"captain": [0], "chips": [chips], "deck": [deck], "rituals": [[ritual]]}
        self.runner = _table(len(chips), 1, bots, lambda: Stacked(wishes))
        assert _sail_north(self.runner, jump=jump)
        self.phone = phone = Handset()
        phone.voice.languages = set(voices)
        phone.app.chance = Stacked({"encore": [0] * encores + [1] * 9})
        session = LocalSession(phone.app, self.runner, _saved(self.runner))
        phone.do(phone.app.go, VoyageScreen(session)).do(phone.app.refresh)

    def view(self, seat=None):
        return self.runner.referee.view(seat)


def dealt_night(ritual, players=7):
    """An honest deal, which a restart can replay: (what the store holds, the Leader's seat)."""
    for seed in count():
        runner = _table(players, seed)
        if _sail_north(runner) and runner.referee.view(None).rituals == (ritual,):
            saved, view = _saved(runner), runner.referee.view
            texts = {
                f"game/{saved.id}": dump(saved),
                "settings": dump(Settings(open_game=saved.id)),
            }
            return texts, next(s for s in range(players) if view(s).me.chip is Chip.CULT_LEADER)
    raise AssertionError


def resumed(texts):
    return Handset(Memory(texts))


def until(phone, words):
    """Let time pass until these words are on screen."""
    for _ in range(300):
        if words in phone.text:
            return phone
        phone.wait(1)
    raise AssertionError(f"never came to {words!r}, but to: {phone.text}")


def to_the_end(phone, each_second=lambda: None):
    """Every page of the ceremony, second by second."""
    pages = []
    while phone.look == "ceremony":
        each_second()
        pages.append(phone.html)
        phone.wait(1)
        assert len(pages) < 300, "it never ends"
    return pages
