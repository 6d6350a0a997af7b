"""The site's files that only some phones download: those that are tied to languages."""

import zlib
from pathlib import Path

from .project import WEB, fingerprint


def add_catalogues(site: Path, codes: list[str]) -> None:
    """Compressed here, as few hosts would do that for a .mo file."""
    for code in codes:
        [mo] = (WEB / "kraken_table_web" / "locale" / code.replace("-", "_")).rglob("*.mo")
        file = site / "languages" / code / f"words-{fingerprint(mo)}.zlib"
        file.parent.mkdir(parents=True)
        file.write_bytes(zlib.compress(mo.read_bytes(), 9))


def languages_of(path: str) -> list[str] | None:
    """None for a file that every phone needs, and no language for one that no phone stores."""
    folder, *rest = path.split("/")
    return {"languages": rest[:1], "pictures": []}.get(folder)
