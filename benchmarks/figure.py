"""What a benchmark is given, and what it gives back."""

from pathlib import Path
from typing import NamedTuple


class Bench(NamedTuple):
    scratch: Path
    games: Path | None
    more_games: Path | None = None  # for the count of taps alone


class Figure(NamedTuple):
    what: str
    measured: str
    target: str = ""
    met: bool | None = None  # None for a figure that has no target

    def as_row(self) -> str:
        met = {True: "yes", False: "**no**", None: ""}[self.met]
        return f"| {self.what} | {self.measured} | {self.target} | {met} |"


def ratio(what: str, seconds: float, baseline: float, most: float | None) -> Figure:
    times = seconds / baseline
    measured = f"{times:.2f}× ({seconds * 1000:.2f} ms against {baseline * 1000:.2f})"
    if most is None:
        return Figure(what, measured)
    return Figure(what, measured, f"at most {most:g}×", times <= most)
