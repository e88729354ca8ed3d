"""Whether the discard pile has a card. That is all that a record knows of it."""

from referee.engine.hooks.triggers import AfterDiscards, AfterTransfer
from referee.engine.incidents import Transfer, Zone
from referee.engine.state.pieces import SetRule
from referee.engine.state.player import Player
from referee.engine.state.table import Table

_STARTED = "discards"


class DiscardPile(SetRule, AfterTransfer, AfterDiscards):
    def after_transfer(self, table: Table, holder: Player, transfer: Transfer) -> None:
        if transfer.destination is Zone.DISCARDS:
            table.tokens[_STARTED] = 1

    def after_discards(self, table: Table, holder: Player) -> None:
        if holder.hand is None:  # they needn't have been entered
            table.tokens[_STARTED] = 1


def has_discards(table: Table) -> bool:
    return table.tokens[_STARTED] > 0


DISCARDS = DiscardPile("discard-pile")
