"""A look at one seat."""

from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.explain.seats import reach_report
from referee.phrase import say
from referee.screen.panels.panel import Panel, things_at


def seat_panel(table: Table, player: Player) -> Panel:
    return Panel(
        say("{player} is {character}.", player=player, character=player.character),
        hints=reach_report(table, player),
        explained=[player.character, *player.abilities],
        about=things_at(player),
        focus=player,
    )
