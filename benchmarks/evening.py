"""A hundred tables at once, each with its referee and seven watchers."""

import asyncio
import random
import re
import sys
import time
from collections.abc import Awaitable, Callable, Iterator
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
        megabytes, cores = asyncio.run(evening.play(tables))
    errors, requests = len(evening.errors), len(evening.taps) + len(evening.polls)
    yield Figure("100 tables: errors", f"{errors} in {requests:,} requests", "none", not errors)
    usual, worst = median(evening.delays), max(evening.delays)
    behind = f"{worst:.1f} s at worst, {usual:.1f} s as a rule"
    yield Figure("100 tables: watchers are behind by", behind, "at most 2 s", worst <= 2)
    usual, slow = median(evening.taps) * 1000, quantiles(evening.taps, n=20)[-1] * 1000
    yield Figure("100 tables: a tap", f"{usual:.0f} ms as a rule, {slow:.0f} ms at p95")
    yield Figure("100 tables: peak memory", f"{megabytes:.0f} MB", "under 250 MB", megabytes < 250)
    yield Figure("100 tables: the server's CPU", f"{cores:.2f} cores")


class Evening:
    def __init__(self, port: int) -> None:
        self.port = port
        self.taps: list[float] = []
        self.polls: list[float] = []
        self.delays: list[float] = []  # from a tap to each watcher's sight of it
        self._tapped_at: dict[tuple[str, int], float] = {}  # by game and version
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
            self._tapped_at[table.id, table.version + 1] = time.monotonic()
            return (await table.tap()).seconds

        # Everyone has picked their own seat, in any language: no two want the same board.
        watchers = [
            self._watch(table, f"/{code}/games/{table.id}/board?tap=seat-{seat}")
            for seat, code in zip(range(_WATCHERS), cycle(languages()))
        ]
        referee = self._poll_own(table)
        await asyncio.gather(self._repeat(tap, _TAP_EVERY, self.taps), referee, *watchers)

    async def _watch(self, table: Table, url: str) -> None:
        phone, seen = Phone(self.port), table.version

        async def poll() -> float:
            nonlocal seen
            reply = await phone.request(url, None, f'If-None-Match: "{seen}-watcher"')
            version = int(re.search(r'(?i)ETag: (?:W/)?"(\d+)', reply.head)[1])
            moments = (self._tapped_at[table.id, one + 1] for one in range(seen, version))
            self.delays += [time.monotonic() - one for one in moments if one >= self._begins]
            seen = version
            return reply.seconds

        await self._repeat(poll, _POLL_EVERY, self.polls)

    async def _poll_own(self, table: Table) -> None:
        phone = Phone(self.port, table.phone.cookie)  # a tap doesn't wait for a poll's connection

        async def poll() -> float:
            seen = f'If-None-Match: "{table.version}-referee"'
            return (await phone.request(f"/en/games/{table.id}/board?tap=", None, seen)).seconds

        await self._repeat(poll, _REFEREE_POLLS_EVERY, self.polls)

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
            readings.append((await Phone(self.port).request("/usage")).json)
        first, last = readings
        return last["megabytes"], (last["cpu_seconds"] - first["cpu_seconds"]) / _SECONDS
