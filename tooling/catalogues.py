"""Compiles each .po to a .mo beside it, then prints the first screen's words in each language.

A program of its own, because it needs Babel and the build's Python may have nothing installed.
"""

import io
import json
import os
import sys
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from .project import WEB


def compile_catalogue(source: Path) -> None:
    compiled = io.BytesIO()
    try:
        with source.open("rb") as file:
            write_mo(compiled, read_po(file, abort_invalid=True))
    except PoFileError as error:
        sys.exit(f"{source} is not a valid catalogue: {error}")
    # Moved in whole, as another build or a test may be reading the old one.
    draft = source.with_suffix(f".{os.getpid()}.draft")
    draft.write_bytes(compiled.getvalue())
    draft.replace(source.with_suffix(".mo"))


def main() -> None:
    for source in (WEB / "kraken_table_web" / "locale").rglob("*.po"):
        compile_catalogue(source)

    # Only now, because importing it looks for the catalogues.
    sys.path.insert(0, str(WEB))
    from kraken_table_web.text import language
    from kraken_table_web.text.boot_words import boot_words

    table = {}
    for code in language.LANGUAGES:
        language.speak(code)
        table[code] = boot_words()
    print(json.dumps(table))


if __name__ == "__main__":
    main()
