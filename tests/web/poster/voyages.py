"""Finished games on a phone, and their posters."""

from kraken_table_web.games import GAME_ENTRIES
from tests.web.handset import Handset

NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus"]
AWKWARD = [
    "Wolfeschlegelsteinhausenbergerdorff-Wulf",
    "Maximiliane von und zu Hohenlohe-Ölbronn",
    "عبد الرحمن بن محمد بن خلدون الحضرمي (2)",
    "שרה Cohen 7!",
    "👨‍👩‍👧‍👦🏴‍☠️🇩🇪👍🏽" * 2,
    "🐙" * 40,
    "W" * 40,
    "<b>Zoë</b> & Łucja",
    "Ann",
    "Bo 🦑",
    "Cleo",
]


def opened(saved):
    phone = Handset()
    screen = GAME_ENTRIES[saved.table.terms.game].screen
    return phone.do(screen.begin, phone.app, saved).do(phone.app.refresh)


def poster_of(phone):
    return phone.tap("poster").wait(1).device.printer.drawn[-1]


def everybody(poster):
    return {it.name: it for it in (*poster.winners.figures, *poster.others.figures)}
