"""From the command to the first page, with an instance folder that is still to be made."""

import time
from collections.abc import Iterator
from statistics import median

from benchmarks.figure import Bench, Figure
from tests.support.servers import Server


def first_page(bench: Bench) -> Iterator[Figure]:
    def start(run: int) -> float:
        started = time.perf_counter()
        with Server(bench.scratch / str(run)) as server:
            assert server.request("/ru/").status == 200
            return time.perf_counter() - started

    seconds = median(map(start, range(5)))
    yield Figure("start to first page", f"{seconds:.2f} s", "under 2 s", seconds < 2)
