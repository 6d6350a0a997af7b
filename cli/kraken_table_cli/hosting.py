"""The commands that get the app onto phones: `serve` and `export`."""

import contextlib
import io
import ipaddress
import shutil
from pathlib import Path
from typing import Annotated

import ifaddr
import segno
import typer

from .refusals import refuse
from .server import LOOPBACK, CannotServe, listen, load_certificate

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the site. An editable install uses what its checkout has built.
SITES = (_PACKAGE / "site", _PACKAGE.parent.parent / "dist")


def _site() -> Path:
    built = [site for site in SITES if (site / "sw.js").exists()]
    if not built:
        refuse("this copy has no built app: run `python build.py` in the checkout")
    return built[0]


def reachable_at(host: str) -> list[str]:
    """What a phone would type. For every address, those of a home network come first."""
    if host not in ("0.0.0.0", "::"):
        return [f"[{host}]" if ":" in host else host]
    own = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    addresses = [ipaddress.ip_address(ip) for ip in own if isinstance(ip, str)]
    addresses.sort(key=lambda ip: (ip.is_loopback, ip.is_link_local, ip.packed[:2] != b"\xc0\xa8"))
    return [*map(str, addresses)] or [LOOPBACK]


def _print_code(url: str) -> None:
    code, drawn = segno.make_qr(url), io.StringIO()
    code.terminal(drawn, compact=True)
    try:
        # White on black, whatever the terminal's own colours: the blocks are the light squares.
        lines = drawn.getvalue().splitlines()
        typer.echo("\n".join(typer.style(line, fg="bright_white", bg="black") for line in lines))
    except UnicodeEncodeError:
        code.terminal()


def serve(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, show_default="8000, or else a free one")
    ] = None,
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 for all of this computer's.")
    ] = LOOPBACK,
    cert: Annotated[Path | None, typer.Option(help="A PEM certificate, for https.")] = None,
    key: Annotated[Path | None, typer.Option(help="The certificate's private key.")] = None,
) -> None:
    """Serve the app, and print its address and a QR code."""
    if key and not cert:
        refuse("--key needs its certificate: give it with --cert")
    if not host:
        refuse("--host is empty: give an address, or 0.0.0.0 for all of this computer's")
    try:
        server = listen(_site(), port, host, load_certificate(cert, key) if cert else None)
    except CannotServe as error:
        refuse(str(error))
    with server, contextlib.suppress(KeyboardInterrupt):
        scheme = "https" if cert else "http"
        first, *others = (f"{scheme}://{at}:{server.server_port}/" for at in reachable_at(host))
        typer.echo(f"Serving {first} (Ctrl+C stops)")
        for url in others:
            typer.echo(f"Also at {url}")
        _print_code(first)
        if ipaddress.ip_address(server.socket.getsockname()[0]).is_loopback:
            typer.echo("Only this computer can open it. For phones, add --host, --cert and --key.")
        elif not cert:
            typer.echo("Without https, phones cannot install it or link: add --cert and --key.")
        server.serve_forever()


def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
) -> None:
    """Write the app as a static site, for any https host."""
    site = _site()
    try:
        if folder.exists() and not folder.is_dir():
            refuse(f"{folder} is a file: name a new or empty folder")
        if folder.exists() and any(folder.iterdir()):
            refuse(f"{folder} is not empty: name a new or empty folder")
        for file in filter(Path.is_file, [*site.rglob("*")]):
            copy = folder / file.relative_to(site)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
    except OSError as error:
        refuse(f"cannot write to {folder}: {error.strerror}")
    typer.echo(f"Wrote the site to {folder}. Put it on any https host.")
