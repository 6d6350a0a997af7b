"""The browser that the tests drive."""

import shutil
import subprocess

from .project import PYTHON, BuildError

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def chromium_on_path() -> str | None:
    return next(filter(None, map(shutil.which, NAMES)), None)


def ensure_chromium() -> None:
    if chromium_on_path():
        return
    if subprocess.call([PYTHON, "-m", "playwright", "install", "--no-shell", "chromium"]):
        raise BuildError(
            "Chromium is needed and Playwright could not download it: put one on PATH"
            " (on Debian, `apt install chromium`)."
        )
