"""The phones that this one knows, each of which it can forget."""

from functools import partial

from htpy import Node, div, li, p, span, ul

from kraken_table_web.app import App
from kraken_table_web.storage.formats import KnownPhone
from kraken_table_web.text.language import _, listed, named, pgettext
from kraken_table_web.ui.drawing import Sheet, Ui, art

from ..known.phones import forget


def sheet(app: App, ui: Ui) -> Sheet:
    phones = app.storage.known.phones
    lead = _("These come to your table with one scan, and back to it with none.")
    rows = (_row(app, ui, number, phone) for number, phone in enumerate(phones))
    body = [p(".lead")[lead], ul(".berths")[rows]] if phones else p[_("This phone knows no other.")]
    return Sheet(_("Known phones"), body)


def _title(phone: KnownPhone) -> Node:
    return listed(map(named, phone.names)) or _("No seat")


def _row(app: App, ui: Ui, number: int, phone: KnownPhone) -> Node:
    ask = partial(app.open, partial(_ask, app, phone))
    return li[
        div(".berth")[
            span(".berth-mark")[art("phone" if phone.names else "eye")],
            span(".row-text")[span(".berth-name.one-line")[_title(phone)]],
        ],
        ui.icon_button(f"forget-{number}", "trash", pgettext("verb", "Forget"), ask),
    ]


def _ask(app: App, phone: KnownPhone, ui: Ui) -> Sheet:
    def sure() -> None:
        forget(app.storage, phone.key)
        app.open(partial(sheet, app))

    told = _("Your codes will no longer let it in, until you share a table again.")
    body = [p(".lead")[_title(phone)], p[told]]
    return Sheet(
        _("Forget this phone?"), body, ui.hold("sure", pgettext("verb", "Forget"), sure, "danger")
    )
