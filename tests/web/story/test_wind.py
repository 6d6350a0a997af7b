"""Every line of Kraken Wind's story, against the ships' holds at each move."""

import re
from collections import Counter

import pytest

from kraken_table.kraken_wind import actions, events
from kraken_table.kraken_wind.assistant.actions import Recount
from kraken_table_web.kraken_wind.recap.gold import fortunes
from kraken_table_web.kraken_wind.recap.slides import script
from kraken_table_web.kraken_wind.text.story import tell
from kraken_table_web.text.language import plain
from tests.web.kraken_wind.test_assistant import under_way

from .witness import WIND, deserved, honours, lines, witnessed

SEEDS = range(10)


def traded(seed):
    return witnessed(WIND, seed, 2 + seed % 5)


def sales(game):
    """Each one's round, seller and price, going by the seller's purse."""
    afterwards = [*(move.view for move in game.moves[1:]), game.sight.view]
    for move, view in zip(game.moves, afterwards, strict=True):
        if isinstance(move.action, actions.Trade):
            lost = sum(it.gold for it in move.events if _is_hit(it, move.seat))
            price = view.ships[move.seat].fortune + lost - move.view.ships[move.seat].fortune
            yield move.view.round, move.seat, price


def _is_hit(event, seat):
    return isinstance(event, events.Hit) and event.seat == seat


def hits(game):
    """Each with its round."""
    for move in game.moves:
        number = move.view.round
        for event in move.events:
            number = event.round if isinstance(event, events.Rolled) else number
            if isinstance(event, events.Hit):
                yield number, event


def gold_by_round(game):
    """Backwards from the reckoning, while the story adds up from the start."""
    gold = [Counter(dict(enumerate(game.sight.outcome.gold)))]
    for number in range(game.sight.outcome.rounds, 0, -1):
        gold.append(before := gold[-1].copy())
        for then, seat, price in sales(game):
            before[seat] -= price * (then == number)
        for then, hit in hits(game):
            before[hit.seat] += hit.gold * (then == number)
    return [tuple(it.values()) for it in gold[::-1]]


def true_lines(game):
    names, gold, earned = game.names, gold_by_round(game), Counter()
    for number, seat, price in sales(game):
        earned[number, seat] += price
    for (number, seat), sum_ in earned.items():
        if sum_ == max(earned.values()):
            yield number, "The best haul", f"{names[seat]} takes {sum_} gold in a single round."
    move, sale = game.each(events.Traded)[0]
    yield (
        move.view.round,
        "The first sale",
        f"{names[move.seat]} sells 1 {sale.good} for {next(sales(game))[2]} gold.",
    )
    for number, hit in hits(game):
        if len(hit.cargo) + hit.gold == max(len(it.cargo) + it.gold for _then, it in hits(game)):
            yield number, "The cruellest blow", plain(tell(hit, names))
    winner, *others = game.sight.outcome.winners
    most, second, *_rest = sorted(gold[-1], reverse=True)
    if others:
        *first, last = (names[seat] for seat in (winner, *others))
        text = f"{', '.join(first)} and {last} share the win, with {most} gold each."
        yield len(gold) - 1, "The reckoning", text
        return
    text = f"{names[winner]} wins with {most} gold, {most - second} ahead of the next ship."
    yield len(gold) - 1, "The reckoning", text
    gaps = [max(it[:winner] + it[winner + 1 :]) - it[winner] for it in gold]
    number = max((at + 1 for at, gap in enumerate(gaps) if gap >= 0), default=0)
    yield number, "The lead that held", f"{names[winner]} goes ahead for good."
    text = f"Once {max(gaps)} gold behind, {names[winner]} goes ahead for good."
    yield number, "The comeback", text


