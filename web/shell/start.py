"""The script that PyScript runs once the app's packages are in place."""

import asyncio
import random
import site
import traceback

import kraken_loader


async def launch() -> None:
    random.seed()  # a snapshot froze its state
    try:
        site.addsitedir(site.getsitepackages()[0])  # reads the .pth file of each new wheel
        # Imported here so that a failed import is reported like any other failure.
        from kraken_table_web.main import start

        await start()
    except Exception:
        kraken_loader.failed(traceback.format_exc())
    else:
        kraken_loader.started()


launching = asyncio.ensure_future(launch())  # noqa: RUF006 (a global keeps it alive)
