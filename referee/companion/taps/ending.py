"""The panel when the game is over."""

from referee.companion.taps.panel import Panel, Tap
from referee.engine.lines import RevealsRole
from referee.engine.roles import possible_roles
from referee.engine.table import Table
from referee.engine.victory import Side, has_won
from referee.phrase import Phrase, Term, say


def headline(table: Table) -> Phrase:
    if table.winner is Side.LAW:
        return say("The law wins!")
    return say("The Renegade wins!") if table.winner is Side.RENEGADE else say("The Outlaws win!")


def ending_panel(table: Table) -> Panel:
    """Names the winners, after asking for any role that can't be worked out."""
    reason = [table.contest.reason(table)]
    for player in table.ring:
        roles = possible_roles(table, player)
        if len(roles) > 1:
            taps = [Tap(role, Term(role), (RevealsRole(player.seat, role),)) for role in roles]
            prompt = say("Which role did {player} have?", player=player)
            return Panel(prompt, taps, hints=reason, focus=player)
    winners = [player for player in table.ring if has_won(table, player)]
    return Panel(say("Winners: {players}.", players=winners), hints=reason, kind="ending")
