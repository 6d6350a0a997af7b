"""Set-up: check the prerequisites, then fill .venv/ and node_modules/. Standard library only."""

import importlib.util
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from .project import CONSTRAINTS, NODE_MODULES, PYTHON, ROOT, VENV, BuildError, fingerprint, run

OLDEST_NODE = 20


def set_up() -> None:
    set_up_node()
    _refresh(VENV, [ROOT / "pyproject.toml", CONSTRAINTS], _install_python_packages)


def set_up_node() -> None:
    npm = _find_npm()
    _refresh(NODE_MODULES, [ROOT / "package-lock.json"], lambda: run(npm, "ci", "--include=dev"))


def _find_npm() -> str:
    remedy = f"Node {OLDEST_NODE} or later is needed: install it from nodejs.org"
    if not shutil.which("node"):
        raise BuildError(f"{remedy}.")
    version = run("node", "--version").strip()
    if int(version.removeprefix("v").split(".")[0]) < OLDEST_NODE:
        raise BuildError(f"{remedy} (this is {version}).")
    npm = shutil.which("npm")
    if not npm:
        raise BuildError("npm is needed: install it (on Debian or Ubuntu, `apt install npm`).")
    return npm


def _refresh(folder: Path, inputs: list[Path], install: Callable[[], object]) -> None:
    stamp = folder / ".installed"
    # An editable install points at this checkout, so a moved checkout installs again.
    wanted = f"{fingerprint(*inputs)} {ROOT}".encode()
    if not stamp.exists() or stamp.read_bytes() != wanted:
        print(f"Setting up {folder.name}/ ...", flush=True)
        install()
        stamp.write_bytes(wanted)


def _install_python_packages() -> None:
    if not all(importlib.util.find_spec(module) for module in ("venv", "ensurepip")):
        raise BuildError(
            "Python's venv module is needed: install it"
            " (on Debian or Ubuntu, `apt install python3-venv`)."
        )
    if not running_in_venv():
        run(sys.executable, "-m", "venv", VENV)
    run(PYTHON, "-m", "pip", "install", "--constraint", CONSTRAINTS, "--editable", ".[dev]")


def running_in_venv() -> bool:
    return Path(sys.prefix).resolve() == VENV.resolve()
