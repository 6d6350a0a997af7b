"""Each way that a trial can come out: what that means, and what to do about it."""

from dataclasses import dataclass
from typing import Literal

from kraken_table_web.linking.net.setbacks import SetbackKind, explain
from kraken_table_web.ports.device import OfflineStatus
from kraken_table_web.ports.probe import WakeLock
from kraken_table_web.text.language import _, ngettext, prose

from ..offline_status import cache_in_words


@dataclass(frozen=True, slots=True)
class Finding:
    code: str  # the same in every language, for the report
    grade: Literal["good", "fair", "bad", "open"]
    headline: str
    advice: str = ""


def untried() -> Finding:
    return Finding("untried", "open", _("Not tried yet"))


def trying() -> Finding:
    return Finding("trying", "open", _("Trying…"))


def storage(outcome: str | None, state: OfflineStatus) -> Finding:
    if outcome is None:
        return trying()
    if outcome == "full":
        advice = _("Games cannot be saved. Free some space, or delete old games.")
        return Finding(outcome, "bad", _("It is full"), advice)
    if outcome != "kept":
        advice = _("A game would be lost on closing. Leave private browsing, and allow site data.")
        return Finding(outcome, "bad", _("Games cannot be saved"), advice)
    if state.persistent:
        return Finding("persistent", "good", _("Games are saved"), _("The browser will keep them."))
    advice = _("A browser may clear a site that lies unused. Installing the app protects it.")
    return Finding(outcome, "good" if state.installed else "fair", _("Games are saved"), advice)


def cache(state: OfflineStatus) -> Finding:
    if state.cache == "checking":
        return trying()
    headline, told = cache_in_words(state)
    if state.cache == "incomplete":
        told = ngettext(
            "Only {done} of {all} file is on this phone. Go online and check again.",
            "Only {done} of {all} files are on this phone. Go online and check again.",
            state.files,
        )
        told = told.format(done=state.files_verified, all=state.files)
    if state.cache == "ready" and state.fleeting:
        advice = _("To install it, tap Share in Safari, then Add to Home Screen.")
        return Finding("not-installed", "fair", headline, prose(told, advice))
    return Finding(state.cache, "good" if state.cache == "ready" else "bad", headline, told)


def screen(outcome: WakeLock | None) -> Finding:
    if outcome is None:
        return trying()
    if outcome == "held":
        return Finding(outcome, "good", _("It stays on during a game"))
    advice = _(
        "A lock stops the narrator and cuts links. Before a game, switch off battery saving, and"
        " set Auto-Lock or Screen timeout to its longest in the phone’s display settings."
    )
    return Finding(outcome, "fair", _("The app cannot keep it on"), advice)


def camera(outcome: str) -> Finding:
    if outcome == "asking":
        return Finding(outcome, "open", _("Trying…"), _("Allow the camera, if the browser asks."))
    if outcome == "picture":
        advice = _("It is used only to scan codes.")
        return Finding(outcome, "good", _("It gives a picture"), advice)
    cause = {"refused": SetbackKind.CAMERA_REFUSED, "insecure": SetbackKind.INSECURE}.get(outcome)
    # Only fair: a code can be pasted, and one shared phone needs none.
    return Finding(outcome, "fair", *explain(cause or SetbackKind.NO_CAMERA))


def voice(*, speaks: bool, could_speak: bool, heard: bool | None) -> Finding:
    sound = "voice" if speaks else "chimes"
    if heard is None:
        question = _("Did you hear a voice?") if speaks else _("Did you hear chimes?")
        return Finding(f"{sound}-unconfirmed", "open", question)
    if not heard:
        advice = _("Turn the volume up and silent mode off, unpair any earphones, and check again.")
        if speaks:
            advice = prose(advice, _("If it stays silent, choose another voice in Settings."))
        return Finding(f"{sound}-unheard", "bad", _("No sound"), advice)
    if speaks:
        return Finding("voice", "good", _("The narrator speaks"), _("The voice needs no network."))
    if could_speak:
        return Finding("chimes-chosen", "good", _("The narrator is set to chimes."))
    advice = _(
        "The narrator will use chimes. For speech, download a voice for this language in the"
        " phone’s text-to-speech settings, and open the app again."
    )
    return Finding("chimes", "fair", _("No offline voice"), advice)


def link(trouble: SetbackKind | None) -> Finding:
    if trouble is None:
        advice = _(
            "This phone sent a message to itself. Some Wi-Fi still keeps phones apart, so pair two"
            " before you rely on it."
        )
        return Finding("linked", "good", _("This browser can link"), advice)
    code = trouble.name.lower().replace("_", "-")
    if trouble is SetbackKind.ISOLATED:
        advice = _(
            "Switch off any VPN or content blocker, let the browser use the local network, and"
            " check again. One shared phone needs no link."
        )
        return Finding(code, "bad", _("The link did not open"), advice)
    return Finding(code, "bad", *explain(trouble))
