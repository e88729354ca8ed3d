"""The entries that release 1.0 queued with no network. The route's `intent` field names them."""

from contextlib import suppress
from dataclasses import replace
from typing import Literal

from referee.engine.game import Game
from referee.engine.lines import Dodges, Draws, Move, Plays, SetLife, TakesHit
from referee.engine.rules.draw_phase import Draw
from referee.engine.rules.shots import Defence
from referee.engine.verdicts import Refusal
from referee.history.replay import Entry
from referee.screen.panels.end_turn import end_of_turn
from referee.screen.panels.play import SHOT

Intent = Literal["up", "down", "hit", "missed", "end"]


def blind_entry(game: Game, intent: Intent, player: int, target: int, *, allowed: bool) -> Entry:
    """The lines for an intent, now that the position is known. They may well be refused."""
    if intent in ("up", "down"):
        life = max(0, game.table.players[target].life)
        return (SetLife(target, life + 1 if intent == "up" else max(0, life - 1)),)
    draws = (Draws(player),) if game.setup.counted and isinstance(game.question, Draw) else ()
    if intent == "end":
        return draws + _ending(game, player, draws)
    shot = Plays(player, SHOT, target, allowed=allowed)
    return (
        *draws,
        shot,
        *(
            [TakesHit(target)]
            if intent == "hit"
            else _misses(game, (*draws, replace(shot, allowed=True)), target)
        ),
    )


def _ending(game: Game, seat: int, draws: Entry) -> Entry:
    if draws:  # how many to discard shows only once they are made
        with suppress(Refusal):
            game = game.fork(draws)
    return end_of_turn(game.table, game.table.players[seat])


def _misses(game: Game, shooting: Entry, target: int) -> list[Move]:
    """Counted hands need the cards that cancelled the shot; the usual ones are assumed."""
    with suppress(Refusal):
        defence = game.fork(shooting).question if game.setup.counted else None
        if isinstance(defence, Defence):
            return [next(defence.bare_moves())] * defence.needed
    return [Dodges(target)]
