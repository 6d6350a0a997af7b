"""Where things are, and how to run the tools that set-up installs."""

import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLING = ROOT / "tooling"
WEB = ROOT / "web"
ART = WEB / "art"
SHELL = WEB / "shell"
DIST = ROOT / "dist"
CACHE = ROOT / ".cache"
NODE_MODULES = ROOT / "node_modules"
CONSTRAINTS = TOOLING / "constraints.txt"
VENV = ROOT / ".venv"
VENV_BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
VENV_PYTHON = VENV_BIN / ("python.exe" if os.name == "nt" else "python")
# When pip builds the wheel, the tools are in pip's own environment.
PYTHON = Path(os.environ.get("KRAKEN_BUILD_PYTHON", VENV_PYTHON))


class BuildError(Exception):
    """Something the person at the terminal can put right; shown without a traceback."""


def run(*command: str | Path, cwd: Path = ROOT, stdin: str = "") -> str:
    """Run a tool and return what it printed. Its noise is shown only if it fails."""
    done = subprocess.run(
        command, cwd=cwd, input=stdin, capture_output=True, encoding="utf-8", check=False
    )
    if done.returncode:
        raise BuildError(f"{done.stdout}{done.stderr}\nFailed: {' '.join(map(str, command))}")
    return done.stdout


def node(script: str, *arguments: str | Path, stdin: str = "") -> str:
    return run("node", TOOLING / "node" / script, *arguments, stdin=stdin)


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def fingerprint(*files: Path) -> str:
    digest = hashlib.sha256()
    for file in files:
        digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:12]


def cached(name: str, inputs: list[Path], make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills, made again only when an input changes."""
    folder = CACHE / f"{name}-{fingerprint(*inputs)}"
    if not folder.exists():
        CACHE.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch, name)
            draft.mkdir()
            make(draft)
            # Moved in whole, so that an interrupted build leaves nothing half made.
            if not folder.exists():
                shutil.move(draft, folder)
    return folder
