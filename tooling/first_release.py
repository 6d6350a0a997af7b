"""The first release's files, taken from git."""

import io
import subprocess
import tarfile
from pathlib import Path

from .project import ROOT, BuildError

COMMIT = "df4565d"


def unpack(folder: Path, part: str = "") -> Path:
    """All of it, or the folder `part`."""
    command = ["git", "archive", f"{COMMIT}:{part}"]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
    if archive.returncode:
        raise BuildError(f"{COMMIT} is not in this clone: run `git fetch --unshallow`.")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extraction_filter = getattr(tarfile, "data_filter", None)  # since Python 3.11.4
        files.extractall(folder)
    return folder
