"""Python runs this as it boots. It unpacks the rest of the standard library.

A zip compresses each file by itself. As a whole, they are a quarter smaller.
"""

import marshal
import os
import sys

from _zstd import ZstdDecompressor  # type: ignore[import-not-found]

# Only built-in modules can be imported yet, and pathlib is not one.
# ruff: noqa: PTH103, PTH120, PTH123


def unpack() -> None:
    packed = sys.modules[__name__].__loader__.get_data("rest.zst")  # type: ignore[union-attr]
    home = "/lib/python{}.{}".format(*sys.version_info)
    files = marshal.loads(ZstdDecompressor().decompress(packed))
    for folder in {os.path.dirname(name) for name in files}:
        os.makedirs(f"{home}/{folder}", exist_ok=True)
    for name, content in files.items():
        with open(f"{home}/{name}", "wb", buffering=0) as file:
            file.write(content)
    sys.path.insert(1, home)


unpack()
