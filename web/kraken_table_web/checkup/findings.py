"""Each way that a trial can come out: what that means, and what to do about it."""

from dataclasses import dataclass
from typing import Literal

from kraken_table_web.language import _
from kraken_table_web.linking.setbacks import Cause, explain
from kraken_table_web.ports import Seaworthiness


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


def storage(outcome: str, state: Seaworthiness) -> Finding:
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


def cache(state: Seaworthiness) -> Finding:
    counts = {"done": state.files_verified, "all": state.files}
    match state.cache:
        case "checking":
            return trying()
        case "ready":
            told = _("All {all} files are on this phone and checked. Flight mode is fine.")
            return Finding("ready", "good", _("Ready for sea"), told.format(**counts))
        case "incomplete":
            told = _("Only {done} of {all} files are on this phone. Go online and check again.")
            headline = _("Not ready for offline play")
            return Finding("incomplete", "bad", headline, told.format(**counts))
        case "unsupported":
            told = _(
                "This browser cannot keep the app. Open it over https, and not in a private tab."
            )
            return Finding("unsupported", "bad", _("Works online only"), told)


def camera(outcome: str) -> Finding:
    if outcome == "asking":
        return Finding(outcome, "open", _("Trying…"), _("Allow the camera, if the browser asks."))
    if outcome == "picture":
        return Finding(
            outcome, "good", _("It gives a picture"), _("It is used only to scan codes.")
        )
    cause = {"refused": Cause.CAMERA_REFUSED, "insecure": Cause.INSECURE}.get(outcome)
    # Only fair: a code can be pasted, and one shared phone needs none.
    return Finding(outcome, "fair", *explain(cause or Cause.NO_CAMERA))


def voice(*, speaks: bool, heard: bool | None) -> Finding:
    if heard is None:
        question = _("Did you hear a voice?") if speaks else _("Did you hear chimes?")
        return Finding("voice-unconfirmed" if speaks else "chimes-unconfirmed", "open", question)
    if not heard:
        advice = _("Turn the volume up and silent mode off, unpair any earphones, and check again.")
        return Finding(
            "voice-unheard" if speaks else "chimes-unheard", "bad", _("No sound"), advice
        )
    if speaks:
        return Finding("voice", "good", _("The narrator speaks"), _("The voice needs no network."))
    advice = _(
        "The narrator will use chimes. For speech, download a voice for this language in the"
        " phone’s text-to-speech settings, and open the app again."
    )
    return Finding("chimes", "fair", _("No offline voice"), advice)


def link(trouble: Cause | None) -> Finding:
    if trouble is None:
        advice = _(
            "This phone sent a message to itself. Some Wi-Fi still keeps phones apart, so pair two"
            " before you rely on it."
        )
        return Finding("linked", "good", _("This browser can link"), advice)
    code = trouble.name.lower().replace("_", "-")
    if trouble is Cause.ISOLATED:
        advice = _(
            "Switch off any VPN or content blocker, let the browser use the local network, and"
            " check again. One shared phone needs no link."
        )
        return Finding(code, "bad", _("The link did not open"), advice)
    return Finding(code, "bad", *explain(trouble))
