import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kraken_table as kt

# Saved by the first release. If a change breaks it, mend the change: never save it afresh.
SAVED = (Path(__file__).parents[1] / "fixtures/feed-the-kraken-v1.json").read_text("utf-8")
ENDING = Path(__file__).parents[1] / "fixtures/feed-the-kraken-v1.ending.json"


def altered(path, value):
    """The saved game with one value replaced."""
    record = inner = json.loads(SAVED)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    return json.dumps(record)


def paths(data, path=()):
    inner = data.items() if isinstance(data, dict) else ()
    for key, value in enumerate(data[:12]) if isinstance(data, list) else inner:
        yield (*path, key)
        yield from paths(value, (*path, key))


def holds(now, then):
    """Whether all that was there then is there now: later versions may add fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_a_game_saved_by_the_first_release_replays_to_the_same_outcome_and_views():
    game, ending = kt.load(SAVED), json.loads(ENDING.read_text("utf-8"))
    assert holds(kt.to_json(game.outcome), ending["outcome"])
    assert holds(kt.to_json(game.view(None)), ending["view"])
    for seat, me in enumerate(ending["view"]["unmasked"]):
        assert holds(kt.to_json(game.view(seat).me), me)


def test_a_record_names_its_format_and_rules_versions():
    record = json.loads(kt.save(kt.new_game("feed-the-kraken", players=5)))
    assert (record["format"], record["version"]) == ("kraken-table/game", 1)
    assert record["terms"]["rules"] == 2


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + SAVED,
        json.dumps(json.loads(SAVED), indent=4).replace("\n", "\r\n"),
        json.dumps(json.loads(SAVED), indent="\t", sort_keys=True) + "\n\n",
        altered(["note"], "a field that we do not know"),
    ],
    ids=["bom", "crlf", "sorted", "extra field"],
)
def test_a_record_that_an_editor_has_saved_again_loads_the_same(text):
    assert kt.save(kt.load(text)) == kt.save(kt.load(SAVED))


BAD = [
    ("not JSON", ""),
    ("not JSON", SAVED[:500]),
    ("not JSON", "1" * 5000),
    ("text, not bytes", SAVED.encode()),
    ("text, not NoneType", None),
    ("not a kraken-table/game record", "[]"),
    ("not a kraken-table/game record", altered(["format"], "chess")),
    ("longer than 2,000,000", SAVED + " " * 2_000_000),
    ("nested more than 16", "[" * 100_000),
    ("nested more than 16", altered(["note"], json.loads("[" * 17 + "]" * 17))),
    ("version 2, from a newer", altered(["version"], 2)),
    ("which version", altered(["version"], True)),
    ("rules version 99", altered(["terms", "rules"], 99)),
    ("unknown game, 'chess'", altered(["terms", "game"], "chess")),
    ("5 to 11 players", altered(["terms", "players"], 10**9)),
    ("expected int, found float.*players", altered(["terms", "players"], 7.5)),
    ("journey must be", altered(["terms", "options", "journey"], "scenic")),
    ("seed is damaged", altered(["terms", "seed"], "\ud800")),
    ("expected list, found str.*moves", altered(["moves"], "")),
    ("expected list, found dict.*moves", altered(["moves"], {})),
    ("move 2 .*no seat 40", altered(["moves", 1, "seat"], 40)),
    ("move 2 .*unknown type 'dance'", altered(["moves", 1, "action", "type"], "dance")),
    ("move 2 .*may not play", altered(["moves", 1, "action", "guns"], 4)),
    ("move 2 .*expected int, found bool", altered(["moves", 1, "action", "guns"], True)),
    ("the game is over", altered(["moves"], json.loads(SAVED)["moves"] * 2)),
]


@pytest.mark.parametrize(("cause", "text"), BAD, ids=[cause for cause, _ in BAD])
def test_a_bad_record_is_refused_with_its_cause(cause, text):
    with pytest.raises(kt.BadRecord, match=cause):
        kt.load(text)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=5,
)
DAMAGED = st.one_of(
    st.builds(altered, st.sampled_from([*paths(json.loads(SAVED))]), JSON),
    st.builds(
        lambda at, cut, text: SAVED[:at] + text + SAVED[at + cut :],
        st.integers(0, 1500),
        st.integers(0, 30),
        st.text(max_size=3),
    ),
)


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(DAMAGED)
def test_a_damaged_record_is_a_bad_record_or_a_sound_game(text):
    game = None
    with suppress(kt.BadRecord):
        game = kt.load(text)
    assert game is None or kt.load(kt.save(game)).view(0) == game.view(0)


def test_a_game_saved_with_characters_and_claims_replays_to_the_same_ending():
    text = ENDING.with_name("feed-the-kraken-v1-characters.json").read_text("utf-8")
    ending = ENDING.with_name("feed-the-kraken-v1-characters.ending.json").read_text("utf-8")
    game, actions = kt.load(text), [move["action"] for move in json.loads(text)["moves"]]
    now = {"outcome": kt.to_json(game.outcome), "view": kt.to_json(game.view(None))}
    assert holds(now, json.loads(ending))
    assert {"claim", "accuse"} < {action["type"] for action in actions}
    named = {action["type"] for action in actions if "character" in action}
    assert named == {"play_character", "aim", "decide"}
