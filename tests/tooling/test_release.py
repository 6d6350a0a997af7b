import os
from zipfile import ZipFile

import pytest

from tooling.project import BuildError
from tooling.release import pack_release, zip_site


def test_the_zip_has_the_page_at_its_top_and_does_not_depend_on_when_it_was_built(tmp_path):
    site, first, second = tmp_path / "site", tmp_path / "1.zip", tmp_path / "2.zip"
    (site / "app").mkdir(parents=True)
    for name in ("index.html", "app/a.js"):
        (site / name).write_text(name)
    zip_site(site, first)
    os.utime(site / "index.html", (10**9, 10**9))
    zip_site(site, second)
    assert first.read_bytes() == second.read_bytes()
    with ZipFile(first) as archive:
        assert archive.namelist() == ["app/a.js", "index.html"]
        assert archive.read("app/a.js") == b"app/a.js"


@pytest.mark.parametrize("tag", ["v99.0.0", "", "main"])
def test_a_tag_that_is_not_the_version_packs_nothing(tmp_path, tag):
    with pytest.raises(BuildError, match=r"asks for 'v\d"):
        pack_release(tmp_path / "site", tag, tmp_path / "release")
    assert not [*tmp_path.iterdir()]


def test_a_release_is_not_packed_into_its_own_site(tmp_path):
    with pytest.raises(BuildError, match="outside the site"):
        pack_release(tmp_path, None, tmp_path)
