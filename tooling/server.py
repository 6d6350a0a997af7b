"""A static server on loopback, for trying the site and for testing it."""

import contextlib
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from .project import BuildError

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8000


class SiteHandler(SimpleHTTPRequestHandler):
    # Spelled out because the system's own table is often wrong about these.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".whl": "application/zip",
        ".woff2": "font/woff2",
    }

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a tab closed in mid-download
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, *_: object, **__: object) -> None:
        """Keep the address in view instead of a line for each file."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64  # the page asks for all its files at once


def listen(site: Path, port: int | None) -> SiteServer:
    """Listen on the given port; without one, on the usual port or else on any free one."""
    handler = partial(SiteHandler, directory=site)
    try:
        return SiteServer((LOOPBACK, USUAL_PORT if port is None else port), handler)
    except OSError as error:
        if port is None:
            return listen(site, 0)
        raise BuildError(
            f"Cannot listen on port {port} ({error.strerror}): choose another with --port."
        ) from error


def serve(site: Path, port: int | None) -> None:
    with listen(site, port) as server, contextlib.suppress(KeyboardInterrupt):
        print(f"Serving http://{LOOPBACK}:{server.server_port}/ (Ctrl+C stops)", flush=True)
        server.serve_forever()
