"""What a bullet or a death would have set off, had it been entered as a play."""

from referee.catalog.sets import Role
from referee.engine.game import Game
from referee.engine.hooks.listeners import abilities
from referee.engine.hooks.triggers import AfterWound, Departs, LifeLost
from referee.engine.lines import ChangeLife, SetGone
from referee.engine.rules.victory import victory_rules
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.phrase import Phrase, say


def reminders(game: Game) -> list[Phrase]:
    """For the last line, if it is one of the bullets-only screen's."""
    table, found = game.table, []
    match game.lines[-1] if game.lines and game.question else None:
        case ChangeLife(seat, amount) if amount < 0:
            found = _abilities(table, [table.players[seat]], AfterWound, LifeLost)
        case SetGone(seat, _, by):
            found = _abilities(table, table.living(), Departs) + _payment(game, seat, by)
    return [say("Not entered, but remember:"), *found] if found else []


def _abilities(table: Table, players: list[Player], *hooks: type[object]) -> list[Phrase]:
    held = {
        (one, ability): None
        for one in players
        for hook in hooks
        for ability in abilities(table, one, hook)
    }
    return [say("{player} is {character}.", player=one, character=ability) for one, ability in held]


def _payment(game: Game, seat: int, by: int | None) -> list[Phrase]:
    """The reward or the penalty, as the rules tell it on a copy of the game."""
    role = game.table.players[seat].role
    if by is None or role is None:
        return [say("Whoever eliminates an Outlaw draws 3 cards.")] if role is Role.OUTLAW else []
    table = game.fork().table
    table.happenings = []
    next(victory_rules(table).pay(table, table.players[by], role) or iter(()), None)
    return [happening.phrase for happening in table.happenings]
