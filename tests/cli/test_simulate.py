import json
import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
from typer.testing import CliRunner

from kraken_table_cli.main import app
from kraken_table_cli.simulation import plan
from kraken_table_cli.tallies import interval


def simulate(*arguments):
    return CliRunner().invoke(app, ["simulate", "--games", "6", *arguments])


def report(*arguments):
    return json.loads(simulate("--json", *arguments).stdout)


def test_it_prints_win_rates_by_faction_and_its_progress_apart():
    run, wins = simulate("--seed", "1"), report("--seed", "1")["wins"]
    assert run.exit_code == 0
    for faction, won in wins.items():
        assert any(
            faction.title() in row and f"{won / 6:.1%}" in row for row in run.stdout.split("\n")
        )
    assert "Sailing" in run.stderr
    assert "Sailing" not in run.stdout


def test_json_says_what_was_played_and_lists_every_faction():
    data = report("--games", "1", "--players", "9", "--level", "hard", "--seed", "4")
    wins, rates = data.pop("wins"), data.pop("win_rates")
    assert data.pop("intervals").keys() == wins.keys()
    assert data == {
        "game": "feed-the-kraken",
        "games": 1,
        "players": 9,
        "options": {"journey": "long", "characters": True, "leave_out": []},
        "level": "hard",
        "factions": {},
        "seats": [],
        "seed": 4,
    }
    assert list(wins) == ["sailor", "pirate", "cult"]
    assert (sorted(wins.values()), rates) == ([0, 0, 1], wins)


def test_a_run_can_be_repeated_from_the_seed_that_it_reports():
    first = report()
    assert report("--seed", str(first["seed"])) == first


def test_other_seeds_play_other_games():
    assert len({str(report("--seed", seed)["wins"]) for seed in "123"}) > 1


def test_case_and_stray_spaces_do_no_harm():
    sloppy = report(" Feed the KRAKEN", "--journey", " Long ", "--level", "HARD ", "--seed", " 3 ")
    assert sloppy == report(
        "feed-the-kraken", "--journey", "long", "--level", "hard", "--seed", "3"
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess", "no game 'chess'"),
        ("--players 4", "5 to 11"),
        ("--players 5 --journey long", "7 or more"),
        ("--journey scenic", "'quick' or 'long'"),
        ("--level wizard", "blind, easy, medium, hard"),
        ("kraken-wind --players 7", "2 to 6"),
        ("kraken-wind --journey long", "no option 'journey'"),
        ("--fair-start", "no option 'fair_start'"),
        ("--games 0", "1 or more"),
        ("--games 1000001", "1,000,000"),
        ("--pirates wizard", "no level 'wizard'"),
        ("kraken-wind --sailors hard", "no factions"),
        ("kraken-wind --seats hard,,easy", "no level ''"),
        ("kraken-wind --seats hard", "2 to 6"),
        ("kraken-wind --players 3 --seats hard,easy", "each of 3"),
        ("--cult hard --seats easy,easy,easy,easy,easy", "not both"),
        ("--jobs 0", "--jobs"),
        ("--games many", "--games"),
        (f"--seed {2**256}", "256 bits"),
        ("--colour red", "--colour"),
    ],
)
def test_a_bad_option_gets_one_line_and_a_failing_exit(arguments, cause):
    run = simulate("--json", *arguments.split())
    (line,) = run.stderr.splitlines()
    assert cause in line
    assert (run.exit_code, run.stdout) == (2, "")


def test_kraken_wind_is_counted_by_seat():
    arguments = "kraken-wind", "--players", "3", "--fair-start", "--seed", "1"
    data, table = report(*arguments), simulate(*arguments).stdout
    assert data["options"] == {"fair_start": True}
    assert len(data["wins"]) == 3
    assert sum(data["wins"]) >= 6
    assert sum(data["win_shares_by_turn_order"]) == pytest.approx(1)
    assert "kraken-wind, fair start, 3 easy bots" in table
    assert all(f"{rate:.1%}" in table for rate in data["win_rates"])


def test_kraken_wind_has_a_crew_size_of_its_own():
    assert report("kraken-wind", "--games", "1")["players"] == 4


def test_a_level_can_be_set_by_faction_and_may_be_a_sparring_style():
    arguments = "--games", "20", "--seed", "1", "--level", "blind"
    data = report(*arguments, "--sailors", " Hard", "--cult", "erratic", "--no-characters")
    assert data["factions"] == {"sailor": "hard", "cult": "erratic"}
    assert data["options"]["characters"] is False
    assert data["wins"]["sailor"] > report(*arguments)["wins"]["sailor"] + 5
    assert "7 easy bots (pirate hard)" in simulate("--pirates", "hard").stdout


def test_players_move_round_the_table_and_are_counted_wherever_they_sit():
    run = plan("kraken-wind", 3, None, {}, "easy", 1, {}, ["blind", "easy", "blind"])
    assert [ending.seating[1] for ending in run.played()] == [1, 2, 0]
    data = report("kraken-wind", "--games", "4", "--seats", "blind,easy", "--seed", "1")
    assert (data["players"], data["wins"], data["win_shares"]) == (2, [0, 4], [0, 1])


def test_feed_the_kraken_counts_each_player_too_when_levels_go_by_seat():
    arguments = "--seats", "hard,easy,easy,easy,blind", "--seed", "1"
    assert len(report(*arguments)["player_win_rates"]) == 5
    assert "4 blind" in simulate(*arguments).stdout


def test_the_number_of_cores_changes_nothing():
    arguments = "--games", "45", "--level", "blind", "--seed", "2"
    assert report(*arguments, "--jobs", "2") == report(*arguments, "--jobs", "1")


@pytest.mark.parametrize(
    ("rate", "games", "expected"), [(0.5, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775))]
)
def test_intervals_are_wilsons(rate, games, expected):
    assert interval(rate, games) == pytest.approx(expected, abs=1e-4)


_UNTIL_KILLED = """
import os
from kraken_table_cli import simulation
os.sched_getaffinity = lambda _process: {0, 1}
for _ending in simulation.plan("feed-the-kraken", 100_000, 5, {}, "blind", 1, {}, []).played():
    print(flush=True)
"""


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
@pytest.mark.parametrize("stop", ["terminate", "kill"])
def test_its_workers_end_with_it(stop):
    command = [sys.executable, "-c", _UNTIL_KILLED]
    with subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True) as run:
        try:
            assert run.stdout.readline()
            getattr(run, stop)()
            run.communicate(timeout=30)  # the workers hold the pipe open for as long as they live
        finally:
            with suppress(ProcessLookupError):
                os.killpg(run.pid, signal.SIGKILL)
