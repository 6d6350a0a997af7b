"""The script that PyScript runs once micropip has installed the wheels."""

import asyncio
import traceback

import kraken_loader


async def launch() -> None:
    try:
        # Imported here so that a failed import is reported like any other failure.
        from kraken_table_web.main import start

        await start()
    except Exception:
        kraken_loader.failed(traceback.format_exc())
    else:
        kraken_loader.started()


launching = asyncio.ensure_future(launch())  # noqa: RUF006 (a global keeps it alive)
