"""The table screen: its panels of taps, and their HTML. It needs Jinja and nothing else."""

from referee.screen.table import Links, TableScreen

__all__ = ["Links", "TableScreen"]
