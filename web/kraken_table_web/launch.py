"""Starting the app on whatever provides its ports."""

from functools import partial

from kraken_table.core.chance import Chance

from .app import App, Routes
from .games import GAME_ENTRIES
from .home.importing import take_in
from .home.saved import Saved
from .home.screen import Home, OtherTab, open_shortcut
from .linking.opening import spreading
from .linking.opening.resume import resume_table
from .logbook.saved_games import resume
from .logbook.screen import open_logbook
from .ports.device import Device, Display
from .ports.links import FetchLinkPorts
from .setup.languages import adopt_language, seek_language
from .storage.formats import SavedGame
from .storage.local import Storage
from .storage.upgrading import upgrade


def _reopen(app: App, saved: SavedGame) -> None:
    GAME_ENTRIES[saved.table.terms.game].screen.resume(app, saved)


def _file_warning(saved: SavedGame) -> str | None:
    terms = saved.table.terms
    game_entry = GAME_ENTRIES.get(terms.game)
    return game_entry.file_warning(terms.options) if game_entry else None


def _other_game(than: str) -> tuple[str, str]:
    """The next that is played in the same way: in the app, or beside the real board."""
    way = GAME_ENTRIES[than].assistant
    alike = [name for name, entry in GAME_ENTRIES.items() if entry.assistant == way]
    name = alike[(alike.index(than) + 1) % len(alike)]
    return name, GAME_ENTRIES[name].title


def _set_up(app: App, game: str, solo: bool) -> None:
    entry = GAME_ENTRIES[game]
    ((solo and entry.solo) or entry.set_up)(app)


_SPREAD = partial(spreading.sheet, GAME_ENTRIES)
_ROUTES = Routes(_reopen, take_in, _SPREAD, _file_warning, _other_game, _set_up, open_logbook)


async def launch(
    display: Display, device: Device, chance: Chance, fetch_link_ports: FetchLinkPorts | None = None
) -> App:
    alone = await device.claim_tab()
    storage = Storage(device.store)
    await storage.open()
    search = await seek_language(device, storage.settings.language)  # before anything can draw
    app = App(display, device, storage, chance, Home, _ROUTES, fetch_link_ports)
    adopt_language(app, search)

    async def take_up() -> None:
        await storage.open()  # as the other tab left it
        adopt_language(app, await seek_language(device, storage.settings.language))
        _carry_on(app)

    if alone:
        _carry_on(app)
    else:
        app.go(OtherTab(app))
        app.refresh()
        device.queue_tab(lambda: app.spawn(take_up()))
    return app


def still(app: App) -> str:
    """The home screen as the next start will draw it, or "" if it may draw something else."""
    storage = app.storage
    if storage.settings.open_game or storage.trouble or isinstance(app.screen, OtherTab):
        return ""
    return "" if Saved(app).may_lapse else app.draw_still(Home(app))


def _carry_on(app: App) -> None:
    upgrade(app.storage)
    app.go(Home(app))
    open_shortcut(app, app.device.shortcut())
    resume_table(app, GAME_ENTRIES)
    if saved := app.storage.games.get(app.storage.settings.open_game or ""):
        resume(app, saved)
    # Coming back shows only what is already saved, so there is nothing to wait for.
    app.refresh(withhold=False)
