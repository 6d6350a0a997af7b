import json
from pathlib import Path
from unicodedata import normalize

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from kraken_table import BadRecord
from kraken_table.table.game.audit import Fault
from kraken_table.table.game.export import verify_export
from kraken_table_cli.main import app
from kraken_table_cli.sodium import Sodium
from kraken_table_cli.verification import FAULTS, describe
from tests.table.linked.damage import damage

FIXTURE = Path(__file__).parents[1] / "fixtures" / "signed-game-v1.json"
TEXT = FIXTURE.read_text()
TRANSCRIPT = json.loads(TEXT)["books"]["message"]
STEPS = len(TRANSCRIPT["intents"])
HEADLINES = [*describe(verify_export(Sodium(), TEXT))][:4]
BID = next(
    n for n, it in enumerate(TRANSCRIPT["intents"]) if it["message"]["action"]["type"] == "bid"
)


@pytest.fixture
def verify(tmp_path):
    def run(data):
        (tmp_path / "game.json").write_bytes(data)
        return CliRunner().invoke(app, ["verify", str(tmp_path / "game.json")])

    return run


def edited(change):
    export = json.loads(TEXT)
    change(export, export["books"]["message"])
    return json.dumps(export).encode()


def test_a_game_from_the_first_version_verifies(verify):
    run = verify(TEXT.encode())
    assert run.exit_code == 0
    assert run.stdout.startswith(f"feed-the-kraken, 5 seats, {STEPS} steps\n")
    assert run.stdout.endswith("VERIFIED, and confirmed by 4 of 4 phones\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_verifies_as_before(verify, encoding):
    text = json.dumps(json.loads(TEXT), indent=4, sort_keys=True, ensure_ascii=False) + "\n"
    run = verify(normalize("NFD", text).replace("\n", "\r\n").encode(encoding))
    assert (run.exit_code, run.stdout) == (0, verify(TEXT.encode()).stdout)


def swap_two_bids(_, transcript):
    transcript["intents"][BID : BID + 2] = reversed(transcript["intents"][BID : BID + 2])


@pytest.mark.parametrize(
    ("change", "step", "fault"),
    [
        (
            lambda _, transcript: transcript["charter"]["seats"][0].update(name="Zed"),
            0,
            Fault.RIGGED_DEAL,
        ),
        (lambda _, transcript: transcript["shares"].reverse(), 0, Fault.RIGGED_DEAL),
        (
            lambda _, transcript: transcript["intents"][BID]["message"]["action"].update(guns=7),
            BID + 1,
            Fault.FORGED_MOVE,
        ),
        (
            lambda _, transcript: transcript["intents"].insert(5, transcript["intents"][4]),
            6,
            Fault.ILLEGAL_MOVE,
        ),
        (lambda _, transcript: transcript["intents"].pop(), STEPS, Fault.UNFINISHED),
        (swap_two_bids, STEPS + 1, Fault.UNSIGNED),
    ],
)
def test_an_altered_game_fails_at_its_first_bad_step(verify, change, step, fault):
    run = verify(edited(change))
    assert run.exit_code == 1
    assert f"FAILED at step {step or '0 (the deal)'}: {FAULTS[fault]}" in run.stdout


def test_a_phone_whose_verdict_is_missing_is_named(verify):
    ben = TRANSCRIPT["charter"]["seats"][1]["phone"]
    run = verify(edited(lambda export, _: export["verdicts"].pop(ben)))
    assert run.stdout.endswith(f"3 of 4 phones\nNot confirmed by: {ben[:8]} (Ben, Cy)\n")


def test_an_unknown_field_is_ignored_unless_it_was_added_to_what_is_signed(verify):
    assert verify(edited(lambda export, _: export.update(note="Sunday"))).exit_code == 0
    run = verify(edited(lambda _, transcript: transcript["intents"][2]["message"].update(note=1)))
    assert run.exit_code == 1
    assert f"FAILED at step 3: {FAULTS[Fault.FORGED_MOVE]}" in run.stdout


def forge_a_verdict(export, _):
    next(iter(export["verdicts"].values()))["message"]["agrees"] = False


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not JSON"),
        (b"\xe9" * 9, "not Unicode"),
        (b" " * 9_000_000, "longer than"),
        (FIXTURE.with_name("feed-the-kraken-v1.json").read_bytes(), "not a kraken-table/signed"),
        (edited(lambda export, _: export.update(version=99)), "newer Kraken Table"),
        (
            edited(lambda _, transcript: transcript["charter"].update(rules=99)),
            "newer Kraken Table",
        ),
        (edited(lambda _, transcript: transcript["charter"]["seats"].pop()), "damaged"),
        (edited(lambda _, transcript: transcript.update(type="roster")), "does not belong"),
        (edited(lambda _, transcript: transcript["charter"].update(type="x")), "does not belong"),
        (edited(lambda _, transcript: transcript["shares"][0]["message"].pop("type")), "belong"),
        (edited(forge_a_verdict), "verdict was not signed"),
        (
            edited(lambda export, _: export.update(evidence=[*export["verdicts"].values()][-1])),
            "did not sign the evidence",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_judged_is_refused_in_one_line(verify, data, cause):
    run = verify(data)
    assert (run.exit_code, run.stdout, run.stderr.count("\n")) == (2, "", 1)
    assert cause in run.stderr


def test_a_missing_file_is_named(tmp_path):
    run = CliRunner().invoke(app, ["verify", str(tmp_path / "none.json")])
    assert (run.exit_code, "none.json" in run.stderr) == (2, True)


def test_every_fault_has_words():
    assert FAULTS.keys() == set(Fault)


@settings(max_examples=40, deadline=None)
@given(st.data())
def test_damage_gives_a_verdict_or_the_documented_error(data):
    export = damage(data, json.loads(TEXT))
    try:
        report = verify_export(Sodium(), json.dumps(export))
    except BadRecord:
        return
    lines = [*describe(report)]
    assert "FAILED" in "".join(lines) or lines[:4] == HEADLINES
