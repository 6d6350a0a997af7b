"""The sheet on which a player hears the phone's voices, and picks one."""

from functools import partial

from htpy import Node, div, p

from kraken_table_web.app import App
from kraken_table_web.text.language import _, named, say
from kraken_table_web.ui.drawing import Sheet, Ui
from kraken_table_web.ui.widgets import option

from . import voices


def open_voices(app: App) -> None:
    app.open(partial(_sheet, app))


def _sheet(app: App, ui: Ui) -> Sheet:
    title, offered, chosen = _("Narrator’s voice"), voices.offered(app), voices.choice(app)
    if not offered:
        advice = _(
            "The narrator will use chimes. For speech, download a voice for this language in the"
            " phone’s text-to-speech settings, and open the app again."
        )
        return Sheet(title, p[advice])

    def pick(choice: str | None) -> None:
        voices.choose(app, choice)
        app.voice.hush()
        voices.try_out(app)

    def radio(name: str, choice: str | None, icon: str, title: Node, note: Node) -> Node:
        told, on = (title, note), choice == chosen
        return option(ui, f"voice-{name}", icon, told, partial(pick, choice), on=on)

    now = say(_("At present: {name}"), name=named(offered[0].name))
    radios = [
        radio("automatic", None, "settings", _("Automatic"), now),
        *(
            radio(str(place), it.id, "claim", named(it.name), _dialect(it.tag))
            for place, it in enumerate(offered)
        ),
        radio("chimes", voices.CHIMES, "bell", _("Chimes"), _("In place of speech")),
    ]
    lead = _(
        "Tap one to hear it. If it is silent or sounds foreign, download it in the phone’s"
        " text-to-speech settings."
    )
    return Sheet(
        title, [p(".lead")[lead], div(".rows", role="radiogroup", aria_label=title)[radios]]
    )


def _dialect(tag: str) -> str:
    return "-".join(filter(None, voices.dialect(tag)))
