"""The app's entry point in the browser."""

import secrets

from kraken_table.core.chance import SeededChance

from .adapters.device import BrowserDevice
from .adapters.page import BrowserPage
from .adapters.store import BrowserStore
from .launch import launch


async def start() -> None:
    page = BrowserPage()
    app = await launch(page, BrowserDevice(), BrowserStore(), SeededChance(secrets.token_hex()))
    page.listen(app)
