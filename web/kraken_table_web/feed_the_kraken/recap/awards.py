"""A voyage's awards, and what the logbook counts of it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.pieces import Faction
from kraken_table.feed_the_kraken.views import View
from kraken_table.table.local.phone import Sight
from kraken_table_web.play.recap.awards import Award, handed_out, most, tallied
from kraken_table_web.play.recap.story import Honour
from kraken_table_web.storage.formats import SavedProgress
from kraken_table_web.storage.tally import Tally
from kraken_table_web.text.language import ngettext, pgettext

from ..text import words
from .facts import BLOWS, Facts

_ICONS = {
    "liar": "claim",
    "detective": "search",
    "wronged": "flogging",
    "disguise": "character",
    "mutineer": "gun",
    "helm": "navigator",
}


def awards(facts: Facts) -> tuple[Award, ...]:
    fooled = (it.about for it in facts.hunches if it.alone and it.trusting and not it.right)
    mutinies = [vote for _at, vote in facts.all(events.Voted) if vote.mutiny]
    guns = (seat for it in mutinies for seat, bid in enumerate(it.bids) for _gun in range(bid or 0))
    return handed_out(
        len(facts.view.seats),
        most("liar", (lie.by for lie in facts.lies)),
        _detective(facts),
        most("wronged", _wrongs(facts)),
        most("disguise", fooled),
        most("mutineer", guns),
        most("helm", (seat for _at, it in facts.all(events.Sailed) for seat in it.team.members)),
    )


def _detective(facts: Facts) -> Award:
    """A guess made together marks nobody out. Of equals, whoever needed fewer tries has it."""
    own = [hunch for hunch in facts.hunches if hunch.alone]
    award = most("detective", (hunch.by for hunch in own if hunch.right))
    tries = Counter(hunch.by for hunch in own)
    fewest = min((tries[seat] for seat in award.seats), default=0)
    return replace(
        award, seats=tuple(it for it in award.seats if tries[it] == fewest), out_of=fewest
    )


def _wrongs(facts: Facts) -> Iterator[Seat]:
    sailors = {me.seat for me in facts.crew if me.faction is Faction.SAILOR}
    blamed = [event.target for event in facts.log if isinstance(event, BLOWS)]
    blamed += [it.about for it in facts.hunches if it.alone and not it.trusting]
    return (seat for seat in blamed if seat in sailors)


def tally(sight: Sight[View], saved: SavedProgress) -> Tally:
    facts = Facts(sight, saved)
    tries = Counter(hunch.by for hunch in facts.hunches)
    right = Counter(hunch.by for hunch in facts.hunches if hunch.right)
    return Tally(
        facts.won.faction.value,
        tuple(me.faction.value for me in facts.crew),
        tallied(awards(facts)),
        tuple((right[me.seat], tries[me.seat]) for me in facts.crew),
    )


def side_name(side: str) -> str:
    return words.side(Faction(side)).name if side in {*Faction} else side


def award_name(kind: str) -> str:
    return {
        "liar": pgettext("award", "Biggest liar"),
        "detective": pgettext("award", "Best detective"),
        "wronged": pgettext("award", "Most wronged"),
        "disguise": pgettext("award", "Best disguise"),
        "mutineer": pgettext("award", "Chief mutineer"),
        "helm": pgettext("award", "Old sea dog"),
    }.get(kind, kind)


def citation(award: Award) -> str:
    count = award.count
    return {
        "liar": ngettext("One false claim", "{count} false claims", count),
        "detective": ngettext(
            "One guess, and it was right", "Right in {count} of {tries} guesses", award.out_of
        ),
        "wronged": ngettext(
            "A true Sailor, suspected or punished once",
            "A true Sailor, suspected or punished {count} times",
            count,
        ),
        "disguise": ngettext(
            "Passed for a Sailor with one player", "Passed for a Sailor with {count} players", count
        ),
        "mutineer": ngettext("One gun raised in mutiny", "{count} guns raised in mutiny", count),
        "helm": ngettext("Helped to steer once", "Helped to steer {count} times", count),
    }[award.kind].format(count=count, tries=award.out_of)


def honour(award: Award) -> Honour:
    return _ICONS[award.kind], award_name(award.kind), citation(award)
