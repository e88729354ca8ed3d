"""A look at one seat."""

from referee.companion.ring import reach_report
from referee.companion.taps.panel import Panel, things_at
from referee.engine.player import Player
from referee.engine.table import Table
from referee.phrase import say


def seat_panel(table: Table, player: Player) -> Panel:
    return Panel(
        say("{player} is {character}.", player=player, character=player.character),
        hints=reach_report(table, player),
        about=things_at(player),
        focus=player,
    )
