"""A game's state as JSON, in the shape that docs/record-format.md fixes."""

from typing import Any

from referee.engine.game import Game
from referee.engine.position import Counts, PlayerPosition
from referee.engine.rules.distance import distance, reach
from referee.engine.rules.positions import position_of
from referee.engine.state.pieces import TokenKind
from referee.engine.state.roles import known_role
from referee.engine.state.table import Table

Json = dict[str, Any]


def state_of(game: Game, *, public: bool = False) -> Json:
    """A `public` state shows no role that the table hasn't seen or can't work out."""
    table = game.table
    position = position_of(table)
    state: Json = {
        "turn": table.players[position.turn.seat].name,
        "waiting": game.question.player.name if game.question else None,
        "events": position.events,
        "winner": table.winner,
        "players": [_player_state(table, one, public=public) for one in position.players],
    }
    for kind in table.ruleset.tokens.values():
        if kind.on_table:
            state[kind.id] = _count(kind, position.tokens)
        if kind.note:
            state[kind.note] = dict(position.notes).get(kind.note)
    return state


def _player_state(table: Table, one: PlayerPosition, *, public: bool) -> Json:
    player = table.players[one.seat]
    others = [other for other in table.living() if other is not player] if one.alive else []
    state: Json = {
        "name": player.name,
        "character": one.character,
        "role": known_role(table, player, public=public),
        "alive": one.alive,
        "life": one.life,
        "hand": one.hand,
        "in_play": [id for id, _ in one.in_play],
        "reach": reach(table, player),
        "sees": {other.name: distance(table, player, other).total for other in others},
    }
    for kind in table.ruleset.tokens.values():
        if kind.on_players:
            state[kind.id] = _count(kind, one.tokens)
        if kind.on_cards:
            counts = {id: _count(kind, tokens) for id, tokens in one.in_play}
            state[f"card_{kind.id}"] = {id: count for id, count in counts.items() if count}
    return state


def _count(kind: TokenKind, counts: Counts) -> int:
    return dict(counts).get(kind.id, 0)
