"""The seats as one player sees them."""

from typing import NamedTuple

from referee.catalog.sets import Role
from referee.engine.game import Game
from referee.engine.hooks.listeners import idled_by
from referee.engine.rules.distance import distance, reach
from referee.engine.rules.victory import has_won
from referee.engine.state.player import Player
from referee.engine.state.roles import known_role
from referee.engine.state.table import Table
from referee.phrase import Phrase, say


class SeatView(NamedTuple):
    player: Player
    role: Role | None  # only once the table has seen it, or the game is over
    on_turn: bool
    asked: bool
    inert: bool  # the cards in play do nothing now
    distance: int | None  # from the viewer
    in_reach: bool
    won: bool | None


def seats(game: Game, viewer: Player | None = None, *, public: bool = True) -> list[SeatView]:
    """Clockwise. The viewer is the player on turn, unless another is given."""
    table, question = game.table, game.question
    has_turns = question is not None and not game.setup.bullets_only
    measures = has_turns or (question and viewer)
    viewer = viewer or table.turn.player
    viewer_reach = reach(table, viewer)
    views = []
    for player in table.ring:
        measured = measures and viewer.alive and player.alive and player is not viewer
        apart = distance(table, viewer, player).total if measured else None
        shown = player.role_shown or not question
        role = known_role(table, player, public=public) if shown else None
        views.append(
            SeatView(
                player,
                role=role,
                on_turn=has_turns and player is table.turn.player,
                asked=bool(has_turns and question and question.player is player),
                inert=any(idled_by(table, player, card) for card in player.in_play),
                distance=apart,
                in_reach=apart is not None and apart <= viewer_reach,
                won=None if question or not role else has_won(table, player),
            )
        )
    return views


def _reaches(table: Table, shooter: Player, target: Player) -> bool:
    return distance(table, shooter, target).total <= reach(table, shooter)


def reach_report(table: Table, player: Player) -> list[Phrase]:
    """Whom a player can shoot, and who can shoot them."""
    if not player.alive:
        return [say("{player} is out of the game.", player=player)]
    others = table.others(player)
    targets = [other for other in others if _reaches(table, player, other)]
    threats = [other for other in others if _reaches(table, other, player)]
    return [
        say("{player} can reach: {others}.", player=player, others=targets or say("nobody")),
        say("Can reach {player}: {others}.", player=player, others=threats or say("nobody")),
    ]
