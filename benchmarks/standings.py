"""The standings of a large club."""

import json
import time
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import median
from urllib.request import ProxyHandler, Request, build_opener

from benchmarks.figure import Bench, Figure
from benchmarks.largest_club import StoredAt, store_club
from benchmarks.site import running
from referee.clubs.model import Club, Settings
from referee.clubs.results import enter_all
from tests.support.clubs import random_report

_PEOPLE = 200
_RESULTS = 10_000
_RUNS = 9
_TARGET_SECONDS = 0.3
_STANDINGS = "/en/clubs/{}/standings?period=all&scoring=championship"
_RESULT = {
    "date": "2026-12-25",
    "winner": "law",
    "seats": [
        {"player": f"Player {seat}", "role": role, "alive": role == "sheriff"}
        for seat, role in enumerate(["sheriff", "outlaw", "outlaw", "renegade"])
    ],
}


def large_club(bench: Bench) -> Iterator[Figure]:
    small, large = _store(bench.scratch, 10), _store(bench.scratch, _RESULTS)
    first, later = [], []
    for _ in range(_RUNS):
        with running(bench.scratch) as port:
            _seconds(port, _STANDINGS.format(small.id))  # compiles the templates
            first.append(_seconds(port, _STANDINGS.format(large.id)))
            _seconds(port, f"/api/v1/clubs/{large.id}/results", _RESULT, large.key)
            later.append(_seconds(port, _STANDINGS.format(large.id)))
    for what, seconds in (
        (f"standings of {_PEOPLE} people and {_RESULTS:,} results, after a new result", later),
        ("the same, when the server first reads that club", first),
    ):
        took = median(seconds)
        yield Figure(what, f"{took:.2f} s", f"under {_TARGET_SECONDS} s", took < _TARGET_SECONDS)


def _store(instance: Path, results: int) -> StoredAt:
    chance, names = Random(0), [f"Player {number}" for number in range(_PEOPLE)]
    reports = [
        random_report(
            chance.sample(names, chance.randint(5, 7)),
            date(2017, 1, 6) + timedelta(weeks=number // 20),
            chance,
        )
        for number in range(results)
    ]
    return store_club(instance, enter_all(Club(Settings("Club")), reports))


def _seconds(port: int, path: str, body: object = None, key: str = "") -> float:
    headers = {
        "Authorization": f"Bearer {key}",
        "Content-Type": "application/json",
        "Accept-Encoding": "gzip",
    }
    request = Request(f"http://127.0.0.1:{port}{path}", body and json.dumps(body).encode(), headers)
    opener, began = build_opener(ProxyHandler({})), time.perf_counter()
    with opener.open(request) as reply:
        reply.read()
    return time.perf_counter() - began
