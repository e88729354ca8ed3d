"""A card that no set holds. It lies in front of a player like a blue card, and does nothing."""

from referee.engine.action import Act, Aim
from referee.engine.lines import CardMove
from referee.engine.rules.card_effects import PUT_DOWN, PutDown
from referee.engine.rules.lookup import ActiveCard
from referee.engine.state.player import Player
from referee.engine.state.table import Table


class _PutOnAnyone(PutDown):
    aim = Aim.ANYONE


class CustomCard(ActiveCard):
    def draft_play(self, table: Table, player: Player, move: CardMove) -> Act:
        return Act(player, self, PUT_DOWN if move.target is None else _PutOnAnyone(), move)
