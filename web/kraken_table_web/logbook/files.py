"""What a game's file and a logbook's have in common: nobody vouches for either."""

import json
from contextlib import suppress

from htpy import p

from kraken_table.core.errors import BadRecord
from kraken_table.table.crypto import Crypto
from kraken_table_web.app import App
from kraken_table_web.linking.net.setbacks import Setback
from kraken_table_web.text.language import _, pgettext
from kraken_table_web.text.refusals import details
from kraken_table_web.ui.drawing import Sheet


class Refused(BadRecord):
    """Its cause is in the player's words already."""


def as_text(data: bytes | None) -> str:
    if data is None:
        raise Refused(pgettext("cause", "the browser would not read it"))
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeError as error:
        raise Refused(pgettext("cause", "it is not text")) from error


def refuse(app: App, error: BadRecord, cause: str) -> None:
    worded = isinstance(error, Refused)
    body = [
        p[_("The cause: {cause}.").format(cause=error if worded else cause)],
        p[_("Your games are untouched.")],
        not worded and details(error),
    ]
    app.open(lambda _ui: Sheet(_("That file cannot be opened"), body))


async def link_crypto(app: App) -> Crypto:
    with suppress(Setback):
        if app.fetch_link_ports:
            return (await app.fetch_link_ports()).crypto
    raise Refused(pgettext("cause", "the part of the app that checks signatures did not load"))
