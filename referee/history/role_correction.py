"""Putting several players' roles right at once, such as two that were entered crosswise."""

from collections.abc import Mapping

from referee.catalog.sets import Role
from referee.engine.game import Game
from referee.engine.lines import Line, RevealsRole, SetRole
from referee.engine.state.player import Player
from referee.history.replay import Entry


def correctable(game: Game) -> list[Player]:
    """Those whose role was dealt face down, and may have been shown since. Clockwise."""
    if not any(player.role is Role.SHERIFF for player in game.table.players):
        return []
    return [
        player
        for player in game.table.ring
        if player.role is not Role.SHERIFF
        and (player.role_shown or not player.alive or game.question is None)
    ]


def role_correction(game: Game, wanted: Mapping[int, Role | None]) -> Entry:
    """The lines that give these seats these roles. Raises Refusal if no deal has them."""
    players = game.table.players
    changed = {seat: role for seat, role in wanted.items() if role is not players[seat].role}
    # A role card is freed before another seat takes it.
    freed = [
        seat
        for seat in changed
        if (held := players[seat].role) and held in map(changed.get, range(seat))
    ]
    lines: list[Line] = [SetRole(seat, None) for seat in freed]
    lines += [SetRole(seat, changed[seat]) for seat in sorted(changed)]
    after = game.fork(lines)
    if after.question is None:
        for player in after.table.players:
            if player.seat in changed and player.role and not player.role_shown:
                lines.append(RevealsRole(player.seat, player.role))
    return tuple(lines)
