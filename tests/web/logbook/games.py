"""Finished games, played at random without a screen, and phones that hold them."""

import re
import time
from dataclasses import replace
from functools import cache
from random import Random

from kraken_table.core.codec import dump
from kraken_table.core.referee import agree_terms
from kraken_table.games import rules_named
from kraken_table.table.local.game_runner import GameRunner
from kraken_table.table.local.journal import TableRecord
from kraken_table_web.play.session import fresh
from kraken_table_web.storage.formats import MARKS, THIS_PHONE, Guess
from tests.web.handset import Handset, Memory

CREW = "Ana", "Ben", "Chloe", "Dev", "Eli"
HOUR, DAY = 3600, 86400
NOW = int(time.time())


@cache
def _played(game, seats, seed):
    rules, random = rules_named(game), Random(seed)
    terms = agree_terms(rules, seats, seed, {})
    names = tuple(f"Seat {seat}" for seat in range(seats))
    runner = GameRunner(rules, TableRecord(terms, names, (THIS_PHONE,) * seats, ()))
    while not (referee := runner.referee).outcome:
        seat = min(referee.waiting_on())
        runner.play({seat: random.choice(referee.legal_actions(seat))})
    return runner.record(), referee.outcome.winners, len(referee.view(None).log)


def finished(seed, names=CREW, *, ago=0, game="feed-the-kraken", bots=()):
    """With its seats turned over. In Feed the Kraken, everybody has guessed at random."""
    seats, random = range(len(names)), Random(seed)
    record, winners, told = _played(game, len(names), seed)
    levels = tuple("easy" if seat in bots else "" for seat in seats) if bots else ()
    saved = fresh(replace(record, names=tuple(names), bots=levels), {})
    saved.id, saved.saved_at = f"g{seed}", NOW - ago
    saved.winners, saved.briefed, saved.seen = winners, len(names), told
    if game == "feed-the-kraken":
        saved.guesses = tuple(
            Guess((by,), tuple("" if it == by else random.choice(MARKS[1:]) for it in seats))
            for by in seats
            if by not in bots
        )
    return saved


def store_of(*games):
    return Memory({f"game/{saved.id}": dump(saved) for saved in games})


def logbook(*games, tab="all-time"):
    return opened(Handset(store_of(*games)), tab)


def opened(phone, tab="all-time"):
    """From the home screen, once every game has been tallied."""
    return phone.tap("history").wait(0).tap(tab)


def table_of(phone):
    """By name and in order, games won and played."""
    board = phone.html.partition('<table class="scores">')[2]
    rows = re.findall(r"<bdi[^>]*>([^<]*)</bdi>.*?<td>(\d+)</td><td>(\d+)</td>", board)
    return {name: (int(won), int(played)) for name, won, played in rows}


def counted(*games):
    """The same, straight from the games."""
    table = {}
    for saved in games:
        for seat, name in enumerate(saved.table.names):
            if seat not in saved.table.bots_now:
                won, played = table.get(name, (0, 0))
                table[name] = won + (seat in saved.winners), played + 1
    return table


def ledger(phone, title):
    """The lines under that heading, on the top layer."""
    layer = phone.html.partition('class="overlay"')[2] or phone.html
    lines = layer.partition(f'class="ledger-title">{title}</h2>')[2]
    lines = re.split("</dl>|</ul>", lines)[0]
    return [" ".join(re.sub("<[^>]*>", " ", it).split()) for it in re.split("</dd>|</li>", lines)][
        :-1
    ]


def person(phone, name):
    return phone.tap(f"person-{[*table_of(phone)].index(name)}")


def name_a_trip(phone, name="Baltic week"):
    return phone.tap("trip", "main").type("name", name).tap("main")
