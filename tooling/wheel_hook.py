"""Puts the built site into the `kraken-table` wheel, so that whoever installs it needs no Node."""

import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    _scratch: Path | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        # Hatch loads this file by its path, and both must be set before the tooling is imported.
        os.environ["KRAKEN_BUILD_PYTHON"] = sys.executable
        sys.path.insert(0, self.root)
        from tooling.environment import set_up_node
        from tooling.project import BuildError
        from tooling.site import build_site

        self._scratch = Path(tempfile.mkdtemp())
        try:
            set_up_node()
            build_site(self._scratch / "site")
        except BuildError as error:
            shutil.rmtree(self._scratch)
            sys.exit(f"The app could not be built from its source. {error}")
        build_data["force_include"][str(self._scratch / "site")] = "kraken_table_cli/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._scratch:
            shutil.rmtree(self._scratch)
