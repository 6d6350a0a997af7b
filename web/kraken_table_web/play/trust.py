"""At the ending: whether anybody checked the dealer, and what they found."""

from functools import partial

from htpy import Node, button, p, span

from kraken_table.table.game.audit import AuditFailed, AuditVerified, Fault
from kraken_table.table.peer.linked_game import LinkedGame
from kraken_table_web.app import App
from kraken_table_web.storage.formats import SavedProgress
from kraken_table_web.text.language import _, listed, named, ngettext, say
from kraken_table_web.ui.drawing import Sheet, Ui, art


def _fault(fault: Fault) -> str:
    return {
        Fault.RIGGED_DEAL: _("The deal was not made from every phone’s sealed share."),
        Fault.FORGED_MOVE: _("A move was not signed by the phone that holds its seat."),
        Fault.ILLEGAL_MOVE: _("A move was against the rules, or was played twice."),
        Fault.DROPPED_MOVE: _("The dealer gave a receipt for a move and then left it out."),
        Fault.REFUSED_MOVE: _("The dealer refused a move and then played it after all."),
        Fault.FALSE_SECRET: _("A phone was shown a secret that the true deal does not give."),
        Fault.FALSE_NEWS: _("A phone was told of something that did not happen."),
        Fault.WITHHELD: _("A phone was not sent something that it should have been."),
        Fault.TWO_STORIES: _("The dealer told two phones different stories."),
        Fault.UNFINISHED: _("The dealer’s record stops before the game does."),
        Fault.UNSIGNED: _("The dealer did not sign its record."),
    }[fault]


def _findings(saved: SavedProgress, game: LinkedGame | None) -> tuple[str, str, str]:
    """The state, a line for the mark, and what it means."""
    honest = _(
        "This phone played the whole game again from the opened seed and the signed moves. Nobody"
        " chose the deal, and no move was forged or lost. Only a dealer’s peek cannot be seen."
    )
    unchecked = _(
        "The game was dealt on one phone, so nobody could check the deal. Since it spread to"
        " several, no move was forged or lost."
    )
    match game.audit if game else saved.verified:
        case AuditVerified() | True if not saved.fair:
            line = _("Moves verified, deal unverified")
            if saved.branch_of:
                line = _("A branch: moves verified, deal unverified")
            return "unverified", line, unchecked
        case AuditVerified(agreed, silent):
            line = ngettext(
                "Verified: {count} of {all} phone agrees",
                "Verified: {count} of {all} phones agree",
                len(agreed + silent),
            )
            return "verified", line.format(count=len(agreed), all=len(agreed + silent)), honest
        case True:
            return "verified", _("Verified"), honest
        case AuditFailed(step, fault):
            line = _("Audit failed at move {step}") if step else _("Audit failed at the deal")
            return "failed", line.format(step=step), _fault(fault)
        case False:
            return "failed", _("Audit failed"), _("The signed record names the first bad step.")
        case None:
            told = _(
                "The game with the mark {mark} was cut short, and went on on one phone. No other"
                " phone has checked it."
            ).format(mark=saved.branch_of[:8].upper())
            return "unverified", _("A branch, finished on one phone: unverified"), told
    return "pending", _("Checking the dealer…"), _("The dealer’s phone has yet to open its record.")


def _witnesses(game: LinkedGame) -> Node:
    """What only people can check: that they all played one game, and who has yet to say so."""
    silent = game.audit.unconfirmed if isinstance(game.audit, AuditVerified) else ()
    seats = [named(name) for name, at in zip(game.names, game.holders, strict=True) if at in silent]
    unheard = say(_("Not yet heard from: {who}."), who=listed(seats) or _("a device with no seat"))
    same = _("This game’s mark is {mark}. It should be the same on every phone.")
    return [bool(silent) and p[unheard], p[same.format(mark=game.id[:8].upper())]]


def trust_mark(ui: Ui, app: App, rules: str, saved: SavedProgress, game: LinkedGame | None) -> Node:
    def sheet(ui: Ui) -> Sheet:
        _state, line, told = _findings(saved, game)
        body = [p[told], _witnesses(game) if game else None]
        if not saved.signed:
            return Sheet(line, body)
        how = _("Anybody can check the signed record with: kraken-table verify FILE")
        name = f"{rules}-{saved.id[:8]}.json"
        export = ui.main(
            _("Save the signed record"), partial(app.device.save_file, name, saved.signed)
        )
        return Sheet(line, [body, p(".fine")[how]], export)

    if not (game or saved.signed or saved.branch_of):
        return None  # on one phone there was no other dealer to distrust
    state, line, _told = _findings(saved, game)
    icon = {"verified": "check", "failed": "warning"}.get(state, "help")
    return button(".trust", ui.tap("trust", partial(app.open, sheet)), data_audit=state)[
        art(icon), span[line]
    ]
