"""Reopening a long game of Kraken Wind in which much was taken back, or handed over."""

import time
from random import Random
from statistics import median

from kraken_table.core.referee import agree_terms
from kraken_table.kraken_wind.game import RULES
from kraken_table.table.local.game_runner import GameRunner
from kraken_table.table.local.journal import Handed, TableRecord
from kraken_table.table.member import Member
from kraken_table_cli.sodium import Sodium
from kraken_table_web.play.session import THIS_PHONE
from tests.bench.pages import installed
from tests.bench.resume import left_open
from tests.bench.rows import Row
from tests.browser.harness import open_app, reload_app, wait_for_cache
from tests.table.linked.network import Network

MOVES, EXTRAS, STARTS = 600, 200, 7
NAMES = ("A", "B", "C", "D", "E", "F")


def _slip(dealer):
    (seat,) = dealer.referee.waiting_on()
    dealer.play({seat: dealer.referee.legal_actions(seat)[0]})
    dealer.undo()


def _hand_over(dealer):
    dealer.announce(Handed(0, "" if dealer.bots else "easy"))


def _game(extra=None):
    terms = agree_terms(RULES, len(NAMES), 1, {})
    dealer = GameRunner(RULES, TableRecord(terms, NAMES, (THIS_PHONE,) * len(NAMES), ()))
    random, made = Random(1), 0
    for move in range(MOVES):
        (seat,) = dealer.referee.waiting_on()
        legal = dealer.referee.legal_actions(seat)
        if extra and made * MOVES < (move + 9) * EXTRAS and made < EXTRAS and len(legal) > 1:
            made += 1
            extra(dealer)
        dealer.play({seat: random.choice(legal)})
    assert made == (EXTRAS if extra else 0)
    return dealer


def _on_one_phone():
    games = {"": _game(), "undos": _game(_slip), "hand-overs to a bot and back": _game(_hand_over)}
    took = {kind: [] for kind in games}
    with installed() as profile, profile.restarted() as page:
        open_app(page, profile.site)
        wait_for_cache(page)
        for _ in range(STARTS):
            for kind, dealer in games.items():
                with left_open(page, dealer):
                    reload_app(page)
                    took[kind].append(page.evaluate("began.ready"))
    plain = median(took.pop(""))
    for kind, times in took.items():
        yield _row(f"A start into {MOVES} moves and {EXTRAS} {kind}", median(times), plain, "none")


def _dealers_store(steps, undos):
    net, taken = Network.seated([NAMES[:2], NAMES[2:4], NAMES[4:]]), 0
    net.link_all()
    net.start(RULES.name)
    for step in range(steps - undos):
        (seat,) = net.sight(0).waiting_on
        action = net.random.choice(net.sight(seat).legal)
        net.phone_of(seat).play(seat, action)
        net.settle()
        if taken < undos and taken * 3.5 < step and net.sight(seat).can_undo:
            taken += 1
            net.phone_of(seat).undo()
            net.settle()
    assert taken == undos
    return net.stores[net.host.id]


def _restoring(store):
    began = time.process_time()
    assert Member.restore(Sodium(), store).game
    return (time.process_time() - began) * 1000


def _linked():
    """A phone that takes over as dealer reads the journal in the same way."""
    steps = MOVES + 2 * EXTRAS
    stores = _dealers_store(steps, 0), _dealers_store(steps, EXTRAS)
    runs = [[*map(_restoring, stores)] for _ in range(STARTS)]
    plain, undone = map(median, zip(*runs, strict=True))
    measure = f"A linked dealer reading {MOVES} moves and {EXTRAS} undos again, in CPython"
    yield _row(measure, undone, plain, "as many steps and no undo")


def _row(measure, took, plain, baseline):
    result = f"{took:,.0f} ms, {took / plain:.2f} of the baseline"
    return Row(
        measure, result, f"With {baseline}: {plain:,.0f} ms", "Within 20%", took <= 1.2 * plain
    )


def measure():
    yield from _on_one_phone()
    yield from _linked()
