"""The one door for regaining life, and for coming back into the game."""

from referee.engine.action import Act
from referee.engine.hooks.listeners import listeners
from referee.engine.hooks.triggers import BeforeHealing
from referee.engine.incidents import Healing
from referee.engine.question import Flow
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import LifeChange
from referee.phrase import say, say_n


def heal(table: Table, player: Player, amount: int, act: Act | None = None) -> Flow[bool]:
    """Give back life up to the maximum, and say whether there was any to give."""
    healing = Healing(player, amount, act)
    for holder, effect in listeners(table, BeforeHealing, player):
        yield from effect.before_healing(table, holder, healing) or ()
    amount = min(healing.amount, player.max_life - player.life)
    if amount <= 0 or player.lifeless or not player.alive:
        return False
    player.life += amount
    phrase = say_n(
        "{player} regains {n} life.", "{player} regains {n} life.", amount, player=player
    )
    table.tell(phrase, life=LifeChange(player.seat, amount))
    return True


def revive(table: Table, player: Player, life: int) -> None:
    """Put a player into the game with this much life, whatever they had."""
    if not player.alive:
        phrase = say("{player} is back in the game.", player=player)
        table.tell(phrase, life=LifeChange(player.seat, life))
    table.restore(player, life)
