"""The commands that get the app onto phones: `serve` and `export`."""

import contextlib
import io
import ipaddress
import secrets
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import ifaddr
import segno
import typer

from kraken_table.table.room_link import SECRET_BYTES, write_link

from .outside import MAX_SERVERS, PUBLIC, Servers, files_naming, relay_url, stun_url
from .refusals import refuse
from .relay import running_relay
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
    rooms: Annotated[
        bool, typer.Option("--rooms", help="Be the only relay, for play with no internet.")
    ] = False,
) -> None:
    """Serve the app, and print its address and a QR code."""
    if key and not cert:
        refuse("--key needs its certificate: give it with --cert")
    if not host:
        refuse("--host is empty: give an address, or 0.0.0.0 for all of this computer's")
    with contextlib.suppress(KeyboardInterrupt), contextlib.ExitStack() as stack:
        site, relay_port = _site(), stack.enter_context(running_relay()) if rooms else None
        try:
            tls = load_certificate(cert, key) if cert else None
            server = stack.enter_context(listen(site, port, host, tls, relay_port))
        except CannotServe as error:
            refuse(str(error))
        scheme, secret = "https" if cert else "http", secrets.token_bytes(SECRET_BYTES)
        pages = (f"{scheme}://{at}:{server.server_port}/" for at in reachable_at(host))
        first, *others = (write_link(page, secret) if rooms else page for page in pages)
        typer.echo(f"Serving {first} (Ctrl+C stops)")
        for url in others:
            typer.echo(f"Also at {url}")
        _print_code(first)
        is_shut_in = ipaddress.ip_address(server.socket.getsockname()[0]).is_loopback
        for line in _advice(rooms=rooms, is_shut_in=is_shut_in, is_plain=not cert):
            typer.echo(line)
        server.serve_forever()


def _advice(*, rooms: bool, is_shut_in: bool, is_plain: bool) -> Iterator[str]:
    if is_shut_in:
        wanted = "--host 0.0.0.0" if rooms else "--host, --cert and --key"
        yield f"Only this computer can open it. For phones, add {wanted}."
    elif rooms:
        yield "Everybody joins this Wi-Fi and scans the code. One of them taps Host a table."
        if is_plain:
            yield "This is plain http: anybody on the network could alter the app and read secrets."
            yield "Phones cannot install it or pair by camera, and their screens may lock."
    elif is_plain:
        yield "Without https, phones cannot install it or pair: add --cert and --key, or --rooms."


def _chosen_servers(relays: list[str], stun: list[str], *, no_relay: bool) -> Servers:
    if no_relay and (relays or stun):
        refuse("--no-relay removes online rooms, so it takes no --relay or --stun")
    if max(len(relays), len(stun)) > MAX_SERVERS:
        refuse(f"give at most {MAX_SERVERS} relays and {MAX_SERVERS} STUN servers")
    try:
        own = Servers(
            (*dict.fromkeys(map(relay_url, relays)),), (*dict.fromkeys(map(stun_url, stun)),)
        )
    except ValueError as error:
        refuse(str(error))
    # Whoever names a relay of their own expects no public server at all.
    return own if relays or no_relay else Servers(PUBLIC.relays, own.stun or PUBLIC.stun)


def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    relay: Annotated[
        list[str] | None,
        typer.Option(
            metavar="URL", help="An MQTT broker's wss:// address. Drops all public servers."
        ),
    ] = None,
    stun: Annotated[
        list[str] | None, typer.Option(metavar="URL", help="A STUN server, as stun:HOST:PORT.")
    ] = None,
    no_relay: Annotated[bool, typer.Option("--no-relay", help="No online rooms.")] = False,
) -> None:
    """Write the app as a static site, for any https host. --relay and --stun may be repeated."""
    site, servers = _site(), _chosen_servers(relay or [], stun or [], no_relay=no_relay)
    try:
        if folder.exists() and not folder.is_dir():
            refuse(f"{folder} is a file: name a new or empty folder")
        if folder.exists() and any(folder.iterdir()):
            refuse(f"{folder} is not empty: name a new or empty folder")
        for file in filter(Path.is_file, [*site.rglob("*")]):
            copy = folder / file.relative_to(site)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
        for name, content in files_naming(servers, site).items():
            (folder / name).write_bytes(content)
    except OSError as error:
        refuse(f"cannot write to {folder}: {error.strerror}")
    typer.echo(f"Wrote the site to {folder}. Put it on any https host.")
    typer.echo(f"Relays: {' '.join(servers.relays) or 'none, so no online rooms'}")
    if servers.relays:
        typer.echo(f"STUN: {' '.join(servers.stun) or 'none, so phones apart stay relayed'}")
    if any(url.startswith("ws:") for url in servers.relays):
        typer.echo("An https page can reach a ws:// relay only on the phone itself: use wss://.")
