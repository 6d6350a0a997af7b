"""Imports all of the app that needs no browser. Gives the files that a start may still read."""

import gc
import importlib
import io
import json
import site
import sys
from pathlib import Path
from types import ModuleType
from zipfile import ZipFile

# A snapshot cannot hold a JavaScript object, so these are left for each start to import.
IN_THE_BROWSER = ("kraken_table_web.adapters.", "kraken_table_web.main")


def prepare() -> str:
    packages = Path(site.getsitepackages()[0])
    for wheel in Path("/tmp").glob("*.whl"):
        # Out of their zip, so that the snapshot need carry only the files that are not imported.
        with ZipFile(wheel) as archive:
            [bundle] = (name for name in archive.namelist() if name.endswith(".zip"))
            ZipFile(io.BytesIO(archive.read(bundle))).extractall(packages)
    importlib.invalidate_caches()

    for file in sorted(packages.glob("kraken_table*/**/*.pyc")):
        name = ".".join(file.relative_to(packages).with_suffix("").parts).removesuffix(".__init__")
        if not name.startswith(IN_THE_BROWSER):
            importlib.import_module(name)
    for name in "secrets", "importlib.resources.readers":
        importlib.import_module(name)
    gc.collect()  # a dataclass with slots leaves a twin of itself behind
    sys.modules["kraken_table_web.storage.formats"].warm_up_saving()
    sys.modules["kraken_table_web.feed_the_kraken.public.chart.drawing"].warm_up_arrows()

    # None of this will ever be garbage, so spare the collector from walking it in mid-game.
    gc.collect()
    gc.freeze()
    modules = (module for module in sys.modules.values() if isinstance(module, ModuleType))
    loaded = {vars(module).get("__file__") for module in modules}
    # The standard library's folder holds the packages too. Each of those keeps a file.
    files = (file for file in packages.parent.rglob("*") if file.is_file())
    marks = {*packages.rglob("__init__.pyc")}
    kept = (file for file in files if str(file) not in loaded or file in marks)
    return json.dumps([*map(str, kept)])


prepare()
