"""Laying out a position: a seat, or the table as a whole."""

from collections.abc import Callable
from functools import partial

from referee.dispute.model import EVERYTHING, PLAYER_COUNTS, Dispute, Topic
from referee.dispute.short_lists import with_expansions_folded
from referee.engine.lines import SetHand, SetLife, SetOut
from referee.engine.rules import victory
from referee.engine.sets import OPTIONS
from referee.engine.state.player import Player
from referee.engine.state.roles import possible_roles
from referee.engine.state.ruleset import Ruleset
from referee.engine.state.table import Table
from referee.phrase import Term, say
from referee.screen.panels.fix import (
    cards_panel,
    character_panel,
    event_panel,
    turn_taps,
    who_did_it,
)
from referee.screen.panels.panel import Panel, Tap

_FIGURE = "figure"  # the tone of a tap that is just a number


def seat_panel(dispute: Dispute, table: Table, player: Player) -> Panel:
    def choosing(panel: Callable[[Table, Player, Ruleset], Panel]) -> Panel:
        return with_expansions_folded(table, panel(table, player, EVERYTHING))

    seat, leader = player.seat, victory.leader(table)
    taps = _bullets(table, player)
    if player.alive:
        taps += [
            Tap("cards", say("Cards in play…"), partial(choosing, cards_panel), "barrel", "blue"),
            Tap(
                "character",
                say("Character…"),
                partial(choosing, character_panel),
                "character",
                "character",
            ),
            Tap("out", say("Is out…"), partial(_out, table, player), "skull"),
        ]
    taps += turn_taps(table, player)
    if player.alive and player is not leader and leader.role:
        crown = partial(dispute.with_roles_swapped, seat, leader.seat)
        taps.append(Tap("leader", say("Is the {role}", role=Term(leader.role)), crown, "star"))
    if player.alive and player.hand is not None:
        taps += [
            Tap("hand-down", say("Hand −1"), (SetHand(seat, max(0, player.hand - 1)),)),
            Tap("hand-up", say("Hand +1"), (SetHand(seat, player.hand + 1),)),
        ]
    prompt = say("What is different for {player}?", player=player)
    return Panel(prompt, taps, focus=player, kind="fix")


def table_panel(dispute: Dispute, table: Table) -> Panel:
    def count(players: int) -> Tap:
        then, chosen = partial(dispute.with_players, players), players == len(table.players)
        return Tap(f"players-{players}", players, then, tone=_FIGURE, chosen=chosen)

    afresh = partial(Dispute.new, len(table.players), dispute.topic)
    taps = [
        *map(count, PLAYER_COUNTS),
        Tap("event", say("Event in force…"), partial(event_panel, EVERYTHING), "event", "event"),
        Tap("options", say("Table options…"), partial(_options, dispute), "scales"),
        Tap("afresh", say("Clear the table"), afresh, "undo"),
    ]
    reaching = dispute.topic is Topic.REACH
    prompt = say("How many are still in?") if reaching else say("How many began the game?")
    return Panel(prompt, taps, kind="fix")


def _bullets(table: Table, player: Player) -> list[Tap]:
    taps = [
        Tap(f"life-{n}", n, (SetLife(player.seat, n),), "bullet", _FIGURE, chosen=n == player.life)
        for n in range(1, player.max_life + 1)
    ]
    if player.alive and not player.lifeless:
        taps.insert(0, Tap("life-0", 0, partial(who_did_it, table, player), "bullet", _FIGURE))
    return taps


def _out(table: Table, player: Player) -> Panel:
    roles = possible_roles(table, player)
    taps = [Tap(role, Term(role), (SetOut(player.seat, role),), "skull") for role in roles]
    if len(roles) > 1:
        taps.append(Tap("any", say("It doesn't matter"), (SetOut(player.seat),)))
    return Panel(say("Which role did {player} have?", player=player), taps, focus=player)


def _options(dispute: Dispute) -> Panel:
    agreed, taps = set(dispute.setup.options), []
    for id, option in OPTIONS.items():
        then = partial(dispute.with_options, agreed ^ {id})
        icon = "check" if id in agreed else None
        taps.append(Tap(id, option.label, then, icon, "option", chosen=id in agreed))
    return Panel(say("Tap what your table has agreed on."), taps)
