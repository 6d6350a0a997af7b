"""The words of the first screen. It shows before Python runs, so the build copies them out."""

from .language import _


def boot_words() -> dict[str, str]:
    return {
        "motto": _("Trust no one aboard."),
        "amount": _("{done} of {all} MB"),
        # Stages
        "download": _("Loading the hold"),
        "stow": _("Stowing for the voyage"),
        "python": _("Waking Python"),
        "wheels": _("Taking on the rules"),
        "app": _("Calling the crew"),
        # A failed start
        "failed": _("We could not set sail"),
        "details": _("Details"),
        "retry": _("Try again"),
        "script": _(
            "The app’s script has not run."
            " Check your connection, and that JavaScript is switched on."
        ),
        "browser": _(
            "This browser cannot run the game’s WebAssembly. Update it, or try another browser."
        ),
        # Translators: Both are a browser with its version.
        "outdated": _("{found} is too old for this app. Update to {least} or later."),
        "unfit": _("This browser is too old for this app. It needs at least one of: {browsers}."),
        "unreachable": _(
            "Part of the app could not be fetched. Connect to the internet and try again."
        ),
        "missing": _(
            "Part of the app is missing from the site. It may be in the middle of an update."
        ),
        "damaged": _(
            "Part of the app arrived damaged. Try again, on another network if it keeps happening."
        ),
        "mistyped": _(
            "The site sends part of the app with the wrong type. Tell whoever put the site up."
        ),
        "stalled": _("The download has stalled. Check your connection and try again."),
        "slow": _("Starting is taking far too long. Close other apps or tabs and try again."),
        "crashed": _("The app hit an error while starting. Your saved games are untouched."),
    }
