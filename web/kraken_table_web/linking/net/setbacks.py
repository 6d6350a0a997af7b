"""Everything that can keep a phone from the table, and what its owner can do about it."""

from enum import Enum, auto

from kraken_table_web.text.language import _


class SetbackKind(Enum):
    INSECURE = auto()
    UNSUPPORTED = auto()
    NOT_STOWED = auto()
    NO_NETWORK = auto()
    NO_NETWORK_SEEN = auto()  # a browser may hide the network from a page that has no camera
    CAMERA_REFUSED = auto()
    NO_CAMERA = auto()
    NO_PICTURE = auto()
    ISOLATED = auto()
    MOBILE_DATA = auto()
    OTHER_NETWORK = auto()
    VPN = auto()
    NEARBY_DEVICES = auto()
    NO_CODE_IN_PICTURE = auto()
    FOREIGN_CODE = auto()
    DAMAGED_CODE = auto()
    OWN_CODE = auto()
    USED_CODE = auto()
    DEAD_CODE = auto()
    STRAY_REPLY = auto()
    NOT_AN_INVITATION = auto()
    NOT_A_REPLY = auto()
    NOT_KNOWN = auto()
    NO_ROOMS = auto()
    DAMAGED_LINK = auto()
    NO_INTERNET = auto()
    CAPTIVE_PORTAL = auto()
    RELAYS_DOWN = auto()
    WRONG_CODE = auto()
    EMPTY_ROOM = auto()
    OLD_ROOM = auto()
    ROOM_LOCKED = auto()
    NOT_LET_IN = auto()
    HOST_AWAY = auto()
    NO_COMMON_VERSION = auto()
    NO_WELCOME = auto()
    TABLE_FULL = auto()
    OTHER_TABLE = auto()
    DISMISSED = auto()
    TABLE_CLOSED = auto()
    BRANCHED = auto()


# Why a link has not opened so far.
UNREACHED = (
    SetbackKind.ISOLATED,
    SetbackKind.MOBILE_DATA,
    SetbackKind.OTHER_NETWORK,
    SetbackKind.VPN,
    SetbackKind.NEARBY_DEVICES,
)


class Setback(Exception):
    def __init__(self, cause: SetbackKind) -> None:
        super().__init__(cause.name)
        self.cause = cause


