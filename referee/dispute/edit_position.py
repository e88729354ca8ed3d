"""Laying out a position: a seat, or the table as a whole."""

from collections.abc import Callable
from functools import partial

from referee.catalog.sets import Role
from referee.dispute.expansions import by_set, sets_panel, with_expansions_folded
from referee.dispute.model import EVERYTHING, PLAYER_COUNTS, Dispute, Topic
from referee.engine.game import Game
from referee.engine.lines import CardMove, Move, SetHand, SetLife, SetOut
from referee.engine.parameters import seat_key
from referee.engine.rules import victory
from referee.engine.sets import OPTIONS
from referee.engine.setup import ANYONE
from referee.engine.state.player import Player
from referee.engine.state.roles import possible_roles
from referee.engine.state.ruleset import Ruleset
from referee.engine.state.table import Table
from referee.phrase import Term, say
from referee.screen.panels.counters import counter_taps
from referee.screen.panels.fix import (
    cards_panel,
    character_panel,
    event_panel,
    turn_taps,
    who_did_it,
)
from referee.screen.panels.panel import Panel, Tap

TABLE = "table"  # the key of the tap that opens `table_panel`
_FIGURE = "figure"  # the tone of a tap that is just a number


def seat_panel(dispute: Dispute, game: Game, player: Player) -> Panel:
    table = game.table

    def choosing(panel: Callable[[Table, Player, Ruleset], Panel]) -> Panel:
        return with_expansions_folded(panel(table, player, EVERYTHING), dispute.setup.sets)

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
    held = {id for id, kind in table.ruleset.tokens.items() if kind.on_players}
    taps += (tap for tap in counter_taps(game, seat_key(player)) if tap.key in held)
    prompt = say("What is different for {player}?", player=player)
    return Panel(prompt, taps, focus=player, kind="fix")


def table_panel(dispute: Dispute, game: Game) -> Panel:
    table = game.table

    def count(players: int) -> Tap:
        then, chosen = partial(dispute.with_players, players), players == len(table.players)
        return Tap(f"players-{players}", players, then, tone=_FIGURE, chosen=chosen)

    afresh = partial(Dispute.new, len(table.players), dispute.topic)
    taps = [
        *map(count, PLAYER_COUNTS),
        Tap("event", say("Event in force…"), _events, "event", "event"),
        Tap("sets", say("Expansions…"), partial(sets_panel, dispute), "cards"),
        *counter_taps(game, TABLE),
        *filter(None, [two_left_tap(dispute, table)]),
        Tap("options", say("Table options…"), partial(_options, dispute), "scales"),
        Tap("afresh", say("Clear the table"), afresh, "undo"),
    ]
    reaching = dispute.topic is Topic.REACH
    prompt = say("How many are still in?") if reaching else say("How many began the game?")
    return Panel(prompt, taps, kind="fix")


def two_left_tap(dispute: Dispute, table: Table) -> Tap | None:
    """It keeps the leader and one opponent: the one whom the dispute is most likely about."""
    living, leader = table.living(), victory.leader(table)
    opponents = [
        one
        for one in table.others(leader)
        if leader.role is not Role.SHERIFF or possible_roles(table, one) != [Role.DEPUTY]
    ]
    if len(living) <= 2 or not (leader.alive and opponents):
        return None
    moves = [line for line in dispute.asked if isinstance(line, Move)]
    named = {one.player for one in moves} | {m.target for m in moves if isinstance(m, CardMove)}

    def interest(one: Player) -> tuple[bool, ...]:
        laid_out = one.character.id != ANYONE or bool(one.in_play) or one.life < one.max_life
        return one is table.turn.player, one.seat in named, laid_out

    kept = (leader, max(opponents, key=interest))
    entry = tuple(SetOut(one.seat) for one in living if one not in kept)
    return Tap("two-left", say("Two left"), entry, "skull")


def _events() -> Panel:
    return by_set(event_panel(EVERYTHING))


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
