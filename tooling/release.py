"""`build.py release`: the files that a tagged release offers."""

import tomllib
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from .project import PYTHON, ROOT, BuildError, files_in, run

RELEASE = ROOT / "release"
SITE_ZIP = "kraken-table-site.zip"  # with no version, so that the manual can name it
_WHEELS = "kraken_table-*.whl"


def pack_release(site: Path, tag: str | None, folder: Path = RELEASE) -> None:
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    if tag not in (None, f"v{version}"):
        raise BuildError(f"The tag is {tag!r}, but pyproject.toml's version asks for 'v{version}'.")
    if folder.is_file() or folder.is_relative_to(site):
        raise BuildError(f"{folder} must be a folder of its own, outside the site.")
    folder.mkdir(exist_ok=True)
    for stale in folder.glob(_WHEELS):
        stale.unlink()
    zip_site(site, folder / SITE_ZIP)
    run(PYTHON, "-m", "hatchling", "build", "-t", "wheel", "-d", folder)
    for file in (folder / SITE_ZIP, *folder.glob(_WHEELS)):
        print(f"Packed {file}: {file.stat().st_size / 1e6:.1f} MB")


def zip_site(site: Path, target: Path) -> None:
    """index.html is at the top, where a host looks for it. One site always gives the same bytes."""
    with ZipFile(target, "w") as archive:
        for file in files_in(site):
            entry = ZipInfo(file.relative_to(site).as_posix())
            entry.external_attr = 0o100644 << 16  # a plain file that a web server may read
            archive.writestr(entry, file.read_bytes(), ZIP_DEFLATED)
