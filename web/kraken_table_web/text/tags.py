"""Language tags, such as de-CH and zh-Hans: which of the app's languages a phone asks for."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

_TAG = re.compile(r"([a-z]{2,3})(?:-([a-z]{4}))?(?:-([a-z]{2}|[0-9]{3}))?(?:-|$)")
_TRADITIONAL = ("TW", "HK", "MO")


class _Tag(NamedTuple):
    language: str
    script: str
    region: str

    def writes_like(self, wish: "_Tag") -> bool:
        return self.language == wish.language and self.script in ("", wish.script)


def _parse(tag: str) -> _Tag:
    if not (found := _TAG.match(tag.lower().replace("_", "-"))):
        return _Tag("", "", "")
    language, script, region = found[1], (found[2] or "").title(), (found[3] or "").upper()
    if language == "zh" and not script:
        script = "Hant" if region in _TRADITIONAL else "Hans"
    return _Tag(language, script, region)


def best_of(codes: Iterable[str], wishes: Sequence[str]) -> str:
    """The code for the first wish that one fits. Case does not matter, and _ counts as -.

    1. A code fits a wish that has its language, and its script and region if it names them. So
       de fits de-CH, and pt-BR does not fit pt-PT. Of two that fit, the longer wins.
    2. Chinese with no script is Hant in TW, HK and MO, and otherwise Hans.
    3. A bare language is passed over after a wish for the same language, as browsers add it
       unasked: zh-TW, zh, en gives English.
    4. If none fits any wish, take the first wish whose language alone a code has; or else "en".
    """
    ours, asked = {code: _parse(code) for code in codes}, [*map(_parse, wishes)]
    for at, wish in enumerate(asked):
        if wishes[at].isalpha() and any(it.language == wish.language for it in asked[:at]):
            continue
        alike = (code for code, tag in ours.items() if tag.writes_like(wish))
        if fitting := [code for code in alike if ours[code].region in ("", wish.region)]:
            return max(fitting, key=len)
    akin = (code for wish in asked for code, tag in ours.items() if tag.language == wish.language)
    return next(akin, "en")


def with_region(code: str, wishes: Sequence[str]) -> str:
    """A code that names no region takes the first from the wishes that it fits, as in de-CH."""
    own = _parse(code)
    regions = [it.region for it in map(_parse, wishes) if it.region and own.writes_like(it)]
    return f"{code}-{regions[0]}" if regions and not own.region else code
