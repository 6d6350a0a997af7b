"""What a lone player knows for certain, to be worn on the crew's tiles."""

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import notes
from kraken_table.feed_the_kraken.pieces import Chip, Faction
from kraken_table.feed_the_kraken.views import Me


def known_sides(me: Me) -> dict[Seat, Faction]:
    """As last seen: a Pirate who has been converted since is still marked a Pirate."""
    known = dict.fromkeys(me.pirates, Faction.PIRATE)
    for noted in me.notes:
        match noted.note:
            case notes.SawChip(seat, chip, converted) if known.get(seat) is not Faction.CULT:
                known[seat] = (Chip.CULTIST if converted else chip).faction
            case notes.Touched(seat) | notes.Converted(seat):
                known[seat] = Faction.CULT
    return known | {me.seat: me.faction}
