"""Ending a turn in one tap."""

from referee.engine.lines import Discards, EndsTurn
from referee.engine.rules.play_phase import excess
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.history.replay import Entry
from referee.phrase import say, say_n
from referee.screen.panels.panel import Tap

END = "end"


def end_of_turn(table: Table, player: Player) -> Entry:
    over, end = excess(table, player), EndsTurn(player.seat)
    return (Discards(player.seat, over), end) if over else (end,)


def end_tap(table: Table, player: Player) -> Tap:
    over = excess(table, player)
    label = say_n("Discard {n}, end", "Discard {n}, end", over) if over else say("End turn")
    return Tap(END, label, end_of_turn(table, player), "clockwise", "main")
