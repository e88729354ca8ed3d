"""Another turn for the same player. Each thing that grants one has a mark of its own."""

from referee.engine.hooks.triggers import Corrected, TakesNextTurn
from referee.engine.lines import Correction, SetTurn
from referee.engine.state.pieces import Mark, SetRule
from referee.engine.state.player import Player, Turn
from referee.engine.state.table import Table
from referee.phrase import say


class ExtraTurn(Mark, TakesNextTurn):
    def grant(self, table: Table, player: Player, ruling: str | None = None) -> None:
        table.mark_player(player, self)
        table.tell(say("{player} takes one more turn.", player=player), ruling or self.id)

    def next_turn(self, table: Table, holder: Player) -> Turn:
        holder.marks.remove(self)
        return Turn(holder, table.turn.number + 1, extra=self)


def forget_extra_turns(table: Table) -> None:
    for player in table.players:
        player.marks = [mark for mark in player.marks if not isinstance(mark, ExtraTurn)]


class ExtraTurnsLapse(SetRule, Corrected):
    """A turn that the referee sets takes the place of any that was earned."""

    def corrected(self, table: Table, line: Correction) -> None:
        if isinstance(line, SetTurn) and not line.again:
            forget_extra_turns(table)


EXTRA_TURNS_LAPSE = ExtraTurnsLapse("turn")
