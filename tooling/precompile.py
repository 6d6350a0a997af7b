"""Runs inside Pyodide, whose bytecode differs from the build machine's.

Replaces the source in every archive in the current folder with bytecode, without docstrings. That
spares a first start, and then the snapshot, all compiling.
"""

import _imp
import ast
import importlib.util
import io
import marshal
import re
import sys
from base64 import urlsafe_b64encode
from hashlib import sha256
from pathlib import Path
from secrets import token_hex
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

# Terminal tools, servers, file formats and legacy encodings, which the page has no use for.
UNUSED = re.compile(
    r"""(
      _compat_pickle | _py_abc | _pyrepl | _pydatetime | _pyio | _strptime | _threading_local
    | antigravity | argparse | asyncio/(proactor_events|tools|windows_\w+) | bdb | calendar
    | cattrs/preconf/(?!__init__|json)\w+ | cmd | code | compileall | concurrent/interpreters
    | concurrent/futures/(interpreter|process|thread) | configparser | cProfile | csv | ctypes
    | doctest | email/(?!__init__)\w+ | filecmp | fileinput | ftplib | getopt | getpass | gzip
    | encodings/(?!__init__|aliases|ascii|cp437|latin_1|utf_|(raw_)?unicode_escape)\w+
    | htpy/(django|html2htpy|starlette) | http | imaplib | json/tool | logging/(config|handlers)
    | mailbox | micropip/_vendored/packaging/src/packaging/(licenses|metadata) | mimetypes
    | modulefinder | multiprocessing | netrc | nturl2path | optparse | pdb | pickle | pickletools
    | pkgutil | plistlib | poplib | pprint | profile | pstats | pty | py_compile | pyclbr | pydoc
    | pyodide/console | queue | quopri | rlcompleter | sched | shelve | shlex | smtplib
    | socketserver | sqlite3 | stringprep | symtable | tabnanny | this | timeit | tomllib | trace
    | tracemalloc | tty | unittest | urllib/(error|request|response|robotparser) | wave | webbrowser
    | wsgiref | xml | xmlrpc | zipapp | zoneinfo
    )(/|\.py$)""",
    re.VERBOSE,
)
READS_ITS_DOCSTRINGS = "_pyodide/"
OURS = ("kraken_table/", "kraken_table_web/")
KEPT_BYTECODE = Path("/kept")  # of our own modules, from one build to the next
ZIP_ZSTANDARD = 93  # the build machine's Python, which also imports this, may not know it
LEVELS = {ZIP_STORED: None, ZIP_DEFLATED: 9, ZIP_ZSTANDARD: 18}
TAG = f"cp{sys.version_info.major}{sys.version_info.minor}-none-any"
UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552: valid whatever the source's date


def is_needed(name: str) -> bool:
    module = name.removesuffix(".py").replace("/", ".")
    built_in = _imp.is_frozen(module) or module.startswith("importlib._bootstrap")
    return not (
        built_in or UNUSED.match(name) or name.endswith(("__main__.py", ".pyi", ".so", ".c"))
    )


def lean(source: bytes) -> ast.Module:
    """Without docstrings, or the annotations of functions: each of those is a function itself."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        match node:
            case ast.arg():
                node.annotation = None
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Module():
                if not isinstance(node, ast.Module):
                    node.returns = None
                if ast.get_docstring(node):
                    node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
            case ast.ClassDef():
                # A dataclass with no docstring at all would take the time to write itself one.
                name = ast.copy_location(ast.Constant(node.name), node)
                label = ast.copy_location(ast.Expr(name), node)
                node.body[: bool(ast.get_docstring(node))] = [label]
    return tree


def bytecode(name: str, source: bytes) -> bytes:
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    if not name.startswith(OURS):
        optimize = 0 if name.startswith(READS_ITS_DOCSTRINGS) else 2
        code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
        return header + marshal.dumps(code)
    kept = KEPT_BYTECODE / sha256(name.encode() + source).hexdigest()
    if not kept.exists():
        code = compile(lean(source), name, "exec", dont_inherit=True)  # with its assertions
        draft = kept.with_name(token_hex())  # another build may be reading
        draft.write_bytes(marshal.dumps(code))
        draft.replace(kept)
    return header + kept.read_bytes()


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


def zipped(files: dict[str, bytes], method: int) -> bytes:
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            how = ZIP_ZSTANDARD if name.endswith(".zip") else method
            # A bare ZipInfo has a fixed date, so the same source gives the same archive.
            archive.writestr(ZipInfo(name), data, how, LEVELS[how])
    return buffer.getvalue()


def bundled(name: str, files: dict[str, bytes]) -> dict[str, bytes]:
    """The packages as one zip, which a .pth file puts on the path.

    Compressed as a whole, they are half the size, and micropip has one file to write.
    """
    metadata = {path: data for path, data in files.items() if ".dist-info/" in path}
    packages = zipped({path: files[path] for path in files if path not in metadata}, ZIP_STORED)
    return {f"{name}.zip": packages, f"{name}.pth": f"{name}.zip\n".encode(), **metadata}


def standard_library(files: dict[str, bytes]) -> dict[str, bytes]:
    """All that Python does not need before sitecustomize.py, compressed as a whole for that."""
    zstd = importlib.import_module("compression.zstd")
    first = {name: files[name] for name in files if name.startswith("encodings/")}
    rest = marshal.dumps({name: files[name] for name in files if name not in first})
    unpacker = compiled({"sitecustomize.py": Path("sitecustomize.py").read_bytes()})
    return first | unpacker | {"rest.zst": zstd.compress(rest, LEVELS[ZIP_ZSTANDARD])}


def rewrite(archive: Path) -> None:
    with ZipFile(archive) as old:
        files = {item.filename: old.read(item) for item in old.infolist() if not item.is_dir()}
    files = compiled(files)
    archive.unlink()
    if archive.suffix == ".whl":
        name, version, *_ = archive.name.split("-")
        # PyScript imports micropip before any .pth file is read.
        files = relabelled(files if name == "micropip" else bundled(name, files))
        archive = archive.with_name(f"{name}-{version}-{TAG}.whl")
    else:
        files = standard_library(files)
    archive.write_bytes(zipped(files, ZIP_DEFLATED))


if __name__ == "__main__":
    for path in sorted(Path().iterdir()):
        if path.suffix in {".whl", ".zip"}:
            rewrite(path)
