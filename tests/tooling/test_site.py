import pytest

from tooling.project import BuildError, files_in
from tooling.site import build_site


def contents(site):
    return {file.relative_to(site): file.read_bytes() for file in files_in(site)}


def test_a_rebuild_gives_the_same_files_and_clears_old_ones(tmp_path):
    build_site(tmp_path)
    first = contents(tmp_path)
    (tmp_path / "stale.js").touch()
    build_site(tmp_path)
    assert contents(tmp_path) == first

    notices = (tmp_path / "licences.txt").read_text("utf-8")
    for words in ["Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE"]:
        assert words in notices


def test_a_folder_of_other_things_is_not_overwritten(tmp_path):
    (tmp_path / "thesis.txt").touch()
    with pytest.raises(BuildError, match="--out"):
        build_site(tmp_path)
    assert (tmp_path / "thesis.txt").exists()
