"""Runs inside Pyodide, whose bytecode differs from the build machine's.

Replaces the source in every archive in the current folder with bytecode, without docstrings. That
spares a first start the compiling of the standard library and of the libraries that we use.
"""

import _imp
import importlib.util
import marshal
import re
import sys
from base64 import urlsafe_b64encode
from hashlib import sha256
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# Terminal tools, servers, file formats and legacy encodings, which the page has no use for.
UNUSED = re.compile(
    r"""(
      _pyrepl | _pydatetime | _pyio | argparse | asyncio/(proactor_events|tools|windows_\w+) | bdb
    | cattrs/preconf/(?!__init__|json)\w+ | cmd | code | compileall | concurrent/interpreters
    | concurrent/futures/(interpreter|process)
    | configparser | ctypes | doctest | email/mime | filecmp | fileinput | ftplib | getopt | getpass
    | encodings/(?!__init__|aliases|ascii|cp437|latin_1|utf_|(raw_)?unicode_escape)\w+
    | http | imaplib | logging/(config|handlers) | mailbox | mimetypes | modulefinder
    | multiprocessing | netrc | optparse | pdb | pickletools | plistlib | poplib | pty
    | pyclbr | pydoc | pyodide/console | rlcompleter | sched | shelve | smtplib | socketserver
    | sqlite3 | stringprep | symtable | tabnanny | timeit | tomllib | trace | tty
    | unittest | urllib/(request|robotparser) | wave | wsgiref | xml | xmlrpc | zipapp | zoneinfo
    )(/|\.py$)""",
    re.VERBOSE,
)
READS_ITS_DOCSTRINGS = "_pyodide/"
TAG = f"cp{sys.version_info.major}{sys.version_info.minor}-none-any"
UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552: valid whatever the source's date


def is_needed(name: str) -> bool:
    module = name.removesuffix(".py").replace("/", ".")
    built_in = _imp.is_frozen(module) or module.startswith("importlib._bootstrap")
    return not (
        built_in or UNUSED.match(name) or name.endswith(("__main__.py", ".pyi", ".so", ".c"))
    )


def bytecode(name: str, source: bytes) -> bytes:
    optimize = 0 if name.startswith(READS_ITS_DOCSTRINGS) else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def compiled(files: dict[str, bytes]) -> dict[str, bytes]:
    return dict(
        (f"{name}c", bytecode(name, data)) if name.endswith(".py") else (name, data)
        for name, data in files.items()
        if is_needed(name)
    )


def relabelled(files: dict[str, bytes]) -> dict[str, bytes]:
    """A wheel's own account of itself, made true again."""
    record = next(name for name in files if name.endswith(".dist-info/RECORD"))
    label = f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {TAG}\n"
    files = files | {record.replace("RECORD", "WHEEL"): label.encode()}
    del files[record]
    rows = [f"{name},sha256={digest(data)},{len(data)}\n" for name, data in files.items()]
    return files | {record: f"{''.join(rows)}{record},,\n".encode()}


def digest(data: bytes) -> str:
    return urlsafe_b64encode(sha256(data).digest()).rstrip(b"=").decode()


def rewrite(archive: Path) -> None:
    with ZipFile(archive) as old:
        files = {item.filename: old.read(item) for item in old.infolist() if not item.is_dir()}
    files = compiled(files)
    archive.unlink()
    if archive.suffix == ".whl":
        files = relabelled(files)
        name, version, *_ = archive.name.split("-")
        archive = archive.with_name(f"{name}-{version}-{TAG}.whl")
    with ZipFile(archive, "w") as new:
        for name, data in files.items():
            # A bare ZipInfo has a fixed date, so the same source gives the same archive.
            new.writestr(ZipInfo(name), data, ZIP_DEFLATED, 9)


if __name__ == "__main__":
    for path in sorted(Path().iterdir()):
        if path.suffix in {".whl", ".zip"}:
            rewrite(path)