@pytest.mark.parametrize("seed", SEEDS)
def test_each_line_is_one_that_a_witness_could_have_said(seed):
    game = traded(seed)
    told = lines(script(game.sight, tell))
    assert 3 <= len({*told}) == len(told) <= 5
    assert {*told} <= {*true_lines(game)}
    assert told[-1][1] == "The reckoning"
    assert [line[0] for line in told] == sorted(line[0] for line in told)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_chart_has_each_ships_gold_as_every_round_ended(seed):
    game = traded(seed)
    gold = gold_by_round(game)
    assert fortunes(game.sight.view.log, len(game.names)) == gold
    for slide in (it() for it in script(game.sight, tell).slides):
        key = re.findall(r'>(\w+)</bdi></span><span[^>]*"(\d+) gold"', str(slide.picture))
        assert dict(key) == dict(zip(game.names, map(str, gold[slide.round]), strict=True))


@pytest.mark.parametrize("seed", SEEDS)
def test_awards_are_counted_as_a_witness_counts_them(seed):
    game = traded(seed)
    assert honours(script(game.sight, tell)) == deserved(
        len(game.names),
        ("Busiest trader", [seat for _round, seat, _price in sales(game)], "{} goods sold".format),
        (
            "Best haggler",
            [seat for _round, seat, price in sales(game) if price == 2],
            lambda n: (f"{n} sales" if n > 1 else "One sale") + " at double price",
        ),
        (
            "Kraken bait",
            [hit.seat for _round, hit in hits(game)],
            lambda n: "Hit by a tentacle " + (f"{n} times" if n > 1 else "once"),
        ),
        (
            "Wind rider",
            [move.seat for move, it in game.each(events.Sailed) if it.free],
            "{} free steps downwind".format,
        ),
    )


def assistants_story(phone):
    return phone.tap("menu", "finish").long_press("sure").app.screen.story()


def test_the_assistant_tells_what_was_booked():
    phone = under_way().tap("main", "ship-1", *["loved_sale"] * 2)
    phone.tap("main", "hit", "ship-0", "port_sale")
    told = assistants_story(phone)
    hit = "<b>Ben</b> is hit and swept to port, losing any cargo, 4 gold and this turn."
    assert lines(told) == [
        (1, "The first sale", "<b>Ben</b> sells a good for 2 gold."),
        (1, "The best haul", "<b>Ben</b> takes 4 gold in a single round."),
        (2, "The cruellest blow", hit),
        (2, "The comeback", "Once 4 gold behind, Ana goes ahead for good."),
        (2, "The reckoning", "Ana wins with 1 gold, 1 ahead of the next ship."),
    ]
    assert honours(told) == [
        ("Busiest trader", (1,), "2 goods sold"),
        ("Best haggler", (1,), "2 sales at double price"),
        ("Kraken bait", (1,), "Hit by a tentacle once"),
    ]
    for _slide in range(6):
        assert "<b>" not in phone.tap("main" if phone.scene == "story" else "story").html
    assert "Kraken bait <b>Ben</b>" in phone.text


@pytest.mark.parametrize("rolls", [0, 4])
def test_a_game_in_which_nothing_happened_has_a_story_and_no_awards(rolls):
    phone = under_way().tap(*["main"] * rolls)
    told = assistants_story(phone)
    assert lines(told) == [
        (0, "Casting off", "2 ships leave port with empty holds."),
        (rolls // 2, "Halfway", "Ana and <b>Ben</b> are level, with 0 gold."),
        (rolls, "The reckoning", "Ana and <b>Ben</b> share the win, with 0 gold each."),
    ]
    assert phone.tap("story", "main", "main", "main").scene == "wind-ending"


def test_rounds_go_by_the_tables_own_count():
    phone = under_way().tap("main")
    for _round in range(3):
        phone.do(phone.app.screen._tell, Recount(1))
    phone.tap("main", "port_sale")
    assert [line[0] for line in lines(assistants_story(phone))] == [5, 5, 5]
    assert "1/5" in phone.tap("replay").type("scrub", "5").type("scrub", "1").text
