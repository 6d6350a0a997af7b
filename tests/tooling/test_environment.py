import pytest

from tooling import environment
from tooling.project import BuildError


@pytest.mark.parametrize(
    ("programs", "node_version", "remedy"),
    [
        ([], "", "Node 20 or later is needed"),
        (["node", "npm"], "v18.19.0\n", r"Node 20 or later is needed.*v18\.19\.0"),
        (["node"], "v22.1.0\n", "npm is needed"),
    ],
)
def test_a_missing_prerequisite_gets_a_one_line_remedy(monkeypatch, programs, node_version, remedy):
    monkeypatch.setattr("shutil.which", lambda name: name if name in programs else None)
    monkeypatch.setattr(environment, "run", lambda *_: node_version)
    with pytest.raises(BuildError, match=remedy) as raised:
        environment.set_up()
    assert "\n" not in str(raised.value)


def test_a_python_without_venv_gets_a_remedy(monkeypatch, tmp_path):
    monkeypatch.setattr(environment, "VENV", tmp_path)
    monkeypatch.setattr("importlib.util.find_spec", lambda _: None)
    with pytest.raises(BuildError, match="python3-venv"):
        environment.set_up()
