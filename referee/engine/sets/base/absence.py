"""A player who has left the table. By tournament rules the character stays and does nothing."""

from referee.engine.action import Act
from referee.engine.hooks.permissions import ChecksActs, Defenceless, IdlesCards, SilencesAbilities
from referee.engine.hooks.triggers import BeforeDraw, BeforeTransfer, Corrected
from referee.engine.incidents import Transfer, Zone
from referee.engine.lines import Correction, SetAbsent
from referee.engine.rules.draw_phase import FlippedFor
from referee.engine.state.pieces import Card, Mark, SetRule
from referee.engine.state.player import Phase, Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import say


class Absent(
    Mark, SilencesAbilities, IdlesCards, Defenceless, BeforeDraw, ChecksActs, BeforeTransfer
):
    def silences(self, table: Table, player: Player) -> bool:
        return True

    def idles(self, table: Table, owner: Player, card: Card) -> bool:
        return not isinstance(card, FlippedFor)

    def before_draw(self, table: Table, holder: Player) -> None:
        table.tell(say("{player} has left, so the turn passes.", player=holder), self.id)
        table.turn.phase = Phase.LOST

    def check_act(self, table: Table, act: Act) -> None:
        raise Refusal(self.id, say("{player} has left, and plays nothing.", player=act.player))

    def before_transfer(self, table: Table, holder: Player, transfer: Transfer) -> None:
        if transfer.receiver is holder and transfer.destination is Zone.HAND:
            transfer.destination, transfer.receiver = Zone.DISCARDS, None


class Absences(SetRule, Corrected):
    def corrected(self, table: Table, line: Correction) -> None:
        if isinstance(line, SetAbsent):
            player = table.players[line.player]
            player.marks = [mark for mark in player.marks if mark is not ABSENT]
            if line.absent:
                table.mark_player(player, ABSENT)
                player.hand = 0 if table.setup.counted else None


ABSENT = Absent("player-leaves")
ABSENCES = Absences("player-leaves")
