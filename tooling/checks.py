"""What `build.py test` and `build.py bench` run."""

import os
import subprocess
import tempfile
from pathlib import Path

from .chromium import ensure_chromium
from .project import NODE_MODULES, ROOT, VENV_BIN, BuildError

BIOME = NODE_MODULES / "@biomejs" / "biome" / "bin" / "biome"
# One test at a time, or the few long browser games all queue on one worker.
PYTEST: list[str | Path] = [VENV_BIN / "pytest", "-n", "2", "--maxschedchunk", "1"]


def run_checks(site: Path, pytest_arguments: list[str]) -> None:
    """Run them all, so that one run shows everything that is wrong."""
    ensure_chromium()
    checks: dict[str, list[str | Path]] = {
        "ruff check": [VENV_BIN / "ruff", "check"],
        "ruff format": [VENV_BIN / "ruff", "format", "--check"],
        "mypy": [VENV_BIN / "mypy"],
        "import-linter": [VENV_BIN / "lint-imports", "--no-logo"],
        "Biome": ["node", BIOME, "ci", "--error-on-warnings"],
    }
    environment = os.environ | {"KRAKEN_DIST": str(site)}
    failed = []
    with tempfile.TemporaryDirectory() as gallery:
        if pytest_arguments:
            checks["pytest"] = [*PYTEST, *pytest_arguments]
        else:
            # The first run leaves every screen that it drew in the gallery, for the second.
            environment["KRAKEN_GALLERY"] = gallery
            checks["pytest without a browser"] = [*PYTEST, "-m", "not browser and not long"]
            checks["pytest in a browser"] = [*PYTEST, "-m", "browser and not long"]
        for name, command in checks.items():
            print(f"\n== {name}", flush=True)
            if subprocess.call(command, cwd=ROOT, env=environment):
                failed.append(name)
    if failed:
        raise BuildError(f"\nFailed: {', '.join(failed)}")
    print("\nEvery check passed.")


def run_benchmarks(site: Path, parts: list[str]) -> None:
    ensure_chromium()
    command: list[str | Path] = [VENV_BIN / "python", "-m", "tests.bench", *parts]
    if subprocess.call(command, cwd=ROOT, env=os.environ | {"KRAKEN_DIST": str(site)}):
        raise BuildError("The benchmark did not finish.")
