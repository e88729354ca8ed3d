"""Requests one at a time. Those compared take turns, so that a busy moment slows them alike."""

import asyncio
import random
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator
from itertools import cycle
from statistics import median
from urllib.parse import urlencode

from benchmarks.figure import Bench, Figure, ratio
from benchmarks.phones import Phone, Reply, Table, store
from benchmarks.site import running
from referee.catalog.languages import languages
from referee.catalog.pages import rule_chapters
from referee.reference.pages import all_ids, title_of

_WARM_UP = 40
_ROUNDS = 200
_LATE = 450  # so that the taps measured lie around line 600

Requests = dict[str, Callable[[], Awaitable[Reply | None]]]


def taps(bench: Bench) -> Iterator[Figure]:
    by_screen, by_api = Table(_LATE), Table(_LATE)
    store(bench.scratch, [by_screen, by_api])

    async def requests(port: int) -> Requests:
        await by_screen.sit_down(port)
        await by_api.sit_down(port)
        return {
            "bare": lambda: by_api.phone.request("/bare/row", ""),
            "api": by_api.tap_by_api,
            "panel": by_screen.open_panel,
            "screen": by_screen.tap,
        }

    with running(bench.scratch) as port:
        took = asyncio.run(_medians(requests(port)))
    against = "against a bare route that commits a row"
    yield ratio(f"a tap on the screen at line 600, {against}", took["screen"], took["bare"], 3)
    yield ratio("a tap that only opens a panel", took["panel"], took["bare"], 3)
    yield ratio("the same entry through the API", took["api"], took["bare"], 3)


def taps_as_things_grow(bench: Bench) -> Iterator[Figure]:
    small, large = bench.scratch / "small", bench.scratch / "large"
    usual, long, among_many = Table(_LATE), Table(5400 + _LATE), Table(_LATE)
    store(small, [usual, long, *(Table(100) for _ in range(98))])
    store(large, [among_many, *(Table(100) for _ in range(999))])

    async def requests(small_port: int, large_port: int) -> Requests:
        await usual.sit_down(small_port)
        await long.sit_down(small_port)
        await among_many.sit_down(large_port)
        return {"usual": usual.tap, "long": long.tap, "among many": among_many.tap}

    with running(small) as small_port, running(large) as large_port:
        took = asyncio.run(_medians(requests(small_port, large_port)))
    # "No slower", with a tenth allowed for noise.
    yield ratio("a tap at line 6,000, against line 600", took["long"], took["usual"], 1.1)
    yield ratio("a tap among 1,000 games, against 100", took["among many"], took["usual"], 1.1)


def pages(bench: Bench) -> Iterator[Figure]:
    rules = cycle(f"/en/rules/{id}" for id in next(iter(rule_chapters().values())))
    # Titles are names and whole questions. Cutting one short makes it new to the server.
    pairs = zip(all_ids(), cycle(languages()))
    queries = [{"q": title_of(id, code)[:-1], "lang": code} for id, code in pairs]
    random.Random(0).shuffle(queries)

    async def requests(port: int) -> Requests:
        phone = Phone(port)

        def search(address: str) -> Callable[[], Awaitable[Reply]]:
            urls = (address.format(**query) + urlencode(query) for query in queries)
            return lambda: phone.request(next(urls))

        return {
            "bare": lambda: phone.request("/bare/page"),
            "rule": lambda: phone.request(next(rules)),
            "typing": search("/{lang}/search?embed=1&"),
            "page": search("/{lang}/search?"),
            "api": search("/api/v1/search?"),
        }

    with running(bench.scratch) as port:
        took = asyncio.run(_medians(requests(port)))
    yield ratio("a rule page, against a bare route", took["rule"], took["bare"], 2)
    yield ratio("a new search, as one types", took["typing"], took["bare"], 5)
    yield ratio("a new search, as a whole page", took["page"], took["bare"], 5)
    yield ratio("a new search, through the API", took["api"], took["bare"], 5)


async def _medians(preparing: Awaitable[Requests]) -> dict[str, float]:
    requests, seconds = await preparing, defaultdict(list)
    for round in range(_WARM_UP + _ROUNDS):
        for name, request in requests.items():
            reply = await request()
            if reply and round >= _WARM_UP:
                seconds[name].append(reply.seconds)
    return {name: median(all_of_them) for name, all_of_them in seconds.items()}
