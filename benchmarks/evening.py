"""A hundred tables at once, each with its referee and seven watchers."""

import asyncio
import json
import random
import re
import sys
import time
from collections.abc import Awaitable, Callable, Iterator
from itertools import cycle
from statistics import quantiles

from benchmarks.figure import Bench, Figure
from benchmarks.phones import Failed, Phone, Table, store
from benchmarks.site import running
from referee.catalog.languages import languages
from referee.web.http_server import allow_open_files

_TABLES = 100
_WATCHERS = 7
_SECONDS = 30
_SETTLING_SECONDS = 5  # while 800 phones connect and get their first board
_TAP_EVERY = 3
_POLL_EVERY = 1
_REFEREE_POLLS_EVERY = 2


def hundred_tables(bench: Bench) -> Iterator[Figure]:
    if sys.platform == "win32":
        return  # where the server keeps fewer connections than this needs
    allow_open_files(2000)
    tables = [Table(300) for _ in range(_TABLES)]
    store(bench.scratch, tables)
    with running(bench.scratch) as port:
        evening = Evening(port)
        peak_bytes, cores = asyncio.run(evening.play(tables))
    tap, poll = (quantiles(seconds, n=20)[-1] * 1000 for seconds in (evening.taps, evening.polls))
    errors, requests = len(evening.errors), len(evening.taps) + len(evening.polls)
    yield Figure("100 tables: errors", f"{errors} in {requests:,} requests", "none", not errors)
    yield Figure("100 tables: a tap, p95", f"{tap:.0f} ms", "under 100 ms", tap < 100)
    yield Figure("100 tables: a poll, p95", f"{poll:.0f} ms")
    megabytes = peak_bytes / 1e6
    yield Figure("100 tables: peak memory", f"{megabytes:.0f} MB", "under 250 MB", megabytes < 250)
    yield Figure("100 tables: the server's CPU", f"{cores:.2f} cores")


class Evening:
    def __init__(self, port: int) -> None:
        self.port = port
        self.taps: list[float] = []
        self.polls: list[float] = []
        self.errors: list[Exception] = []
        self._rng = random.Random(0)

    async def play(self, tables: list[Table]) -> tuple[float, float]:
        """Gives the server's peak memory, and how many cores it kept busy."""
        for table in tables:
            await table.sit_down(self.port)
            table.phone.hang_up()  # or the server would, before the last has sat down
        self._begins = time.monotonic() + _SETTLING_SECONDS
        *_, usage = await asyncio.gather(*map(self._table, tables), self._usage())
        return usage

    async def _table(self, table: Table) -> None:
        async def tap() -> float:
            await table.open_panel()
            return (await table.tap()).seconds

        # Everyone has picked their own seat, in any language: no two want the same board.
        watchers = [
            self._poll(Phone(self.port), f"/{code}/games/{table.id}/board?tap=seat-{seat}")
            for seat, code in zip(range(_WATCHERS), cycle(languages()))
        ]
        # A browser doesn't keep a tap waiting for a poll's connection.
        polling = Phone(self.port, table.phone.cookie)
        referee = self._poll(polling, f"/en/games/{table.id}/board?tap=", table)
        await asyncio.gather(self._repeat(tap, _TAP_EVERY, self.taps), referee, *watchers)

    async def _poll(self, phone: Phone, url: str, own: Table | None = None) -> None:
        tag = '""'

        async def poll() -> float:
            nonlocal tag
            seen = f'"{own.version}-referee"' if own else tag  # a tap's answer was its board
            reply = await phone.request(url, None, f"If-None-Match: {seen}")
            tag = re.search(r"(?i)ETag: (\S+)", reply.head)[1]
            return reply.seconds

        await self._repeat(poll, _REFEREE_POLLS_EVERY if own else _POLL_EVERY, self.polls)

    async def _repeat(
        self, request: Callable[[], Awaitable[float]], period: float, seconds: list[float]
    ) -> None:
        due = time.monotonic() + self._rng.uniform(0, _TAP_EVERY)
        while due < self._begins + _SECONDS:
            await asyncio.sleep(due - time.monotonic())
            try:
                took = await request()
            except (Failed, OSError, EOFError) as error:
                self.errors.append(error)
                return
            if due >= self._begins:
                seconds.append(took)
            due = max(due + period, time.monotonic())

    async def _usage(self) -> tuple[float, float]:
        readings = []
        for moment in (self._begins, self._begins + _SECONDS):
            await asyncio.sleep(moment - time.monotonic())
            readings.append(json.loads((await Phone(self.port).request("/bare/usage")).body))
        first, last = readings
        return last["peak_bytes"], (last["cpu_seconds"] - first["cpu_seconds"]) / _SECONDS
