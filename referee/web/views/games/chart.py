"""The geometry of the chart of bullets: a row for each player, a column for each turn.

A game without turns has a column for each change instead.
"""

from collections.abc import Iterator, Sequence
from itertools import count, groupby
from math import ceil
from typing import NamedTuple

from referee.engine.state.player import Player
from referee.explain.results import is_told_by_turn, lives_by_change, lives_by_turn
from referee.history.replay import Replay

_MOST_TICKS = 7
_MOST_COLUMNS = 400  # a phone has no more pixels


class Row(NamedTuple):
    player: Player
    outline: str  # an SVG path, in turns across and bullets down from the chart's top
    changes: list[int]  # each number of bullets that the player had, in order
    fell_at: float | None  # per cent of the width


class Chart(NamedTuple):
    rows: list[Row]
    columns: int  # the deal, then each turn
    height: int  # in bullets
    ticks: dict[int, float]  # turn, and per cent of the width
    by_turn: bool


def bullets_chart(replay: Replay) -> Chart:
    by_turn = is_told_by_turn(replay.game)
    every = lives_by_turn(replay) if by_turn else lives_by_change(replay)
    stride = ceil(len(every) / _MOST_COLUMNS)
    drawn = every[::-stride][::-1]  # counted from the last, which shows how it ended
    by_seat = [[max(0, life) for life in row] for row in zip(*drawn, strict=True)]
    height, step = max(1, *map(max, by_seat)), _tick_step(len(every))
    return Chart(
        rows=[_row(player, by_seat[player.seat], height) for player in replay.game.table.ring],
        columns=len(drawn),
        height=height,
        ticks={turn: _middle(turn, len(every)) for turn in range(step, len(every), step)},
        by_turn=by_turn,
    )


def _row(player: Player, bullets: Sequence[int], height: int) -> Row:
    runs = [(life, len(list(turns))) for life, turns in groupby(bullets)]
    outline = f"M0 {height}" + "".join(f"V{height - life}h{turns}" for life, turns in runs)
    fell_at = None if player.alive else _middle(len(bullets) - runs[-1][1], len(bullets))
    return Row(player, f"{outline}V{height}z", [life for life, _ in runs], fell_at)


def _middle(column: int, columns: int) -> float:
    return round(100 * (column + 0.5) / columns, 2)


def _tick_step(columns: int) -> int:
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if columns <= step * _MOST_TICKS)
