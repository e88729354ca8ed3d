"""Keeps a watcher's poll waiting until its game changes, if it asks with `Prefer: wait=SECONDS`.

A waiting poll holds no thread, and one query looks for all their news, whichever process stored
it. The app then answers the poll like any other, so it needn't know of this.
"""

import asyncio
import re
from concurrent.futures import Executor
from contextlib import suppress
from typing import NamedTuple

from flask import Flask
from tornado.httputil import HTTPConnection, HTTPServerRequest
from werkzeug.exceptions import HTTPException
from werkzeug.http import unquote_etag

from referee.screen.table import version_in_tag
from referee.store.errors import StoreError
from referee.store.games import GAME_ID
from referee.store.sql_journal import SqlJournal

LOOK_EVERY_SECONDS = 0.2
LONGEST_WAIT_SECONDS = 20  # well within a proxy's usual patience

_MOST_WAITING = 2000  # one whose phone has hung up counts until its time is up
_WAIT = re.compile(r"\bwait=([0-9]{1,9})\b")


class _Poll(NamedTuple):
    game_id: str
    version: int  # that its phone shows
    released: asyncio.Event


class WaitingPolls:
    def __init__(self, app: Flask, threads: Executor) -> None:
        self._routes = app.url_map.bind("localhost")
        self._journal = SqlJournal(app.extensions["database"])
        self._threads = threads
        self._polls: dict[HTTPConnection, _Poll] = {}
        self._looking: asyncio.Task[None] | None = None

    def __contains__(self, connection: HTTPConnection) -> bool:
        return connection in self._polls

    async def hold(self, connection: HTTPConnection, request: HTTPServerRequest) -> None:
        """Return when the request is worth answering: at once, unless it is such a poll."""
        wait = _WAIT.search(request.headers.get("Prefer", ""))
        poll = self._read(request) if wait and len(self._polls) < _MOST_WAITING else None
        if not (wait and poll):
            return
        self._polls[connection] = poll
        if self._looking is None or self._looking.done():
            self._looking = asyncio.create_task(self._look_for_news())
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(min(int(wait[1]), LONGEST_WAIT_SECONDS)):
                    await poll.released.wait()
        finally:
            del self._polls[connection]

    def release_all(self) -> None:
        if self._looking:
            self._looking.cancel()
        for poll in self._polls.values():
            poll.released.set()

    def _read(self, request: HTTPServerRequest) -> _Poll | None:
        try:
            endpoint, values = self._routes.match(request.path, request.method)
        except HTTPException:
            return None
        version = version_in_tag(unquote_etag(request.headers.get("If-None-Match"))[0] or "")
        if endpoint != "table.board" or version is None or not GAME_ID.fullmatch(values["game_id"]):
            return None
        return _Poll(values["game_id"], version, asyncio.Event())

    async def _look_for_news(self) -> None:
        loop = asyncio.get_running_loop()
        while polls := list(self._polls.values()):
            ids = {poll.game_id for poll in polls}
            with suppress(StoreError):  # then nothing can be stored either
                versions = await loop.run_in_executor(self._threads, self._journal.versions, ids)
                for poll in polls:
                    if versions.get(poll.game_id) != poll.version:
                        poll.released.set()
            await asyncio.sleep(LOOK_EVERY_SECONDS)
