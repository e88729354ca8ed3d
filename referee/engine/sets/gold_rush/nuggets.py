"""Gold: earning it, and paying with it."""

from referee.engine.action import Act, Cost
from referee.engine.hooks.triggers import LifeLost
from referee.engine.incidents import Wound
from referee.engine.state.pieces import SetRule, TokenKind
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import say_n

NUGGETS = TokenKind("nuggets", "gold-nugget", on_players=True)


def earn(table: Table, player: Player, count: int) -> None:
    if count and player.alive:
        player.tokens[NUGGETS.id] += count
        table.tell(
            say_n("{player} takes {n} nugget.", "{player} takes {n} nuggets.", count, player=player)
        )


class Nuggets(Cost):
    def __init__(self, count: int) -> None:
        self.count = count

    def check(self, table: Table, act: Act) -> None:
        if (held := act.player.tokens[NUGGETS.id]) < self.count:
            phrase = say_n(
                "That costs {n} nugget, and {player} has {held}.",
                "That costs {n} nuggets, and {player} has {held}.",
                self.count,
                player=act.player,
                held=held,
            )
            raise Refusal("too-little-gold", phrase)

    def pay(self, table: Table, act: Act) -> None:
        act.player.tokens[NUGGETS.id] -= self.count


class Gold(SetRule, LifeLost):
    def life_lost(self, table: Table, holder: Player, wound: Wound) -> None:
        if wound.by:
            earn(table, wound.by, wound.amount)


GOLD = Gold("set-gold-rush")
