"""What `build.py test` and `build.py bench` run."""

import os
import subprocess
from pathlib import Path

from .chromium import ensure_chromium
from .project import NODE_MODULES, ROOT, VENV_BIN, BuildError

BIOME = NODE_MODULES / "@biomejs" / "biome" / "bin" / "biome"


def run_checks(site: Path, pytest_arguments: list[str]) -> None:
    """Run them all, so that one run shows everything that is wrong."""
    ensure_chromium()
    checks: dict[str, list[str | Path]] = {
        "ruff check": [VENV_BIN / "ruff", "check"],
        "ruff format": [VENV_BIN / "ruff", "format", "--check"],
        "mypy": [VENV_BIN / "mypy"],
        "import-linter": [VENV_BIN / "lint-imports", "--no-logo"],
        "Biome": ["node", BIOME, "ci", "--error-on-warnings"],
        # One test at a time, or the few long browser games all queue on one worker.
        "pytest": [VENV_BIN / "pytest", "-n", "2", "--maxschedchunk", "1", *pytest_arguments],
    }
    environment = os.environ | {"KRAKEN_DIST": str(site)}
    failed = []
    for name, command in checks.items():
        print(f"\n== {name}", flush=True)
        if subprocess.call(command, cwd=ROOT, env=environment):
            failed.append(name)
    if failed:
        raise BuildError(f"\nFailed: {', '.join(failed)}")
    print("\nEvery check passed.")


def run_benchmarks(site: Path) -> None:
    ensure_chromium()
    command: list[str | Path] = [VENV_BIN / "python", "-m", "tests.bench.phones"]
    if subprocess.call(command, cwd=ROOT, env=os.environ | {"KRAKEN_DIST": str(site)}):
        raise BuildError("The benchmark did not finish.")
