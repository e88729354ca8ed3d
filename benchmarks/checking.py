"""The engine and the reader, without a server."""

import json
import os
import random
import re
import statistics
import subprocess
import sys
import time
import timeit
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from benchmarks.figure import Bench, Figure, ratio
from benchmarks.script import SETUP, renamed, script
from referee.history.replay import Replay
from referee.record.reader import Record
from referee.record.writer import write_record
from tests.support.random_player import RandomPlayer, deal

_ROOT = Path(__file__).parents[1]
_LAST_RELEASE = "6648470"
_COPIES = 12
_RUNS = 5


def lines_a_second(bench: Bench) -> Iterator[Figure]:
    games = records_in(bench.games / "base.bang") if bench.games else _random_records()
    records = [_renamed(record, number) for number, record in enumerate(games * _COPIES)]
    lines = sum(len(Record(record).lines()) for record in records)
    names = [f"{number}.bang" for number in range(len(records))]
    for name, record in zip(names, records, strict=True):
        (bench.scratch / name).write_text(record, encoding="utf-8")

    release = _last_release(bench.scratch / "release")
    trees = [_ROOT, release] if release else [_ROOT]
    runs = [[_check(names, bench.scratch, tree) for tree in trees] for _ in range(_RUNS)]
    now, *before = (lines / statistics.median(seconds) for seconds in zip(*runs, strict=True))
    what = f"`referee check --json` on {len(records)} games, each with other names"
    yield Figure(what, f"{now:,.0f} lines a CPU second")
    for rate in before:
        measured = f"{now / rate:.2f}× ({rate:,.0f})"
        yield Figure("the same, against release 1.0", measured, "at least 0.8×", now >= 0.8 * rate)


def _last_release(folder: Path) -> Path | None:
    """Its source, from the repository's history. None if there is no history to take it from."""
    try:
        archive = subprocess.check_output(
            ["git", "archive", "--format=zip", _LAST_RELEASE], cwd=_ROOT
        )
    except (OSError, subprocess.CalledProcessError):
        return None
    ZipFile(BytesIO(archive)).extractall(folder)
    return folder


def _renamed(text: str, number: int) -> str:
    record = Record(text)
    return write_record(renamed(record.setup, str(number)), record.lines())


def replay_by_length(bench: Bench) -> Iterator[Figure]:
    def seconds(lines: int) -> float:
        entries = [tap.entry for tap in script(lines)]
        return min(timeit.repeat(lambda: Replay(SETUP, entries), number=1, timer=time.process_time))

    # Ten times is linear; the rest allows for noise.
    yield ratio("replay of 6,000 lines, against 600", seconds(6000), seconds(600), 11)


def _check(names: list[str], folder: Path, source: Path) -> float:
    """CPU seconds, start-up included. Windows tells only the time on the clock."""
    command = [sys.executable, "-m", "referee", "check", "--json", *names]
    before, started = os.times(), time.perf_counter()
    printed = subprocess.check_output(
        command, cwd=folder, env=os.environ | {"PYTHONPATH": str(source)}
    )
    after, elapsed = os.times(), time.perf_counter() - started
    assert [json.loads(line)["status"] for line in printed.splitlines()] == ["legal"] * len(names)
    user = after.children_user - before.children_user
    return user + after.children_system - before.children_system or elapsed


def records_in(path: Path) -> list[str]:
    _, *games = re.split(r"^#==.*\n", path.read_text(encoding="utf-8"), flags=re.MULTILINE)
    return [re.sub(r"^#.*\n", "", game, flags=re.MULTILINE) for game in games]


def _random_records() -> list[str]:
    rng = random.Random(0)
    deals = [deal(rng, ("base",)) for _ in range(60)]
    return [write_record(setup, RandomPlayer(rng, setup, roles).play()) for setup, roles in deals]
