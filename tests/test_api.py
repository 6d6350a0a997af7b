"""The names and fields that outside programs rely on."""

import copy
import json
import pickle
import re
from pathlib import Path

import pytest
from mypy import api as mypy

import kraken_table as kt
from kraken_table.feed_the_kraken import actions as do

GAME = "feed-the-kraken"
MANUAL = (Path(__file__).parents[1] / "docs/develop/api.md").read_text("utf-8")


@pytest.fixture(scope="module")
def example():
    """The variables that the manual's example leaves behind."""
    names = {}
    exec(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1], names)
    return names


def test_the_public_names():
    assert set(kt.__all__) == {
        *("new_game", "bot", "save", "load", "to_json", "Game"),
        *("BadOptions", "BadRecord", "IllegalAction"),
        *("FeedTheKrakenView", "FeedTheKrakenAction", "FeedTheKrakenOutcome"),
        *("KrakenWindView", "KrakenWindAction", "KrakenWindOutcome"),
    }


def test_the_manuals_example_plays_a_game_to_its_end(example):
    game = example["game"]
    faction = game.outcome.faction
    winners = [seat for seat in range(7) if game.view(seat).me.faction == faction]
    assert kt.to_json(game.outcome) == {"winners": winners, "faction": faction}
    assert example["again"].outcome == game.outcome


def test_a_view_in_json_has_the_promised_fields(example):
    view = kt.to_json(example["game"].view(0))
    assert re.fullmatch(r"-?\d,\d+", view["ship"])
    assert view["captain"] in range(7)
    assert view["me"]["faction"] in ("sailor", "pirate", "cult")
    assert example["public"]["me"] is None
    for seat in view["seats"]:
        assert seat.keys() >= {"guns", "aboard", "off_duty", "tongue", "resumes"}
    cards = [card for seat in view["seats"] for card in seat["resumes"]]
    assert {tuple(card) for card in cards} == {("color", "action")}


def test_actions_in_json_have_the_promised_fields(example):
    moves = json.loads(kt.save(example["game"]))["moves"]
    promised = ("appoint", "bid", "keep")
    shapes = {tuple(move["action"]) for move in moves if move["action"]["type"] in promised}
    assert shapes == {("type", "lieutenant", "navigator"), ("type", "guns"), ("type", "card")}
    assert kt.to_json(do.Jump()) == {"type": "jump"}


def test_the_manual_lists_every_action_and_view_field(example):
    view = kt.to_json(example["game"].view(0))
    words = {*do.Deed._family, *view, *view["me"], *view["seats"][0]} - {"pick", "talk"}
    assert {word for word in words if f"`{word}`" not in MANUAL} == set()


def test_without_a_seed_no_two_games_share_one():
    seeds = {json.loads(kt.save(kt.new_game(GAME, players=5)))["terms"]["seed"] for _ in range(5)}
    assert len(seeds) == 5
    assert max(map(len, seeds)) == 256 // 4


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "chess"}, "choose from feed-the-kraken"),
        ({"players": 4}, "5 to 11"),
        ({"players": 12}, "5 to 11"),
        ({"players": "7"}, "whole number"),
        ({"seed": 1.5}, "seed must be"),
        ({"seed": 2**256}, "256 bits"),
        ({"journey": None}, "'quick' or 'long'"),
        ({"characters": "no"}, "characters must be"),
        ({"jorney": "long"}, "no option 'jorney'"),
    ],
)
def test_bad_options_say_what_is_wrong(arguments, cause):
    with pytest.raises(kt.BadOptions, match=cause):
        kt.new_game(**{"game": GAME, "players": 7} | arguments)


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (do.Bid(1), "may not play .*bid.* at the step 'appoint'"),
        ({"type": "bid", "guns": 1}, "not a dict"),
        (do.Keep("red"), "malformed Keep"),
        (do.Bid(object()), "malformed Bid"),
    ],
)
def test_an_illegal_action_says_what_is_wrong(action, cause):
    game = kt.new_game(GAME, players=5, seed=1)
    with pytest.raises(kt.IllegalAction, match=cause):
        game.apply(game.waiting_on()[0], action)


@pytest.mark.parametrize("seat", [-1, 5, True, "0"])
def test_there_are_no_other_seats(seat):
    game = kt.new_game(GAME, players=5, seed=1)
    for call in (game.view, game.legal_actions, lambda seat: game.apply(seat, do.Jump())):
        with pytest.raises(kt.IllegalAction, match="no seat"):
            call(seat)


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_of_a_game_plays_on_by_itself(clone):
    game = kt.new_game(GAME, players=5, seed=1)
    other, (seat,) = clone(game), game.waiting_on()
    assert other.view(seat) == game.view(seat)
    other.apply(seat, other.legal_actions(seat)[0])
    assert (game.view(None).step, other.view(None).step) == ("appoint", "appointed")


def test_the_readmes_example_runs(capsys):
    readme = (Path(__file__).parents[1] / "README.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", readme, re.DOTALL)[1], {})
    assert capsys.readouterr().out.strip() in ("sailor", "pirate", "cult")


TYPED = """
from typing import assert_type
import kraken_table as kt

voyage = kt.new_game("feed-the-kraken", 7)
assert_type(voyage.view(0), kt.FeedTheKrakenView)
assert_type(voyage.legal_actions(0), list[kt.FeedTheKrakenAction])
assert_type(voyage.outcome, kt.FeedTheKrakenOutcome | None)
voyage.apply(0, kt.bot("feed-the-kraken").choose(voyage.view(0), voyage.legal_actions(0)))
trade = kt.new_game("kraken-wind", 2)
assert_type(trade.view(None), kt.KrakenWindView)
assert_type(trade.legal_actions(0), list[kt.KrakenWindAction])
assert_type(trade.outcome, kt.KrakenWindOutcome | None)
either: list[kt.Game] = [voyage, trade, kt.load(kt.save(trade))]
"""


def test_a_type_checker_knows_each_games_views_actions_and_outcome(tmp_path):
    (program := tmp_path / "program.py").write_text(TYPED)
    report, errors, status = mypy.run(["--strict", str(program)])
    assert status == 0, report + errors


MIXED_UP = """
from kraken_table.table.member import Member

def use(member: Member) -> None:
    motion = member.motions[0]
    member.vote(motion.id, agree=True)
    member.dismiss(motion.proposer)
    member.vote(motion.proposer, agree=True)  # type: ignore[arg-type]
    member.dismiss(motion.id)  # type: ignore[arg-type]
    if member.game:
        member.dismiss(member.game.id)  # type: ignore[arg-type]
"""


def test_a_type_checker_tells_a_phones_id_from_a_motions_or_a_games(tmp_path):
    """In strict mode, an `ignore` that is not needed is an error."""
    (program := tmp_path / "program.py").write_text(MIXED_UP)
    report, errors, status = mypy.run(["--strict", str(program)])
    assert status == 0, report + errors


def test_a_games_repr_says_how_it_stands(example):
    game = kt.new_game("kraken-wind", players=2, seed=1)
    assert repr(game) == f"<Game kraken-wind players=2 moves=0 waiting_on={game.waiting_on()}>"
    assert repr(example["game"]).endswith(f"winners={list(example['game'].outcome.winners)}>")


@pytest.mark.parametrize("name", [GAME, "kraken-wind"])
def test_a_game_prints_as_the_board_in_the_manual(name):
    assert f"```text\n{kt.new_game(name, players=5, seed=1)}\n```" in MANUAL
