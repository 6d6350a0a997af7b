"""The Python that the site ships: Pyodide, the libraries' wheels and our own."""

import hashlib
import json
import re
import shutil
import tempfile
import tomllib
from pathlib import Path

from .project import (
    CACHE,
    CONSTRAINTS,
    NODE_MODULES,
    PYTHON,
    ROOT,
    SHELL,
    TOOLING,
    WEB,
    BuildError,
    cached,
    node,
    run,
)

PYODIDE = NODE_MODULES / "pyodide"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
GUARDED_FILES = ("pyodide.mjs", "pyodide.asm.mjs")  # each loads a module that uses wasm-gc
# It reads these three of the navigator, and web/shell/snapshot/ios-guard.js counts on that.
_IOS_GUARD = re.compile(
    rb"/iPad\|iPhone\|iPod/\.test\(navigator\.userAgent\)"
    rb'\|\|navigator\.platform==="MacIntel"&&[^()]{,60}navigator\.maxTouchPoints>1'
)
LOCK = "pyodide-lock.json"
PRECOMPILE = TOOLING / "precompile.py"
UNPACKER = SHELL / "sitecustomize.py"
PROJECTS = (ROOT / "engine", WEB)
RECIPE = [
    PYODIDE / LOCK,
    PYODIDE / "package.json",
    CONSTRAINTS,
    PRECOMPILE,
    UNPACKER,
    Path(__file__),
]


def run_in_pyodide(code: str, *, pyodide: Path, folder: Path) -> str:
    """Run code under Node, with `folder` as its current folder, and return what it printed."""
    return node("pyodide.mjs", pyodide, folder, stdin=code)


def interpreter() -> Path:
    """A folder with Pyodide and micropip."""
    check_ios_guard(PYODIDE)
    return cached("pyodide", RECIPE, _make_interpreter)


def check_ios_guard(pyodide: Path) -> None:
    for name in GUARDED_FILES:
        if not _IOS_GUARD.search((pyodide / name).read_bytes()):
            raise BuildError(
                f"This Pyodide's {name} lacks the iOS guard, which keeps wasm-gc from crashing the"
                " tab on iPhones and iPads. Pin one that has it in package.json, such as 314.0.7."
            )


def libraries() -> Path:
    """A folder with the wheels that ours depend on."""
    manifests = [project / "pyproject.toml" for project in PROJECTS]

    def make(folder: Path) -> None:
        for manifest in manifests:
            _download(
                folder, *tomllib.loads(manifest.read_text("utf-8"))["project"]["dependencies"]
            )
        # This also drops MarkupSafe's C speed-ups: it has no pure wheel, but works without them.
        _precompile(folder, interpreter())

    return cached("libraries", RECIPE + manifests, make)


def own_wheel(project: Path) -> Path:
    """A folder with the wheel of one of our projects."""
    with tempfile.TemporaryDirectory() as scratch:
        run(PYTHON, "-m", "hatchling", "build", "-t", "wheel", "-d", scratch, cwd=project)
        [source] = Path(scratch).iterdir()

        def make(folder: Path) -> None:
            shutil.copy(source, folder)
            _precompile(folder, interpreter())

        made = cached(f"wheel-{project.name}", [*RECIPE, source], make)
    for older in set(CACHE.glob(f"wheel-{project.name}-*")) - {made}:
        shutil.rmtree(older, ignore_errors=True)
    return made


def _make_interpreter(folder: Path) -> None:
    for name in PYODIDE_FILES:
        shutil.copyfile(PYODIDE / name, folder / name)
    _download(folder, "micropip")
    unpacker = Path(shutil.copy(UNPACKER, folder))
    _precompile(folder, PYODIDE)
    unpacker.unlink()

    # Pyodide's lock file lists hundreds of packages that we do not host. Ours lists one.
    [wheel] = folder.glob("micropip-*.whl")
    lock = _stock_lock()
    entry = lock["packages"]["micropip"]
    assert isinstance(entry, dict)
    entry |= {"file_name": wheel.name, "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest()}
    (folder / LOCK).write_text(json.dumps(lock | {"packages": {"micropip": entry}}), "utf-8")


def _stock_lock() -> dict[str, dict[str, object]]:
    return dict(json.loads((PYODIDE / LOCK).read_bytes()))


def _download(folder: Path, *requirements: str) -> None:
    # One fixed platform, so that every machine builds from the same files.
    run(
        *(PYTHON, "-m", "pip", "download", "--dest", folder, "--constraint", CONSTRAINTS),
        *("--python-version", str(_stock_lock()["info"]["python"]), "--only-binary", ":all:"),
        *("--platform", "manylinux_2_28_x86_64", *requirements),
    )


def _precompile(folder: Path, pyodide: Path) -> None:
    kept = cached("bytecode", RECIPE, lambda _folder: None)
    node("pyodide.mjs", pyodide, folder, kept, stdin=PRECOMPILE.read_text("utf-8"))
