"""Everything that can keep a phone from the table, and what its owner can do about it."""

from enum import Enum, auto

from kraken_table_web.language import _


class Cause(Enum):
    INSECURE = auto()
    UNSUPPORTED = auto()
    NOT_STOWED = auto()
    NO_NETWORK = auto()
    NO_NETWORK_SEEN = auto()  # a browser may hide the network from a page that has no camera
    CAMERA_REFUSED = auto()
    NO_CAMERA = auto()
    ISOLATED = auto()
    NO_CODE_IN_PICTURE = auto()
    FOREIGN_CODE = auto()
    DAMAGED_CODE = auto()
    OWN_CODE = auto()
    USED_CODE = auto()
    STRAY_REPLY = auto()
    NOT_AN_INVITATION = auto()
    NOT_A_REPLY = auto()
    NO_COMMON_VERSION = auto()
    NO_WELCOME = auto()
    TABLE_FULL = auto()
    OTHER_TABLE = auto()
    DISMISSED = auto()
    TABLE_CLOSED = auto()
    BRANCHED = auto()


class Setback(Exception):
    def __init__(self, cause: Cause) -> None:
        super().__init__(cause.name)
        self.cause = cause


def explain(cause: Cause) -> tuple[str, str]:
    """Its name, and what to do."""
    return {
        Cause.INSECURE: (
            _("This address is not secure"),
            _(
                "Browsers lend the camera only to pages that came over https. Open the app from"
                " its https address while you are online, and install it."
            ),
        ),
        Cause.UNSUPPORTED: (
            _("This browser cannot link phones"),
            _(
                "WebRTC is missing or switched off. Use an up-to-date Chrome, Safari or Firefox,"
                " or take a seat on a friend’s phone."
            ),
        ),
        Cause.NOT_STOWED: (
            _("Part of the app is missing"),
            _("Go online, open the app again, and wait for “Ready for sea”."),
        ),
        Cause.NO_NETWORK: (
            _("No network"),
            _(
                "Put every phone on the same Wi-Fi or hotspot. It needs no internet. If this phone"
                " makes the hotspot, let another one make it."
            ),
        ),
        Cause.NO_NETWORK_SEEN: (
            _("No network in sight"),
            _(
                "Join the same Wi-Fi or hotspot as the others, and allow the camera in this site’s"
                " settings: without it, the browser hides a network that has no internet."
            ),
        ),
        Cause.CAMERA_REFUSED: (
            _("The camera was refused"),
            _("Allow it in this site’s settings. Or paste the code, or use a picture of it."),
        ),
        Cause.NO_CAMERA: (
            _("No camera to be had"),
            _("Close any app that is using it and try again. Or paste the code, or use a picture."),
        ),
        Cause.ISOLATED: (
            _("The phones cannot reach each other"),
            _(
                "Put both on the same Wi-Fi, with no VPN, and keep the app open on both. Guest and"
                " ship Wi-Fi often keep phones apart: then use one phone’s hotspot. Start again on"
                " both."
            ),
        ),
        Cause.NO_CODE_IN_PICTURE: (
            _("No code in that picture"),
            _("Use a sharp picture that shows the whole code and its border."),
        ),
        Cause.FOREIGN_CODE: (
            _("Not a Kraken Table code"),
            _("Use the code that this app shows on the other phone."),
        ),
        Cause.DAMAGED_CODE: (
            _("That code is damaged"),
            _("Part of it is missing or mistyped. Copy the whole code again."),
        ),
        Cause.OWN_CODE: (
            _("That is this phone’s own code"),
            _("Use the code on the other phone’s screen."),
        ),
        Cause.USED_CODE: (
            _("That code is used up"),
            _("An invitation lets one phone in. Start again on the new phone, with a fresh one."),
        ),
        Cause.STRAY_REPLY: (
            _("That answers another invitation"),
            _("The new phone must start again, and scan this phone’s code."),
        ),
        Cause.NOT_AN_INVITATION: (
            _("That phone is joining too"),
            _("Scan a phone that is at the table, once its owner has tapped “Add a phone”."),
        ),
        Cause.NOT_A_REPLY: (
            _("That phone is inviting too"),
            _("The new phone must tap “Join a table” and scan this one first."),
        ),
        Cause.NO_COMMON_VERSION: (
            _("No version in common"),
            _("Update the app on both phones while online, or share a phone for now."),
        ),
        Cause.NO_WELCOME: (
            _("The host does not answer"),
            _(
                "Wake the host’s phone and bring the app to the front. If it is dead, another phone"
                " must first tap “Help”, then “Deal from this phone”. Then scan again."
            ),
        ),
        Cause.TABLE_FULL: (
            _("The table is full"),
            _("Ask the host to make room, or take a seat on a friend’s phone."),
        ),
        Cause.OTHER_TABLE: (
            _("That phone is at another table"),
            _("Scan a phone from your own game. To join this one instead, leave yours first."),
        ),
        Cause.DISMISSED: (
            _("The host has removed this phone"),
            _("To come back, scan a new invitation from any phone at the table."),
        ),
        Cause.TABLE_CLOSED: (
            _("The host has closed the table"),
            _("Join another, or host one yourself."),
        ),
        Cause.BRANCHED: (
            _("The host’s phone has the game now"),
            _("Your seat has moved there. The phone is passed round from now on."),
        ),
    }[cause]
