"""The licences of everything that the site ships, as one text."""

import json
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

from .project import ROOT

RUNTIME = """\
Pyodide is under the Mozilla Public License 2.0, given in full under micropip below. Its source,
with that of the C libraries compiled into it, is at https://github.com/pyodide/pyodide.

It contains CPython, copyright (c) 2001 Python Software Foundation, under the PSF License
Agreement, given in full under typing_extensions below. Here its standard library is compiled to
bytecode, and modules that a page cannot use are left out. The notices of the software that
CPython incorporates are at https://docs.python.org/3/license.html.

It is built with Emscripten, copyright (c) the Emscripten authors, under the MIT licence.
"""


def notices(wheels: list[Path]) -> str:
    sections = [
        ("Kraken Table", (ROOT / "LICENSE").read_text("utf-8")),
        ("Pyodide", RUNTIME),
        *_wheel_licences(wheels),
        *_npm_licences(),
    ]
    return "\n".join(
        f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n\n" for title, text in sections
    )


def _is_licence(name: str) -> bool:
    return name.upper().startswith(("LICENSE", "LICENCE", "NOTICE"))


def _wheel_licences(wheels: list[Path]) -> Iterator[tuple[str, str]]:
    for wheel in wheels:
        with ZipFile(wheel) as archive:
            for member in archive.namelist():
                if _is_licence(Path(member).name):
                    yield " ".join(wheel.name.split("-")[:2]), archive.read(member).decode()


def _npm_licences() -> Iterator[tuple[str, str]]:
    for folder, package in json.loads((ROOT / "package-lock.json").read_bytes())[
        "packages"
    ].items():
        if folder and not package.get("dev"):
            files = [file for file in sorted((ROOT / folder).iterdir()) if _is_licence(file.name)]
            text = "\n".join(file.read_text("utf-8") for file in files)
            title = f"{folder.rpartition('node_modules/')[2]} {package['version']}"
            yield title, text or f"Licence: {package['license']}"
