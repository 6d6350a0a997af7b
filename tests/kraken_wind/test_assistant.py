from itertools import permutations
from random import Random

import pytest

import kraken_table as kt
from kraken_table.core.codec import dump, from_json, to_json
from kraken_table.core.referee import agree_terms
from kraken_table.kraken_wind import events
from kraken_table.kraken_wind.assistant import actions as say
from kraken_table.kraken_wind.assistant.actions import Book, Entry, Roll
from kraken_table.kraken_wind.assistant.game import RULES, Corrected
from kraken_table.kraken_wind.hexes import Direction
from kraken_table.kraken_wind.pieces import Good, Kind, Ship
from kraken_table.kraken_wind.position import positions
from kraken_table.table.local.game_runner import GameRunner
from kraken_table.table.local.journal import TableRecord
from kraken_table.table.local.phone import Phone

SPINNERS = list(permutations(Direction))
KRAKEN = (events.Rolled, events.Drifted, events.Spawned, events.NotSpawned)


class Table:
    def __init__(self, players=2, seed=1):
        names = tuple("ABCDEF"[:players])
        record = TableRecord(agree_terms(RULES, players, seed, {}), names, ("us",) * players, ())
        self.runner = GameRunner(RULES, record)
        self.phone = Phone(self.runner, "us")

    @property
    def now(self):
        return self.phone.sight().view

    def tell(self, *reports, seat=0):
        for report in reports:
            self.phone.play(seat, report)
        return self

    def enter(self, tiles):
        self.tell(say.Clear())
        self.tell(*(say.Island(at, tile.makes, tile.loves) for at, tile in tiles.islands.items()))
        return self.tell(*(say.Whirlpool(at, eyes) for eyes, at in tiles.whirlpools.items()))


def played(seed):
    game, bot = kt.new_game("kraken-wind", 2 + seed % 5, seed), kt.bot("kraken-wind", "easy", seed)
    while game.outcome is None:
        [seat] = game.waiting_on()
        game.apply(seat, bot.choose(game.view(seat), game.legal_actions(seat)))
    return game


def as_reported(event):
    match event:
        case events.Rolled(face=face):
            return [Roll(face)]
        case events.Traded(seat, _, gold):
            return [Book(seat, {1: Entry.PORT_SALE, 2: Entry.LOVED_SALE}[gold])]
        case events.Banked(seat):
            return [Book(seat, Entry.BANK)]
        case events.Hit(seat):
            return [Book(seat, Entry.HIT)]
    return []


@pytest.mark.parametrize("seed", range(30))
def test_told_only_the_dice_and_the_sales_it_agrees_with_the_engine_all_game(seed):
    game = played(seed)
    log = game.view(None).log
    table = Table(len(log[0].banked), seed + 1000).enter(log[0].tiles)
    assert table.now.tiles == log[0].tiles
    for event, real in zip(log, positions(log), strict=True):
        table.tell(*as_reported(event), seat=seed % len(real.ships))
        if isinstance(event, events.TurnBegan):
            now = table.now
            assert (now.round, now.tentacles, now.hit) == (real.round, real.tentacles, real.hit)
            assert now.ships == tuple(Ship(gold=s.gold, banked=s.banked) for s in real.ships)
    # A game that a hit ends has no spawn after it.
    real_moves = [event for event in log if isinstance(event, KRAKEN)]
    assert [e for e in table.now.log if isinstance(e, KRAKEN)][: len(real_moves)] == real_moves
    assert table.tell(say.Finish()).phone.sight().outcome.winners == game.outcome.winners


def test_any_numbering_steers_the_tentacles_and_the_face_still_picks_the_whirlpool():
    for sides in Random(1).sample(SPINNERS, 25):
        table = Table().tell(say.Clear(), say.Whirlpool("2,0", 1), say.Whirlpool("-2,0", 2))
        table.tell(*(say.Number(face, side) for face, side in enumerate(sides[:5], start=1)))
        assert table.now.sides == sides
        rolled, drifted, spawned = table.tell(Roll(2)).now.news
        assert rolled.direction == sides[1]
        assert [drift.start for drift in drifted.drifts] == ["2,0", "-2,0"]
        assert spawned == events.Spawned("-2,0")


