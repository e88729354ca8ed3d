"""A game's state as JSON, in the shape that docs/record-format.md fixes."""

from typing import Any

from referee.engine.game import Game
from referee.engine.rules.distance import distance, reach
from referee.engine.state.player import Player
from referee.engine.state.roles import known_role
from referee.engine.state.table import Table

Json = dict[str, Any]


def state_of(game: Game, *, public: bool = False) -> Json:
    """A `public` state shows no role that the table hasn't seen or can't work out."""
    table = game.table
    return {
        "turn": table.turn.player.name,
        "waiting": game.question.player.name if game.question else None,
        "events": [table.event.id] if table.event else [],
        "winner": table.winner,
        "players": [_player_state(table, player, public=public) for player in table.ring],
    }


def _player_state(table: Table, player: Player, *, public: bool) -> Json:
    others = [other for other in table.living() if other is not player] if player.alive else []
    return {
        "name": player.name,
        "character": player.character.id,
        "role": known_role(table, player, public=public),
        "alive": player.alive,
        "life": player.life,
        "hand": player.hand,
        "in_play": [card.id for card in player.in_play],
        "reach": reach(table, player),
        "sees": {other.name: distance(table, player, other).total for other in others},
    }
