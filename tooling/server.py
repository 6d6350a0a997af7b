"""`build.py serve`, which borrows the command line's server."""

import contextlib
import sys
from pathlib import Path

from .project import ROOT, BuildError

sys.path.append(str(ROOT / "cli"))  # the Python that runs build.py has nothing installed

from kraken_table_cli.outside import PUBLIC, naming
from kraken_table_cli.server import LOOPBACK, CannotServe, SiteHandler, SiteServer, listen

__all__ = ["LOOPBACK", "PUBLIC", "SiteHandler", "SiteServer", "naming", "serve"]


def serve(site: Path, port: int | None) -> None:
    try:
        server = listen(site, port)
    except CannotServe as error:
        raise BuildError(f"Failed: {error}.") from error
    with server, contextlib.suppress(KeyboardInterrupt):
        print(f"Serving http://{LOOPBACK}:{server.server_port}/ (Ctrl+C stops)", flush=True)
        server.serve_forever()
