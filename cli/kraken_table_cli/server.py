"""A static server for the built site. Standard library only, because `build.py` uses it too."""

import contextlib
import errno
import gzip
import select
import socket
import socketserver
import ssl
from collections.abc import Callable
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO, NoReturn

from .outside import OWN_RELAY, Servers, files_naming

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8000
_COMPRESSIBLE = {".css", ".html", ".js", ".json", ".mjs", ".txt", ".wasm"}


class CannotServe(Exception):
    """Its message names the cause and the remedy."""


class SiteHandler(SimpleHTTPRequestHandler):
    timeout = 60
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
        # A tab closed in mid-download, or a phone that does not trust the certificate.
        with contextlib.suppress(ConnectionError, ssl.SSLError):
            super().handle()

    def list_directory(self, path: object) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, *_: object, **__: object) -> None:
        """Keep the address in view instead of a line for each file."""


class _CompressingHandler(SiteHandler):
    def send_head(self) -> BytesIO | BinaryIO | None:
        try:
            return self._send_file_head()
        except ValueError:  # a path that no file could have, as with a NUL or half a character
            self.send_error(HTTPStatus.NOT_FOUND)
            return None

    def _send_file_head(self) -> BytesIO | BinaryIO | None:
        name = self.translate_path(self.path)
        file = Path(name, "index.html") if name.endswith("/") else Path(name)
        wanted = "gzip" in self.headers.get("Accept-Encoding", "") and file.suffix in _COMPRESSIBLE
        try:
            body = _compressed(file, file.stat().st_mtime_ns) if wanted else None
        except OSError:
            body = None
        if body is None:
            return super().send_head()
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Vary", "Accept-Encoding")
        self.end_headers()
        return BytesIO(body)


@lru_cache(maxsize=64)
def _compressed(file: Path, _changed_at: int) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


class _RoomsHandler(_CompressingHandler):
    """The page names one relay, at this same address, so one port and one certificate serve."""

    def __init__(self, relay_port: int, *request: Any, directory: Path) -> None:
        self._relay_port = relay_port
        super().__init__(*request, directory=directory)

    def send_head(self) -> BytesIO | BinaryIO | None:
        name = self.path.partition("?")[0].removeprefix("/") or "index.html"
        if name == OWN_RELAY:
            with contextlib.suppress(OSError):
                self._pass_on()
            return None
        if name not in ("index.html", "sw.js"):
            return super().send_head()
        body = files_naming(Servers((OWN_RELAY,)), Path(self.directory))[name]
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", self.guess_type(name))
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return BytesIO(body)

    def _pass_on(self) -> None:
        lines = [self.requestline, *(f"{key}: {value}" for key, value in self.headers.items())]
        with socket.create_connection((LOOPBACK, self._relay_port), self.timeout) as relay:
            relay.sendall("\r\n".join([*lines, "", ""]).encode("latin-1"))
            other_end = {relay: self.connection, self.connection: relay}
            for end in other_end:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            while True:
                for end in select.select([*other_end], [], [])[0]:
                    if not (data := end.recv(2**16)):
                        return
                    other_end[end].sendall(data)


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64  # the page asks for all its files at once

    def __init__(self, address: tuple[str, int], handler: Callable[..., Any]) -> None:
        self.address_family = socket.AF_INET6 if ":" in address[0] else socket.AF_INET
        super().__init__(address, handler)

    def server_bind(self) -> None:
        # HTTPServer would also look its own name up, which takes long with no internet.
        socketserver.TCPServer.server_bind(self)
        self.server_port = self.server_address[1]


def load_certificate(certificate: Path, key: Path | None) -> ssl.SSLContext:
    """Without a key, the certificate's file must hold it."""

    def refuse_passphrase() -> NoReturn:
        raise CannotServe(f"the key in {key or certificate} has a passphrase: use one without")

    for file in filter(None, (certificate, key)):
        try:
            file.open("rb").close()
        except OSError as error:
            raise CannotServe(f"cannot read {file}: {error.strerror}") from error
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).load_verify_locations(certificate)
    except ssl.SSLError as error:
        raise CannotServe(f"{certificate} is not a certificate in PEM format") from error
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        context.load_cert_chain(certificate, key, refuse_passphrase)
    except ssl.SSLError as error:
        if key is None:
            raise CannotServe(f"{certificate} holds no key: give it with --key") from error
        raise CannotServe(f"{key} is not the key of {certificate}, in PEM format") from error
    return context


def listen(
    site: Path,
    port: int | None,
    host: str = LOOPBACK,
    tls: ssl.SSLContext | None = None,
    relay_port: int | None = None,
) -> SiteServer:
    """Listen on the given port; without one, on the usual port or else on any free one."""
    kind: Callable[..., SiteHandler] = _CompressingHandler
    if relay_port:
        kind = partial(_RoomsHandler, relay_port)
    handler = partial(kind, directory=site)
    try:
        server = SiteServer((host, USUAL_PORT if port is None else port), handler)
    except (OSError, TypeError) as error:  # a TypeError is for a name that no host could have
        if not isinstance(error, OSError) or error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise CannotServe(f"{host} is not an address of this computer: check --host") from error
        if port is None:
            return listen(site, 0, host, tls, relay_port)
        raise CannotServe(
            f"cannot listen on port {port} ({error.strerror}): choose another with --port"
        ) from error
    if tls:
        # Each handshake is left to its own thread, so that a slow phone holds nobody up.
        server.socket = tls.wrap_socket(
            server.socket, server_side=True, do_handshake_on_connect=False
        )
    return server
