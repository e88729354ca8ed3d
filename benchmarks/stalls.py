"""What others feel when the database is locked, or a crowd of connections sends next to nothing."""

import asyncio
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import closing, suppress

from benchmarks.figure import Bench, Figure
from benchmarks.phones import Failed, Phone, Table, store
from benchmarks.site import running
from referee.store.database import SQLITE_FILE
from referee.web.http_server import allow_open_files

_CARD = "/en/cards/beer"


def locked_database(bench: Bench) -> Iterator[Figure]:
    table = Table(300)
    store(bench.scratch, [table])
    board = f"/en/games/{table.id}/board"

    async def refused_tap() -> float:
        started = time.perf_counter()
        with suppress(Failed):
            await table.tap()
            raise AssertionError("The database was not locked.")
        return time.perf_counter() - started

    async def measure(port: int) -> list[float]:
        await table.sit_down(port)
        for address in (board, _CARD):
            await Phone(port).request(address)
        with closing(sqlite3.connect(bench.scratch / SQLITE_FILE)) as blocker:
            blocker.execute("BEGIN IMMEDIATE")
            tap = asyncio.create_task(refused_tap())
            readers = [_slowest(port, address, tap) for address in (_CARD, *[board] * 7)]
            return await asyncio.gather(tap, *readers)

    with running(bench.scratch) as port:
        tap, card, *watchers = asyncio.run(measure(port))
    yield Figure("SQLite locked: a tap is told why, after", f"{tap:.1f} s", "under 3 s", tap < 3)
    yield Figure("SQLite locked: a card's page, at worst", f"{card * 1000:.0f} ms")
    yield Figure("SQLite locked: seven watchers, at worst", f"{max(watchers) * 1000:.0f} ms")


def trickling_connections(bench: Bench) -> Iterator[Figure]:
    if sys.platform == "win32":
        return  # where the server keeps fewer connections than this needs
    allow_open_files(2000)

    async def trickle(port: int) -> float:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        started = time.perf_counter()
        with closing(writer), suppress(ConnectionError):
            for byte in b"GET /en/ HTTP/1.1":
                writer.write(bytes([byte]))
                with suppress(TimeoutError):
                    await asyncio.wait_for(reader.read(), 4)
                    break
        return time.perf_counter() - started

    async def measure(port: int) -> tuple[float, float]:
        await Phone(port).request(_CARD)
        crowd = asyncio.gather(*(trickle(port) for _ in range(1000)))
        await asyncio.sleep(2)
        return await _slowest(port, _CARD, crowd), max(await crowd)

    with running(bench.scratch) as port:
        visit, lasted = asyncio.run(measure(port))
    what = "1,000 connections that send a byte every 4 s"
    yield Figure(f"{what}: a new visitor, at worst", f"{visit * 1000:.0f} ms")
    yield Figure(f"{what}: closed after", f"{lasted:.0f} s", "under 15 s", lasted < 15)


async def _slowest(port: int, address: str, until: asyncio.Future) -> float:
    """The longest wait of a new visitor, ten times a second."""
    slowest = 0.0
    while not until.done():
        phone = Phone(port)
        slowest = max(slowest, (await phone.request(address)).seconds)
        phone.hang_up()
        await asyncio.sleep(0.1)
    return slowest
