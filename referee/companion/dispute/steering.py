"""What the dispute screen's panels share."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from referee.companion.dispute.model import Dispute, sets_of
from referee.companion.taps.panel import Opener, Panel, Tap
from referee.engine.table import Table
from referee.phrase import say


@dataclass
class Elsewhere(Panel):
    """Never shown: the tap that opens it changes more than lines can, such as the header."""

    dispute: Dispute | None = None


def leads_to(change: Callable[[], Dispute]) -> Opener:
    return lambda: Elsewhere(say("Back"), dispute=change())


def with_expansions_folded(table: Table, panel: Panel) -> Panel:
    """Put the taps for things from sets not yet in play behind one more tap."""
    foreign = [tap for tap in panel.taps if set(sets_of([tap.key])) - set(table.setup.sets)]
    if not foreign:
        return panel
    more = Tap("expansions", say("From expansions…"), partial(replace, panel, taps=foreign))
    return replace(panel, taps=[*(tap for tap in panel.taps if tap not in foreign), more])
