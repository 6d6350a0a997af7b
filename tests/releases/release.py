"""The first release, taken from git."""

import sys

from tooling.first_release import unpack as unpack
from tooling.project import CACHE, NODE_MODULES, VENV, run

_BUILD = "import tooling.site, tooling.project; tooling.site.build_site(tooling.project.DIST)"


def build_site(folder):
    """By its own build script, with this checkout's tools and Pyodide."""
    CACHE.mkdir(exist_ok=True)
    for shared in (VENV, NODE_MODULES, CACHE):
        (folder / shared.name).symlink_to(shared, target_is_directory=True)
    paths = [str(folder / project) for project in ("engine", "web", "cli")]
    run(sys.executable, "-c", f"import sys; sys.path[:0] = {paths!r}; {_BUILD}", cwd=folder)
    return folder / "dist"
