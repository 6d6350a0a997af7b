"""Put the static site together.

Files that the page loads have their content's hash in their path, so no cache between the host
and the phone can mix two versions, and a release fetches only what changed.
"""

import base64
import hashlib
import html
import json
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path
from string import Template

from . import runtime
from .fonts import font_faces
from .languages import add_catalogues, languages_of
from .notices import notices
from .project import (
    ART,
    PYTHON,
    SHELL,
    TOOLING,
    BuildError,
    cached,
    files_in,
    fingerprint,
    node,
    run,
)
from .server import PUBLIC, naming
from .sprite import data_url, sprite

WORKER = "sw.js"
NOTICES = "licences.txt"
# Those of the first two screens, asked for early so that no text moves when they arrive.
FIRST_FONTS = ("app/*-latin-400-normal-*", "app/*-latin-700-*", "app/im-fell-*-latin-400-italic-*")
HASHED_FOLDERS = {"app", "languages", "pyodide", "wheels"}


def build_site(out: Path, address: str = "") -> None:
    """Given the `address` that it will have, a shared link names its picture in full."""
    _refuse_foreign_folder(out)
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        site.mkdir()
        with ThreadPoolExecutor() as pool:
            shell = pool.submit(_add_shell, site)
            words = json.loads(run(PYTHON, "-m", "tooling.catalogues"))
            add_catalogues(site, [code for code in words if code != "en"])
            _add_python(site)
            shell.result()
        _add_page(site, words, address)
        add_worker(site)
        if out.exists():
            shutil.rmtree(out)
        out.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(site, out)


def _refuse_foreign_folder(out: Path) -> None:
    ours = (out / WORKER).exists() and (out / NOTICES).exists()
    if out.exists() and not ours and (out.is_file() or any(out.iterdir())):
        raise BuildError(f"{out} holds something other than a built site: choose another --out.")


def _add_python(site: Path) -> None:
    interpreter = runtime.interpreter()
    shutil.copytree(interpreter, site / "pyodide" / fingerprint(*files_in(interpreter)))
    folders = [runtime.libraries(), *map(runtime.own_wheel, runtime.PROJECTS)]
    for wheel in chain(*map(files_in, folders)):
        folder = site / "wheels" / fingerprint(wheel)
        folder.mkdir(parents=True)
        shutil.copy(wheel, folder)
    wheels = sorted(site.rglob("*.whl"), key=lambda wheel: wheel.name)
    (site / NOTICES).write_text(notices(wheels), "utf-8")


def _add_shell(site: Path) -> None:
    node("bundle-page.mjs", site / "app", stdin=font_faces())
    start = SHELL / "start.py"
    shutil.copy(start, site / "app" / f"start-{fingerprint(start)}.py")
    shutil.copy(SHELL / "manifest.webmanifest", site)
    shutil.copytree(SHELL / "pictures", site / "pictures")
    art = site / "app" / "art.svg"
    art.write_text(sprite(ART), "utf-8")
    art.rename(art.with_stem(f"art-{fingerprint(art)}"))
    icon = SHELL / "app-icon.svg"

    def draw(folder: Path) -> None:
        node("icons.mjs", icon, folder)
        run(PYTHON, "-m", "tooling.shrink_icons", folder)

    recipe = [icon, TOOLING / "node" / "icons.mjs", TOOLING / "shrink_icons.py"]
    shutil.copytree(cached("icons", recipe, draw), site / "icons")


def _add_page(site: Path, words: dict[str, dict[str, str]], address: str) -> None:
    def urls(*patterns: str) -> list[str]:
        files = (file for pattern in patterns for file in sorted(site.glob(pattern)))
        return [file.relative_to(site).as_posix() for file in files]

    def described(url: str) -> dict[str, str | int]:
        return {
            "url": url,
            "size": (site / url).stat().st_size,
            "integrity": _integrity(site / url),
        }

    [loader], [styles] = urls("app/loader-*.js"), urls("app/styles-*.css")
    [pyscript], [start] = urls("app/pyscript-*.js"), urls("app/start-*.py")
    [interpreter], [linking] = urls("pyodide/*/pyodide.mjs"), urls("app/linking-*.js")
    [snapshotter], python = urls("app/snapshotter-*.js"), urls("pyodide/*/*", "wheels/*/*")
    [art], [check] = urls("app/art-*.svg"), urls("app/browser-check-*.js")
    needed = [styles, art, pyscript, start, *python]
    plan = {
        # All that a snapshot is made from.
        "build": fingerprint(*(site / url for url in [snapshotter, *python])),
        "snapshotter": snapshotter,
        "words": words,
        "art": art,
        "pyscript": pyscript,
        "start": start,
        "linking": linking,
        "interpreter": interpreter,
        "wheels": urls("wheels/*/*"),
        "files": [*map(described, needed)],
        "catalogues": {url.split("/")[1]: described(url) for url in urls("languages/*/words-*")},
    }
    page = Template((SHELL / "index.html").read_text("utf-8")).substitute(
        {key: html.escape(text) for key, text in words["en"].items()},
        address=html.escape(address),
        build=fingerprint(*files_in(site)),
        still=urls("app/still-*.js")[0],
        check=check,
        mqtt=urls("app/mqtt-*.js")[0],
        loader=loader,
        styles=styles,
        fonts="".join(
            f'<link rel="preload" href="{url}" as="font" crossorigin>' for url in urls(*FIRST_FONTS)
        ),
        plan=html.escape(json.dumps(plan)),
        logo=data_url(SHELL / "logo.svg"),
    )
    (site / "index.html").write_text(naming(PUBLIC, page), "utf-8")


def add_worker(site: Path) -> None:
    """The last step, because the service worker lists every other file."""
    entries = [
        {
            "url": (path := file.relative_to(site)).as_posix(),
            "integrity": _integrity(file),
            "revision": None if path.parts[0] in HASHED_FOLDERS else fingerprint(file),
            "languages": languages_of(path.as_posix()),
        }
        for file in files_in(site)
        if file != site / WORKER
    ]
    node("bundle-worker.mjs", site / WORKER, stdin=json.dumps(entries))


def _integrity(file: Path) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()}"
