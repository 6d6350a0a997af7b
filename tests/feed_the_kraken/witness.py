"""Who may know what, written apart from the engine's views so that it can judge them.

Whatever is missing here makes the leak test fail, never pass: a new way to learn a secret needs
a line below.
"""

from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.pieces import Character, Chip


def at_the_deal(voyage, seat):
    chips = [book.dealt.chip for book in voyage.notebooks]
    chip = None if seat is None else chips[seat]
    pirates = [other is chip for other in chips] if chip is Chip.PIRATE else None
    character = None if seat is None else voyage.notebooks[seat].dealt.character
    return voyage.board.captain, chip, pirates, character


def witness(referee, seat, mover, action):
    """Play a move, and return all that a person in that seat would learn from it at a table."""
    voyage, ask = referee.play.voyage, referee.ask
    logbook, rituals = list(voyage.logbook), list(voyage.ritual_cards)
    referee.apply(mover, action)
    learnt = [mover, referee.outcome is not None]
    if mover == seat or not ask.secret or isinstance(action, do.Jump | do.Look | do.Decide):
        learnt.append(action)
    if seat is not None:
        learnt += [sorted(voyage.notebooks[seat].hand), voyage.notebooks[seat].leader]
    if referee.ask is ask:  # others have yet to answer
        return learnt
    answers = dict(referee.moves[-len(ask.due) :])
    match action:
        case do.Bid():
            learnt.append(answers)
        case do.Reveal() if logbook:
            learnt.append(logbook)
        case do.Reveal():
            learnt.append(rituals[0])
            if rituals[0] == "cult_search" and seat == voyage.leader in _aboard(voyage):
                team = _aboard(voyage) & set(voyage.board.team.members)
                learnt += [_in_the_bag(voyage, member) for member in sorted(team)]
        case do.Search(target) if seat == mover:
            learnt.append(_in_the_bag(voyage, target))
        case do.Flog(target):
            learnt.append(voyage.board.seats[target].is_not)
        case do.ShowMermaid(target) if seat == target:
            learnt.append(sorted(voyage.piles.discards[-3:]))
        case do.LendTelescope(target) if seat == target:
            learnt.append(voyage.piles.draw_pile[0])
        case do.PlayCharacter(Character.LOOK_OUT) if seat == mover:
            learnt.append(voyage.piles.draw_pile[0])
        case do.Stash():
            learnt.append(answers.get(voyage.leader))
    return learnt


def _aboard(voyage):
    return {seat for seat, mate in enumerate(voyage.board.seats) if mate.aboard}


def _in_the_bag(voyage, seat):
    return voyage.notebooks[seat].dealt.chip, voyage.notebooks[seat].faction
