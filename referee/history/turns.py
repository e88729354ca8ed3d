"""The log, by turn and by page."""

from collections.abc import Iterable
from itertools import accumulate, groupby, takewhile
from typing import NamedTuple

from referee.history.replay import Replay, Step

LINES_A_PAGE = 300
MOST_LINES_TOLD = 50  # of one entry: a program may send a whole game as one


class LoggedTurn(NamedTuple):
    number: int
    seat: int
    player: str
    steps: list[tuple[int, Step]]  # each with its entry's index


def turns(replay: Replay, start: int = 0, end: int | None = None) -> list[LoggedTurn]:
    """The entries between two indexes, less those that were struck."""
    names = replay.game.setup.names
    steps = [one for one in enumerate(replay.steps[start:end], start) if one[1].logged]
    by_turn = groupby(steps, key=lambda one: (one[1].turn, one[1].player))
    return [LoggedTurn(turn, seat, names[seat], list(group)) for (turn, seat), group in by_turn]


def page_start(replay: Replay, end: int) -> int:
    """The index of the first entry on the page of the log that ends before `end`."""
    return end - _page_length(reversed(replay.steps[:end]))


def page_end(replay: Replay, start: int) -> int:
    """The index after the last entry on the page of the log that begins at `start`."""
    return start + _page_length(replay.steps[start:])


def _page_length(steps: Iterable[Step]) -> int:
    """How many of these steps fit on a page."""
    totals = accumulate(min(len(step.logged), MOST_LINES_TOLD) for step in steps)
    return sum(1 for _ in takewhile(lambda lines: lines <= LINES_A_PAGE, totals))
