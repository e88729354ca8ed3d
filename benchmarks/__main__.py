"""Every benchmark, as a Markdown table. docs/performance.md gives the method."""

import argparse
import os
import platform
import tempfile
from pathlib import Path

from benchmarks import checking, evening, latency, limits, phone, stalls, standings, starting, taps
from benchmarks.figure import Bench

PARTS = {
    "turns": taps.taps_a_turn,
    "check": checking.lines_a_second,
    "replay": checking.replay_by_length,
    "requests": latency.single_requests,
    "evening": evening.hundred_tables,
    "two-processes": evening.hundred_tables_on_two_processes,
    "cost": limits.dearest_gets,
    "repair": limits.repairs_by_length,
    "memory": limits.memory,
    "locked": stalls.locked_database,
    "trickle": stalls.trickling_connections,
    "club": standings.large_club,
    "phone": phone.taps_and_opening,
    "start": starting.first_page,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py bench", description=__doc__)
    parser.add_argument(
        "games", nargs="?", type=Path, help="a folder with base.bang; by default, random games"
    )
    parser.add_argument("--more-games", type=Path, help="another folder, for `turns` alone")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--scratch", type=Path, help="a folder on the disk to measure")
    args = parser.parse_args()
    if args.games and not (args.games / "base.bang").is_file():
        parser.error(f"{args.games} has no base.bang")
    os.environ.pop("DATABASE_URL", None)  # never fill a real database with these games

    load = f", load {os.getloadavg()[0]:.1f}" if hasattr(os, "getloadavg") else ""
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores{load}\n")
    print("| what | measured | target | met |\n|---|---|---|---|")
    for part in args.only:
        with tempfile.TemporaryDirectory(dir=args.scratch) as scratch:
            for figure in PARTS[part](Bench(Path(scratch), args.games, args.more_games)):
                print(figure.as_row(), flush=True)


main()
