"""Runs inside Pyodide, whose bytecode differs from the build machine's.

Compiles every archive in the current folder in place, which spares each phone that work at
every start.
"""

import importlib.util
import marshal
from base64 import urlsafe_b64encode
from hashlib import sha256
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# Terminal tools, servers and process pools, which no page can use.
UNUSED = (
    "_pyrepl/", "doctest.py", "imaplib.py", "mailbox.py", "multiprocessing/", "pdb.py",
    "pickletools.py", "pydoc.py", "unittest/", "wsgiref/", "xmlrpc/",
)  # fmt: skip
UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552: valid whatever the source's date


def bytecode(name: str, source: bytes) -> bytes:
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(compile(source, name, "exec", dont_inherit=True))


def compile_library(files: dict[str, bytes]) -> dict[str, bytes]:
    """Bytecode instead of source: half the download of having both."""
    return dict(
        (f"{name}c", bytecode(name, data)) if name.endswith(".py") else (name, data)
        for name, data in files.items()
        if not name.startswith(UNUSED)
    )


def compile_wheel(files: dict[str, bytes]) -> dict[str, bytes]:
    """Bytecode beside the source, so that the wheel still suits any Python."""
    files = files | {
        importlib.util.cache_from_source(name): bytecode(name, data)
        for name, data in files.items()
        if name.endswith(".py")
    }
    record = next(name for name in files if name.endswith(".dist-info/RECORD"))
    del files[record]
    rows = [f"{name},sha256={digest(data)},{len(data)}\n" for name, data in files.items()]
    return files | {record: f"{''.join(rows)}{record},,\n".encode()}


def digest(data: bytes) -> str:
    return urlsafe_b64encode(sha256(data).digest()).rstrip(b"=").decode()


def rewrite(archive: Path) -> None:
    with ZipFile(archive) as old:
        files = {item.filename: old.read(item) for item in old.infolist() if not item.is_dir()}
    files = compile_wheel(files) if archive.suffix == ".whl" else compile_library(files)
    with ZipFile(archive, "w") as new:
        for name, data in files.items():
            # A bare ZipInfo has a fixed date, so the same source gives the same archive.
            new.writestr(ZipInfo(name), data, ZIP_DEFLATED)


if __name__ == "__main__":
    for path in sorted(Path().iterdir()):
        if path.suffix in {".whl", ".zip"}:
            rewrite(path)
