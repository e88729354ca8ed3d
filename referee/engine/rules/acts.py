"""Carrying out an act that has been found legal."""

from referee.engine.action import Act, Moment, Shot
from referee.engine.hooks.listeners import listeners
from referee.engine.hooks.triggers import Played, Resolved, Struck
from referee.engine.incidents import Strike, Why
from referee.engine.question import Flow
from referee.engine.rules.cards import discard_from_hand
from referee.engine.rules.legality import boosted
from referee.engine.rules.waiting import release, release_empty_hands
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.phrase import say


def perform(table: Table, act: Act) -> Flow[None]:
    """A play or a use, to its end."""
    table.turn.used[act.counted_as] += 1
    yield from carry_out(table, act)
    if act.action.moment is Moment.ANY:
        yield from release_empty_hands(table)  # the attack that it interrupts is not settled
    else:
        yield from release(table)


def carry_out(table: Table, act: Act) -> Flow[None]:
    """Pay for an act and resolve it. An answer ends here, as what it answers isn't settled."""
    if act.boosts:
        with boosted(table, act):
            yield from _pay_and_resolve(table, act)
    else:
        yield from _pay_and_resolve(table, act)
    for holder, effect in listeners(table, Resolved, act.player):
        yield from effect.resolved(table, holder, act) or ()


def _pay_and_resolve(table: Table, act: Act) -> Flow[None]:
    if act.from_hand and not act.action.places_card:
        yield from discard_from_hand(table, act.player, 1, Why.PLAYED)
    for cost in act.costs:
        yield from cost.pay(table, act) or ()
    for player, shield in act.spared:
        phrase = say(
            "{source} does nothing to {player} ({character}).",
            source=act.source,
            player=player,
            character=shield,
        )
        if act.target and not act.affected:
            table.tell_idle(phrase, "spared")
        else:
            table.tell(phrase, "spared")
    for holder, effect in listeners(table, Played, act.player):
        yield from effect.played(table, holder, act) or ()
    yield from act.action.resolve(table, act) or ()


def strikes(table: Table, act: Act, target: Player) -> Flow[bool]:
    """Whether an act reaches one of its targets, who may have a way out of it."""
    return not (yield from strike(table, act, target)).avoided and target.alive


def strike(
    table: Table, act: Act, target: Player, shot: Shot | None = None, *, first: bool = True
) -> Flow[Strike]:
    struck = Strike(act, target, shot, first)
    for holder, effect in listeners(table, Struck, target):
        if not struck.avoided and struck.target is target:
            yield from effect.struck(table, holder, struck) or ()
    return struck
