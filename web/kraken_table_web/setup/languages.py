"""Taking up a language, whose catalogue may first have to be fetched."""

import asyncio
from functools import partial

from htpy import Node, div, span

from kraken_table_web.app import App
from kraken_table_web.ports.device import Device
from kraken_table_web.text import language
from kraken_table_web.text.catalogues import NAMES, learn
from kraken_table_web.text.language import _
from kraken_table_web.text.tags import best_of, with_region
from kraken_table_web.ui.drawing import Ui
from kraken_table_web.ui.widgets import option, problem_line

_PATIENCE_SECONDS = 3  # for a network that neither answers nor refuses


async def seek_language(device: Device, chosen: str | None) -> asyncio.Future[str]:
    """The most wanted that can be had. If that takes long, the search is still going on."""

    async def seek() -> str:
        offered = _offered(device)
        while not await _obtain(device, code := _best(device, offered, chosen)):
            offered.remove(code)
        return code

    search = asyncio.ensure_future(seek())
    await asyncio.wait([search], timeout=_PATIENCE_SECONDS)
    return search


def adopt_language(app: App, search: asyncio.Future[str]) -> None:
    chosen = app.storage.settings.language

    def adopt(code: str) -> None:
        _speak(app, code)
        if code != (wanted := _best(app.device, _offered(app.device), chosen)):
            app.toast(_absent(wanted))

    async def adopt_later() -> None:
        code = await search
        if app.storage.settings.language == chosen:
            adopt(code)
            app.refresh()

    if search.done():
        adopt(search.result())
    else:
        _speak(app, language.current())
        app.spawn(adopt_later())


def _offered(device: Device) -> list[str]:
    translations = device.translations()
    return [code for code in NAMES if code == "en" or code in translations]


def _best(device: Device, codes: list[str], chosen: str | None) -> str:
    return best_of(codes, [chosen or "", *device.languages()])


async def _obtain(device: Device, code: str) -> bool:
    if code != "en" and (mo := await device.fetch_catalogue(code)):
        learn(code, mo)
        return True
    return code == "en"


def _speak(app: App, code: str) -> None:
    language.speak(code)
    app.device.set_language(code, with_region(code, app.device.languages()))


def _absent(code: str) -> str:
    # Translators: {language} is its own name for itself, such as “Deutsch”.
    told = _("This language is not on your phone: {language}. Go online, then choose it again.")
    return told.format(language=NAMES[code])


def _choose(app: App, code: str) -> None:
    """Nothing changes until its catalogue is here."""

    async def fetch() -> None:
        is_here = await _obtain(app.device, code)
        if app.asked_language != (code, "fetching"):
            return
        app.asked_language = None if is_here else (code, "absent")
        if is_here:
            app.storage.settings.language = code
            app.storage.keep_settings()
            _speak(app, code)
        elif app.sheet is not sheet:
            app.toast(_absent(code))
        app.refresh()

    sheet, app.asked_language = app.sheet, (code, "fetching")
    app.spawn(fetch())


def language_radios(app: App, ui: Ui) -> Node:
    def radio(code: str) -> Node:
        note = _("The original") if code == "en" else _("Translated by a language model")
        if app.asked_language == (code, "fetching"):
            note = _("One moment…")
        text, on = (span(lang=code)[NAMES[code]], note), code == language.current()
        return [
            app.asked_language == (code, "absent") and div[problem_line(_absent(code))],
            option(ui, f"language-{code}", "claim", text, partial(_choose, app, code), on=on),
        ]

    codes = _offered(app.device)
    return div(".rows", role="radiogroup", aria_label=_("Language"))[map(radio, codes)]
