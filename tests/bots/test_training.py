"""The commands that fit and try the hard bot, on a handful of games."""

import json
from collections import Counter

import pytest
from typer import BadParameter
from typer.testing import CliRunner

from kraken_table.bots.feed_the_kraken.choices.choice import Choice
from kraken_table.bots.feed_the_kraken.fitted import NUMBERS, Company
from kraken_table.bots.feed_the_kraken.hard import Hard
from kraken_table.core.chance import SeededChance
from kraken_table.feed_the_kraken.events import Accused, Claimed, Sailed
from kraken_table.feed_the_kraken.pieces import Secret
from training.feed_the_kraken import fit, games, giveaways, trials
from training.feed_the_kraken.stages import STAGES
from training.feed_the_kraken.strategies import STRATEGIES, SUITE, Strategist


def played(players, seed, bot):
    games.play(game := games.dealt(players, seed), seed, lambda seat, _faction, _seed: bot(seat))
    return game.view(None)


@pytest.mark.long
def test_a_fit_gives_the_same_numbers_on_any_number_of_cores_and_moves_them():
    stage = STAGES[Company.TALKING]._replace(generations=2)
    one, two = ([it for it, _ in fit.generations(stage, {}, 25, 1, jobs)] for jobs in (1, 2))
    assert one == two
    start, end = stage.start(), json.loads(one[-1])
    assert all(start[part] != end[part] for part in start)


@pytest.mark.long
@pytest.mark.parametrize("company", [Company.QUIET, Company.GUARDED])
def test_a_later_stage_moves_its_own_numbers_alike_on_any_number_of_cores(company, tmp_path):
    def fitted(jobs):
        for it, numbers in NUMBERS.items():
            (tmp_path / f"{it}.json").write_text(json.dumps(numbers))
        fit.main(only=company, count=1, size=12, jobs=jobs, out=tmp_path)
        return {it: json.loads((tmp_path / f"{it}.json").read_bytes()) for it in Company}

    after = fitted(1)
    assert after == fitted(2)
    own, start = after[company], STAGES[company].start()
    assert after == NUMBERS | {company: own}
    assert own["tells"].keys() == NUMBERS[Company.TALKING]["tells"].keys()
    assert own["tells"] != NUMBERS[Company.TALKING]["tells"]
    assert own["weights"] != start["weights"]
    assert own["bidders"] != start["bidders"]
    assert own["weights"]["stash"] == start["weights"]["stash"]


def test_a_later_stage_asks_for_the_numbers_of_each_before_it(tmp_path):
    with pytest.raises(BadParameter, match=r"needs .*talking\.json"):
        fit.main(only=Company.QUIET, out=tmp_path)
    (tmp_path / "talking.json").write_text("{}")
    with pytest.raises(BadParameter, match=r"needs .*quiet\.json"):
        fit.main(only=Company.GUARDED, out=tmp_path)


def test_a_guarded_opponent_claims_its_hands_except_as_navigator():
    posts, team = set(), None
    for event in played(7, "a", lambda seat: games.of_level("guarded", seat)).log:
        if type(event) is Sailed:
            team = event.team
        elif type(event) is Claimed and event.sighting.of is Secret.HAND:
            posts.add(team.members.index(event.sighting.seat))
    assert posts == {0, 1}


@pytest.mark.long
def test_a_trial_compares_each_faction_with_the_released_bot():
    result = CliRunner().invoke(trials.app, ["strength", "--games", "3", "--jobs", "1"])
    assert [line.split(":")[0] for line in result.output.splitlines()] == [
        "sailor",
        "pirate",
        "cult",
    ]


def test_every_trait_has_a_weight():
    kinds = set()

    class Checked(Hard):
        def _decide(self, choice: Choice):
            kinds.add(choice.kind)
            for numbers in (*NUMBERS.values(), *(stage.start() for stage in STAGES.values())):
                weights = numbers["weights"][choice.kind][choice.role]
                assert {*map(len, choice.traits)} == {len(weights)}
            return super()._decide(choice)

    for seed in "abcd":
        played(8, seed, lambda seat: Checked(SeededChance(str(seat))))
    assert {"bid", "appoint", "keep", "cabin_search", "conversion"} <= kinds


def test_every_strategy_can_be_followed_to_the_end_and_the_suite_has_a_dozen():
    assert len(set(SUITE)) >= 12
    assert {name for _chip, name in SUITE} <= STRATEGIES.keys()
    for first in range(0, len(STRATEGIES), 6):
        names = [*STRATEGIES][first : first + 6]
        end = played(6, "a", lambda seat, it=names: Strategist(SeededChance("a"), it[seat:][:1]))
        assert end.step == "over"


def test_the_accuser_of_the_suite_accuses_in_every_round_that_it_can():
    def bot(seat):
        return Strategist(SeededChance("a"), ["accuses a friend"] * (seat == 0))

    end = played(7, "b", bot)
    assert sum(type(event) is Accused and event.by == 0 for event in end.log) >= end.round // 2 > 1


def test_a_table_of_hard_bots_shows_none_of_the_habits_that_would_give_them_away():
    """A tripwire. The figures in docs/develop/bots.md come from far more games."""
    times = Counter()
    for seed in range(25):
        end = played(7, str(seed), lambda seat, it=seed: games.of_level("hard", 7 * it + seat))
        times.update(giveaways.chances(end))

    def share(habit):
        return times[habit, True] / (times[habit, True] + times[habit, False])

    assert share("two Pirates' claims are at odds") < 0.05
    assert share("a captain appoints whom it has just denounced") < 0.15
    assert share("a mutineer appoints the same team") < 0.1
    assert 0.04 < share("a gun is shown before the first card") < 0.3
