"""Requests one at a time. They take turns, so that a busy moment slows them alike."""

import asyncio
import random
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator
from itertools import cycle
from statistics import median
from urllib.parse import urlencode

from benchmarks.figure import Bench, Figure
from benchmarks.phones import Phone, Reply, Table, store
from benchmarks.site import running
from referee.catalog.languages import languages
from referee.reference.pages import all_ids, title_of

_WARM_UP = 40
_ROUNDS = 200
_LATE = 450  # so that the taps measured lie around line 600

Requests = dict[str, Callable[[], Awaitable[Reply | None]]]


def single_requests(bench: Bench) -> Iterator[Figure]:
    usual, long, by_api = Table(_LATE), Table(5400 + _LATE), Table(_LATE)
    store(bench.scratch, [usual, long, by_api])
    # Titles are names and whole questions. Cutting one short makes it new to the server.
    pairs = zip(all_ids(), cycle(languages()))
    searches = [f"/{code}/search?{urlencode({'q': title_of(id, code)[:-1]})}" for id, code in pairs]
    random.Random(0).shuffle(searches)

    async def requests(port: int) -> Requests:
        for table in (usual, long, by_api):
            await table.sit_down(port)
        phone = Phone(port)
        return {
            "a tap that opens a panel": usual.open_panel,
            "a tap that makes an entry, at line 600": usual.tap,
            "the same at line 6,000": long.tap,
            "the same entry through the API": by_api.tap_by_api,
            "a rule's page": lambda: phone.request("/en/rules/distance"),
            "a new search": lambda: phone.request(searches.pop()),
        }

    with running(bench.scratch) as port:
        took = asyncio.run(_medians(requests(port)))
    for what, seconds in took.items():
        yield Figure(what, f"{seconds * 1000:.1f} ms")


async def _medians(preparing: Awaitable[Requests]) -> dict[str, float]:
    requests, seconds = await preparing, defaultdict(list)
    for round in range(_WARM_UP + _ROUNDS):
        for name, request in requests.items():
            reply = await request()
            if reply and round >= _WARM_UP:
                seconds[name].append(reply.seconds)
    return {name: median(all_of_them) for name, all_of_them in seconds.items()}