def test_it_deals_a_whole_layout_and_then_another():
    table = Table()
    first, second = table.now, table.tell(say.Deal()).now
    assert first.tiles != second.tiles
    for now in (first, second):
        assert len(now.tiles.islands) == 6
        assert set(now.tentacles) == set(now.tiles.whirlpools.values())
        assert now.tiles["0,0"].kind is Kind.PORT


def test_a_whirlpool_takes_its_tentacle_along_only_before_the_first_roll():
    table = Table().tell(say.Clear(), say.Whirlpool("1,1", 1), say.Whirlpool("2,1", 1))
    assert (table.now.tiles["1,1"].kind, table.now.tentacles) == (Kind.OCEAN, ("2,1",))
    table.tell(Roll(5), say.Whirlpool("3,0", 1))
    assert table.now.tentacles == ("1,1",)


def test_a_corrected_tentacle_moves_on_from_where_it_really_is():
    table = Table().tell(say.Clear(), say.Whirlpool("2,1", 1), Roll(5))
    table.tell(say.Tentacle("1,1", there=False), *[say.Tentacle("-3,0", there=True)] * 2)
    assert table.now.news == ()
    assert table.now.log.count(Corrected()) == 1
    [drift] = table.tell(Roll(5)).now.news[1].drifts
    assert drift == events.Drift("-3,0", "3,0", wrapped=True)


def test_everything_else_can_be_corrected_and_nothing_goes_below_its_least():
    table = Table().tell(Roll(3), say.Island("1,0", Good.CRATE, Good.CRATE))
    table.tell(say.Wind(Direction.WEST), say.First(1), say.Recount(-1), say.Recount(1))
    for entry in ("less_aboard", "less_banked", "more_aboard", *["more_banked"] * 3, "less_banked"):
        table.tell(Book(1, Entry(entry)))
    now = table.now
    assert (now.tiles["1,0"].loves, now.wind, now.first, now.round) == ("crate", "west", 1, 2)
    assert now.ships == (Ship(), Ship(gold=1, banked=2))


def test_undoing_the_apps_roll_does_not_throw_it_again():
    for seed in range(6):
        table = Table(seed=seed)
        before, rolled = table.now, table.tell(Roll()).now
        table.phone.undo()
        assert table.now == before
        assert table.tell(Roll()).now == rolled


def test_an_undo_takes_back_the_last_booking_and_not_the_roll_before_it():
    table = Table().tell(Roll())
    rolled = table.now
    table.tell(Book(0, Entry.PORT_SALE)).phone.undo()
    assert table.now == rolled


def test_what_no_table_could_show_is_refused():
    for report in (Roll(7), Roll(0), say.Tentacle("0,0", there=True), Book(2, Entry.HIT)):
        with pytest.raises(kt.IllegalAction):
            Table().tell(report)
    with pytest.raises(kt.BadOptions, match="2 to 6"):
        agree_terms(RULES, 7, 1, {})
    with pytest.raises(kt.BadOptions, match="no option 'fair_start'"):
        agree_terms(RULES, 2, 1, {"fair_start": True})


@pytest.mark.parametrize("seed", range(4))
def test_any_run_of_reports_leaves_a_chart_that_resumes_and_can_be_sent(seed):
    random, table = Random(seed), Table(6, seed)
    kinds = {}
    for report in table.phone.sight(0).legal:
        assert len(dump(report)) < 80
        kinds.setdefault(type(report), []).append(report)
    del kinds[say.Finish]
    for _ in range(150):
        table.tell(random.choice(random.choice(list(kinds.values()))), seat=random.randrange(6))
        now = table.now
        assert len({*now.tentacles, "0,0"}) == len(now.tentacles) + 1
        assert set(now.sides) == set(Direction)
    assert from_json(to_json(now), RULES.view) == now
    assert GameRunner(RULES, table.runner.record()).referee.view(None) == now
