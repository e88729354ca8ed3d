"""Having the effect of the card just played a second time."""

from referee.engine.state.pieces import Card, Effect
from referee.engine.state.table import Table


class Repeats(Effect):
    """The hook of an ability that does so for a hand card."""

    def repeatable(self, table: Table) -> Card | None:
        raise NotImplementedError
