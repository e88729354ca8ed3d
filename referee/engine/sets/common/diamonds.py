"""Being immune to diamonds."""

from referee.catalog.faces import Suit
from referee.engine.action import Act
from referee.engine.hooks.permissions import Ignores
from referee.engine.rules.suits import suits_pass
from referee.engine.state.table import Table


class IgnoresDiamonds(Ignores):
    def ignores(self, table: Table, act: Act) -> bool:
        return suits_pass(table, act, lambda suit: suit is Suit.DIAMONDS)
