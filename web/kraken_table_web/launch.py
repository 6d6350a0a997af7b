"""Starting the app on whatever provides its ports."""

from kraken_table.core.chance import Chance

from .app import App
from .home import Home
from .ports import Device, Display, Store
from .saved_games import resume
from .shelf import Shelf


async def launch(display: Display, device: Device, store: Store, chance: Chance) -> App:
    shelf = Shelf(store)
    await shelf.open()
    app = App(display, device, shelf, chance, Home)
    if saved := shelf.games.get(shelf.settings.open_game or ""):
        resume(app, saved)
    # Coming back shows only what is already saved, so there is nothing to wait for.
    app.refresh(withhold=False)
    return app