def explain(cause: SetbackKind) -> tuple[str, str]:
    """Its name, and what to do."""
    return {
        SetbackKind.INSECURE: (
            _("This address is not secure"),
            _(
                "Browsers lend the camera only to pages that came over https. Open the app from"
                " its https address while you are online, and install it."
            ),
        ),
        SetbackKind.UNSUPPORTED: (
            _("This browser cannot link phones"),
            _(
                "WebRTC is missing or switched off. Use an up-to-date Chrome, Safari or Firefox,"
                " or take a seat on a friend’s phone."
            ),
        ),
        SetbackKind.NOT_STOWED: (
            _("Part of the app is missing"),
            _("Go online, open the app again, and wait for “Ready for sea”."),
        ),
        SetbackKind.NO_NETWORK: (
            _("No network"),
            _(
                "Put every phone on the same Wi-Fi or hotspot. It needs no internet. If this phone"
                " makes the hotspot, let another one make it."
            ),
        ),
        SetbackKind.NO_NETWORK_SEEN: (
            _("No network in sight"),
            _(
                "Join the same Wi-Fi or hotspot as the others, and allow the camera in this site’s"
                " settings: without it, the browser hides a network that has no internet."
            ),
        ),
        SetbackKind.CAMERA_REFUSED: (
            _("The camera was refused"),
            _("Allow it in this site’s settings. Or paste the code, or use a picture of it."),
        ),
        SetbackKind.NO_CAMERA: (
            _("No camera to be had"),
            _("Close any app that is using it and try again. Or paste the code, or use a picture."),
        ),
        SetbackKind.NO_PICTURE: (
            _("The camera gives no picture"),
            _("Close any app that is using it, or try the other camera. Or paste the code."),
        ),
        SetbackKind.ISOLATED: (
            _("The phones cannot reach each other"),
            _(
                "This Wi-Fi probably keeps phones apart, as a ship’s does: use a hotspot. On"
                " Android, also allow the browser “Nearby devices”."
            ),
        ),
        SetbackKind.MOBILE_DATA: (
            _("Mobile data seems to be in the way"),
            _("On both phones, switch flight mode on, then Wi-Fi on, and join the same network."),
        ),
        SetbackKind.OTHER_NETWORK: (
            _("The phones seem to be on different networks"),
            _("Join the same Wi-Fi or hotspot on both."),
        ),
        SetbackKind.VPN: (
            _("A VPN seems to be in the way"),
            _("Switch it off on both phones, and join the same Wi-Fi or hotspot."),
        ),
        SetbackKind.NEARBY_DEVICES: (
            _("This phone may not reach nearby devices"),
            _("Allow “Nearby devices” or “Local network” for this site, and for the browser."),
        ),
        SetbackKind.NO_CODE_IN_PICTURE: (
            _("No code in that picture"),
            _("Use a sharp picture that shows the whole code and its border."),
        ),
        SetbackKind.FOREIGN_CODE: (
            _("Not a Kraken Table code"),
            _("Use the code that this app shows on the other phone."),
        ),
        SetbackKind.DAMAGED_CODE: (
            _("That code is damaged"),
            _("Part of it is missing or mistyped. Copy the whole code again."),
        ),
        SetbackKind.OWN_CODE: (
            _("That is this phone’s own code"),
            _("Use the code on the other phone’s screen."),
        ),
        SetbackKind.USED_CODE: (
            _("That code is used up"),
            _("An invitation lets one phone in. Start again on the new phone, with a fresh one."),
        ),
        SetbackKind.DEAD_CODE: (
            _("That invitation no longer works"),
            _("Start again on both phones, with a fresh one."),
        ),
        SetbackKind.STRAY_REPLY: (
            _("That answers another invitation"),
            _("That phone must scan this phone’s code first."),
        ),
        SetbackKind.NOT_AN_INVITATION: (
            _("That phone is joining too"),
            _("Scan a phone that is at the table, once its owner has tapped “Add a phone”."),
        ),
        SetbackKind.NOT_A_REPLY: (
            _("That phone is inviting too"),
            _("The new phone must tap “Join a table” and scan this one first."),
        ),
        SetbackKind.NOT_KNOWN: (
            _("That code is for other phones"),
            _("These two do not know each other. Tap “Add a new phone” under the code."),
        ),
        SetbackKind.NO_ROOMS: (
            _("This copy of the app has no online rooms"),
            _("Open the link in a browser, or pair by camera on one Wi-Fi."),
        ),
        SetbackKind.DAMAGED_LINK: (
            _("That link is damaged"),
            _("Part of it is missing or mistyped. Ask for it again, or for the short code."),
        ),
        SetbackKind.NO_INTERNET: (
            _("This phone is offline"),
            _("Switch on Wi-Fi or mobile data. In one place, phones can pair by camera instead."),
        ),
        SetbackKind.CAPTIVE_PORTAL: (
            _("This network leads nowhere yet"),
            _("It may want you to sign in: open any web page to see. Or use mobile data."),
        ),
        SetbackKind.RELAYS_DOWN: (
            _("No relay answers"),
            _(
                "They are down, or this network blocks them. Try another network, or later. In one"
                " place, phones can pair by camera instead."
            ),
        ),
        SetbackKind.WRONG_CODE: (
            _("No room answers to that code"),
            _("Check the code, and that a phone at the table has the app in front."),
        ),
        SetbackKind.EMPTY_ROOM: (
            _("Nobody is in that room"),
            _("Its table has closed, or its phones are asleep. Ask for a new link, or wait here."),
        ),
        SetbackKind.OLD_ROOM: (
            _("That invitation is out of date"),
            _("The room has a new link and code. Any phone at the table can show them."),
        ),
        SetbackKind.ROOM_LOCKED: (
            _("The room is locked"),
            _("Ask the host to unlock it. This phone keeps trying."),
        ),
        SetbackKind.NOT_LET_IN: (
            _("Nobody has let this phone in"),
            _("Tell somebody at the table, and knock again. Or ask for the link."),
        ),
        SetbackKind.HOST_AWAY: (
            _("The host is away"),
            _("The room is there, but the host’s phone is asleep. This phone keeps trying."),
        ),
        SetbackKind.NO_COMMON_VERSION: (
            _("No version in common"),
            _("Update the app on both phones while online, or share a phone for now."),
        ),
        SetbackKind.NO_WELCOME: (
            _("The host does not answer"),
            _(
                "Wake the host’s phone and bring the app to the front. If it is dead, another phone"
                " must first tap “Help”, then “Deal from this phone”. Then scan again."
            ),
        ),
        SetbackKind.TABLE_FULL: (
            _("The table is full"),
            _("Ask the host to make room, or take a seat on a friend’s phone."),
        ),
        SetbackKind.OTHER_TABLE: (
            _("That phone is at another table"),
            _("Scan a phone from your own game. To join this one instead, leave yours first."),
        ),
        SetbackKind.DISMISSED: (
            _("The host has removed this phone"),
            _("To come back, ask any phone at the table for a new invitation."),
        ),
        SetbackKind.TABLE_CLOSED: (
            _("The host has closed the table"),
            _("Join another, or host one yourself."),
        ),
        SetbackKind.BRANCHED: (
            _("The host’s phone has the game now"),
            _("Your seat has moved there. The phone is passed round from now on."),
        ),
    }[cause]
