"""Triggers that wait for a named point, such as the end of an attack."""

from referee.engine.hooks.listeners import bearing_on, table_wide
from referee.engine.hooks.triggers import HandEmptied, Settles
from referee.engine.question import Flow
from referee.engine.state.player import Player
from referee.engine.state.table import Table


def release(table: Table) -> Flow[None]:
    """An attack or a whole card is settled: everything that waited happens."""
    while table.deferred:
        yield from table.deferred.pop(0)() or ()
    for rule in table_wide(table, Settles):
        yield from rule.settles(table) or ()
    if table.emptied:
        yield from release_empty_hands(table)


def release_empty_hands(table: Table) -> Flow[None]:
    while table.emptied:
        player = table.emptied.pop(0)
        if player.alive and player.hand == 0:
            for effect in bearing_on(table, player, HandEmptied):
                yield from effect.hand_emptied(table, player) or ()


def recheck_hands(table: Table, *players: Player) -> Flow[None]:
    """Their abilities have changed, so a hand that was already empty may count now."""
    table.emptied += players
    return release_empty_hands(table)


def drop_waiting(table: Table) -> None:
    table.emptied.clear()
    table.deferred.clear()
