"""Imports all of the app that needs no browser. Gives the files that a start may still read."""

import gc
import importlib
import json
import py_compile
import site
import sys
from pathlib import Path
from types import ModuleType
from zipfile import ZipFile

# A snapshot cannot hold a JavaScript object, so these are only compiled.
IN_THE_BROWSER = ("kraken_table_web.adapters.", "kraken_table_web.main")


def prepare() -> str:
    packages = Path(site.getsitepackages()[0])
    for wheel in Path("/tmp").glob("*.whl"):
        with ZipFile(wheel) as archive:
            archive.extractall(packages)
    importlib.invalidate_caches()
    sys.dont_write_bytecode = True

    for file in sorted(packages.glob("kraken_table*/**/*.py")):
        name = ".".join(file.relative_to(packages).with_suffix("").parts).removesuffix(".__init__")
        if name.startswith(IN_THE_BROWSER):
            py_compile.compile(str(file), f"{file}c", doraise=True)
            file.unlink()
        else:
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
    files = (file for file in packages.rglob("*") if file.is_file())
    # Each package keeps a file, and so its folder.
    kept = (file for file in files if str(file) not in loaded or file.stem == "__init__")
    return json.dumps([str(file) for file in kept if ".dist-info" not in str(file)])


prepare()
