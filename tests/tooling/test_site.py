import ast
import gettext
import gzip
import shutil

import pytest

from tooling.catalogues import compile_catalogue
from tooling.commands import main
from tooling.languages import languages_of
from tooling.precompile import UNUSED
from tooling.project import ROOT, BuildError, files_in
from tooling.runtime import GUARDED_FILES, PYODIDE, check_ios_guard
from tooling.site import build_site


def contents(site):
    return {file.relative_to(site): file.read_bytes() for file in files_in(site)}


def test_a_rebuild_gives_the_same_files_and_clears_old_ones(tmp_path):
    build_site(tmp_path)
    first = contents(tmp_path)
    (tmp_path / "stale.js").touch()
    build_site(tmp_path)
    assert contents(tmp_path) == first

    english = [data for path, data in first.items() if languages_of(path.as_posix()) is None]
    assert sum(len(gzip.compress(file, 6)) for file in english) <= 7.0e6

    notices = (tmp_path / "licences.txt").read_text("utf-8")
    for words in ["Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE"]:
        assert words in notices


def test_the_app_imports_no_standard_module_that_the_site_leaves_out():
    imported = set()
    for file in [*ROOT.glob("engine/kraken_table/**/*.py"), *ROOT.glob("web/**/*.py")]:
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    assert "dataclasses" in imported
    assert not [name for name in imported if UNUSED.match(f"{name.replace('.', '/')}.py")]


def test_a_catalogue_is_compiled_beside_its_source_or_else_refused(tmp_path):
    source = tmp_path / "words.po"
    source.write_text('msgid "Sea"\nmsgstr "Südsee"\n', "utf-8")
    compile_catalogue(source)
    with source.with_suffix(".mo").open("rb") as compiled:
        assert gettext.GNUTranslations(compiled).gettext("Sea") == "Südsee"
    source.write_text("nonsense\n")
    with pytest.raises(SystemExit, match=r"words\.po"):
        compile_catalogue(source)


def test_a_folder_of_other_things_is_not_overwritten(tmp_path):
    (tmp_path / "thesis.txt").touch()
    with pytest.raises(BuildError, match="--out"):
        build_site(tmp_path)
    assert (tmp_path / "thesis.txt").exists()


@pytest.mark.parametrize("name", GUARDED_FILES)
def test_a_pyodide_without_the_ios_guard_is_refused(tmp_path, name):
    for each in GUARDED_FILES:
        shutil.copy(PYODIDE / each, tmp_path)
    check_ios_guard(tmp_path)
    file = tmp_path / name
    file.write_bytes(file.read_bytes().replace(b"navigator.maxTouchPoints>1", b"false"))
    with pytest.raises(BuildError, match=f"{name} lacks the iOS guard"):
        check_ios_guard(tmp_path)


@pytest.mark.parametrize("typed", ["example.org", "https://", "https://example.org/#room=a"])
def test_an_address_that_cannot_lead_to_the_picture_is_refused(typed, capsys):
    with pytest.raises(SystemExit):
        main(["--address", typed])
    assert "https://HOST" in capsys.readouterr().err
