import re
import runpy

from kraken_table.bots.kraken_wind import weights
from training.kraken_wind import fit, trial


def test_the_fit_writes_weights_of_the_shipped_shape_and_repeats_itself(tmp_path):
    fit.main(["--games", "1", "--out", str(out := tmp_path / "weights.py")])
    fitted = runpy.run_path(str(out))
    assert list(map(len, fitted["INPUTS"])) == list(map(len, weights.INPUTS))
    assert len(fitted["OUTPUTS"]) == len(weights.OUTPUTS)
    assert out.read_text("utf-8") == fit.fit(games=1, seed=1)


def test_a_trial_counts_every_game(capsys):
    trial.main(["hard", "blind", "--games", "2"])
    assert re.search(r"100\.0% of the wins .* won 2, tied 0, lost 0", capsys.readouterr().out)
