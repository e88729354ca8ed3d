"""A last bullet, where only bullets are entered: the role and, if anyone cares, who did it."""

from functools import partial

from referee.engine.game import Game
from referee.engine.lines import SetGone
from referee.engine.state.player import Player
from referee.engine.state.roles import possible_roles
from referee.phrase import Term, say
from referee.screen.panels.panel import Panel, Tap, seat_taps


def death_panel(game: Game, victim: Player, home: str, by: Player | None = None) -> Panel:
    taps = []
    for role in possible_roles(game.table, victim):
        entry = (SetGone(victim.seat, role, by.seat if by else None),)
        ends_it = game.fork(entry).question is None
        taps.append(Tap(role, Term(role), entry, "skull", "bad", leaves=ends_it))
    seats = seat_taps(
        game.table.others(victim),
        lambda one: partial(death_panel, game, victim, home, None if one is by else one),
    )
    if by:
        seats[by.seat] = seats[by.seat]._replace(chosen=True)
        hint = say("Eliminated by {killer}.", killer=by)
    else:
        hint = say(
            "First tap who did it, if you like. If {player} is saved, go back.", player=victim
        )
    prompt = say("{player} is out. Which role?", player=victim)
    return Panel(
        prompt, taps, seats, home=home, back=home, hints=[hint], focus=victim, kind="bullets"
    )
