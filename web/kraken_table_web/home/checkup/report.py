"""The report to copy. It is made of fixed words and numbers, so that no name, address or secret
can get into it, and it is the same in every language, so that any developer can read it."""

import re
from collections.abc import Mapping

from kraken_table_web.ports.device import OfflineStatus
from kraken_table_web.ports.probe import Particulars
from kraken_table_web.text import language

from .findings import Finding

# In this order, as each also claims to be those after it.
_BROWSERS = {
    "Edge": "Edg(?:A|iOS)?",
    "Samsung Internet": "SamsungBrowser",
    "Opera": "OPR",
    "Firefox": "Firefox|FxiOS",
    "Chrome": "Chrome|CriOS",
    "Safari or WebKit": "Version",
}


def browser(user_agent: str) -> str:
    """Its family and major version. The rest of a user agent can name the very phone."""
    for name, token in _BROWSERS.items():
        if found := re.search(rf"(?:{token})/(\d{{1,4}})\b", user_agent):
            return f"{name} {found[1]}"
    return "unknown"


def report(found: Mapping[str, Finding], about: Particulars, state: OfflineStatus) -> str:
    facts = {
        **{trial: f"{finding.grade} ({finding.code})" for trial, finding in found.items()},
        "build": about.build,
        "browser": browser(about.user_agent),
        "system": state.system,
        "language": language.current(),
        "window": f"{about.width}x{about.height}",
        "installed": state.installed,
        "secure": about.secure,
        "files": f"{state.files_verified}/{state.files}",
        "free-mb": "unknown" if about.free_megabytes is None else about.free_megabytes,
    }
    return "\n".join(["Kraken Table", *(f"{name}: {fact}" for name, fact in facts.items())])
