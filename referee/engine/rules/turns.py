"""The order of a turn, and the order of turns."""

from referee.engine.hooks import Effect
from referee.engine.question import Flow
from referee.engine.rules.damage import leave
from referee.engine.rules.draw_phase import check_due, draw_phase, make_check
from referee.engine.rules.events import turn_event
from referee.engine.rules.play_phase import play_phase
from referee.engine.rules.victory import decided
from referee.engine.state.player import Phase, Player, Turn
from referee.engine.state.table import Table
from referee.phrase import say


def play_turns(table: Table) -> Flow[None]:
    """The game, from the phase that the turn is in, to its end."""
    while not decided(table):
        yield from _take_turn(table, table.turn)
        if not decided(table):
            _pass_turn(table)


def _goes_on(table: Table, phase: Phase) -> bool:
    return table.turn.phase is phase and table.turn.player.alive and not decided(table)


def _take_turn(table: Table, turn: Turn) -> Flow[None]:
    player = turn.player
    if table.box.events and _goes_on(table, Phase.START):
        yield from turn_event(table)
    if _goes_on(table, Phase.START):
        turn.phase = Phase.CHECKS
        for effect in table.effects(player, Effect.turn_starts):
            yield from effect.turn_starts(table, player) or ()
        table.release()
    while _goes_on(table, Phase.CHECKS):
        card = check_due(table)
        yield from make_check(table, card) if card else draw_phase(table)
    if turn.phase is Phase.PLAY or turn.phase is Phase.DISCARD:
        yield from play_phase(table)
    if _goes_on(table, Phase.END):
        turn.phase = Phase.OVER
        for effect in table.effects(player, Effect.turn_ends):
            yield from effect.turn_ends(table, player) or ()
    if player.ghost and not decided(table):
        table.tell(say("The ghost of {player} leaves.", player=player), "ghost-presence")
        leave(table, player)


def lose_turn(table: Table) -> None:
    table.turn.phase = Phase.OVER
    table.turn.player.borrowed = None


def _pass_turn(table: Table) -> None:
    turn = table.turn
    if turn.earns_extra and turn.player.alive:
        table.turn = Turn(turn.player, turn.number + 1, extra=True)
    else:
        begin_turn(table, next_player(table, turn.player))


def may_take_turn(table: Table, player: Player) -> bool:
    return player.alive or bool(table.event and table.event.calls_back(table, player))


def next_player(table: Table, player: Player) -> Player:
    step = table.event.turn_step if table.event else 1
    while True:
        player = table.ring[(table.ring.index(player) + step) % len(table.ring)]
        if may_take_turn(table, player):
            return player


def begin_turn(table: Table, player: Player) -> None:
    table.turn = Turn(player, table.turn.number + 1)
    if not player.alive and table.event:
        table.event.bring_back(table, player)
