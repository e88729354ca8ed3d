"""The dearest requests that the limits allow."""

import asyncio
import sys
import time
from collections.abc import Iterator
from copy import copy
from timeit import timeit

from flask import Flask
from flask.testing import FlaskClient

from benchmarks.figure import Bench, Figure, ratio
from benchmarks.largest_club import StoredAt, club_addresses, largest_club, store_club
from benchmarks.phones import Phone, Table, store
from benchmarks.script import SETUP
from benchmarks.site import running
from referee.catalog.languages import languages
from referee.dispute.link import MAX_RECORD_BYTES, pack
from referee.history.edits import History
from referee.history.export import export
from referee.history.repairs import Replace
from referee.history.replay import Replay
from referee.record.reader import Record
from referee.record.report import check_record
from referee.record.writer import write_header
from referee.reference.pages import all_ids, url_of
from referee.web import create_app

_LONGEST = 19_950
_MOST_SECONDS = 0.2
_HEADER = "\n".join(write_header(SETUP)) + "\n"


def dearest_gets(bench: Bench) -> Iterator[Figure]:
    tables = [Table(_LONGEST) for _ in range(6)]
    for table in tables:
        table.cookie = tables[0].cookie
    store(bench.scratch, tables)
    app = create_app(bench.scratch)
    client = app.test_client(use_cookies=False)
    client.environ_base |= {"HTTP_COOKIE": tables[0].cookie, "HTTP_ACCEPT_ENCODING": "gzip"}

    for _ in tables:
        client.get("/en/games/")  # each visit loads as many as it has time for
    yield _dearest("the list of six games of 20,000 lines", client, ["/en/games/", "/en/"])
    yield _dearest("any page of such a game", client, list(_addresses(app, tables[0])))
    yield _dearest("the longest dispute links", client, list(_dispute_links()))

    club = store_club(bench.scratch, largest_club())
    client.environ_base["HTTP_COOKIE"] = club.cookie
    addresses = list(club_addresses(app, club.id))
    sheet = [one for one in addresses if "/results.csv" in one]
    pages = [one for one in addresses if one not in sheet]
    yield _dearest("any page of a club at its limits, or its export", client, pages)
    yield _dearest("all that club's results as CSV", client, sheet)


def repairs_by_length(bench: Bench) -> Iterator[Figure]:
    def seconds(history: History) -> float:
        def repair() -> Replay:
            history.apply(Replace(0, ()))  # every round then lacks a turn
            return history.replay

        return timeit(repair, number=1, timer=time.process_time)

    short, long = ([_with_a_player_out(lines) for _ in range(3)] for lines in (1900, 19_000))
    what = "a repair that upsets 19,000 lines, against 1,900"
    yield ratio(what, min(map(seconds, long)), min(map(seconds, short)), 12)
    record = export(long[0].replay)
    status = check_record(record).status
    yield Figure("that game's export, checked", status, "legal", status == "legal")


def memory(bench: Bench) -> Iterator[Figure]:
    if sys.platform == "win32":
        return
    tables = [Table(_LONGEST)]
    tables += (copy(tables[0]) for _ in range(19))
    store(bench.scratch, tables)
    largest = largest_club()
    clubs = [store_club(bench.scratch, largest) for _ in range(3)]
    with running(bench.scratch) as port:
        peak = asyncio.run(_fill_memory(port, [table.id for table in tables], clubs))
    what = "peak memory, with every cache full: 3 full clubs and 20 games of 20,000 lines opened"
    yield Figure(what, f"{peak:.0f} MB", "under 250 MB", peak < 250)


async def _fill_memory(port: int, games: list[str], clubs: list[StoredAt]) -> float:
    phone = Phone(port)
    runtime = (await phone.request("/runtime/index.json")).json["runtime"]
    addresses = [f"/{file['url']}" for file in runtime["files"].values()] if runtime else []
    for code in languages():
        addresses += [f"/{code}/search?q=beer", f"/{code}/offline/pack.json"]
    addresses += (url_of(id, code) for code in ("ru", "zh") for id in all_ids()[::2])  # a cacheful
    for address in addresses:
        await phone.request(address)
    for number, game in enumerate(games):
        for page in ("", "/log", "/export"):
            await phone.request(f"/en/games/{game}{page}")
        club = clubs[number % len(clubs)]
        for page in ("standings?period=all", "results.csv", "export"):
            await phone.request(f"/ru/clubs/{club.id}/{page}", None, f"Cookie: {club.cookie}")
    return (await phone.request("/usage")).json["megabytes"]


def _dearest(what: str, client: FlaskClient, addresses: list[str]) -> Figure:
    def seconds(address: str, attempt: int) -> float:
        started = time.process_time()
        # A query of its own, so that no cache of pages answers.
        reply = client.get(f"{address}{'&' if '?' in address else '?'}attempt={attempt}")
        assert reply.status_code < 500, address
        return time.process_time() - started

    # The first attempt loads the game and compiles templates.
    costs = {one: sorted(seconds(one, n) for n in range(3))[1] for one in addresses}
    address = max(costs, key=costs.__getitem__)
    page = "/".join(part for part in address.partition("?")[0].split("/") if len(part) != 22)
    measured = f"{costs[address] * 1000:.0f} ms of CPU (`{page}`)"
    return Figure(what, measured, "at most 200 ms", costs[address] <= _MOST_SECONDS)


def _addresses(app: Flask, table: Table) -> Iterator[str]:
    """Every route of a game, and those of an entry at the start, middle and end of its log."""
    urls = app.url_map.bind("")
    for rule in app.url_map.iter_rules():
        needs = rule.arguments - {"lang", "number"}
        if "GET" in rule.methods and needs == {"game_id"}:
            last = len(table.lines)
            for number in (1, last // 2, last) if "number" in rule.arguments else (0,):
                values = {"lang": "en", "game_id": table.id, "number": number}
                yield urls.build(rule.endpoint, {name: values[name] for name in rule.arguments})


def _dispute_links() -> Iterator[str]:
    """As many of one play as a link can hold, in the position and then in the question."""
    for play in ("Ann plays beer\n", "Ann plays bang on Bob\nBob dodges\n", "Cy ends turn\n"):
        plays = play * ((MAX_RECORD_BYTES - len(_HEADER) - 10) // len(play))
        for body in (f"{plays}#? play\n", f"#? play\n{plays}"):
            code = pack((_HEADER + body).encode())
            yield from (f"/d/{code}", f"/en/dispute?d={code}", f"/en/dispute/link?d={code}")


def _with_a_player_out(lines: int) -> History:
    names = [name for name in SETUP.names if name != "Bob"]
    turns = "".join(f"{names[turn % len(names)]} ends turn\n" for turn in range(lines))
    history = History(SETUP)
    for line in Record(f"{_HEADER}set Bob out as outlaw\n{turns}").lines():
        history.apply(history.entering((line,)))
    return history
