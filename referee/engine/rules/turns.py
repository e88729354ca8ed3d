"""The order of a turn, and the order of turns."""

from referee.engine.hooks.figures import TurnStep
from referee.engine.hooks.listeners import bearing_on, table_wide, tell_on_turn
from referee.engine.hooks.triggers import (
    AfterDiscards,
    AfterTurn,
    CallsBack,
    GameStarts,
    RoundStarts,
    SkipsTurn,
    TakesNextTurn,
    TurnEnds,
    TurnPasses,
    TurnStarts,
)
from referee.engine.question import Flow
from referee.engine.rules.draw_phase import before_draw, draw_phase, flip_due, make_flip
from referee.engine.rules.play_phase import play_phase
from referee.engine.rules.victory import decided, leader
from referee.engine.rules.waiting import release
from referee.engine.state.pieces import Effect, SetRule
from referee.engine.state.player import Phase, Player, Turn
from referee.engine.state.table import Table


def play_turns(table: Table) -> Flow[None]:
    """The game, from the phase that the turn is in, to its end."""
    if table.turn.phase is Phase.DEAL:
        for player in table.clockwise(table.turn.player):
            for effect in bearing_on(table, player, GameStarts):
                yield from effect.game_starts(table, player) or ()
        table.turn.phase = Phase.START
    while True:
        turn = table.turn
        if isinstance(caller := turn.called_back_by, CallsBack):
            turn.called_back_by = None
            yield from caller.bring_back(table, turn.player) or ()
        if decided(table):
            return
        yield from _open_turn(table, turn)
        yield from play_phase(table)
        yield from _close_turn(table, turn)
        if decided(table):
            return
        _pass_turn(table)


def _goes_on(table: Table, *phases: Phase) -> bool:
    return table.turn.phase in phases and table.turn.player.alive and not decided(table)


def _open_turn(table: Table, turn: Turn) -> Flow[None]:
    """All that comes before phase 2."""
    for rule in table_wide(table, RoundStarts):
        if _goes_on(table, Phase.START) and not turn.extra and turn.player is leader(table):
            yield from rule.round_starts(table, turn.player) or ()
    if _goes_on(table, Phase.START):
        turn.phase = Phase.CHECKS
        yield from tell_on_turn(table, TurnStarts, lambda one, on: one.turn_starts(table, on))
        yield from release(table)
    while _goes_on(table, Phase.CHECKS, Phase.DRAW):
        if turn.phase is Phase.DRAW:
            yield from draw_phase(table)
        elif card := flip_due(table):
            yield from make_flip(table, card)
        else:
            yield from before_draw(table)


def _close_turn(table: Table, turn: Turn) -> Flow[None]:
    """All that comes after phase 3, or after the turn is lost."""
    played = turn.phase is Phase.END
    if _goes_on(table, Phase.END):
        yield from tell_on_turn(table, AfterDiscards, lambda one, on: one.after_discards(table, on))
    if _goes_on(table, Phase.END, Phase.LOST):
        yield from tell_on_turn(table, TurnEnds, lambda one, on: one.turn_ends(table, on))
        turn.phase = Phase.OVER
    if played and _goes_on(table, Phase.OVER):
        yield from tell_on_turn(table, AfterTurn, lambda one, on: one.after_turn(table, on))
    if turn.player.marks and not decided(table):
        yield from tell_on_turn(table, TurnPasses, lambda one, on: one.turn_passes(table, on))


def _pass_turn(table: Table) -> None:
    player = table.turn.player
    for effect in bearing_on(table, player, TakesNextTurn) if player.marks else ():
        table.turn = effect.next_turn(table, player)
        return
    player = next_player(table, player)
    while any(one.skips_turn(table, player) for one in bearing_on(table, player, SkipsTurn)):
        player = next_player(table, player)
    begin_turn(table, player)


def called_back_by(table: Table, player: Player) -> CallsBack | None:
    """What gives a player who is out their turn, if anything does."""
    callers = [one for one in table_wide(table, CallsBack) if one.calls_back(table, player)]
    return min(callers, key=lambda one: (not one.for_good, isinstance(one, SetRule)), default=None)


def may_take_turn(table: Table, player: Player) -> bool:
    return player.alive or called_back_by(table, player) is not None


def turn_step(table: Table) -> int:
    """1 if turns go clockwise, and -1 if not."""
    step = 1
    for effect in table_wide(table, TurnStep):
        step = effect.turn_step(step)
    return step


def next_player(table: Table, player: Player) -> Player:
    step = turn_step(table)
    while True:
        player = table.ring[(table.ring.index(player) + step) % len(table.ring)]
        if may_take_turn(table, player):
            return player


def begin_turn(table: Table, player: Player) -> None:
    caller = None if player.alive else called_back_by(table, player)
    table.turn = Turn(player, table.turn.number + 1)
    table.turn.called_back_by = caller if isinstance(caller, Effect) else None
