"""Keeping a panel short, though a dispute may draw on every set."""

from dataclasses import replace
from functools import partial

from referee.catalog.sets import BASE, SET_OF
from referee.engine.state.table import Table
from referee.phrase import say
from referee.screen.panels.panel import Panel, Tap


def with_expansions_folded(table: Table, panel: Panel) -> Panel:
    """Put the taps for things from sets not yet in play behind one more tap."""
    foreign = [tap for tap in panel.taps if SET_OF.get(tap.key, BASE) not in table.setup.sets]
    if not foreign:
        return panel
    more = Tap("expansions", say("From expansions…"), partial(replace, panel, taps=foreign))
    return replace(panel, taps=[*(tap for tap in panel.taps if tap not in foreign), more])
