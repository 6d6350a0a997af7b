"""The command line of `build.py`."""

import argparse
import re
import sys
import time
from pathlib import Path

from .checks import run_benchmarks, run_checks
from .environment import set_up
from .project import DIST, BuildError, files_in
from .release import pack_release
from .server import serve
from .site import build_site


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="python build.py",
        description="Set up what is missing, build the site, and serve, test, measure or pack it.",
        epilog="After `test`, other arguments go to pytest. After `bench`, they name its parts.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "command",
        nargs="?",
        choices=["build", "serve", "test", "bench", "release"],
        default="build",
    )
    parser.add_argument("--out", type=Path, default=DIST, metavar="DIR", help="default: dist")
    parser.add_argument("--port", type=_port, help="for serve; default: 8000, or else a free one")
    parser.add_argument("--tag", help="for release: refuse unless it is v and the version")
    parser.add_argument(
        "--address", type=_address, metavar="URL", help="the site's, for a shared link's picture"
    )
    options, extra = parser.parse_known_args(arguments)
    if extra and options.command not in ("test", "bench"):
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    site = options.out.resolve()

    try:
        set_up()
        _build(site, options.address or "")
        if options.command == "serve":
            serve(site, options.port)
        elif options.command == "bench":
            run_benchmarks(site, extra)
        elif options.command == "test":
            run_checks(site, extra)
        elif options.command == "release":
            pack_release(site, options.tag)
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _address(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", text.strip(), re.IGNORECASE):
        raise argparse.ArgumentTypeError("an address is https://HOST[/FOLDER], with no ? or #")
    return text.strip().rstrip("/") + "/"


def _build(site: Path, address: str) -> None:
    started = time.monotonic()
    build_site(site, address)
    sizes = [file.stat().st_size for file in files_in(site)]
    seconds = time.monotonic() - started
    print(
        f"Built {site}: {len(sizes)} files, {sum(sizes) / 1e6:.1f} MB, {seconds:.1f} s", flush=True
    )
