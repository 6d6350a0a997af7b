"""How far a seat trusts each of the others, from its notes and the public log."""

from kraken_table.feed_the_kraken.events import Flogged, Sailed
from kraken_table.feed_the_kraken.notes import Converted, SawChip, Touched
from kraken_table.feed_the_kraken.pieces import COURSE, Chip, Color, Faction
from kraken_table.feed_the_kraken.views import Me, View

CERTAIN = 10.0  # more than hearsay adds up to


def liking(faction: Faction, color: Color) -> int:
    """1 for a faction's own colour, -1 for that of the opposite shore, otherwise 0."""
    if color is COURSE[faction]:
        return 1
    return 0 if color is Color.YELLOW or faction is Faction.CULT else -1


def leaders(me: Me) -> set[int | None]:
    """Holds the Cult Leader's seat, if this one has learnt it."""
    seen = (noted.note for noted in me.notes if isinstance(noted.note, SawChip))
    return {me.leader, *(note.seat for note in seen if note.chip is Chip.CULT_LEADER)}


def trust(view: View, me: Me) -> list[float]:
    """By seat: above zero for a likely friend, below it for a likely foe."""
    scores = [0.0] * len(view.seats)
    for event in view.log:
        match event:
            case Sailed(team, card):
                for member in team.members:
                    scores[member] += liking(me.faction, card.color)
            case Flogged(target=target, is_not=is_not):
                scores[target] += -CERTAIN if is_not is me.faction else 1
    for seat, faction in _known(view, me).items():
        scores[seat] = CERTAIN if faction is me.faction else -CERTAIN
    return scores


def _known(view: View, me: Me) -> dict[int, Faction]:
    """The faction that each seat had when this one last learnt of it."""
    known = {}
    if me.pirates:  # whoever is not on the roster is at least no Pirate
        for seat in range(len(view.seats)):
            known[seat] = Faction.PIRATE if seat in me.pirates else Faction.SAILOR
    for noted in me.notes:
        match noted.note:
            case SawChip(seat, chip, converted):
                known[seat] = Faction.CULT if converted else chip.faction
            case Touched(seat) | Converted(seat):
                known[seat] = Faction.CULT
    return known | {me.seat: me.faction}
