"""A hundred tables at once, each with its referee and seven watchers."""

import asyncio
import random
import re
import sys
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack
from itertools import cycle
from statistics import median, quantiles

from benchmarks.figure import Bench, Figure
from benchmarks.phones import Failed, Phone, Table, store
from benchmarks.site import running
from referee.catalog.languages import languages
from referee.web.http_server import allow_open_files

_TABLES = 100
_WATCHERS = 7
_SECONDS = 30
_SETTLING_SECONDS = 5  # while 800 phones connect
_TAP_EVERY = 3
_PULL_AFTER = 3  # of quiet, which the referee's phone looks for once a second
_PAUSE_AFTER_A_POLL = 1
_WAIT = "Prefer: wait=5"


def hundred_tables(bench: Bench) -> Iterator[Figure]:
    return _evening(bench, "100 tables", processes=1)


def hundred_tables_on_two_processes(bench: Bench) -> Iterator[Figure]:
    return _evening(bench, "100 tables, two processes", processes=2)


def _evening(bench: Bench, what: str, processes: int) -> Iterator[Figure]:
    if sys.platform == "win32":
        return  # where the server keeps fewer connections than this needs
    allow_open_files(2000)
    tables = [Table(300, str(number)) for number in range(_TABLES)]
    store(bench.scratch, tables)
    with ExitStack() as servers:
        evening = Evening([servers.enter_context(running(bench.scratch)) for _ in range(processes)])
        megabytes, cores = asyncio.run(evening.play(tables))
    errors = len(evening.errors)
    yield Figure(
        f"{what}: errors", f"{errors} in {evening.requests:,} requests", "none", not errors
    )
    usual, worst = median(evening.delays), max(evening.delays)
    behind = f"{usual:.1f} s as a rule, {worst:.1f} s at worst"
    yield Figure(f"{what}: watchers are behind by", behind, "at most 2 s", worst <= 2)
    usual, slow = median(evening.taps) * 1000, quantiles(evening.taps, n=20)[-1] * 1000
    yield Figure(f"{what}: storing a tap", f"{usual:.0f} ms as a rule, {slow:.0f} ms at p95")
    yield Figure(f"{what}: peak memory", f"{megabytes:.0f} MB", "under 250 MB", megabytes < 250)
    yield Figure(f"{what}: CPU", f"{cores:.2f} cores")


class Evening:
    """Phones that do what the table screen's script does, and what they found."""

    def __init__(self, ports: list[int]) -> None:
        self.requests = 0
        self.taps: list[float] = []
        self.delays: list[float] = []  # from an entry's confirmation to a watcher's sight of it
        self.errors: list[Exception] = []
        self._ports = ports
        self._stored_at: dict[tuple[str, int], float] = {}  # by game and version
        self._rng = random.Random(0)

    async def play(self, tables: list[Table]) -> tuple[float, float]:
        """Gives the servers' peak memory, and how many cores they kept busy."""
        for table, port in zip(tables, cycle(self._ports)):
            await table.sit_down(port)
            table.phone.hang_up()  # or the server would, before the last has sat down
        for port in self._ports:
            for code in languages():  # a process compiles its templates once
                await Phone(port).request(f"/{code}/games/{tables[0].id}/board?tap=seat-0")
        self._begins = time.monotonic() + _SETTLING_SECONDS
        *_, usage = await asyncio.gather(*map(self._table, tables), self._usage())
        return usage

    async def _table(self, table: Table) -> None:
        async def pull() -> None:
            if time.monotonic() - table.synced_at >= _PULL_AFTER:
                await table.sync(tapped=False)
                self._count()

        async def tap() -> None:
            reply = await table.sync(tapped=True)
            self._stored_at[table.id, table.version] = now = time.monotonic()
            self._count()
            if now >= self._begins:
                self.taps.append(reply.seconds)

        # Everyone has picked their own seat, in any language: no two want the same board.
        watchers = [
            self._watch(table, f"/{code}/games/{table.id}/board?tap=seat-{seat}")
            for seat, code in zip(range(_WATCHERS), cycle(languages()))
        ]
        await asyncio.gather(self._repeat(tap, _TAP_EVERY), self._repeat(pull, 1), *watchers)

    async def _watch(self, table: Table, url: str) -> None:
        phone, seen = Phone(table.phone.port, table.session), table.version

        async def poll() -> None:
            nonlocal seen
            reply = await phone.request(url, None, f'If-None-Match: "{seen}-watcher"', _WAIT)
            version, now = (
                int(re.search(r'(?i)ETag: (?:W/)?"(\d+)', reply.head)[1]),
                time.monotonic(),
            )
            for new in range(seen + 1, version + 1):
                stored = self._stored_at.get((table.id, new), now)  # the referee may hear later
                if stored >= self._begins:
                    self.delays.append(now - stored)
            seen = version
            self._count()
            await asyncio.sleep(_PAUSE_AFTER_A_POLL)

        await self._repeat(poll, 0)

    async def _repeat(self, request: Callable[[], Awaitable[object]], period: float) -> None:
        due = time.monotonic() + self._rng.uniform(0, _TAP_EVERY)
        while due < self._begins + _SECONDS:
            await asyncio.sleep(due - time.monotonic())
            try:
                await request()
            except (Failed, OSError, EOFError) as error:
                self.errors.append(error)
                return
            due = max(due + period, time.monotonic())

    def _count(self) -> None:
        self.requests += time.monotonic() >= self._begins

    async def _usage(self) -> tuple[float, float]:
        readings = []
        for moment in (self._begins, self._begins + _SECONDS):
            await asyncio.sleep(moment - time.monotonic())
            readings.append([(await Phone(port).request("/usage")).json for port in self._ports])
        first, last = (sum(one["cpu_seconds"] for one in reading) for reading in readings)
        return sum(one["megabytes"] for one in readings[-1]), (last - first) / _SECONDS
