"""Which of the phone's voices narrates: the player's choice, or else the likeliest to be good."""

import re
from collections.abc import Sequence

from kraken_table_web.app import App
from kraken_table_web.ports.voice import Speaker
from kraken_table_web.text import language
from kraken_table_web.text.language import _

CHIMES = "chimes"  # chosen in place of a voice

_PEAL = (523, 659, 784)
# Firefox for Android uses three letters. Most regions only gain one at the end.
_LANGUAGES = {"eng": "en", "deu": "de", "ger": "de", "spa": "es", "fra": "fr", "fre": "fr"}
_LANGUAGES |= {"ita": "it", "pol": "pl", "zho": "zh", "chi": "zh", "cmn": "zh"}
_REGIONS = {"AUT": "AT", "IRL": "IE", "MEX": "MX", "POL": "PL", "CHN": "CN", "MAC": "MO"}
# Chrome for Android also lists voices that are not installed. These most often are, and those
# whose region repeats the language, as in de-DE.
_USUAL = {("en", "US"), ("zh", "CN")}
_CANTONESE = {("zh", "HK"), ("zh", "MO")}
# Apple's sound effects. A name may be translated, but Safari's id is not.
_NOVELTY = re.compile(
    r"(^|synthesis\.voice\.)(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News"
    r"|Hysterical|Jester|Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b"
)
_ROBOTIC = re.compile(
    r"eloquence|espeak|(^|synthesis\.voice\.)"
    r"(Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b",
    re.IGNORECASE,
)
_FINE = re.compile("premium|enhanced|natural", re.IGNORECASE)


def dialect(tag: str) -> tuple[str, str]:
    """A language and a region, as ("en", "GB"). The region may be empty."""
    tongue, *rest = tag.replace("_", "-").split("-")
    regions = (it for it in rest if len(it) < 4)  # a script, as in zh-Hans-CN, has four letters
    tongue, region = tongue.lower(), next(regions, "").upper()
    return _LANGUAGES.get(tongue, tongue), _REGIONS.get(region, region[:2])


def ranked(speakers: Sequence[Speaker], code: str, wishes: Sequence[str]) -> list[Speaker]:
    """Those fit to narrate in that language, best first. `wishes` are the browser's languages."""
    liked = [wish for wish in map(dialect, wishes) if wish[1]]
    tongue = dialect(code)[0]

    def demerit(speaker: Speaker) -> tuple[int, ...]:
        spoken = dialect(speaker.tag)
        return (
            spoken in _CANTONESE and spoken not in liked,
            bool(_ROBOTIC.search(speaker.id)),
            liked.index(spoken) if spoken in liked else len(liked),
            not _FINE.search(speaker.id),
            # Late, as Safari calls every voice the default, and Chrome for Android any one.
            spoken not in _USUAL and spoken[1] != tongue.upper(),
            not speaker.default,
        )

    fit = (it for it in speakers if dialect(it.tag)[0] == tongue and not _NOVELTY.search(it.id))
    once: dict[tuple[str, str], Speaker] = {}  # iOS lists some twice
    for speaker in sorted(fit, key=demerit):
        once.setdefault((speaker.name, speaker.tag), speaker)
    return [*once.values()]


def offered(app: App) -> list[Speaker]:
    return ranked(app.voice.speakers(), language.current(), app.device.languages())


def choice(app: App) -> str | None:
    """A speaker's id, or CHIMES. None is automatic, also while a chosen voice is missing."""
    chosen = app.storage.settings.voices.get(language.current())
    return chosen if chosen == CHIMES or any(it.id == chosen for it in offered(app)) else None


def choose(app: App, chosen: str | None) -> None:
    voices = app.storage.settings.voices
    if chosen is None:
        voices.pop(language.current(), None)
    else:
        voices[language.current()] = chosen
    app.storage.keep_settings()


def narrator(app: App) -> Speaker | None:
    """None where the narrator chimes."""
    chosen = choice(app)
    return next((it for it in offered(app) if chosen in (None, it.id)), None)


def say_or_chime(app: App, text: str, pitches: Sequence[float]) -> None:
    if speaker := narrator(app):
        app.voice.say(text, speaker)
    else:
        app.voice.chime(pitches)


def try_out(app: App) -> None:
    say_or_chime(app, _("Ahoy! Can you hear me at the far end of the table?"), _PEAL)
