"""Where the home screen keeps each control, for fake phones and browsers alike."""


def way_to(control):
    """The taps from the first screen, ending with this one."""
    if control.startswith(("play-", "rules-")):
        return "assistant" if control.endswith("-assistant") else "one-phone", control
    return "solo" if control.startswith("solo-") else "saved", control
