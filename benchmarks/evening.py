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
_REFEREE_SYNCS_EVERY = 3


def hundred_tables(bench: Bench) -> Iterator[Figure]:
    return _evening(bench, "100 tables", phones_judge=True)


def hundred_tables_of_old_phones(bench: Bench) -> Iterator[Figure]:
    return _evening(bench, "100 tables judged by the server", phones_judge=False)


def _evening(bench: Bench, what: str, *, phones_judge: bool) -> Iterator[Figure]:
    if sys.platform == "win32":
        return  # where the server keeps fewer connections than this needs
    allow_open_files(2000)
    tables = [Table(300) for _ in range(_TABLES)]
    store(bench.scratch, tables)
    with running(bench.scratch) as port:
        evening = Evening(port, phones_judge=phones_judge)
        megabytes, cores = asyncio.run(evening.play(tables))
    errors, requests = len(evening.errors), len(evening.taps) + len(evening.polls)
    yield Figure(f"{what}: errors", f"{errors} in {requests:,} requests", "none", not errors)
    usual, worst = median(evening.delays), max(evening.delays)
    behind = f"{worst:.1f} s at worst, {usual:.1f} s as a rule"
    yield Figure(f"{what}: watchers are behind by", behind, "at most 2 s", worst <= 2)
    usual, slow = median(evening.taps) * 1000, quantiles(evening.taps, n=20)[-1] * 1000
    yield Figure(f"{what}: a tap", f"{usual:.0f} ms as a rule, {slow:.0f} ms at p95")
    yield Figure(f"{what}: peak memory", f"{megabytes:.0f} MB", "under 250 MB", megabytes < 250)
    yield Figure(f"{what}: the server's CPU", f"{cores:.2f} cores")


class Evening:
    def __init__(self, port: int, *, phones_judge: bool) -> None:
        self.port = port
        self._phones_judge = phones_judge
        self.taps: list[float] = []
        self.polls: list[float] = []
        self.delays: list[float] = []  # from an entry's confirmation to each watcher's sight of it
        self._stored_at: dict[tuple[str, int], float] = {}  # by game and version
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
            if self._phones_judge:
                reply = await table.sync(tapped=True)
            else:
                await table.open_panel()
                reply = await table.tap()
            self._stored_at[table.id, table.version] = time.monotonic()
            return reply.seconds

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
            now = time.monotonic()  # a watcher may even be ahead of the referee's answer
            moments = (
                self._stored_at.get((table.id, one + 1), now) for one in range(seen, version)
            )
            self.delays += [now - one for one in moments if one >= self._begins]
            seen = version
            await asyncio.sleep(_POLL_EVERY)  # after the answer, as the screen's script does
            return reply.seconds

        await self._repeat(poll, 0, self.polls)

    async def _poll_own(self, table: Table) -> None:
        phone = Phone(self.port, table.phone.cookie)  # a tap doesn't wait for a poll's connection

        async def poll() -> float:
            seen = f'If-None-Match: "{table.version}-referee"'
            return (await phone.request(f"/en/games/{table.id}/board?tap=", None, seen)).seconds

        async def sync() -> float:
            return (await table.sync(tapped=False)).seconds

        if self._phones_judge:
            await self._repeat(sync, _REFEREE_SYNCS_EVERY, self.polls)
        else:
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
