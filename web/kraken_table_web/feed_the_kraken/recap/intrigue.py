"""The highlights among the crew. An assistant counts no guns, and may know nobody's side."""

from htpy import span

from kraken_table.feed_the_kraken import events, notes
from kraken_table.feed_the_kraken.pieces import COURSE, Chip, Color, Faction
from kraken_table_web.ports.sounds import Sound
from kraken_table_web.text.language import _, ngettext, pgettext, prose, say

from ..text import words
from ..text.story import Story
from .facts import BLOWS, Facts, Lie
from .highlight import Highlight, plate


def _reward(facts: Facts, lie: Lie) -> int:
    """2 for a win and 1 for a post, if nobody turns on the liar afterwards."""
    later = facts.log[lie.moment :]
    if any(isinstance(event, BLOWS) and event.target == lie.by for event in later):
        return 0
    if lie.by in facts.winners:
        return 2
    teams = (event.team for event in later if isinstance(event, events.Appointed))
    return any(lie.by in (team.lieutenant, team.navigator) for team in teams)


def lie(facts: Facts, story: Story) -> Highlight | None:
    if not facts.lies:
        return None
    best = max(facts.lies, key=lambda it: _reward(facts, it))
    reward = _reward(facts, best)
    upshots = (
        "",
        _("The liar gets away with it, and is given a post."),
        _("The liar gets away with it, and wins."),
    )
    # Translators: {truth} stands alone: “2 red”, “blue” or “a Pirate”.
    in_truth = _("In truth: {truth}.").format(truth=words.claim_label(best.truth))
    text = prose(story.tell(best.said), in_truth, upshots[reward])
    title = _("The lie that worked") if reward else _("A barefaced lie")
    bubble = span(".story-bubble")[words.claim_label(best.said.claim), span[_("A lie")]]
    return Highlight(best.moment, title, text, (best.by,), bubble, "character")


def conversion(facts: Facts, story: Story) -> Highlight | None:
    """The first that changed a side: a dealt Cultist only learns who leads."""
    for at, by, note in facts.noted(notes.Touched):
        if facts.side(note.seat, at) is not Faction.CULT:
            text = _("Unknown to the rest, {by} wins {name} over to the Cult.")
            text, seats = story.about(text, by=by, name=note.seat), (by, note.seat)
            return Highlight(at, _("The conversion"), text, seats, plate("conversion"), "cult")
    return None


def _turned_it(facts: Facts, at: int, change: events.CaptainChanged) -> events.Sailed | None:
    """The next sailing, if the winners took the hat from another side and steered their way."""
    winners = facts.won.faction
    sailed = next((it for then, it in facts.all(events.Sailed) if then > at), None)
    if not (sailed and facts.crew):
        return None
    old, new = facts.side(change.old, at), facts.side(change.new, at)
    steered = (sailed.team.captain, sailed.card.color) == (change.new, COURSE[winners])
    return sailed if old is not winners and new is winners and steered else None


def mutiny(facts: Facts, story: Story) -> Highlight | None:
    """One that turned the voyage, or else the best armed."""

    def guns(at: int) -> int:
        votes = [it for then, it in facts.all(events.Voted) if then < at]
        return sum(filter(None, votes[-1].bids)) if votes else 0

    changes = facts.all(events.CaptainChanged)
    mutinies = [(at, it) for at, it in changes if it.cause == "mutiny" and it.new != it.old]
    if not mutinies:
        return None
    at, change = max(mutinies, key=lambda it: (bool(_turned_it(facts, *it)), guns(it[0]), it[0]))
    title, text = (
        pgettext("story title", "Mutiny"),
        _("The crew rises, and {by} takes the hat from {name}."),
    )
    if guns(at):
        text = ngettext(
            "With {count} gun raised, {by} takes the hat from {name}.",
            "With {count} guns raised, {by} takes the hat from {name}.",
            guns(at),
        )
    text = story.about(text, count=str(guns(at)), by=change.new, name=change.old)
    if sailed := _turned_it(facts, at, change):
        title = _("The mutiny that turned it")
        then = {
            Color.RED: _("The next card is red."),
            Color.YELLOW: _("The next card is yellow."),
            Color.BLUE: _("The next card is blue."),
        }
        text = prose(text, then[sailed.card.color])
    return Highlight(at, title, text, (change.new, change.old), plate("mutiny"), "shot")


def victim(facts: Facts, story: Story) -> Highlight | None:
    """The worst that was done to a Sailor."""
    blows: dict[type[events.Fed | events.TongueCut | events.Flogged], tuple[str, str, Sound]] = {
        events.Fed: (
            _("{by} feeds {name}, a loyal Sailor, to the Kraken."),
            "feed-the-kraken",
            "feed",
        ),
        events.TongueCut: (
            _("{by} takes the tongue of {name}, a loyal Sailor."),
            "off-with-the-tongue",
            "tongue",
        ),
        events.Flogged: (_("{by} has {name}, a loyal Sailor, flogged."), "flogging", "flog"),
    }
    for kind, (text, picture, sound) in blows.items():
        for at, blow in facts.all(kind):
            if facts.crew and facts.side(blow.target, at) is Faction.SAILOR:
                told, seats = (
                    story.about(text, by=blow.by, name=blow.target),
                    (blow.by, blow.target),
                )
                return Highlight(at, _("Rough justice"), told, seats, plate(picture), sound)
    return None


def find(facts: Facts, story: Story) -> Highlight | None:
    for at, search in facts.all(events.CabinSearched):
        if (side := facts.side(search.target, at)) is not Faction.SAILOR:
            # Translators: {what} is “a Sailor”, “a Pirate” or “in the Cult”, in its form for after
            # “is”.
            text = _("{by} searches a cabin, and sees that {name} is {what}.")
            text = story.about(text, by=search.by, name=search.target, what=words.side(side).member)
            seats = search.by, search.target
            return Highlight(
                at,
                pgettext("story title", "Found out"),
                text,
                seats,
                plate("cabin-search"),
                "search",
            )
    return None


def leader(facts: Facts, story: Story) -> Highlight | None:
    if not facts.crew:
        return None
    seat = next(me.seat for me in facts.crew if me.chip is Chip.CULT_LEADER)
    sailings = facts.all(events.Sailed)
    text = _("All along, {name} leads the Cult.")
    if steered := sum(seat in it.team.members for _at, it in sailings):
        text = ngettext(
            "{name} leads the Cult, and helps to steer once.",
            "{name} leads the Cult, and helps to steer {count} times.",
            steered,
        )
    text = say(text, name=story.who(seat), count=steered)
    midway = sailings[(len(sailings) - 1) // 2][0] if sailings else 0
    props = plate("cult-leader")
    return Highlight(midway, _("In plain sight"), text, (seat,), props, "cult", dated=False)
