"""The panel when the game is over."""

from referee.engine.lines import RevealsRole
from referee.engine.rules import victory
from referee.engine.rules.victory import has_won
from referee.engine.state.roles import possible_roles
from referee.engine.state.table import Table
from referee.phrase import Term, say
from referee.screen.panels.panel import Panel, Tap


def ending_panel(table: Table) -> Panel:
    """Names the winners, after asking for any role that can't be worked out."""
    reason = [victory.reason(table)]
    for player in table.ring:
        roles = possible_roles(table, player)
        if len(roles) > 1:
            taps = [Tap(role, Term(role), (RevealsRole(player.seat, role),)) for role in roles]
            prompt = say("Which role did {player} have?", player=player)
            return Panel(prompt, taps, hints=reason, focus=player)
    winners = [player for player in table.ring if has_won(table, player)]
    return Panel(say("Winners: {players}.", players=winners), hints=reason, kind="ending")
