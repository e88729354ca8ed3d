"""Phones at a table, which make the requests that the table screen's script makes."""

import asyncio
import gzip
import json
import re
import time
from collections import deque
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlencode

from benchmarks.script import SETUP, ScriptedTap, renamed, script
from referee.history.edits import Add
from referee.record.writer import Writer
from referee.store.games import new_secret
from referee.store.rows import Codec
from referee.web import access, create_app

_PATIENCE_SECONDS = 60


class Reply(NamedTuple):
    status: int
    head: str
    body: bytes
    seconds: float

    @property
    def text(self) -> str:
        return (gzip.decompress(self.body) if "Encoding: gzip" in self.head else self.body).decode()

    @property
    def json(self) -> dict[str, Any]:
        return json.loads(self.text)


class Failed(Exception):
    pass


class Phone:
    """One kept-alive connection. A library's client would cost more than the server measured."""

    def __init__(self, port: int, cookie: str = "") -> None:
        self.port = port
        self.cookie = cookie
        self._streams = None
        self._turn = asyncio.Lock()

    async def request(self, path: str, body: str | None = None, *headers: str) -> Reply:
        started = time.perf_counter()
        lines = [
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1",
            f"Host: 127.0.0.1:{self.port}",
            "Accept-Encoding: gzip, deflate",
            *headers,
            *([f"Cookie: {self.cookie}"] if self.cookie else []),
            *([] if body is None else [f"Content-Length: {len(body)}"]),
        ]
        async with asyncio.timeout(_PATIENCE_SECONDS), self._turn:
            try:
                head, answer = await self._exchange("\r\n".join([*lines, "", body or ""]).encode())
            except BaseException:
                self.hang_up()  # or a late answer would be taken for the next request's
                raise
        reply = Reply(int(head[9:12]), head, answer, time.perf_counter() - started)
        if reply.status not in (200, 304):
            raise Failed(f"{reply.status} for {path}")
        return reply

    def hang_up(self) -> None:
        if self._streams:
            self._streams[1].close()
            self._streams = None

    async def _exchange(self, request: bytes) -> tuple[str, bytes]:
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        writer.write(request)
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        length = re.search(r"Content-Length: (\d+)", head)
        body = await reader.readexactly(int(length[1]) if length else 0)
        if "Connection: close" in head:
            self.hang_up()
        return head, body


class Table:
    """A stored game, with the taps that are still to come and the means to make them."""

    def __init__(self, played: int, surname: str = "") -> None:
        self.setup = renamed(SETUP, surname)
        self.cookie = f"referee_browser={new_secret()}"
        self.id = self.key = self.session = self.csrf_token = ""
        self.synced_at = 0.0
        past = list(script(played))
        self.lines = [line for tap in past for line in tap.entry]
        self.version = 1 + len(self.lines)
        self._last_row = Codec(self.setup).write(Add((self.lines[-1],)))
        self.coming: deque[ScriptedTap] = deque(list(script(played + 400))[len(past) :])

    async def sit_down(self, port: int) -> None:
        self.phone = Phone(port, self.cookie)
        screen = await self.phone.request(f"/en/games/{self.id}")
        self.session = re.search(r"Set-Cookie: ([^;]+)", screen.head)[1]
        self.phone.cookie += f"; {self.session}"
        self.csrf_token = re.search(r'name="csrf_token" value="([^"]+)', screen.text)[1]

    async def open_panel(self) -> Reply | None:
        """The first tap of the next entry, if that takes two."""
        path = self.coming[0].path[:-1]
        return (
            await self.phone.request(f"/en/games/{self.id}/board?tap={path[0]}") if path else None
        )

    async def tap(self) -> Reply:
        form = {"tap": "/".join(self.coming.popleft().path), "csrf_token": self.csrf_token}
        kind = "Content-Type: application/x-www-form-urlencoded"
        return await self.phone.request(
            f"/en/games/{self.id}/tap", urlencode(form | self._next_request()), kind
        )

    async def tap_by_api(self) -> Reply:
        lines = list(map(Writer(self.setup), self.coming.popleft().entry))
        headers = "Content-Type: application/json", f"Authorization: Bearer {self.key}"
        return await self.phone.request(
            f"/api/v1/games/{self.id}/lines",
            json.dumps({"lines": lines, **self._next_request()}),
            *headers,
        )

    async def sync(self, *, tapped: bool) -> Reply:
        """What a phone that judges for itself sends: its new entry, or nothing, to hear of news."""
        since, rows, self.synced_at = self.version + 1, [], time.monotonic()
        if tapped:
            row = Codec(self.setup).write(Add(self.coming.popleft().entry))
            rows = [row._replace(request_id=self._next_request()["request_id"])]
        body = json.dumps({"since": since, "last": self._last_row, "rows": rows})
        self._last_row = rows[-1] if rows else self._last_row
        kind = "Content-Type: application/json"
        reply = await self.phone.request(f"/en/games/{self.id}/sync", body, kind)
        if (reply.json["state"], reply.json["taken"]) != ("ok", len(rows)):
            raise Failed(reply.text)
        return reply

    def _next_request(self) -> dict[str, object]:
        self.version += 1
        return {"version": self.version - 1, "request_id": f"tap{self.version}"}


def store(instance: Path, tables: list[Table]) -> None:
    app = create_app(instance, {"NEW_GAMES_PER_HOUR": 10**6})
    for table in tables:
        with app.test_request_context(headers={"Cookie": table.cookie}):
            table.id = access.start_game(table.setup, table.lines)
            with access.open_game(table.id) as live:
                table.key = access.handover_key(live)
    app.extensions["database"].close()
