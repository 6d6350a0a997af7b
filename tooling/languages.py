"""The site's files that only some phones download: those that are tied to languages."""

import zlib
from fnmatch import fnmatchcase
from pathlib import Path

from .project import WEB, fingerprint

# By a pattern for its path in the site, the languages that need a file. Any other phone fetches it
# only if a page asks for it. So one with no languages is in no download, nor in "Ready for sea".
TIED: dict[str, list[str]] = {}


def add_catalogues(site: Path, codes: list[str]) -> None:
    """Compressed here, as few hosts would do that for a .mo file."""
    for code in codes:
        [mo] = (WEB / "kraken_table_web" / "locale" / code.replace("-", "_")).rglob("*.mo")
        file = site / "languages" / code / f"words-{fingerprint(mo)}.zlib"
        file.parent.mkdir(parents=True)
        file.write_bytes(zlib.compress(mo.read_bytes(), 9))


def languages_of(path: str) -> list[str] | None:
    """None for a file that every phone needs."""
    if path.startswith("languages/"):
        return [path.split("/")[1]]
    return next((codes for pattern, codes in TIED.items() if fnmatchcase(path, pattern)), None)
