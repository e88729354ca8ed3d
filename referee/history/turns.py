"""The log, by turn."""

from itertools import groupby
from typing import NamedTuple

from referee.history.replay import Replay, Step


class LoggedTurn(NamedTuple):
    number: int
    player: str
    steps: list[tuple[int, Step]]  # each with its entry's index


def turns(replay: Replay, start: int = 0) -> list[LoggedTurn]:
    """The entries from an index on, less those that were struck."""
    names = replay.game.setup.names
    steps = [one for one in enumerate(replay.steps[start:], start) if one[1].logged]
    by_turn = groupby(steps, key=lambda one: (one[1].turn, one[1].player))
    return [LoggedTurn(number, names[seat], list(group)) for (number, seat), group in by_turn]
