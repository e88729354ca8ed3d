"""The panel for those who only watch."""

from referee.engine.game import Game
from referee.engine.parameters import seat_key
from referee.engine.rules import victory
from referee.engine.rules.draw_phase import Draw
from referee.explain.hints import hints
from referee.screen.panels.panel import Panel, Tap, things_at


def watching_panel(game: Game, own_seat: str | None) -> Panel:
    """A tap on a seat says that it is the watcher's own, and writes nothing."""
    table, question = game.table, game.question
    if question is None:
        panel = Panel(victory.reason(table))
    else:
        play = question.successor() if isinstance(question, Draw) else None
        panel = Panel((play or question).prompt(), hints=hints(question, play))
    for player in table.players:
        panel.seats[player.seat] = Tap(seat_key(player), player.name, ())
        if seat_key(player) == own_seat:
            panel.focus, panel.about = player, things_at(player)
    return panel
